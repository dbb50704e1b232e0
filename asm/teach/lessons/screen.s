; The screen of a lesson: the board, a heading and the words beside it, and under them a status and the keys.

.segment "TEACH_BSS"
shown_size:     .res 1          ; of the board on the screen; 0 = draw everything afresh
words:          .res 2          ; the strings on show, for redrawing
status:         .res 2
keys:           .res 1          ; KEYS_xxx
marks:          .res 2          ; the list of marks in force; high byte 0 = none
verdict:        .res 2          ; a string that goes above the words; high byte 0 = none
counted:        .res 1          ; 0, or SHOW_xxx

.segment "TEACH_CODE"

KEYS_READING = 0                ; the order of the strings from text_keys on
KEYS_PLAYING = 1
KEYS_MARKING = 2
KEYS_CHOOSING = 3

SHOW_COUNT = $80                ; territory, dead stones and the sums
SHOW_DEAD  = $40                ; only the stones that are marked dead

TALLY_ROW = 20

; Left, top, width, height.
areas:
AREA_HEADING = * - areas
        .byte PANEL_LEFT, 0, 16, 4
AREA_WORDS = * - areas
        .byte PANEL_LEFT, 21 - WORDS_HEIGHT, WORDS_WIDTH, WORDS_HEIGHT
AREA_TALLY = * - areas
        .byte 2, TALLY_ROW, 20, 2
AREA_STATUS = * - areas
        .byte 1, 22, 38, 1
AREA_KEYS = * - areas
        .byte 1, 23, 38, 2

; in:   A = AREA_xxx
.proc open_area
        clc
        adc #<areas
        ldx #>areas
        bcc @open
        inx
@open:  jmp set_window
.endproc

; in:   A/X = string
.proc show_words
        stax words
.endproc                        ; falls through

; Draw the page's words, under its verdict if it has one.
.proc draw_words
        lda #AREA_WORDS
        jsr open_area
        ldax verdict
        beq @words
        jsr print_text
        print text_gap
@words: ldax words
        jsr print_text
        jsr print_figure_notes
        jmp finish_window
.endproc

; Print a string, and blank the rest of the window.
; in:   A/X = string
.proc fill_window
        jsr print_text
        jmp finish_window
.endproc

; in:   A/X = string
.proc show_status
        stax status
.endproc                        ; falls through

; Draw the status, in which {colour} is the learner's.
.proc draw_status
        lda #AREA_STATUS
        jsr open_area
        lda learner
        sta text_colour
        ldax status
        jmp fill_window
.endproc

; in:   A = KEYS_xxx
.proc show_keys
        sta keys
.endproc                        ; falls through

; Draw the keys that apply now.
.proc draw_keys
        lda #AREA_KEYS
        jsr open_area
        ldy keys
        ldax #text_keys
        jsr print_item
        jmp finish_window
.endproc

; Print a small number, then a string.
; in:   Y = number, A/X = a string that holds {number}
.proc print_with_number
        sty text_number
        ldy #0
        sty text_number+1
        jmp print_text
.endproc

; in:   Y = book
.proc print_title
        ldax #book_titles
        jmp print_item
.endproc

; The title, and which page or problem this is.
.proc draw_heading
        lda #AREA_HEADING
        jsr open_area
        lda #STYLE_HEADING
        jsr set_style
        ldy part
        beq @whole
        ldax part_title
        jsr print_text
        jmp @titled
@whole: ldy book
        jsr print_title
@titled:
        lda grade
        bne @problem
        lda page
        sec
        sbc pages_before
        tay
        ldax #text_page
        jsr print_with_number
        lda page_count
        sec
        sbc pages_before
        tay
        ldax #text_of
        bne @last               ; always
@problem:
        ldy script_number
        iny
        ldax #text_problem
        jsr print_with_number
        ldy book_buffer
        ldax #text_of
        jsr print_with_number
        ldy grade
        ldax #text_grade
@last:  jsr print_with_number
        jmp finish_window
.endproc

; Each side's prisoners once it has some, or its whole sum while the count is on show, if the board leaves room.
.proc draw_tally
        lda slab_bottom
        cmp #TALLY_ROW
        bcs @done
        lda #AREA_TALLY
        jsr open_area
        ldx #0
        jsr print_tally
        jsr print_newline
        ldx #2
        jsr print_tally
        jmp finish_window
@done:  rts
.endproc

; in:   X = 0 for Black, 2 for White
.proc print_tally
        txa
        lsr
        adc #GO_BLACK
        sta text_colour
        lda counted
        bmi @sum
        ldy go_prisoners,x
        beq @done
        ldax #text_taken
        jmp print_with_number
@sum:   lda go_territory,x
        tay
        clc
        adc go_extra,x
        pha
        lda go_extra,x
        pha
        ldax #text_territory
        jsr print_with_number
        pla
        jsr print_byte
        pla
        tay
        ldax #text_sum
        jmp print_with_number
@done:  rts
.endproc

; Mark each point that the count gives to somebody; with SHOW_DEAD, only the dead stones.
.proc mark_territory
        ldy go_size
        dey
@row:   ldx go_size
        dex
@point: jsr go_map_at
        bit counted
        bmi @owner
        and #GO_DEAD
        beq @next
        jsr go_at
        eor #GO_BLACK ^ GO_WHITE
@owner: and #GO_OWNER
        beq @next
        clc
        adc #MARK_BLACK_AREA - GO_BLACK
        .assert MARK_WHITE_AREA - MARK_BLACK_AREA = GO_WHITE - GO_BLACK, error, "mark order"
        jsr put_mark
@next:  dex
        bpl @point
        dey
        bpl @row
        rts
.endproc

LETTERS = 6
board_marks:
        .byte MARK_TRIANGLE, MARK_CROSS
FIRST_LETTER = * - board_marks
    .repeat LETTERS, letter
        .byte MARK_LETTER + letter
    .endrepeat

; Put the script's marks on the board. A mark lapses when its stone goes or its point is filled.
.proc mark_points
        lda script
        pha
        lda script+1
        pha
        ldax marks
        beq @done
        jsr seek
        jsr open_list
@point: jsr next_point
        bcs @done
        sty source
        jsr read_byte
        sta source+1
        ldy source
        jsr go_at
        beq @empty
        lda #MARKS_A_STONE
@empty: eor source+1
        bmi @point
        tay
        lda board_marks,y
        ldy source
        jsr mark_point
        jmp @point
@done:  pla
        tax
        pla
        jmp seek
.endproc

; The board with all its marks, and the tally.
.proc draw_position
        lda figure_moves
        jne draw_figure
        jsr clear_marks
        lda counted
        beq @last_move
        jsr mark_territory
        jmp @marks
@last_move:
        ldx go_last_x
        bmi @marks
        ldy go_last_y
        lda #MARK_CIRCLE
        jsr put_mark
@marks: jsr mark_points
        lda go_size
        cmp shown_size
        beq @same
        sta shown_size
        jsr draw_board_screen
        jmp draw_tally
@same:  jsr draw_board
        jmp draw_tally
.endproc

; Draw everything again, after a menu or a question has covered some of it.
.proc redraw
        jsr draw_heading
        jsr draw_words
        jsr draw_status
        jsr draw_keys
        jmp draw_tally
.endproc
