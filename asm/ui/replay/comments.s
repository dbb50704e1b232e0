; Showing a node's comment, a line at a time. Part of the scope in replay.s.

WIDEST_LINE     = 38
PAGE_LINES      = 18
BESIDE_LINES    = 22
LINE_FEED       = 10

.segment "REPLAY_BSS"
line:           .res WIDEST_LINE + 1    ; its characters
line_lows:      .res WIDEST_LINE + 1    ; and where each is in the text
line_highs:     .res WIDEST_LINE + 1
line_length:    .res 1
last_blank:     .res 1
lines_left:     .res 1

.segment "REPLAY_CODE"

; Make ready to read the node's comment or, if it has none, its name.
; out:  carry set if there is neither
.proc find_comment
        ldname "C"
        jsr find_words
        bcs :+
        rts
:       ldname "N"
.endproc                                ; falls through

; Make ready to read a property of the node that is looked at.
; in:   A, X = its letters
; out:  carry set if it has none, or only blanks
.proc find_words
        jsr tree_find
        bcc skip_blanks
        rts
.endproc

; Move on over blanks and empty lines, which the screen has no room for, and on to any further value.
; out:  carry set if nothing is left
; uses: A, X, Y
.proc skip_blanks
next:   ldx tree_at
        ldy tree_at+1
        jsr tree_char
        beq ended
        cmp #' ' + 1
        bcc next
        stx tree_at
        sty tree_at+1
        clc
        rts
ended:  jsr tree_next_value
        bcc next
        rts
.endproc

; Read the next line of the text at tree_at. It breaks at a line feed, after the last word that fits, or within a word
; that never can.
; in:   A = its width, at most WIDEST_LINE
; out:  line, line_length; carry set if the text ends with it
; uses: A, X, Y
.proc read_line
        sta width+1
        ldx #0
        stx last_blank
next:   lda tree_at
        sta line_lows,x
        lda tree_at+1
        sta line_highs,x
        jsr tree_char
        sta line,x
        cmp #' ' + 1
        bcs width
        cmp #' '
        bne ended
        stx last_blank
width:  cpx #0                          ; patched above
        inx
        bcc next
        dex
        lda last_blank
        beq :+
        tax
:       lda line_lows,x
        sta tree_at
        lda line_highs,x
        sta tree_at+1
        lda last_blank
        beq :+
        jsr tree_char
:       lda #LINE_FEED
ended:  stx line_length
        eor #LINE_FEED
        cmp #1
        rts
.endproc

; Print the line that was read, at the pen.
; uses: A, X, Y
.proc print_line
        ldx #0
        beq test                        ; always
next:   lda line,x
        cmp #'a'                        ; most are letters, which need no care
        bcc careful
        cmp #'z' + 1
        bcs careful
        jsr print_char
        inx
test:   cpx line_length
        bne next
        rts
careful:
        jsr print_plain_char
        inx
        bne test                        ; always
.endproc

; Print the text's next lines in the open window.
; in:   A = the most lines
; out:  carry set if the text has ended
.proc print_lines
        sta lines_left
next:   lda window_width
        jsr read_line
        jsr print_line
        jsr print_newline
        jsr skip_blanks
        bcs done
        dec lines_left
        bne next
done:   rts
.endproc

; Fill the open message window with the start of the comment.
.proc print_short_comment
        lda #2
        jsr print_lines
        bcs whole
        lda window_width
        jsr read_line
        jsr skip_blanks
        bcc more
        jsr print_line
whole:  jmp finish_window
more:   print words_more
        jmp finish_window
.endproc

; C: the whole comment, a page at a time.
.proc read_comment
        jsr find_comment
        bcs none
page:   ldax go_number
        stax text_number
        ldax #words_comment_heading
        jsr open_page
        lda #PAGE_LINES
        jsr print_lines
        jsr turn_page
        bcc page
        jmp draw_screen
none:   ldax #words_no_comment
        jmp complain
.endproc

; R: the same in the panel, so that the board stays in sight.
.proc read_beside
        jsr find_comment
        bcs read_comment::none
page:   lda #WINDOW_PANEL
        jsr open_window
        lda #BESIDE_LINES
        jsr print_lines
        php
        jsr finish_window
        plp
        jsr turn_page
        bcc page
        jmp draw_keys
.endproc

; Wait for the reader.
; in:   carry set if the page is the last
; out:  carry set if it is, or if the reader wants no more
.proc turn_page
        bcs last
        say words_next_page
        jsr wait_key
        cmp #KEY_STOP
        beq done
        cmp #'A'
        beq done
        cmp #'M'
        beq done
        clc
done:   rts
last:   say words_any_key
        jsr wait_key
        sec
        rts
.endproc
