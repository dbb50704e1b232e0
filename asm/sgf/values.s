; The SGF reader: what the numbers, points and words in a value mean. Part of the scope in read.s.

.include "generated/constants/sgf.inc"

.segment "FILES_BSS"
number:         .res 2
corners:
left:           .res 1
top:            .res 1
column:         .res 1
row:            .res 1
two_corners:    .res 1
negative:       .res 1
hundredths:     .res 1
inexact:        .res 1

.segment "FILES_CODE"

; in:   X = where in `value`
; out:  carry clear and A = its worth if that is a digit
; uses: nothing
.proc digit_at
        lda value,x
        eor #'0'
        cmp #10
        rts
.endproc

; Read up to four digits, after an optional plus sign.
; in:   X = where in `value`
; out:  number, X = past it; Y = how many digits, with Z set if none
; uses: A
.proc parse_digits
        lda value,x
        cmp #'+'
        bne :+
        inx
:       ldy #0
        sty number
        sty number+1
next:   jsr digit_at
        bcs done
        pha
        jsr double                      ; ten times is twice, plus eight times
        lda number+1
        pha
        lda number
        pha
        jsr double
        jsr double
        pla
        adc number
        sta number
        pla
        adc number+1
        sta number+1
        pla
        adc number
        sta number
        bcc :+
        inc number+1
:       inx
        iny
        cpy #4
        bcc next
done:   tya
        rts

double: asl number
        rol number+1
        rts
.endproc

; Read a whole number, which may be written 19.0.
; in:   X = where in `value`
; out:  carry set if there is none; else A = the number, at most 255, and Y = the character after it, at X
.proc parse_whole
        jsr parse_digits
        sec
        beq done
        lda value,x
        cmp #'.'
        bne ended
:       inx
        lda value,x
        cmp #'0'
        beq :-
ended:  tay
        lda number+1
        cmp #1
        lda number
        bcc done
        lda #255
        clc
done:   rts
.endproc

; Read a point: two letters, or a vertex such as R16.
; in:   X = where in `value`
; out:  carry set if there is none; else column and row, below 26, and X = past it
; uses: A, Y
.proc parse_point
        jsr letter
        bcs done
        sta column
        inx
        jsr letter
        bcs vertex
        sta row
        inx
done:   rts

vertex: lda column
        cmp #'i' - 'a'                  ; vertices have no column I
        beq done
        bcc :+
        dec column
:       jsr parse_digits
        sec
        beq done
        lda number+1
        bne done
        ror used_vertex
        lda sgf_size
        sec
        sbc number
        sta row
        cmp sgf_size                    ; row 0, or one above the top, leaves the carry set
        bcs done
        lda number
        cmp #20
        rts

letter: lda value,x
        sec
        sbc #'a'
        cmp #26
        rts
.endproc

; Take the board's size from `value`: 19, 19:19 or 19x19.
.proc take_size
        ldx #0
        jsr parse_whole
        bcs bad
        sta column
        sta row
        tya
        beq square
        inx
        cmp #':'
        beq :+
        cmp #'x'
        bne bad
:       jsr parse_whole
        bcs bad
        sta row
        tya
        bne bad
square: lda #::SGF_RECTANGLE
        ldx column
        cpx row
        bne fault
        lda #::SGF_SIZE_RANGE
        cpx #2
        bcc fault
        cpx #20
        bcs fault
        cpx sgf_size
        beq done
        stx sgf_size
        bit used_vertex                 ; vertices count from the bottom, so earlier ones were misread
        bmi bad
done:   rts
bad:    lda #::SGF_BAD_SIZE
fault:  jmp refuse
.endproc

; Take the komi from `value`. Fox writes hundredths (650), and Chinese komi may be in stones of two points (3.75).
.proc take_komi
        ldx #0
        stx negative
        stx inexact
        stx hundredths
        lda value
        cmp #'-'
        bne :+
        sta negative
        inx
:       jsr parse_digits
        lda value,x
        cmp #','
        beq fraction
        cmp #'.'
        bne parsed
fraction:
        inx
        jsr digit_at
        bcs parsed
        sta hundredths
        asl
        asl
        adc hundredths
        asl
        sta hundredths
        inx
        iny
        jsr digit_at
        bcs parsed
        adc hundredths
        sta hundredths
rest:   inx
        jsr digit_at
        bcs parsed
        ora inexact
        sta inexact
        bcc rest
parsed: tya
        beq bad                         ; no digit at all
        lda value,x
        bne bad

        lda hundredths
        ora inexact
        bne points
        lda number+1
        bne in_hundredths
        lda number
        beq points
        cmp #100
        bcs in_hundredths
        lda from_fox
        beq points
in_hundredths:
        lda number
        ldx number+1
        jsr quarters
        bne points
        cpy #40
        bcs bad
        sty inexact                     ; not the number that the file gives
        tya
        lsr
        bcc signed
        tya
        bne signed

bad:    warn ::SGF_KOMI_BAD
        rts

points: lda number+1
        bne bad
        lda number
        cmp #(MAX_KOMI + 1) / 2
        bcs bad
        lda hundredths
        ldx #0
        jsr quarters
        ora inexact
        sta inexact
        tax
        tya
        lsr                             ; A = the half, carry = an odd quarter
        ror hundredths
        lsr
        lda number
        rol
        bit hundredths
        bpl signed
        inc inexact
        cpx #0
        bne signed
        sec                             ; exactly a quarter over: stones, so doubled
        rol
        bcs bad
        cmp #MAX_KOMI + 1
        bcs bad

signed: sta sgf_komi
        ldx inexact
        beq :+
        warn ::SGF_KOMI_CHANGED
        bne sign                        ; always: warn leaves Z clear
:       cmp #PLAUSIBLE_KOMI + 1
        bcc sign
        warn ::SGF_KOMI_LARGE
sign:   ldx negative
        beq done
        lda #0
        sec
        sbc sgf_komi
        sta sgf_komi
        bcs done
        dec sgf_komi+1
done:   rts

; in:   A/X = hundredths
; out:  Y = whole quarters, at most 40; A = what is left, with Z set if nothing
quarters:
        ldy #0
again:  cpx #0
        bne :+
        cmp #25
        bcc left
:       sec
        sbc #25
        bcs :+
        dex
:       iny
        cpy #40
        bcc again
left:   cmp #0
        rts
.endproc

; Take the number of handicap stones from `value`.
.proc take_handicap
        ldx #0
        jsr parse_whole
        bcs bad
        cpy #0
        bne bad
        cmp #100
        bcs bad
        cmp #2
        bcc done
        sta sgf_handicap
done:   rts
bad:    warn ::SGF_HANDICAP_BAD
        rts
.endproc

; Refuse a game that is not Go.
.proc take_game
        ldx #0
        jsr parse_whole
        bcs other
        cmp #1
        bne other
        tya
        bne other
        rts
other:  lda #::SGF_NOT_GO
        jmp refuse
.endproc
