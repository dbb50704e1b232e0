; The menus of the course, and its pages of plain reading.

.segment "TEACH_BSS"
main_choice:    .res 1
shelf_first:    .res 1          ; the books that the open list offers
shelf_count:    .res 1
shelf_choice:   .res 1
shelf_title:    .res 1
item:           .res 1

.segment "TEACH_CODE"

; For each item of the main menu: its first book, and how many it lists (0 = it opens that one).
item_first:     .byte BOOK_DEMONSTRATION, FIRST_LESSON, 0, FIRST_DRILL, FIRST_GAME, BOOK_GLOSSARY, BOOK_TIPS
ITEM_COUNT = * - item_first
ITEM_PROBLEMS = 2               ; these have an overlay of their own
item_books:     .byte 0, LESSON_COUNT, 0, DRILL_COUNT, GAME_COUNT, 0, 0

; Clear the screen for a list, and start its heading.
; in:   A/X = the words at the foot
.proc open_menu
        pha
        txa
        pha
        lda #0
        sta shown_size
        jsr clear_screen
        pla
        tax
        pla
        jsr show_message
        lda #WINDOW_PAGE
        jsr open_window
        lda #STYLE_HEADING
        jmp set_style
.endproc

; Offer the parts of the course, until the learner leaves or wants the problems.
; in:   A = the item to start at
; out:  A = ITEM_PROBLEMS, or 0
.proc main_menu
        sta main_choice
@menu:  ldax #text_main_help
        jsr open_menu
        print text_learn_go
        lda main_choice
        sta choice
        ldy #ITEM_COUNT + 1
        ldax #text_items
        jsr choose_text
        bcs @left
        cmp #ITEM_PROBLEMS
        beq @done
        cmp #ITEM_COUNT
        bcs @left
        sta main_choice
        jsr @open
        jmp @menu

@open:  tax
        lda item_first,x
        ldy item_books,x
        bne shelf_menu
        cmp #BOOK_GLOSSARY
        jcs read_pages
        jmp play_lesson
@left:  lda #0
@done:  rts
.endproc

; Offer a list of books, starting at the first that is not finished.
; in:   A = first book, Y = how many, X = the main menu's item
.proc shelf_menu
        sta shelf_first
        sty shelf_count
        stx shelf_title
        sty shelf_choice
        sty item
@earlier:
        dec item
        lda item
        clc
        adc shelf_first
        tax
        jsr count_done
        cpx done_so_far
        beq @finished
        lda item
        sta shelf_choice
@finished:
        lda item
        bne @earlier

@menu:  ldax #text_shelf_help
        jsr open_menu
        ldy shelf_title
        ldax #text_shelves
        dey
        jsr print_item
        lda shelf_choice
        ldy shelf_count
        iny
        sta choice
        ldax #print_book
        jsr choose
        bcs @done
        sta shelf_choice
        cmp shelf_count
        bcs @done
        adc shelf_first
        jsr play_lesson
        bcs @menu
        inc shelf_choice
        bcc @menu               ; always
@done:  rts
.endproc

; One line of the list of books.
; in:   A = item
.proc print_book
        cmp shelf_count
        bcs print_back
        adc shelf_first
        sta item
        tax
        ldy book_numbers,x
        ldax #text_one_digit
        cpy #10
        bcc @number
        ldax #text_two_digits
@number:
        jsr print_with_number
        ldy item
        jsr print_title
        jsr pad_to_tally
        ldx item
        jsr count_done
        tay
        beq @unfinished
        ldax #text_done
        jmp print_text
@unfinished:
        ldx item
        jsr was_skipped
        beq @done
        ldax #text_skipped
        jmp print_text
@done:  rts
.endproc

; The last line of a list.
.proc print_back
        ldax #text_back
        jmp print_text
.endproc

; Move the pen to the column where a list tells the progress.
.proc pad_to_tally
        lda #TITLE_WIDTH + 5
        jmp pad_to
.endproc

; in:   A = book
; out:  carry set if the learner left before its end
.proc play_lesson
        jsr load_book
        bcs @done
        lda #0
        sta shown_size
        jmp run_script
@done:  rts
.endproc

; Leaf through a book of plain pages.
; in:   A = book
.proc read_pages
        jsr load_book
        bcs @done
        jsr clear_screen
        lda #0
@show:  sta page
        ldy #2
        jsr seek_entry
        lda #WINDOW_PAGE
        jsr open_window
        lda #STYLE_HEADING
        jsr set_style
        jsr read_address
        jsr fill_window
        say text_reading_help
@key:   jsr wait_key
        ldx #LEAF_KEYS - 1
@find:  cmp leaf_keys,x
        beq @leaf
        dex
        bpl @find
        bmi @key                ; always
@leaf:  lda leaf_steps,x
        clc
        adc page
        cmp book_buffer
        bcc @show
@done:  rts
.endproc

; A step off either end of the book closes it.
leaf_keys:      .byte KEY_RETURN, KEY_RIGHT, KEY_DOWN, ' ', KEY_CLICK, KEY_LEFT, KEY_UP, 'A', 'M', KEY_STOP
LEAF_KEYS = * - leaf_keys
leaf_steps:     .byte 1, 1, 1, 1, 1, $FF, $FF, $80, $80, $80
