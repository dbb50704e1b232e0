; Editing the text of a property on a page of its own. Part of the scope in replay.s, in the overlay WRITING.
;
; The text is edited as the file has it and shown through tree_char, so letters that the font lacks stay as they are.

EDITOR_WIDTH    = WIDEST_LINE - 1       ; the caret may stand behind a line
EDITOR_TOP      = 2
LONGEST_TEXT    = 2000                  ; in bytes
KEY_NEW_LINE    = KEY_RETURN | $80

.segment "REPLAY_ZP" : zeropage
caret:          .res 2
text_end:       .res 2                  ; its closing 0
moving:         .res 2

.segment "WRITING_BSS"
text:           .res LONGEST_TEXT + 3   ; a character may take two bytes
row_lows:       .res PAGE_LINES + 1     ; where each row of the page begins; the high byte is 0 beyond the text
row_highs:      .res PAGE_LINES + 1
editor_row:     .res 1
caret_row:      .res 1                  ; PAGE_LINES while it has not been found
caret_column:   .res 1
settled_row:    .res 1                  ; a row below this one that begins where it did is not drawn again
text_letters:   .res 2
text_changed:   .res 1
appending:      .res 1                  ; non-zero if the value is too long, so that the text is an addition to it
one_line:       .res 1                  ; non-zero if the property takes no line breaks

.segment "WRITING_CODE"

editor_keys:
        on_key KEY_LEFT, caret_left
        on_key KEY_RIGHT, caret_right
        on_key KEY_UP, caret_up
        on_key KEY_DOWN, caret_down
        on_key KEY_HOME, caret_home
        on_key KEY_DELETE, rub_out
        on_key KEY_NEW_LINE, break_line
        on_key KEY_RETURN, keep_text
        on_key KEY_STOP, drop_text
        .byte 0

; W: write the comment of the node on the board.
.proc write_comment
        ldax go_number
        stax text_number
        ldax #words_comment_heading
        jsr open_page
        ldname "C"
        ldy #0
        jsr edit_property
        jmp draw_screen
.endproc

; Let the player edit a property of the node that is looked at, on the open page.
; in:   A, X = its letters; Y = one_line
.proc edit_property
        stax text_letters
        sty one_line
        jsr fetch_text
        jsr say_editor_keys
        jsr show_caret_page
key:    lda #$80
        sta shift_wanted
        jsr wait_key
        asl shift_wanted
        pha
        jsr typed_character
        bcs control
        jsr type_character
        pla
        jmp obeyed
control:
        pla
        jsr dispatch_key
        .word editor_keys
        bcs done
obeyed: jsr show_changes
        jmp key
done:   rts
.endproc

; Say how to finish.
.proc say_editor_keys
        ldax #words_comment_keys
        ldy one_line
        beq :+
        ldax #words_detail_keys
:       ldy appending
        beq :+
        ldax #words_appending
:       jmp show_message
.endproc

; Copy the property's values into `text`, and put the caret behind them.
.proc fetch_text
        lda #0
        sta text_changed
        sta appending
        jsr empty
        ldax text_letters
        jsr tree_find
        bcs ended
copy:   jsr tree_byte
        bne store
        jsr tree_next_value
        bcs ended
        lda #LINE_FEED
store:  jsr add
        jsr text_is_full
        bcc copy
        inc appending
        jsr empty
        lda #LINE_FEED
        jsr add
ended:  lda #0
        tay
        sta (text_end),y
        ldax text_end
        stax caret
        rts

empty:  ldax #text
        stax text_end
        rts
add:    ldy #0
        sta (text_end),y
        inc text_end
        bne :+
        inc text_end+1
:       rts
.endproc

; out:  carry set if the text has LONGEST_TEXT bytes
; uses: A
.proc text_is_full
        lda text_end
        cmp #<(text + LONGEST_TEXT)
        lda text_end+1
        sbc #>(text + LONGEST_TEXT)
        rts
.endproc

; The last key as ASCII: a small letter, or with SHIFT a capital or the sign on the key's top.
; out:  A = the character; carry set if the key has none
; uses: X
.proc typed_character
        lda key_raw
        tax
        and #$7F
        cmp #' '
        bcc none
        cmp #'z' + 1
        bcs none
        cpx #$80
        bcs shifted
        cmp #'A'
        bcc done
        cmp #'Z' + 1
        bcs yes
        ora #$20
done:   rts
shifted:
        ldx #tops - bottoms - 1
:       cmp bottoms,x
        beq top
        dex
        bpl :-
        bmi yes                         ; always
top:    lda tops,x
yes:    clc
        rts
none:   sec
        rts
bottoms:
        .byte "123456789:;,./"
tops:   .byte "!", 34, "#", 36, "%&", 39, "()[]<>?"
.endproc

; SHIFT and RETURN.
; out:  carry clear
.proc break_line
        lda #LINE_FEED
        ldx one_line
        beq type_character
        clc
        rts
.endproc

; in:   A = a character
; out:  carry clear
.proc type_character
        tax
        jsr text_is_full
        bcc room
        ldax #words_text_full
        jmp complain
room:   cpx #'['                        ; [ \ and ] are neighbours in ASCII
        bcc plain
        cpx #']' + 1
        bcs plain
        txa
        pha
        lda #tree::BACKSLASH
        jsr insert_byte
        pla
        tax
plain:  txa
.endproc                                ; falls through

; Put a byte before the caret.
; in:   A
; out:  carry clear
.proc insert_byte
        pha
        ldax text_end
        stax moving
        inc text_end
        bne shift
        inc text_end+1
shift:  ldy #0
        lda (moving),y
        iny
        sta (moving),y
        lda moving
        cmp caret
        bne lower
        ldx moving+1
        cpx caret+1
        beq opened
lower:  tax
        bne :+
        dec moving+1
:       dec moving
        jmp shift
opened: pla
        dey
        sta (caret),y
        inc caret
        bne :+
        inc caret+1
:       lda #1
        ldx #0
.endproc                                ; falls through

; The text has grown or shrunk at the caret, and the rows below begin so much further on.
; in:   A/X = by how much, signed
; out:  carry clear
.proc shift_rows
        stax moving
        lda #1
        sta text_changed
        ldx caret_row
row:    inx
        lda row_highs,x
        beq done
        lda row_lows,x
        clc
        adc moving
        sta row_lows,x
        lda row_highs,x
        adc moving+1
        sta row_highs,x
        cpx #PAGE_LINES
        bne row
done:   clc
        rts
.endproc

; DEL: take out the character before the caret, with all its bytes.
; out:  carry clear
.proc rub_out
        lda caret
        pha
        jsr caret_left
        pla
        sec
        sbc caret
        beq shift_rows::done
        sta gap+1
        ldax caret
        stax moving
gap:    ldy #0                          ; patched above
        lda (moving),y
        ldy #0
        sta (moving),y
        tax
        beq closed
        inc moving
        bne gap
        inc moving+1
        bne gap                         ; always
closed: ldax moving
        stax text_end
        lda #0
        sec
        sbc gap+1
        ldx #$FF
        bne shift_rows                  ; always
.endproc

; A character's start can be found only by reading from an earlier one.
; out:  carry clear
.proc caret_left
        ldy caret_row
        lda caret_column
        bne :+
        dey
:       ldax #text
        stax tree_at
        tya
        bmi read
        jsr aim_at_row
read:   ldax tree_at
        stax moving
        jsr tree_char
        beq found
        jsr caret_is_ahead
        bcs read
found:  ldax moving
.endproc                                ; falls through

; in:   A/X = where the caret is to be
; out:  carry clear
.proc set_caret
        stax caret
        clc
        rts
.endproc

; out:  carry clear
.proc caret_right
        ldax caret
        stax tree_at
        jsr tree_char
        ldax tree_at
        jmp set_caret
.endproc

; out:  carry clear
.proc caret_home
        ldax #text
        jmp set_caret
.endproc

; out:  carry clear
.proc caret_up
        ldy caret_row
        dey
        bpl caret_to_row
        lda #0
        sta caret_column
        lda row_lows
        sta caret
        lda row_highs
        sta caret+1
        bne caret_left                  ; always
.endproc

; out:  carry clear
.proc caret_down
        ldy caret_row
        iny
        lda row_highs,y
        bne caret_to_row
        ldax text_end
        jmp set_caret
.endproc

; Put the caret in another row, in the same column if the row has it.
; in:   Y = the row
; out:  carry clear
.proc caret_to_row
        jsr aim_at_row
        lda #EDITOR_WIDTH
        jsr read_line
        ldy caret_column
        cpy line_length
        bcc :+
        ldy line_length
:       lda line_lows,y
        ldx line_highs,y
        jmp set_caret
.endproc

; in:   Y = a row of the page
; out:  tree_at = its start
; uses: A
.proc aim_at_row
        lda row_lows,y
        sta tree_at
        lda row_highs,y
        sta tree_at+1
        rts
.endproc

; out:  carry set if the caret is beyond tree_at
; uses: A
.proc caret_is_ahead
        clc
        lda caret
        sbc tree_at
        lda caret+1
        sbc tree_at+1
        rts
.endproc

; out:  carry set if the caret is at tree_at or beyond it
; uses: A
.proc caret_is_reached
        lda caret
        cmp tree_at
        lda caret+1
        sbc tree_at+1
        rts
.endproc

; Draw what a key has changed. A word that has shrunk may go up to the row before.
.proc show_changes
        ldy caret_row
        iny
        sty settled_row
        dey
        beq :+
        dey
:       jsr aim_at_row
        jsr caret_is_reached
        bcc show_caret_page
        jsr show_rows
        lda caret_row
        cmp #PAGE_LINES
        bcs show_caret_page
        rts
.endproc

; Draw the page that has the caret.
.proc show_caret_page
        ldax #text
        stax tree_at
page:   ldax tree_at
        sta row_lows
        stx row_highs
        lda #PAGE_LINES
        sta settled_row
        sta editor_row
row:    lda #EDITOR_WIDTH
        jsr read_line
        bcs found
        dec editor_row
        bne row
        jsr caret_is_reached
        bcs page
found:  lda #$FF                        ; whatever the rows showed
        ldy #PAGE_LINES
:       sta row_highs,y
        dey
        bne :-
        jsr aim_at_row
.endproc                                ; falls through

; Draw the rows from one on, as far as they have changed.
; in:   Y = the first, tree_at = its start, settled_row
; out:  caret_row, caret_column
.proc show_rows
        sty editor_row
        lda #PAGE_LINES
        sta caret_row
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy editor_row
        iny
        iny
        .assert EDITOR_TOP = 2, error, "added above"
        jsr move_pen
next:   lda #EDITOR_WIDTH
        jsr read_line
        php
        jsr show_row
        inc editor_row
        ldx editor_row
        plp
        bcs ended
        lda tree_at
        ldy tree_at+1
        cmp row_lows,x
        bne moved
        tya
        cmp row_highs,x
        bne moved
        lda caret_row
        cmp #PAGE_LINES
        bcs moved
        lda settled_row
        cmp editor_row
        bcc done
moved:  lda tree_at
        sta row_lows,x
        tya
        sta row_highs,x
        cpx #PAGE_LINES
        bne next
done:   rts

ended:  lda row_highs,x
        beq done
        lda #0
:       sta row_highs,x
        inx
        cpx #PAGE_LINES + 1
        bne :-
        jmp finish_window
.endproc

; Print the line that was read, with the caret if this is its row.
; in:   carry set if the text ends with it; editor_row
.proc show_row
        ldy caret_row
        bcs :+
        jsr caret_is_reached
        bcs plain
:       cpy #PAGE_LINES
        bcc plain
        ldx editor_row
        stx caret_row
        ldx line_length
        lda #' '
        sta line,x
        inc line_length
column: lda caret
        cmp line_lows,x
        lda caret+1
        sbc line_highs,x
        dex
        bcc column
        inx
        stx caret_column
        ldx #0
letter: lda #STYLE_SELECTED
        cpx caret_column
        bne :+
        jsr print_char
:       lda line,x
        jsr print_plain_char
        cpx caret_column
        bne :+
        lda #STYLE_PLAIN
        jsr print_char
:       inx
        cpx line_length
        bne letter
        jmp print_newline
plain:  jsr print_line
        jmp print_newline
.endproc

; RETURN: put the text in the tree. If there is no room, it stays to be shortened.
; out:  carry set to leave
.proc keep_text
        lda text_changed
        beq leave
        ldax #text
        stax tree_text
        ldax text_letters
        ldy appending
        bne append
        jsr tree_put_raw
        jmp stored
append: jsr tree_append_raw
stored: bcc leave
        ldax #words_no_room_for_text
        jmp complain
leave:  sec
        rts
.endproc

; STOP: leave the property as it was, after asking.
; out:  carry set to leave
.proc drop_text
        lda text_changed
        beq keep_text::leave
        ldax #words_drop_text
        jsr ask
        bcs done
        jsr say_editor_keys
        clc
done:   rts
.endproc
