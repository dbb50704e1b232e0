; Putting a timed game's terms in its record: TM, and OT as the Go servers spell it. Part of the scope in files.s.

.segment "SAVE_CODE"

; The root must be looked at.
; uses: A, X, Y
.proc describe_clocks
        lda clock_system
        beq done
        lda clock_minutes
        jsr put_minutes
        ldname "TM"
        jsr put_spelt

        ldy clock_system
        cpy #CLOCK_ABSOLUTE
        beq done
        ldx #fischer - names
        cpy #CLOCK_FISCHER
        beq seconds
        lda clock_periods
        jsr sgf_put_number
        lda #'x'
        ldx #byo_yomi - names
        cpy #CLOCK_BYO_YOMI
        beq sign
        lda #'/'
        jsr sgf_put
        lda clock_period
        jsr put_minutes
        ldy #canadian - names
        bne name                        ; always
sign:   jsr sgf_put
seconds:
        txa
        tay
        lda clock_period
        jsr sgf_put_number
name:   lda names,y
        beq spelt
        jsr sgf_put
        iny
        bne name                        ; always
spelt:  ldname "OT"
        jmp put_spelt
done:   rts

put_minutes:
        jsr sixty_times
        stax sgf_spelling::number
        jmp sgf_spelling::put_number

names:
byo_yomi:
        .byte " byo-yomi", 0
canadian:
        .byte " Canadian", 0
fischer:
        .byte " fischer", 0
.endproc

.include "ui/clock/sixty_times.s"
