; Printing numbers.

.segment "UI_BSS"
quotient:       .res 2

.segment "UI_CODE"

; Print half points: 13 is "6.5". The last word may go on.
; in:   A/X, signed
; uses: A, X, Y
.proc print_half
        cpx #0
        bpl positive
        jsr negate
        pha
        lda #'-'
        jsr print_char
        pla
positive:
        tay
        txa
        lsr
        tax
        tya
        ror
        bcc print_digits
        jsr print_digits
        lda #'.'
        jsr print_char
        lda #'5'
        jmp print_char
.endproc

; As print_number, but the word may go on.
.proc print_digits
        stax quotient
        lda #0                          ; marks the bottom of the digits on the stack
digit:  pha
        ldx #16
        lda quotient + 1
        bne divide
        lda quotient                    ; a single byte is quicker by subtraction
        ldx #$FF
        sec
:       inx
        sbc #10
        bcs :-
        adc #10
        stx quotient
        bcs remainder                   ; always
divide: lda #0
shift:  asl quotient
        rol quotient + 1
        rol
        cmp #10
        bcc :+
        sbc #10
        inc quotient
:       dex
        bne shift
remainder:
        ora #'0'
        ldx quotient
        bne digit
        ldx quotient + 1
        bne digit
write:  jsr print_char
        pla
        bne write
        rts
.endproc

; in:   A = a number
; uses: A, X
.proc print_byte
        ldx #0
.endproc                                ; falls through

; in:   A/X = a number
; uses: A, X
.proc print_number
        jsr print_digits
        jmp print_flush
.endproc

; in:   A/X
; out:  A/X = its negative
; uses: Y
.proc negate
        eor #$FF
        clc
        adc #1
        tay
        txa
        eor #$FF
        adc #0
        tax
        tya
        rts
.endproc

; in:   A = what {number} is to print
; uses: X
.proc set_number
        ldx #0
        stax text_number
        rts
.endproc
