; Printing: windows, word wrap, and packed strings.
;
; Characters gather in word_buffer until their word ends, because only then is it known whether the word fits the
; line. Every line is padded as the pen leaves it, so text replaces text without being cleared first.

TAB_STOP = 19

.segment "CELL_BUFFERS"
word_buffer:    .res 40

.segment "TILE_BUFFERS"
text_column:    .res 1
text_row:       .res 1
text_string:    .res 2
control_code:   .res 1

.segment "UI_CODE"

.include "generated/pairs.inc"

windows:        ; left, top, width, height
        .byte PANEL_LEFT, 0, 16, 22
        .byte 1, 22, 38, 3
        .byte 1, 0, 38, 22
        .byte PANEL_LEFT, 13, 16, 9
        .byte PANEL_LEFT, 21, 16, 1

; Print in one of the standard windows from now on.
; in:   A = WINDOW_x
; uses: A, X, Y
.proc open_window
        ldx #>windows
        clc
        adc #<windows
        bcc set_window
        inx
.endproc                                ; falls through

; Print in any window from now on: the pen goes to its top left, in the plain style.
; in:   A/X = left, top, width, height
; uses: A, X, Y
.proc set_window
        stax inline_pointer
        jsr print_flush
        ldy #3
copy:   lda (inline_pointer),y
        sta window_left,y
        dey
        bpl copy
        lda plain_colour
        sta pen_colour
        ldx #0
        ldy #0
.endproc                                ; falls through

; in:   X = column, Y = row within the window
; uses: A
.proc move_pen
        jsr print_flush
        stx pen_column
        sty pen_row
        rts
.endproc

; Fetch the word that follows the call to our caller, and step over it.
; out:  A/X = the word
; uses: Y
.proc inline_word
        tsx
        lda $0103,x
        sta inline_pointer
        clc
        adc #2
        sta $0103,x
        lda $0104,x
        sta inline_pointer + 1
        adc #0
        sta $0104,x
        ldy #2
        lda (inline_pointer),y
        tax
        dey
        lda (inline_pointer),y
        rts
.endproc

; The `print` macro.
.proc print_inline
        jsr inline_word
.endproc                                ; falls through

; Print a string.
; in:   A/X = the string
; out:  text_pointer = just past its end
; uses: A, X, Y
.proc print_text
        ldy #0
.endproc                                ; falls through

; Print one of several strings that follow each other.
; in:   A/X = the first, Y = how many to skip
; out:  text_pointer = just past its end
; uses: A, X, Y
.proc print_item
        jsr print_words
        jmp print_flush
.endproc

; As print_item, but the last word may go on.
.proc print_words
        stax text_pointer
        tya
        tax
        ldy #0
next:   lda (text_pointer),y
        inc text_pointer
        bne :+
        inc text_pointer + 1
:       cmp #0
        beq ended
        cpx #0
        bne next
        jsr print_char
        jmp next
ended:  dex
        cpx #$FF
        bne next
        rts
.endproc

.segment "UI_RAM"

; Print a character, a control code or a pair.
; in:   A
; uses: A
.proc print_char
        cmp #' ' + 1
        bcc control
        cmp #$80
        bcs pair
letter: stx saved_x + 1
        ldx word_length
        sta word_buffer,x
        inx
        stx word_length
        cpx window_width
saved_x:
        ldx #0                          ; patched above
        bcs print_flush
        rts

pair:   stx index + 1
        tax
        lda pair_seconds - $80,x
        pha
        lda pair_firsts - $80,x
index:  ldx #0                          ; patched above
        jsr print_char
        pla
        bne print_char                  ; always

control:
        cmp #' '
        beq space
        cmp #TEXT_BLACK
        bcc set_style
        cmp #TEXT_KEY
        bcc letter                      ; a stone
        beq key
        cmp #TEXT_NOTE
        jcc print_control
        lda #STYLE_NOTE
        beq set_style                   ; always
key:    jsr print_flush
        dec key_next
        rts

        ; If the blank fits behind its word, they go out together.
space:  lda pen_column
        sec
        adc word_length
        cmp window_width
        bcs apart
        lda #' '
        jsr letter
        jmp print_flush
apart:  jsr print_flush
        lda pen_column
        cmp window_width
        bcs done                        ; a blank at the end of a line vanishes
        lda #' '
        sta word_buffer
        inc word_length
        bne print_flush                 ; always
done:   rts
.endproc

; in:   A = STYLE_x
; uses: A
.proc set_style
        pha
        jsr print_flush
        pla
        stx saved_x + 1
        tax
        lda style_colours,x
        sta pen_colour
saved_x:
        ldx #0                          ; patched above
        rts
.endproc

; Put the word that is being held back on the screen.
; uses: A
.proc print_flush
        lda word_length
        beq done
        stx saved_x + 1
        sty saved_y + 1
        clc
        adc pen_column
        cmp window_width
        beq fits
        bcc fits
        jsr end_line
fits:   jsr find_pen
        bcs hidden
        ldx pen_colour
        bmi :+
        bit key_next
        bpl :+
        ldx key_colour
:       stx glyph_colour
        ldy word_length
        dey
next:   lda word_buffer,y
        cmp #' '
        bcc stone
        jsr put_cell
placed: dey
        bpl next
hidden: lda pen_column
        clc
        adc word_length
        sta pen_column
        lda #0
        sta word_length
        sta key_next
saved_x:
        ldx #0                          ; patched above
saved_y:
        ldy #0                          ; patched above
done:   rts

        ; A stone of the table's own colour is drawn as an outline.
stone:  and #1
        .assert (::TEXT_BLACK & 1) = ::INK_BLACK, error, "a stone's code gives its colour"
        cmp table_colour
        beq :+
        sta glyph_colour
        lda #GLYPH_DISC
        bne :++                         ; always
:       lda #GLYPH_RING
:       jsr put_cell
        stx glyph_colour
        jmp placed
.endproc

.segment "UI_CODE"

; Point screen_pointer and colour_pointer at the pen.
; out:  carry set if it is below the window
; uses: A, Y
.proc find_pen
        lda pen_row
        cmp window_height
        bcs done
        adc window_top
        tay
        lda window_left
        adc pen_column
        jmp find_cell
done:   rts
.endproc

; Start a new line, in the plain style.
; uses: A, Y
.proc print_newline
        jsr print_flush
        jsr end_line
        lda plain_colour
        sta pen_colour
        rts
.endproc

; Pad the line and go to the next, leaving alone the word that is being held back.
; uses: A, Y
.proc end_line
        lda window_width
        jsr pad_to
        lda #0
        sta pen_column
        inc pen_row
        bne :+
        dec pen_row                     ; however long the text, it never comes round to the top
:       rts
.endproc

; Move the pen right with blanks.
; in:   A = column
; uses: A, Y
.proc pad_to
        sec
        sbc pen_column
        bcc done
        beq done
        pha
        jsr find_pen
        pla
        tay
        php
        clc
        adc pen_column
        sta pen_column
        plp
        bcs done
        dey
        lda pen_colour
        sta glyph_colour
        jmp put_blanks
done:   rts
.endproc

; Rule a line across the window.
; uses: A, Y
.proc print_rule
        jsr print_flush
        jsr find_pen
        bcs done
        lda #WOOD_COLOUR
        sta glyph_colour
        ldy window_width
        dey
next:   lda #GLYPH_RULE
        jsr put_cell
        dey
        bpl next
        inc pen_row
done:   rts
.endproc

; uses: A, X, Y
.proc clear_message
        lda #WINDOW_MESSAGE
        jsr open_window
.endproc                                ; falls through

; Blank the window from the pen to its end.
; uses: A, Y
.proc finish_window
next:   jsr print_newline
        lda pen_row
        cmp window_height
        bcc next
        rts
.endproc

; The `say` macro.
.proc say_inline
        jsr inline_word
.endproc                                ; falls through

; Replace the message.
; in:   A/X = the string
; uses: A, X, Y
.proc show_message
        jsr begin_message
        jmp finish_window
.endproc

; Print a string from the top of the message window, where more may follow.
; in:   A/X = the string
; uses: A, X, Y
.proc begin_message
        stax text_pointer
        lda #WINDOW_MESSAGE
        jsr open_window
        ldax text_pointer
        jmp print_text
.endproc

; Obey a control code that prints something.
; in:   A = TEXT_TAB to TEXT_STRING
; uses: A
.proc print_control
        sta control_code
        txa
        pha
        tya
        pha
        lda text_pointer
        pha
        lda text_pointer + 1
        pha
        jsr obey
        pla
        sta text_pointer + 1
        pla
        sta text_pointer
        pla
        tay
        pla
        tax
        rts

obey:   lda control_code
        asl
        tay
        lda routines - 2 * TEXT_TAB + 1,y
        pha
        lda routines - 2 * TEXT_TAB,y
        pha
        ldax text_number
        rts
routines:
        .word tab - 1, print_newline - 1, print_digits - 1, print_half - 1, point - 1, colour - 1, string - 1

tab:    jsr print_flush
        lda #TAB_STOP
        cmp window_width
        bcc :+
        lda window_width
:       jmp pad_to

point:  ldy #2
        lda text_column
        bmi name
        cmp #8                          ; there is no column I
        adc #'A'
        jsr print_char
        lda go_size
        sec
        sbc text_row
        ldx #0
        jmp print_digits

colour: ldy text_colour
        dey
name:   ldax #words_black
        jmp print_words

string: ldax text_string
        ldy #0
        jmp print_words
.endproc
