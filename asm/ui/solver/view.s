; The solver's screen: the board with the node's marks, the panel, and the comments. Part of the scope in solver.s.

COMMENT_ROOM = 1500
LINE_FEED    = 10
OUTCOME_ROW  = 4
SCORE_ROW    = 10

comment = branches_end                  ; those of the nodes since the player's last move, as they are shown

comment_at = files::entry               ; borrowed between lists

.segment "SOLVER_BSS"
comment_end:    .res 2
comment_cut:    .res 1                  ; in bit 7: the message window has only its start
last_character: .res 1
extents:        .res 4                  ; of the stones: left, top, right, bottom

.segment "SOLVER_CODE"

; uses: A, X
.proc forget_comment
        ldax #comment
        stax comment_end
        lda #LINE_FEED
        sta last_character
        rts
.endproc

; Add tree_node's comment, without the code words and the empty lines.
; uses: A, X, Y
.proc add_comment
        jsr tree::look_here
        ldname "C"
        jsr tree_find
        bcs done
        ldx #openings - openings
try:    jsr match_phrase
        and #CODE_WORD
        bne next
        jsr back_to_word
plain:  jsr tree_char
        beq ended
        jsr append
next:   jsr tree::peek_value
        ldx #phrases - openings
        cmp #'A'
        bcc plain
        cmp #'Z' + 1
        bcc try
        bcs plain                       ; always
ended:  lda #LINE_FEED
append: cmp #' ' + 1
        bcs :+
        ldx last_character
        cpx #LINE_FEED
        beq done
:       sta last_character
        ldax comment_end
        stax comment_at
        cpx #>(comment + COMMENT_ROOM)
        bne :+
        cmp #<(comment + COMMENT_ROOM)
        beq done
:       ldy #0
        lda last_character
        sta (comment_at),y
        inc comment_end
        bne done
        inc comment_end+1
done:   rts
.endproc

; Print the comment from comment_at on, until the window is full.
; in:   A = what to print for the end of a line
; out:  carry set if some of it did not fit, and comment_at = where that begins
; uses: A, X, Y
.proc print_comment
        sta line_end+1
word:   ldax comment_at
        stax word_start
next:   lda comment_at
        cmp comment_end
        lda comment_at+1
        sbc comment_end+1
        bcs whole
        ldy #0
        lda (comment_at),y
        inc comment_at
        bne :+
        inc comment_at+1
:       cmp #' ' + 1
        bcc gap
        jsr print_plain_char
        lda word_length                 ; 0 where a long word was broken
        bne next
        lda pen_row
        cmp window_height
        bcc word
        bcs full                        ; always
gap:    pha
        jsr print_flush
        pla
        ldx pen_row
        cpx window_height
        bcs full
        cmp #LINE_FEED
        bne :+
line_end:
        lda #0                          ; patched above
:       jsr print_char
        jmp word
full:   ldax word_start
        stax comment_at
        rts
whole:  jsr finish_window
        clc
        rts
.endproc

; C: the whole comment, a page at a time.
; out:  carry clear
.proc read_comment
        ldax #comment
        stax comment_at
        jsr cursor_hide
page:   ldax #words_comment
        jsr files::open_page
        lda #TEXT_NEWLINE
        jsr print_comment
        php
        jsr files::wait_for_reader
        plp
        bcs page
.endproc                                ; falls through

; Draw everything.
; out:  carry clear
.proc draw_screen
        jsr clear_marks
        jsr draw_board_screen
.endproc                                ; falls through

; Show the position and all that is said about it.
; out:  carry clear
.proc show_state
wait:   jsr fade_captures
        lda fading
        bne wait
        jsr mark_position
        ldax #put_marks
        jsr draw_labelled
        lda #WINDOW_MESSAGE
        jsr open_window
        ldax #comment
        stax comment_at
        lda #' '
        jsr print_comment
        ror comment_cut
.endproc                                ; falls through

; Draw the panel, and show the cursor.
; out:  carry clear
.proc draw_panel
        lda #WINDOW_PANEL
        jsr open_window
        print words_problem
        jsr number_problem
        bcs :+
        print words_number
:       jsr print_newline
        ldax #record_file
        jsr print_plain
        jsr print_newline
        jsr files::read_in_part
        beq :+
        print words_in_part
:       lda #OUTCOME_ROW
        jsr blank_to_row
        lda player
        ldy outcome
        beq :+
        lda go_turn
:       sta text_colour
        cpy #SOLVED
        bcs :+
        jsr print_stone
:       ldy outcome
        ldax #words_outcomes
        jsr print_item
        lda #SCORE_ROW
        jsr blank_to_row
        ldax solved
        stax text_number
        print words_score
        ldax tried
        stax text_number
        print words_score_of
        jsr print_rule
        lda outcome
        lsr
        .assert SOLVED = 2 && FAILED = 4, error, "each pair of outcomes has its words"
        tay
        ldax #words_fire
        jsr print_item
        print words_keys
        bit comment_cut
        bpl :+
        print words_read_on
:       jsr finish_window
        lda outcome
        cmp #SOLVED
        lda text_colour
        bcs :+
        jsr cursor_show
        clc
        rts
:       jsr cursor_hide
        clc
        rts
.endproc

; End the line, and blank those up to a row.
; in:   A = the row
; uses: A, Y
.proc blank_to_row
        sta row+1
next:   jsr print_newline
        lda pen_row
row:    cmp #0                          ; patched above
        bcc next
        rts
.endproc

; out:  text_number = the problem's place in its file, from 1; carry set if it is alone there
; uses: A, X
.proc number_problem
        ldx #0
        lda part
        bne known
        cpx more_parts
        bne known
        jsr in_collection
        sec
        beq done
        ldax record_game
known:  stax text_number
        inc text_number
        bne :+
        inc text_number+1
:       clc
done:   rts
.endproc

; Show the move that has just been played.
; uses: A, X, Y
.proc show_played
        lda #0
        sta cursor_frozen
        jmp show_move
.endproc

; Put on tree_node's marks and labels, unless a move has left it behind.
; uses: A, X, Y
.proc put_marks
        lda outcome
        cmp #OFF_TREE
        beq done
        jsr tree::look_here
        ldy #MARK_SQUARE
kind:   sty mark+1
        lda first_letters - MARK_CIRCLE,y
        ldx second_letters - MARK_CIRCLE,y
        jsr tree_find
        bcs other
point:  jsr tree_next_point
        bcs other
mark:   lda #0                          ; patched above
        jsr label_mark
        jmp point
other:  ldy mark+1
        dey
        cpy #MARK_CIRCLE
        bcs kind
        ldname "LB"
        jsr tree_find
        bcs done
label:  jsr tree_next_label
        bcs done
        jsr tree_char
        beq label
        sta label_text
        jsr tree_char
        jsr label_second
        jmp label
done:   rts
first_letters:  .byte "CTMS"
second_letters: .byte "RRAQ"
.endproc

; Put the cursor in the middle of the stones.
; uses: A, X, Y
.proc centre_cursor
        lda go_size
        sta extents
        sta extents+1
        lda #0
        sta extents+2
        sta extents+3
        ldax #widen
        jsr for_each_point
        lda extents+1
        clc
        adc extents+3
        lsr
        tay
        lda extents
        clc
        adc extents+2
        lsr
        tax
        jmp cursor_move

widen:  jsr go_at
        beq done
        cpx extents
        bcs :+
        stx extents
:       sty extents+1                   ; the rows come from the bottom up
        cpx extents+2
        bcc :+
        stx extents+2
:       cpy extents+3
        bcc done
        sty extents+3
done:   rts
.endproc
