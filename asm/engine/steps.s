; The ladder of opponents: steps from a beginner up to nearly `normal`, which make a learner's mistakes.
;
; A step still chooses among the moves that the net likes better than a pass, so its moves look like moves. But it
; judges them loosely, so that it overlooks urgent ones, and it is drawn to the points beside the stone just played.

.segment "ENGINE_CODE"

; Add a step's lapse to a move's score: (a chance of 0 to 127 + LURE if it is beside the last stone) * its own / 16.
; in:   X = the point; `strength` is a step; the board in view 0
; uses: A, Y
.proc add_lapse
        jsr roll
        lsr a
        sta work
        lda last_cell
        beq weigh
        sec
        sbc cell_of_point,x
        bcs :+
        eor #$FF
        adc #1
:       cmp #1
        beq lured
        sec
        sbc #STRIDE - 1
        cmp #3
        bcs weigh
lured:  lda work
        clc
        adc #LURE
        sta work
weigh:  ldy strength
        lda lapses-FIRST_STEP,y
        sta work+1
        lda #0
        ldy #8
        lsr work
:       bcc :+
        clc
        adc work+1
:       ror a
        ror work
        dey
        bne :--
        ldy #4
:       lsr a
        ror work
        dey
        bne :-
        tay
        lda work
        clc
        adc score_low,x
        sta score_low,x
        tya
        adc score_high,x
        sta score_high,x
        rts

lapses: .incbin "generated/lapses.bin"
.endproc
