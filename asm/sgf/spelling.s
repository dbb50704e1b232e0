; Spelling numbers and results as SGF has them. Opening a game spells a result too, so both overlays have this.

SGF_SPELT_SIZE = 64                     ; enough for any rule string

.scope sgf_spelling

.segment "FILES_BASE_BSS"
number:         .res 2
length:         .res 1

.segment "FILES_BUFFER"
spelt:          .res ::SGF_SPELT_SIZE

.segment "FILES_BASE_CODE"

; Empty `spelt`.
; out:  Y = 0
; uses: nothing
.proc begin
        ldy #0
        sty length
        sty spelt
        rts
.endproc

; Add to `spelt`.
; in:   A = a character
; uses: A
.proc put
        sty keep+1
        ldy length
        inc length
        sta spelt,y
        lda #0
        sta spelt+1,y
keep:   ldy #0                          ; patched above
        rts
.endproc

; in:   A/X = signed half points
.proc put_half_points
        sta number
        txa
        bpl :+
        lda #'-'
        jsr put
        lda #0
        sec
        sbc number
        sta number
        txa
        eor #$FF
        adc #0
:       lsr
        sta number+1
        ror number
        php
        jsr put_number
        plp
        bcs :+
        rts
:       lda #'.'
        jsr put
        lda #'5'
        jmp put
.endproc

; Write a byte in decimal.
; in:   A = the byte
; uses: A, X
.proc put_byte_number
        sta number
        lda #0
        sta number+1
.endproc                                ; falls through

; Write `number` in decimal.
; uses: A, X
.proc put_number
        lda #0
        pha
digit:  ldx #16
        lda #0
divide: asl number
        rol number+1
        rol
        cmp #10
        bcc :+
        sbc #10
        inc number
:       dex
        bne divide
        ora #'0'
        pha
        lda number
        ora number+1
        bne digit
next:   pla
        beq done
        jsr put
        jmp next
done:   rts
.endproc

; Spell a lead as RE does: B+3.5, W+12 or 0.
; in:   A/X = Black's lead in signed half points
; uses: A, X, Y
.proc spell_result
        jsr begin
        sta number
        stx number+1
        ora number+1
        beq put_number
        lda #'B'
        inx
        dex
        bpl lead
        tya
        sec
        sbc number
        sta number
        tya
        sbc number+1
        sta number+1
        lda #'W'
lead:   jsr put
        lda #'+'
        jsr put
        lda number
        ldx number+1
        jmp put_half_points
.endproc

.endscope

sgf_spelt            = sgf_spelling::spelt
sgf_begin_spelling   = sgf_spelling::begin
sgf_put              = sgf_spelling::put
sgf_put_half_points  = sgf_spelling::put_half_points
sgf_put_number       = sgf_spelling::put_byte_number
sgf_spell_result     = sgf_spelling::spell_result
