; A line of typing, by keyboard or joystick. The mouse's left button accepts it, and its right one backs out.

.segment "CELL_BUFFERS"
input_length:   .res 1
input_limit:    .res 1
input_column:   .res 1
input_touched:  .res 1

.segment "UI_RAM"

; Edit a line at the pen, in capitals. The first character typed replaces the offer, and DEL edits it. With the
; joystick, up and down change the last character, right adds one and left deletes one.
; in:   A/X = the buffer, which holds the offer and its 0; Y = the most characters
; out:  carry set if the player backed out
; uses: A, X, Y
.proc input_line
        stax read + 1
        stax write + 1
        sty input_limit
        jsr print_flush
        lda pen_column
        sta input_column
        jsr cursor_hide
        sta input_touched

show:   ldx input_column
        ldy pen_row
        jsr move_pen
        lda #STYLE_SELECTED
        jsr set_style
        ldx #0
letter: jsr read
        beq shown
        jsr print_char
        inx
        bne letter                      ; always
shown:  stx input_length
        lda #'_'
        cpx input_limit
        bcs :+
        jsr print_char
:       jsr print_flush
        lda input_column
        clc
        adc input_limit
        jsr pad_to
        lda #STYLE_PLAIN
        jsr set_style

        jsr wait_key
        ldx input_length
        cmp #KEY_RETURN
        clc
        beq done
        cmp #KEY_STOP
        beq done
        ldy key_raw
        cpy #KEY_RIGHT_CLICK
        beq done
        dey
        .assert ::KEY_CLICK = 1, error, "tested as zero"
        clc
        beq done
        jsr edit
        inc input_touched
        bne show
        dec input_touched
        bne show                        ; always
done:   rts

; A = a key, X = the length.
edit:   cmp #KEY_DELETE
        beq delete
        cmp #KEY_LEFT
        beq delete
        cmp #KEY_RIGHT
        beq add
        ldy #1
        cmp #KEY_UP
        beq turn
        ldy #$FF
        cmp #KEY_DOWN
        beq turn
        jsr allowed
        bcs done
        ldy input_touched
        bne append
        ldx #0
append: cpx input_limit
        bcs done
        jsr write
        inx
cut:    lda #0
write:  sta $FFFF,x                     ; patched above
        rts

delete: dex
        bpl cut
        rts

add:    lda #'0'
        bne append                      ; always

turn:   dex
        bmi done
        sty step + 1
        jsr read
onward: clc
step:   adc #0                          ; patched above
        and #$7F
        jsr allowed
        bcs onward
        bcc write                       ; always

read:   lda $FFFF,x                     ; patched above
        rts

; Carry clear if A is a capital, a digit, a blank, '+', '-' or '.': what a file name can hold on any drive.
allowed:
        cmp #' '
        beq yes
        cmp #'+'
        beq yes
        cmp #'-'
        bcc no
        cmp #'/'
        beq no
        cmp #'9' + 1
        bcc yes
        cmp #'A'
        bcc no
        cmp #'Z' + 1
        rts
yes:    clc
        rts
no:     sec
        rts
.endproc
