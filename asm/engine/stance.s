; Playing to the score: ahead it prefers the points that it is likely to own, and behind the opponent's.

.segment "ENGINE_CODE"

; Add the stance, times half its owner, to the score of each point.
; in:   area_lead
; uses: A, X, Y, each
.proc play_to_score
        lda area_lead
        clc
        adc settled_lead
        sta total
        lda area_lead+1
        adc settled_lead+1
        sta total+1
        lda to_move
        jsr negate_unless_black
        ldx #2
        jsr halve_total
        lda #-BOLDEST           ; count from the boldest stance, so that a byte holds it
        jsr add_to_total
        lda #0
        ldx total+1
        bmi known
        bne safest
        lda total
        cmp #SAFEST - BOLDEST
        bcc known
safest: lda #SAFEST - BOLDEST
known:  sta each

        ldx points
point:  lda owner-1,x
        cmp #$80
        ror a
        sta work
        asl a
        asl a
        clc
        adc work
        eor #$FF
        clc
        adc #1
        .assert BOLDEST = -5, error, "that multiplies by the boldest stance"
        ldy each
        beq tilt
:       clc
        adc work
        dey
        bne :-
tilt:   tay
        bpl :+
        dec score_high-1,x
:       clc
        adc score_low-1,x
        sta score_low-1,x
        bcc :+
        inc score_high-1,x
:       dex
        bne point
        rts
.endproc
