; The search of `deep`: best first, along the lines that the net expects. The reference's look_ahead.py says why.
; Each line has LINE_ROOM places in trial_moves, where set_board finds it.

.segment "ENGINE_BSS"
merit_low:      .res CANDIDATES
merit_high:     .res CANDIDATES
line_length:    .res CANDIDATES
line_count:     .res 1
line:           .res 1
looks_left:     .res 1
root_worth:     .res 2

.segment "ENGINE_CODE"

        .assert LINE_ROOM = 8 && LOOKS < LINE_ROOM, error, "start_of_line multiplies by 8"

; in:   X = the best worthwhile point; the judgement of the position
; out:  chosen
; uses: everything
.proc look_ahead
        jsr start_lines
        jsr find_worth
        lda total
        sta root_worth
        lda total+1
        sta root_worth+1
        lda #LOOKS
        sta looks_left
again:  jsr pick_line
        bcs choose_line
        jsr follow_line
        dec looks_left
        bne again
.endproc                        ; falls through

; out:  chosen = the first move of the best line
; uses: A, X, Y
.proc choose_line
        lda #$FF
        jsr best_line
        jsr start_of_line
        lda trial_moves,y
        sta chosen
        lda trial_first
        sta trial_end
        rts
.endproc

; in:   X = the best worthwhile point
; out:  line_count lines of one move, best first
; uses: A, X, Y
.proc start_lines
        ldy #0
add:    lda score_low,x
        sta merit_low,y
        lda score_high,x
        sta merit_high,y
        lda #0
        sta options,x
        lda #1
        sta line_length,y
        stx work
        tya
        tax
        iny
        sty line_count
        jsr start_of_line
        lda work
        sta trial_moves,y
        cpx #CANDIDATES - 1
        beq done
        lda #OPTION_WORTHWHILE
        jsr best
        ldy line_count
        cpx #PASS
        bne add
done:   rts
.endproc

; in:   X = a line
; out:  A = Y = its first place in trial_moves
; uses: nothing
.proc start_of_line
        txa
        asl a
        asl a
        asl a
        tay
        rts
.endproc

; in:   A = a line to leave out, or $FF
; out:  X = the first line of the highest merit, or $FF if there is none
; uses: A, Y
.proc best_line
        sta work
        ldx #$FF
        ldy line_count
        dey
each:   cpy work
        beq next
        txa
        bmi take
        lda merit_low,y
        cmp merit_low,x
        lda merit_high,y
        sbc merit_high,x
        bmi next
take:   tya
        tax
next:   dey
        bpl each
        rts
.endproc

; Of the two best lines, pick the shorter, or the leader if they are as long.
; out:  line; carry set if the leader is clearly ahead, or alone; else work = how far it is ahead
; uses: A, X, Y
.proc pick_line
        lda #$FF
        jsr best_line
        stx line
        txa
        jsr best_line
        cpx #$FF
        beq done
        ldy line
        lda merit_low,y
        sec
        sbc merit_low,x
        sta work
        lda merit_high,y
        sbc merit_high,x
        bne done
        lda work
        cmp #CLEAR_LEAD
        bcs done
        lda line_length,x
        cmp line_length,y
        bcs :+
        stx line
:       clc
        rts
done:   sec
        rts
.endproc

; Play a line out, add to its merit what has been gained there, and add the net's next move to it.
; in:   line
; uses: everything
.proc follow_line
        ldx line
        jsr start_of_line
        sty trial_first
        clc
        adc line_length,x
        sta trial_end
        lda view
        ldy line_length,x
:       clc
        adc #VIEW_STEP
        dey
        bne :-
        ldy strength
        cpy #DEEP               ; only it has the time for the large net
        jsr first_look
        jsr expected_move
        ldy trial_end
        sta trial_moves,y

        jsr find_worth
        ldx line
        lda line_length,x
        inc line_length,x
        and #1
        clc
        adc #BLACK              ; after an even number of moves the worth is ours
        jsr negate_unless_black
        lda total
        sec
        sbc root_worth
        tay
        lda total+1
        sbc root_worth+1
        sta work
        tya
        clc
        adc merit_low,x
        sta merit_low,x
        lda work
        adc merit_high,x
        sta merit_high,x
        rts
.endproc

; What the position just judged is worth to the side to move. The owners are spoilt.
; out:  total, in a score's units
; uses: A, X
.proc find_worth
        ldx points
point:  lda owner-1,x
        bmi theirs
        cmp #LIKELY
        bcc triple
        lda #LIKELY
        bne triple
theirs: cmp #<-LIKELY
        bcs triple
        lda #<-LIKELY
triple: sta work
        asl a
        clc
        adc work
        sta owner-1,x
        dex
        bne point
        lda #0
        jsr sum_owners
        ldx #3
        jmp halve_total
.endproc
