; One problem, from its first move to its end: the stored answers, and playing on against the reader after a wrong move.

MOVE_PAUSE = 25                 ; fiftieths of a second between the moves of a line
MOST_MOVES = 80                 ; of a problem that is played on

; What the keys do now, in the order of text_keys.
.enum
        STAGE_SOLVING
        STAGE_REFUTED           ; after a wrong move that can be played on
        STAGE_WRONG             ; after one that cannot, and at the end of playing on
        STAGE_FINISHED
        STAGE_PLAYING_ON
.endenum

; How playing on has ended, in the order of text_endings.
.enum
        ENDED_LOST
        ENDED_WON
        ENDED_PASSES
        ENDED_KO
        ENDED_MOVES
        ENDED_COUNT
.endenum

.segment "PRACTICE_BSS"
stage:          .res 1
mover:          .res 1
branch:         .res 1          ; BRANCH_xxx
node:           .res 1          ; the branches that answer the next move
node_words:     .res 1
node_start:     .res 1          ; the move number there
line_left:      .res 1
ending:         .res 1          ; ENDED_xxx
shortfall:      .res 1          ; of the final count
start_number:   .res 1          ; the move number at the problem's start
testing:        .res 1          ; in bit 7: no hint and no second try

.segment "PRACTICE_CODE"

; Set the player problem `number`.
; out:  carry set if they left, or gave up waiting for the disk; `outcome`
.proc pose
        lda #0
        sta outcome
        jsr fetch_problem
        bcs done
        jsr begin_attempt
        lda ticks
        jsr stir
        lsr
        lsr
        sta turn
again:  jsr set_up
        lda #0
        sta lost_count
        jsr mark_problem
        jsr draw_board_screen
        jsr draw_heading
        jsr place_cursor
        jsr solve
        cmp #'U'
        beq again
        cmp #'A'
        beq done                ; with the carry set
        clc
done:   rts
.endproc

; Take the learner's moves, and answer them from the tree.
; out:  A = the key that ends it: U to start again, A to leave, any other for the next problem
.proc solve
        lda tree
        sta node
        lda prompt
        sta node_words
        lda go_number
        sta start_number
        ldax #text_your_move
ask:    jsr show_status
        lda #0
        sta lost_count
        sta reply
        jsr mark_problem
        lda node_words
        jsr show_plain_words
        lda go_number
        sta node_start
        lda #STAGE_SOLVING
        jsr take_move
        bcs done
        sta attempt
        tax
        lda node
        jsr find_branch
        sta branch
        asl
        bcc wrong
        jsr play_line
        jsr branch_words
        bcs :+
        sta node_words
:       lda branch
        and #BRANCH_GOES_ON
        beq solved
        ldx at
        inx
        stx node
        ldax #text_go_on
        bne ask                 ; always

wrong:  lda #OUTCOME_ERRED
        jsr note_flaw
        jsr refute
        cmp #KEY_RETURN
        bne done
        bit testing
        bmi done
        lda node_start
        jsr go_back_to
        ldax #text_try_again
        bne ask                 ; always

solved: jsr mark_problem
        jsr draw_board
        lda node_words
        jsr show_plain_words
        lda #SOUND_GOOD
        jsr play_sound
        jsr note_solved
        jsr show_status
        lda #STAGE_FINISHED
        jmp wait_to_go_on
done:   rts
.endproc

; out:  A = the words of the branch whose line has been read; carry set if it has none
.proc branch_words
        sec
        bit branch
        bvc done
        jsr read_byte
        clc
done:   rts
.endproc

; in:   A = a move number
.proc go_back_to
        ldx #0
        jmp go_goto
.endproc

; Show the refutation of a wrong move and say what went wrong; then let the learner play on, as often as they like.
; out:  A = RETURN to try again, U or A
.proc refute
        lda at
        pha
        jsr read_byte
        beq :+
        jsr read_cell
        sta reply
        tax
        lda node
        jsr find_branch
:       sta reply_was_right
        pla
        sta at
        lda #0
        sta own_left
        jsr play_line
        jsr branch_words
        bcc :+
        lda verdict
:       sta words
        ldax #tell_refutation
        jsr explain
        ldax #text_wrong
        bit testing
        bpl :+
        ldax #text_wrong_in_test
:       jsr show_status
        jsr can_play_on
        lda #STAGE_REFUTED
        adc #0
        .assert STAGE_WRONG = STAGE_REFUTED + 1, error, "chosen by the carry"
        jsr wait_to_go_on
        cmp #'O'
        jeq play_on
        rts
.endproc

; Fill the words' area.
; in:   A/X = a routine that prints there, and may mark the board
.proc explain
        stax explanation + 1
.endproc                        ; falls through

; Fill it again.
.proc draw_explanation
        ldax #words_area
        jsr set_window
        jsr explanation
        jsr finish_window
        jmp draw_board
.endproc

; The routine that fills it.
explanation:
        jmp $FFFF               ; patched by explain

; in:   A = the number of some of the problem's words
.proc show_plain_words
        sta words
        ldax #tell_kept_words
        bne explain             ; always
.endproc

; The facts at the end of a stored line, and its verdict.
.proc tell_refutation
        jsr tell_facts
.endproc                        ; falls through

; Print `words`.
.proc tell_kept_words
        lda words
        jmp tell_words
.endproc

; The facts at the end of playing on, and why it is the end.
.proc tell_ending
        jsr tell_facts
        ldy shortfall
        ldax #text_nothing
        jsr tell_number
        ldy ending
        ldax #text_endings
        jmp print_words
.endproc

; What the learner may do while playing on.
.proc tell_playing_on
        jsr mark_problem
        ldax #text_play_on
        jmp tell
.endproc

; Go back to just after the reply, which is where playing on starts.
.proc rewind
        ldx node_start
        inx
        lda reply
        beq :+
        inx
:       txa
        jmp go_back_to
.endproc

; out:  carry clear if something is left to try after the wrong move
.proc can_play_on
        lda terms
        and #TERM_ONE_MOVE
        cmp #1
        bcs done
        lda go_number
        pha
        jsr rewind
        jsr has_ended
        pla
        php
        jsr go_back_to
        plp
done:   rts
.endproc

; Play from the reply on, with the reader for the opponent.
; out:  A = RETURN to try again, U or A; or N to skip the problem
.proc play_on
        jsr rewind
        ldx #0
        stx lost_count
        stx own_left
        lda reply
        stx reply
        pha
        ldax #tell_playing_on
        jsr explain
        pla
        beq answer
        jsr note_losses
        ldax #text_your_move
ask:    jsr show_status
        jsr mark_problem
        jsr draw_board
        lda #STAGE_PLAYING_ON
        jsr take_move
        bcs done
        jsr has_ended
        bcs ended
answer: ldax #text_nothing
        jsr show_status
        jsr mark_problem
        jsr draw_board
        jsr pause
        jsr read_reply
        ldx opponent
        stx mover
        jsr play_cell
        lda #ENDED_KO           ; the only move of the reader's that the rules refuse
        bcs ended
        jsr has_ended
        bcs ended
        ldax #text_your_move
        bit go_last_x
        bpl ask
        ldax #text_passed
        bne ask                 ; always

ended:  sta ending
        cmp #ENDED_PASSES
        bne tell_it
        lda fight
        cmp #FIGHT_COUNT
        bne tell_it
        jsr count_ending
tell_it:
        ldax #tell_ending
        jsr explain
        ldax #text_ended
        jsr show_status
        lda #STAGE_WRONG
        jmp wait_to_go_on
done:   rts
.endproc

; Hold the final count against the best, if the problem gives that.
.proc count_ending
        lda figure
        beq done
        jsr count_lead
        ldx #ENDED_WON
        eor #$FF
        sec
        adc figure
        bcc :+
        beq :+
        sta shortfall
        ldx #ENDED_COUNT
:       stx ending
done:   rts
.endproc

; See whether the board shows the end of the fight.
; out:  carry set if so, with A = ENDED_xxx
.proc has_ended
        jsr survey_fight
        lda go_last_colour
        eor #GO_BLACK ^ GO_WHITE
        jsr set_side
        jsr appraise
        bit terms
        bmi :+
        eor #$FF
:       ldx fight
        cpx #FIGHT_COUNT
        beq passes
        ldx #ENDED_WON
        cmp #SURE
        bcs done
        ldx #ENDED_LOST
        eor #$FF
        cmp #SURE
        bcs done
        ldx #ENDED_MOVES
        lda figure
        beq passes
        asl
        adc start_number
        sbc #1                  ; and the borrow: the learner's last move is number 2 * figure - 1
        cmp go_number
        bcc over
passes: ldx #ENDED_PASSES
        lda go_passes
        cmp #2
        bcs done
        ldx #ENDED_MOVES
        lda go_number
        cmp #MOST_MOVES
done:   txa
        rts
over:   sec
        bcs done                ; always
.endproc

; Play the line at `at`, the opponent's move first.
.proc play_line
        jsr read_byte
        sta line_left
        beq done
next:   jsr pause
        jsr read_cell
        jsr play_cell
        lda go_number
        sec
        sbc node_start
        cmp #2
        bne :+
        jsr note_race
:       dec line_left
        bne next
done:   rts
.endproc

; Give the eye time to follow, unless the learner is already pressing on.
.proc pause
        lda KEY_COUNT
        bne done
        lda #MOVE_PAUSE
        jmp wait_frames
done:   rts
.endproc

; Play a move for `mover` on the real rules, show it, and pass the turn on.
; in:   A = cell
; out:  carry set and A = reason if it was refused
.proc play_cell
        jsr point_of
        lda mover
        jsr go_play_colour
        bcs done
        lda mover
        eor #GO_BLACK ^ GO_WHITE
        sta mover
        cmp learner
        bne :+
        jsr note_losses
:       jsr show_move
fade:   jsr fade_captures       ; to the end, since the problem's marks would wipe it out
        lda fading
        bne fade
        clc
done:   rts
.endproc

; Wait for a legal move, and play it.
; in:   A = STAGE_SOLVING or STAGE_PLAYING_ON
; out:  A = its cell; or carry set and A = N, U or A
.proc take_move
        sta stage
        jsr draw_keys
        lda learner
        sta mover
key:    lda learner
        jsr cursor_show
        jsr get_command
        bcs leave
        cmp #'N'
        bne stay
leave:  rts
stay:   cmp #'H'
        beq hint
        ldx #0
        cmp #'P'
        beq play
        cmp #KEY_RETURN
        bne key
        ldx cursor_column
        ldy cursor_row
        jsr cell_of
        tax
        lda stage
        beq play
        .assert STAGE_SOLVING = 0, error, "tested for zero"
        lda board,x
        bne play
        lda fence,x
        and learner
        beq play
        ldax #text_outside
        bne refuse              ; always
play:   txa
        pha
        jsr play_cell
        tay
        pla
        bcc leave
        ldax #text_ko
        cpy #GO_KO
        beq refuse
        ldax #text_suicide
        cpy #GO_SUICIDE
        beq refuse
        ldax #text_occupied
refuse: jsr show_status
        lda #SOUND_REFUSED
        jsr play_sound
        jmp key

hint:   lda stage
        bne key
        ldax #text_no_hint
        bit testing
        bmi refuse
        lda #OUTCOME_HELPED
        jsr note_flaw
        ldx node                ; the first branch is a right one
        inx
        stx at
        jsr read_cell
        jsr name_cell
        txa
        bmi :+
        jsr cursor_move
:       ldax #text_hint
        jsr show_status
        jmp key
.endproc

; Let the learner read until a key says go on.
; in:   A = STAGE_xxx
; out:  A = RETURN, U or A; or O, at STAGE_REFUTED
.proc wait_to_go_on
        bit testing
        bpl :+
        lda #STAGE_FINISHED
:       sta stage
        jsr draw_keys
key:    jsr get_command
        bcs done
        ldx #ON_KEYS - 1
find:   cmp on_keys,x
        beq go_on
        dex
        bpl find
        cmp #'O'
        bne key
        ldx stage
        cpx #STAGE_REFUTED
        bne key
done:   rts
go_on:  lda #KEY_RETURN
        rts
on_keys:
        .byte KEY_RETURN, KEY_RIGHT, ' ', KEY_CLICK, 'N'
ON_KEYS = 5
.endproc

; Wait for a key, or for the menu item that stands for one.
; out:  A = the key; carry set if it is U or A, or means the same
.proc get_command
        jsr wait_key
        pha
        jsr cursor_hide
        pla
        cmp #'M'
        bne key
        jsr problem_menu
key:    ldx #4
find:   cmp keys,x
        beq found
        dex
        bpl find
        clc
        rts
found:  lda meanings,x
        rts
keys:   .byte 'A', KEY_STOP, 'U', KEY_LEFT, KEY_DELETE
meanings:
        .byte "AAUUU"
.endproc

; The keys of the menu's items, in the order of text_menu; and the items that each stage offers.
menu_keys:      .byte 0, "NUAHPO"
menu_items:     .byte 0, 1, 2, 3, 4, 5,  0, 6, 2, 3,  0, 2, 3,  0, 2, 3,  0, 5, 2, 3
menu_starts:    .byte 0, 6, 10, 13, 16, 20

; out:  A = the key that the chosen item stands for, or 0
.proc problem_menu
        ldax #words_area
        jsr set_window
        lda #0
        sta choice
        ldx stage
        lda menu_starts+1,x
        sec
        sbc menu_starts,x
        tay
        ldax #print_menu_item
        jsr choose
        bcc :+
        lda #0
:       jsr menu_item
        lda menu_keys,y
        pha
        jsr draw_explanation
        pla
        rts
.endproc

; in:   A = a place in this stage's menu
; out:  Y = the item
.proc menu_item
        ldx stage
        clc
        adc menu_starts,x
        tax
        ldy menu_items,x
        rts
.endproc

; in:   A = a place in this stage's menu
.proc print_menu_item
        jsr menu_item
        ldax #text_menu
        jmp print_item
.endproc
