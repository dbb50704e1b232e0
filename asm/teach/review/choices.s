; Z in the replay: the owners, the lead, and the best few moves with what each would cost. The specification is
; reference/coach/choices.py. The overlay takes turns with the engine, so it lies above the planes.

.segment "UI_CODE"

; The replay's errand. It may set replay_offer.
; in:   a size that the engine plays
; uses: A, X, Y
.proc analyse_position
        jsr engine_fetch
        bcs done
        lda #OVERLAY_CHOICES
        jsr overlay_load
        jcc choices_run
done:   rts
.endproc

.scope choices

.include "generated/coach/choices.inc"

.segment "CHOICES_BSS"
owners_shown:   .res ::engine::MAX_POINTS
dead_shown:     .res ::engine::MAX_POINTS
count:          .res 1
weighed:        .res 1                  ; how many of them have been looked at
recorded:       .res 1                  ; the record's next move, or NO_MOVE
moves:          .res MOST_CHOICES + 1   ; as engine_move
merits_low:     .res MOST_CHOICES + 1   ; signed, in sixteenths of a point
merits_high:    .res MOST_CHOICES + 1
top_score:      .res 2
leader:         .res 1                  ; 0 if the game is even
lead:           .res 2
index:          .res 1

NO_MOVE = ::ENGINE_PASS - 1

.segment "CHOICES_CODE"
.include "generated/text/choices.inc"
.include "ui/labels.s"
.include "ui/owners.s"

; uses: A, X, Y
.proc run
        jsr cursor_hide
        say words_looking
        lda #0
        sta engine_goal
        sta count
        sta weighed
        tax
        jsr look
        bcs done
        jsr keep_estimate
        jsr find_choices
        jsr show_board
next:   jsr show_panel
        ldx weighed
        cpx count
        beq pick
        jsr weigh
        bcs done
        inc weighed
        bne next                        ; always
pick:   jsr sort
        jsr show_board
        say words_pick
        jsr open_list
        lda #0
        sta choice
        ldax #print_choice
        ldy count
        jsr choose
        bcs done
        tax
        jsr name_move
        bmi done
        stx replay_offer
        sty replay_offer+1
done:   jmp engine_cancel
.endproc

; Have the large net look at the position, or a move further.
; in:   A = the view, X = how many moves of engine_line to play first
; out:  carry set if the player left instead
; uses: A, X, Y
.proc look
        ora #ENGINE_LARGE
        jsr engine_begin_glance
        jsr think
        cmp #1
        rts
.endproc

; Keep the first look's lead and owners. A stone is dead if its point is likely to be the other side's.
; uses: A, X, Y
.proc keep_estimate
        jsr name_lead
        lda #0
        bcc :+
        lda text_colour
:       sta leader
        ldax text_number
        stax lead
        ldax #point
        jmp for_each_point

point:  sty point_row
        jsr go_at
        sta colour+1
        txa
        jsr point_number
        lda #0
        sta dead_shown,y
        lda engine_owner,y
        sta owners_shown,y
colour: lda #0                          ; patched above
        beq done
        cmp go_turn
        php
        lda engine_owner,y
        plp
        bne :+
        eor #$FF
        adc #0
:       cmp #LIKELY_OWNER
        bmi done
        sta dead_shown,y
done:   ldy point_row
        rts
.endproc

; Take the moves that score highest, a pass among them, and then the record's.
; out:  count, moves, merits, recorded
; uses: A, X, Y
.proc find_choices
        jsr find_recorded
next:   ldy #ENGINE_PASS
        sty index
        jsr is_chosen
        bne :+
        dec index
        .assert NO_MOVE = ::ENGINE_PASS - 1, error, "a pass that is taken leaves no move"
:       ldy #0
point:  lda engine::options,y
        .assert ::engine::OPTION_PLAYABLE = $80, error, "tested as the sign"
        bpl other
        jsr is_chosen
        beq other
        ldx index
        cpx #NO_MOVE
        beq better
        jsr score_of
        cmp engine_score_low,y
        txa
        sbc engine_score_high,y
        bvc :+
        eor #$80
:       bpl other
better: sty index
other:  iny
        cpy engine_points
        bne point
        ldx index
        cpx #NO_MOVE
        beq last
        lda count
        bne :+
        jsr score_of
        stax top_score
:       jsr gap_of
        cpx #>FAR_BEHIND
        .assert <FAR_BEHIND = 0, error, "only the high byte is compared"
        bcs last
        jsr add_choice
        lda count
        cmp #MOST_CHOICES
        bne next
last:   ldy recorded
        cpy #NO_MOVE
        beq done
        sty index
        jsr is_chosen
        bne add_choice
done:   rts
.endproc

; Add the move `index`. Its merit begins as half of what its score lacks.
; uses: A, X, Y
.proc add_choice
        jsr gap_of
        cpx #>WIDEST_GAP
        .assert <WIDEST_GAP = 0, error, "only the high byte is compared"
        bcc :+
        ldax #WIDEST_GAP
:       tay
        txa
        lsr
        tax
        tya
        ror
        jsr negate
        ldy count
        sta merits_low,y
        txa
        sta merits_high,y
        lda index
        sta moves,y
        inc count
        rts
.endproc

; out:  A/X = how much lower than top_score the move `index` scores
; uses: nothing
.proc gap_of
        ldx index
        jsr score_of
        eor #$FF
        sec
        adc top_score
        pha
        txa
        eor #$FF
        adc top_score+1
        tax
        pla
        rts
.endproc

; in:   X = a move
; out:  A/X = its score
; uses: nothing
.proc score_of
        cpx #ENGINE_PASS
        bne :+
        inx
        txa
        rts
:       lda engine_score_low,x
        pha
        lda engine_score_high,x
        tax
        pla
        rts
.endproc

; in:   Y = a move
; out:  Z set if it is among the choices
; uses: A, X
.proc is_chosen
        tya
        ldx count
next:   dex
        bmi done
        cmp moves,x
        bne next
done:   rts
.endproc

; out:  recorded = the record's next move, if it is of the side to move and the engine could play it
; uses: A, X, Y
.proc find_recorded
        lda #NO_MOVE
        sta recorded
        jsr go_at_end
        bcs done
        ldax go_number
        clc
        adc #1
        bcc :+
        inx
:       jsr go_move_at
        cmp go_turn
        bne done
        txa
        bmi found
        .assert ::GO_PASS = ::ENGINE_PASS, error, "a pass stays as it is"
        cpx go_size
        bcs done
        cpy go_size
        bcs done
        jsr point_number
        tya
        ldx engine::options,y
        bpl done
found:  sta recorded
done:   rts
.endproc

; Take from a choice's merit half the sum of the owners after it, which are the opponent's.
; in:   X = the choice, which is also `weighed`
; out:  carry set if the player left
; uses: A, X, Y
.proc weigh
        lda moves,x
        sta engine_line
        lda #engine::VIEW_STEP
        ldx #1
        jsr look
        bcs done
        lda #0
        sta text_number
        sta text_number+1
        ldx engine_points
sum:    lda engine_owner-1,x
        bpl :+
        dec text_number+1
:       clc
        adc text_number
        sta text_number
        bcc :+
        inc text_number+1
:       dex
        bne sum
        lda text_number+1
        asl
        ror text_number+1
        ror text_number
        ldx weighed
        sec
        lda merits_low,x
        sbc text_number
        sta merits_low,x
        lda merits_high,x
        sbc text_number+1
        sta merits_high,x
        clc
done:   rts
.endproc

; Put the choices in the order of their merits, and keep that of equal ones.
; uses: A, X, Y
.proc sort
again:  ldx #0
next:   inx
        cpx count
        bcs done
        lda merits_low-1,x
        cmp merits_low,x
        lda merits_high-1,x
        sbc merits_high,x
        bvc :+
        eor #$80
:       bpl next
swap:   lda moves-1,x                   ; the three tables follow each other
        ldy moves,x
        sta moves,x
        tya
        sta moves-1,x
        txa
        clc
        adc #MOST_CHOICES + 1
        tax
        cpx #3 * (MOST_CHOICES + 1)
        bcc swap
        bcs again                       ; always
done:   inc weighed
        rts
.endproc

; Make a choice the point that {point} prints.
; in:   X = the choice
; out:  X, Y = its point; minus for a pass
; uses: A
.proc name_move
        lda moves,x
        sta engine_move
        jsr engine_point
        sty text_row
        stx text_column
        txa
        rts
.endproc

; Draw the owners, and each choice's number.
; uses: A, X, Y
.proc show_board
        jsr clear_marks
        ldax #put
        jmp draw_labelled
put:    ldax #show_owner
        jsr for_each_point
        lda count
        sta index
next:   ldx index
        dex
        jsr name_move
        bmi :+
        lda index
        jsr label_number
:       dec index
        bne next
        rts
.endproc

; Draw the lead and the choices.
; uses: A, X, Y
.proc show_panel
        jsr open_list
        lda #0
next:   pha
        jsr print_choice
        jsr print_newline
        pla
        clc
        adc #1
        cmp count
        bne next
        jmp finish_window
.endproc

; Open the panel, and print what stands above the choices.
; uses: A, X, Y
.proc open_list
        lda #WINDOW_PANEL
        jsr open_window
        print words_analysis
        ldax lead
        stax text_number
        ldax #words_even
        ldy leader
        beq :+
        sty text_colour
        ldax #words_leads
:       jsr print_text
        lda go_turn
        sta text_colour
        ldax #words_to_play
        jmp print_text
.endproc

; Print a choice's number and point, its cost once they are sorted, and a star if it is the record's move.
; in:   A = the choice
.proc print_choice
        sta index
        tax
        jsr name_move
        ldx index
        inx
        txa
        jsr set_number
        print words_choice
        lda #8
        jsr pad_to
        lda count
        cmp weighed
        bcs star
        ldax #words_best
        ldy index
        beq say_it
        lda merits_low
        sec
        sbc merits_low,y
        sta text_number
        lda merits_high
        sbc merits_high,y
        ldx #COST_SHIFT
:       lsr
        ror text_number
        dex
        bne :-
        sta text_number+1
        ldax #words_cost
say_it: jsr print_text
star:   ldx index
        lda moves,x
        cmp recorded
        bne done
        lda #14
        jsr pad_to
        print words_played
done:   rts
.endproc

.endscope

choices_run = choices::run
