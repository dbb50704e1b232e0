; The SGF writer: single bytes and numbers. Opening a game spells a result too, so both overlays have this. Part of the
; scope in write.s.

TO_FILE         = $00
TO_RESULT       = $40                   ; to the end of sgf_result
TO_COUNT        = $80

.segment "FILES_BASE_BSS"
target:         .res 1                  ; where bytes go: one of the TO_ constants
room:           .res 1                  ; bytes left in the last block
blocks:         .res 1
number:         .res 2
spelt:          .res 1                  ; the length of sgf_result

.segment "FILES_BASE_CODE"

; Every byte goes through here.
; in:   A = byte
; uses: A
.proc put
        bit target
        bmi count
        bvs spell
        jmp file_write
spell:  sty keep+1
        ldy spelt
        inc spelt
        sta sgf_result,y
        lda #0
        sta sgf_result+1,y
keep:   ldy #0                          ; patched above
        rts
count:  lda room
        bne :+
        inc blocks
        lda #254
        sta room
:       dec room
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

; Spell a lead as RE does, into sgf_result: B+3.5, W+12 or 0.
; in:   A/X = Black's lead in signed half points
.proc spell_result
        sta number
        stx number+1
        ldy #0
        sty sgf_result+1
        ora number+1
        beq draw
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
lead:   sta sgf_result
        lda #'+'
        sta sgf_result+1
        lda #TO_RESULT
        sta target
        lda #2
        sta spelt
        lda number
        ldx number+1
        jmp put_half_points
draw:   lda #'0'
        sta sgf_result
        rts
.endproc
