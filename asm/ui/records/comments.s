; Showing a loaded file's comments; sgf/game.s describes how they are kept. Part of the scope in replay.s.

LINE_WIDTH      = 38
LINE_FEED       = 10
PAGE_LINES      = 18

.segment "REPLAY_ZP"
comment:        .res 2

.segment "REPLAY_BSS"
lines_left:     .res 1
line_end:       .res 1
wanted_check:   .res 1

.segment "REPLAY_CODE"

; If another overlay has overwritten the comments, say so, and offer to read them again where that is possible.
; out:  carry set if they are to be read again
.proc check_comments
        lda record_comments
        beq keep
        jsr sum_comments
        beq keep
        lda record_comments
        cmp #::COMMENTS_IN_FILE
        bne gone
        ldax #words_read_again
        jsr ask
        bcs done
        bcc forget
gone:   say words_comments_gone
        jsr wait_key
forget: lda #::COMMENTS_NONE
        sta record_comments
keep:   clc
done:   rts
.endproc

; Aim `comment` at the first header.
; out:  carry set if there is none; Y = COMMENT_NUMBER
; uses: A, X
.proc first_comment
        sec
        lda record_comments
        beq done
        ldax #comments
aim:    stax comment
        ldy #::COMMENT_NEXT_HIGH
        lda #0
        cmp (comment),y
        ldy #::COMMENT_NUMBER
done:   rts
.endproc

; Step `comment` to the following one.
; out:  as first_comment
.proc next_comment
        ldy #::COMMENT_NEXT_HIGH
        lda (comment),y
        tax
        iny
        lda (comment),y
        jmp first_comment::aim
.endproc

; Find the comment on the last move.
; out:  carry set if it has none; else `comment` is its text
.proc find_comment
        lda go_last_x
        asl
        asl
        asl
        eor go_last_y
        sta wanted_check
        jsr first_comment
next:   bcs none
        lda (comment),y
        cmp go_number
        bne other
        iny
        lda (comment),y
        cmp go_number+1
        bne other
        bit go_last_x                   ; a pass, or the start
        bmi found
        iny
        lda (comment),y
        eor wanted_check
        beq found
other:  jsr next_comment
        jmp next
none:   rts
found:  lda #::COMMENT_HEADER
.endproc                                ; falls through

; Move `comment` on.
; in:   A = by how much
; out:  carry clear
.proc pass_over
        clc
        adc comment
        sta comment
        bcc done
        inc comment+1
        clc
done:   rts
.endproc

; Keep the comments with their moves after one is inserted or deleted. That of a deleted move goes with it.
; in:   A = 1 or $FF, for the comments on moves after text_number
.proc shift_comments
        sta low+1
        asl
        lda #0
        bcc :+
        lda #$FF
:       sta high+1
        jsr first_comment
next:   bcs done
        lda (comment),y
        clc
        sbc text_number
        tax
        iny
        lda (comment),y
        sbc text_number+1
        bcc kept
        bne shift
        txa
        bne shift
        lda high+1                      ; it is on the very next move
        bne hide
shift:  dey
        lda (comment),y
        clc
low:    adc #0                          ; patched above
        sta (comment),y
        iny
        lda (comment),y
high:   adc #0                          ; patched above
        bpl store
hide:   lda #$40                        ; no game is so long
store:  sta (comment),y
kept:   jsr next_comment
        jmp next
done:   lda record_comments
        beq :+
        jsr sum_comments
        stax comments_sum
:       rts
.endproc

; Fill the open message window with the start of the comment.
.proc print_short_comment
        lda #2
        jsr print_lines
        bcs whole
        jsr measure_line                ; does the rest fit the last line?
        jsr skip_blanks
        bne more
        jsr print_line
whole:  jmp finish_window
more:   print words_more
        jmp finish_window
.endproc

; C: the whole comment, a page at a time.
.proc read_comment
        jsr find_comment
        bcc page
        ldax #words_no_comment
        jmp complain
page:   ldax go_number
        stax text_number
        ldax #words_comment_heading
        jsr open_page
        lda #PAGE_LINES
        jsr print_lines
        php
        say words_any_key
        jsr wait_key
        plp
        bcc page
        jmp draw_screen
.endproc

; in:   A = the most lines to print
; out:  carry set if the comment has ended; `comment` has moved on
.proc print_lines
        sta lines_left
next:   jsr print_line
        bcs done
        dec lines_left
        bne next
done:   rts
.endproc

; out:  as print_lines
.proc print_line
        jsr measure_line
        ldy #0
next:   cpy line_end
        beq printed
        tya
        pha
        lda (comment),y
        jsr print_plain_char
        pla
        tay
        iny
        bne next                        ; always
printed:
        jsr print_newline
        ldy line_end
again:  jsr skip_blanks
        pha
        tya
        jsr pass_over
        ldy #0
        pla
        sec
        beq done
        cmp #' ' + 1
        bcc again
        clc
done:   rts
.endproc

; Find where the next line breaks: at a line feed, after the last word that fits, or within a word that never can.
; out:  Y = line_end
.proc measure_line
        ldy #0
        ldx #LINE_WIDTH
next:   lda (comment),y
        cmp #' '
        bcc found
        bne :+
        tya
        tax
:       iny
        cpy #LINE_WIDTH + 1
        bcc next
        txa
        tay
found:  sty line_end
        rts
.endproc

; Pass over blanks and empty lines, which the screen has no room for, as far as Y reaches.
; in:   Y = an offset from `comment`
; out:  Y further on, A = the character there, with Z set at the comment's end
.proc skip_blanks
next:   lda (comment),y
        beq done
        cmp #' ' + 1
        bcs shown
        iny
        bpl next
        lda (comment),y
shown:  ora #0
done:   rts
.endproc
