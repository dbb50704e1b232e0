; Beginner mode on the screen: the shading that follows the cursor, chains in atari, and warnings.

.segment "COACH_CODE"
.include "generated/text/coach.inc"

; Keep the shading under the cursor.
; out:  carry set = there was nothing to do
; uses: A, X, Y
.proc follow_cursor
        lda cursor_column
        sta target_column
        ldy cursor_row
        sty target_row
        cmp shown_column
        bne moved
        cpy shown_row
        bne moved
        lda prepared
        beq prepare
nothing:
        sec
        rts

moved:  lda warned
        beq :+
        jsr show_news
        jsr clear
:       jsr corner
        cmp shown_corner
        beq :+
        jsr clear
:       lda prepared
        bne shade
prepare:
        ldax #mark_atari
        jsr for_each_point
        jsr load_sketch
        jsr estimate_position
shade:  jsr find_point
        jsr shade_move
.endproc                        ; falls through

; Note that the target has been served.
; out:  carry clear
.proc served
        lda target_column
        sta shown_column
        lda target_row
        sta shown_row
        jsr corner
        sta shown_corner
        lda #1
        sta prepared
        clc
        rts
.endproc

; out:  A = a number for the corner of the board that the target's sketch holds
.proc corner
        lda target_column
        jsr origin
        sta index
        lda target_row
        jsr origin
        asl a
        eor index
        rts
.endproc

; out:  point = the target, in the sketch
.proc find_point
        ldx target_column
        ldy target_row
        jsr from_board
        stx point
        rts
.endproc

; Warn of a likely error in a human's move.
; in:   X, Y = the move; or a pass, with the dead stones proposed and engine_move = an urgent move or ENGINE_PASS
; out:  carry set = a warning shows: do not play it. For a move, else Z clear = propose the dead stones, and then
;       call judge_attack
; uses: A, X, Y
.proc judge
        txa
        bmi pass
        stx target_column
        sty target_row
        jsr go_try
        bcs refused
        jsr load_sketch
        jsr find_point
        jsr move_error
        sta warned
        tay
        beq threat
        jsr show_position
        jsr show_error
        jmp explain

threat: jsr go_count_clear
        jsr find_threat
        sta warned
        beq attack
        jsr show_rescue
        jmp explain

attack: jsr capture_goal        ; in Capture Go dead stones are worth taking
        bne allow
        jsr has_prey
        bcc allow
        lda target_row
        sta shown_row           ; the engine will overwrite the target
        lda #1
        clc
        rts

allow:  jmp refresh
refused:
        jmp clear               ; and the caller says why

pass:   jsr go_count            ; as if play had ended
        jsr too_early
        bcs wide
        lda #OPEN_BORDER
        ldx go_gaps
        bne early
        lda go_size             ; so many points that are nobody's are more than the usual neutral ones
        asl a
        sta room
        ldax #count_unclaimed
        jsr for_each_point
        lda room
        beq wide
        jsr find_danger
        bcc points
        jsr show_rescue
        jmp at_cursor

points: lda engine_move
        cmp #ENGINE_PASS
        beq allow
        lda #POINTS_LEFT
        sta warned
        jsr show_position
        jsr engine_point
        lda #MARK_CIRCLE
        jsr set_mark
        jmp at_cursor

show_rescue:
        jsr show_life
        ldx point
        lda #MARK_CIRCLE
        jmp mark_any

wide:   lda #EARLY_PASS
early:  sta warned
        jsr show_position
        ldax #show_gap
        jsr for_each_point
at_cursor:
        lda cursor_column
        sta target_column
        lda cursor_row
        sta target_row

explain:
        jsr served
        lda #WINDOW_MESSAGE
        jsr open_window
        lda #STYLE_NOTE
        jsr set_style
        jsr print_reason
        ldax #play_anyway
        bit warned_column
        bpl :+
        ldax #pass_anyway
:       jsr print_text
        jsr finish_window
        lda #SOUND_REFUSED
        jsr play_sound
        sec
        rts
.endproc

; Finish judging a move that attacks stones inside the mover's wall.
; in:   warned_column, shown_row = the move; the dead stones proposed
; out:  carry set = a warning shows: do not play it
; uses: A, X, Y
.proc judge_attack
        lda warned_column
        sta target_column
        lda shown_row
        sta target_row
        jsr load_sketch
        jsr find_point
        jsr is_prey_dead
        jcc refresh
        lda #DEAD_ALREADY
        sta warned
        jsr show_life
        ldx target_column
        ldy target_row
        jsr cursor_move         ; back, if it has moved meanwhile
        jmp judge::explain
.endproc

; Look for a group that a pass would leave to be killed.
; out:  carry set = there is one: warned, and as needs_move
; uses: A, X, Y
.proc find_danger
        ldx #$FF
        stx shown_corner
        inx
        stx warned
        ldax #visit
        jsr for_each_point
        lda warned
        cmp #1
        rts

visit:  lda warned
        bne done
        jsr go_at
        bne done
        stx target_column
        sty target_row
        jsr corner
        cmp shown_corner
        beq :+
        sta shown_corner
        jsr load_sketch
        jsr restore
:       jsr find_point
        jsr needs_move
        bcc :+
        lda #GROUP_IN_DANGER
        sta warned
:       ldx target_column
        ldy target_row
done:   rts
.endproc

; Show the position, with a triangle on each stone in the block.
; uses: A, X, Y
.proc show_life
        jsr show_position
next:   ldy size
        ldx members-1,y
        lda position,x
        beq :+
        lda #MARK_TRIANGLE
        jsr mark_any
:       dec size
        bne next
        rts
.endproc

; Print the reason for the warning. A stone in one's own territory costs a point only where the count is of territory
; and a pass is free.
; uses: A, X, Y
.proc print_reason
        lda warned
        cmp #OWN_TERRITORY
        bne listed
        jsr go_rule_flags
        and #RULE_AREA
        ora go_resumed
        ora game_goal
        bne listed
        jsr go_ending_flags
        and #ENDING_PASS_STONES
        bne listed
        ldax #costs_a_point
        jmp print_text
listed: ldy warned
        dey
        ldax #reasons
        jmp print_item
.endproc

; Count `room` down, as far as 0, if a point is empty and nobody's.
; in:   X, Y = the point, which are kept
.proc count_unclaimed
        jsr is_unclaimed
        bne done
        lda room
        beq done
        dec room
done:   rts
.endproc

; Put a cross on a point if the count found a border open there. With no such gap, mark what is nobody's.
; in:   X, Y = the point, which are kept
.proc show_gap
        lda go_gaps
        bne gap
        jsr is_unclaimed
        bne done
        lda #MARK_SQUARE
        bne mark
gap:    jsr go_map_at
        and #GO_GAP
        beq done
        lda #MARK_CROSS
mark:   jmp set_mark
done:   rts
.endproc

; Show on the board what move_error has found.
; in:   warned = the error
; uses: A, X, Y
.proc show_error
        jsr restore
        lda warned
        cmp #LEFT_IN_ATARI
        beq rescue
        cmp #OWN_EYE
        beq eye
        cmp #OWN_TERRITORY
        bcs territory

        jsr try_move            ; the chain that will be lost, and how
        cmp #1
        bne :+
        ldx liberties
        lda #MARK_CROSS
        jsr mark_point
:       lda #THEIRS
        sta colour
        lda #0
        sta side
ladder: ldy side
        cpy trail_end
        bcs chain
        ldx trail,y
        lda colour
        jsr area_mark
        jsr mark_point
        lda colour
        eor #MINE ^ THEIRS
        sta colour
        inc side
        bne ladder

eye:    lda #MARK_CROSS
        jsr mark_any
        ldx point
        jsr block
        ldx stones
        jsr block
        jmp chain

rescue: ldx subject
        jsr weakest
        bne run
        bit go_ko_x
        bpl run
        ldx capture
        jmp :+
run:    jsr block
        ldx liberties
:       lda #MARK_CIRCLE
        jsr mark_any
        ldx subject
        jsr block
chain:  lda #MARK_TRIANGLE
        bne members_marked

territory:
        jsr owner
        jsr area_mark
members_marked:
        sta kind
:       ldy size
        ldx members-1,y
        lda kind
        jsr mark_point
        dec size
        bne :-
        rts

area_mark:
        jsr true_colour
        adc #MARK_BLACK_AREA - GO_BLACK
        rts
        .assert MARK_WHITE_AREA = MARK_BLACK_AREA + 1, error, "the area marks are worked out from colours"

; Put mark A on the sketch's point X, unless it would hide the stone in hand.
mark_point:
        cpx point
        bne mark_any
        rts
.endproc

; in:   A = a mark, X = a point of the sketch
; uses: A, X, Y
.proc mark_any
        pha
        jsr to_board
        pla
        jmp set_mark
.endproc
