; The screen of a problem: the board, a heading and words beside it, and under them a status and the keys.

.segment "PRACTICE_BSS"
status:         .res 2
words:          .res 1          ; the problem's words that are on show

.segment "PRACTICE_CODE"

; Left, top, width, height.
heading_area:   .byte PANEL_LEFT, 0, 16, 4
words_area:     .byte PANEL_LEFT, 4, PROBLEM_WORDS_WIDTH, PROBLEM_WORDS_HEIGHT
status_area:    .byte 1, 22, 38, 1
keys_area:      .byte 1, 23, 38, 2

; Print a string that holds {number}. Its last word may go on.
; in:   Y = the number, A/X = the string
.proc tell_number
        sty text_number
        ldy #0
        sty text_number+1
.endproc                        ; falls through

; Print a string whose last word may go on. {colour} is the opponent's.
; in:   A/X = the string
.proc tell
        ldy opponent
        sty text_colour
        ldy #0
        jmp print_words
.endproc

; The same, for a string that holds {point}.
; in:   Y = the cell, A/X = the string
.proc tell_point
        pha
        txa
        pha
        tya
        jsr name_cell
        pla
        tax
        pla
        jmp tell
.endproc

; Make a cell the one that {point} names.
; in:   A = the cell
; out:  X, Y = its point
.proc name_cell
        jsr point_of
        stx text_column
        sty text_row
        rts
.endproc

; Print some of the problem's words, with the colours, points and sides as they are shown.
; in:   A = their number: the shared ones come first, and the book's own from OWN_WORDS on
.proc tell_words
        tay
        ldax #shared_words
        cpy #OWN_WORDS
        bcc seek
        tya
        sbc #OWN_WORDS
        tay
        lda book
        clc
        adc #<book
        pha
        lda book+1
        adc #>book
        tax
        pla
seek:   stax source
        tya
        tax
        beq next
skip:   jsr read_source
        bne skip
        dex
        bne skip
next:   jsr read_source
        beq done
        jsr tell_code
        jmp next
done:   rts
.endproc

; out:  A = the next byte of the words, with the flags set from it
; uses: Y
.proc read_source
        ldy #0
        lda (source),y
        inc source
        bne :+
        inc source+1
:       tay
        rts
.endproc

; in:   A = a byte of the problem's words
.proc tell_code
        cmp #' '
        bcs plain
        cmp #WORD_KEY_POINT
        bcc plain
        beq key
        cmp #WORD_PLACE
        beq place
        bcs colour
        jsr read_source
        jsr turned
        tay
        bne point               ; always
key:    ldy key_point
point:  ldax #text_point
        jmp tell_point
plain:  jmp print_char

colour: sbc #WORD_COLOURS
        tay
        lda learner
        lsr
        bcs :+
        tya
        eor #1
        tay
:       ldax #text_colours
        jmp print_words

        ; A side or a corner is given by a cell on it.
place:  jsr read_source
        jsr turned
        jsr point_of
        tya
        jsr which_end
        sta count
        txa
        jsr which_end
        sta cell
        asl
        adc cell
        adc count
        tay
        ldax #text_places
        jmp print_words
which_end:
        cmp board_last
        beq far
        cmp #1
        lda #0
        rol
        rts
far:    lda #2
        rts
.endproc

; The subject, the problem and its grade, and its place in the round.
.proc draw_heading
        ldax #heading_area
        jsr set_window
        lda #STYLE_HEADING
        jsr set_style
        jsr subject_of
        jsr print_subject
        ldax number
        stax text_number
        print text_number_line
        jsr level_of
        jsr print_kyu
        ldy round_length
        beq done
        ldy round_place
        iny
        ldax #text_place
        jsr tell_number
        ldy round_length
        ldax #text_of
        jsr tell_number
done:   jmp finish_window
.endproc

; in:   A = subject
.proc print_subject
        tay
        ldax #subject_names
        jmp print_item
.endproc

; in:   A = level
.proc print_kyu
        jsr kyu_of_level
        tay
        ldax #text_kyu
        jsr tell_number
        jmp print_flush
.endproc

; in:   A/X = a string, in which {colour} is the learner's
.proc show_status
        stax status
        ldax #status_area
        jsr set_window
        lda learner
        sta text_colour
        ldax status
        jsr print_text
        jmp finish_window
.endproc

; Draw the keys of this `stage`.
.proc draw_keys
        ldax #keys_area
        jsr set_window
        ldy stage
        ldax #text_keys
        jsr print_item
        jmp finish_window
.endproc

; in:   A = MARK_xxx, X = cell
; uses: A, X
.proc mark_cell
        sty head
        pha
        txa
        jsr point_of
        pla
        jsr put_mark
        ldy head
        rts
.endproc

; Store the marks of the last move and of the problem's stones. A mark goes with its stone.
.proc mark_problem
        jsr clear_marks
        jsr copy_board
        ldx go_last_x
        bmi marked
        ldy go_last_y
        lda #MARK_CIRCLE
        jsr put_mark
marked: ldy #0
next:   lda fence,y
        and #MARKED
        beq skip
        lda board,y
        beq skip
        tya
        jsr was_lost
        beq skip
        tax
        lda #MARK_TRIANGLE
        jsr mark_cell
skip:   iny
        bne next
        rts
.endproc

; Put the cursor near the centre, and clear of the stones so that it is not taken for one of them.
.proc place_cursor
        lda #$FF
        sta enough
        lda #<-STRIDE
        sta direction
next:   dec direction
        ldx direction
        cpx #STRIDE
        beq done
        lda board,x
        bne next
        around any, board
        beq :+
        lda #2 * PROBLEM_MAX_SIZE
:       sta count
        txa
        jsr point_of
        txa
        jsr add_distance
        tya
        jsr add_distance
        cmp enough
        bcs next
        sta enough
        stx own
        sty head
        bcc next                ; always
done:   ldx own
        ldy head
        jmp cursor_move

add_distance:
        asl
        sec
        sbc board_last
        bcs :+
        eor #$FF
:       clc
        adc count
        sta count
        rts
.endproc
