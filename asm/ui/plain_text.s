; Printing text that is not the program's own.

.segment "UI_RAM"

; Print text that came from a file, so that none of it can act as a control code or show as a stone.
; in:   A/X = the text, ending in 0
; uses: A, X, Y
.proc print_plain
        ldy #0
.endproc                                ; falls through

; The same, but no more than so many characters.
; in:   A/X = the text, Y = how many
; uses: A, X, Y
.proc print_plain_part
        stax read+1
        sty most+1
        ldx #0
read:   lda $FFFF,x                     ; patched above
        beq done
        jsr print_plain_char
        inx
most:   cpx #0                          ; patched above
        bne read
done:   rts
.endproc

.segment "UI_CODE"

; in:   A = a character of ASCII or of a PETSCII file name
; uses: A, Y
.proc print_plain_char
        cmp #$C1
        bcc :+
        cmp #$DB
        bcs :+
        and #$7F
:       ldy #stand_ins - missing - 1
find:   cmp missing,y
        beq replace
        dey
        bpl find
        cmp #' '
        bcc unknown
        cmp #'z' + 1
        bcc shown
unknown:
        ldy #0
replace:
        lda stand_ins,y
shown:  jmp print_char

missing:
        .byte 36, 92, 94, 96, 123, 124, 125, 126
stand_ins:
        .byte "?/", 39, 39, "(/)-"
.endproc
