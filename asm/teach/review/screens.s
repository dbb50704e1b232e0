; The review's screens: the graph with its list, and four pages for each mistake.

human    = reviewer::human
length   = reviewer::length
found    = reviewer::found
shown    = reviewer::shown
page     = reviewer::page               ; $FF at the graph
order    = reviewer::order
suspects = reviewer::suspects
leads    = reviewer::leads
slot     = reviewer::slot

.scope Suspect
number = ::reviewer::Suspect::number
owners = ::reviewer::Suspect::owners
better = ::reviewer::Suspect::better
played = ::reviewer::Suspect::played
.endscope

.enum
PAGE_MISTAKE
PAGE_OUTCOME
PAGE_BETTER
PAGE_SEQUEL
PAGES
.endenum

.segment "REASONS_SCRATCH"
line:           .res 1          ; the offset of the line that is being drawn
noted:          .res 1

.include "mistakes.s"
.include "graph.s"

.segment "REVIEW_SCREENS_CODE"
.include "generated/text/review_screens.inc"
.include "ui/labels.s"
.include "ui/diagram.s"

; Let the player look through the review, from where it was left.
; out:  A = REVIEW_x, or the lesson to open
; uses: X, Y
.proc browse
        bit page
        bpl board
graph:  jsr clear_screen
        jsr draw_graph
        jsr mark_mistakes
        ldax #pick_one
        ldy found
        bne :+
        ldax #no_mistakes
:       jsr show_message
        ldax #list_window
        jsr set_window
        lda shown
        sta choice
        ldax #print_choice
        ldy found
        iny
        iny
        jsr choose
        bcs leave
        sta shown
        cmp found
        bcc first
        beq leave
        lda #REVIEW_OTHER
        rts
leave:  lda #REVIEW_LEAVE
        rts

first:  lda #PAGE_MISTAKE
        sta page
board:  jsr show_page
wait:   jsr wait_key
key:    ldx #key_count
:       dex
        bmi wait
        cmp keys,x
        bne :-
        lda routines_high,x
        sta jump+2
        lda routines_low,x
        sta jump+1
jump:   jmp $FFFF               ; patched above

next_page:
        inc page
        lda page
        cmp #PAGES
        bcc board
next_move:
        inc shown
        lda shown
        cmp found
        bcc first
        jmp graph
last_page:
        dec page
        bpl board
        inc page
last_move:
        lda page
        bne first
        dec shown
        bpl first
        inc shown
        jmp graph
retry:  lda #REVIEW_RETRY
        rts
lesson: ldax #ask_lesson
        jsr ask
        bcc board
        ldx mistake
        lda lesson_numbers,x
        rts
menu:   lda #WINDOW_PANEL
        jsr open_window
        lda #0
        sta choice
        ldax #page_menu
        ldy #MENU_ITEMS
        jsr choose_text
        bcs board
        tax
        lda keys,x
        bne key                 ; always

; The first of them are the menu's.
MENU_ITEMS = 6
keys:   .byte KEY_RETURN, KEY_RIGHT, KEY_LEFT, "TGA", " ", KEY_DOWN, KEY_UP, KEY_STOP, "M"
key_count = * - keys
.define PAGE_ROUTINES next_page, next_move, last_move, retry, lesson, graph, next_page, next_page, last_page, graph, menu
routines_low:
        .lobytes PAGE_ROUTINES
routines_high:
        .hibytes PAGE_ROUTINES
list_window:
        .byte 1, 18, 38, reviewer::MISTAKES + 2
.endproc

; Print a line of the list under the graph.
; in:   A = a mistake; or `found` for the way out, and one more for the other colour
.proc print_choice
        cmp found
        bcc mistake
        bne other
        print leave
        rts
other:  lda human
        eor #GO_BLACK ^ GO_WHITE
        sta text_colour
        print other_colour
        rts
mistake:
        pha
        adc #'1'
        jsr print_char
        pla
        jsr describe
        print list_move
        jsr describe_cost
        print list_cost
        rts
.endproc

; Set `slot`, and the text's number, point and colour, to those of a mistake.
; in:   A = the mistake
; uses: A, X, Y
.proc describe
        tay
        ldx order,y
        stx slot
        lda suspects+Suspect::number,x
        jsr set_number
        lda human
        sta text_colour
        lda #Suspect::played
.endproc                        ; falls through

; Make a move of the mistake at `slot` the point that {point} prints.
; in:   A = its offset
; out:  X, Y = the point, or X = GO_PASS
; uses: A
.proc name_move
        clc
        adc slot
        tax
        lda suspects,x
        jmp reviewer::name_move
.endproc

; Make {half} the cost of the mistake at `slot`.
; uses: A, X, Y
.proc describe_cost
        ldx slot
        jsr reviewer::cost_of
        jmp set_number
.endproc

; Draw a page of a mistake, over the position before it.
; in:   shown, page
; uses: A, X, Y
.proc show_page
        lda shown
        jsr describe
        jsr sketch_mistake
        jsr find_mistake
        lda page
        cmp #PAGE_BETTER
        bne :+
        jsr find_better_reason
:       jsr clear_marks
        jsr draw_board_screen
        lda #0
        sta diagram_noted
        lda page
        lsr a
        bcs numbered
        jsr mark_position
        ldax #put_marks
        jsr draw_labelled
        jmp words
numbered:
        ldx #Suspect::played
        ldy #4
        lsr a
        bcc :+
        ldx #Suspect::better
        dey
:       stx line
        lda #1
        sta diagram_first
        ldax #move_of_line
        jsr draw_diagram
words:  jsr draw_panel
        lda #WINDOW_MESSAGE
        jsr open_window
        jsr explain
        ldx #0
        ldy #2
        jsr move_pen
        print board_keys
        jmp finish_window

put_marks:
        ldax #label_mark
        jsr show_marked
        lda page
        bne :+
        lda #Suspect::played
        ldx #MARK_CROSS
        jsr put_one
:       lda #Suspect::better
        ldx #MARK_CIRCLE
put_one:
        stx kind
        jsr name_move
        txa
        bmi :+
        lda kind
        jmp label_mark
:       rts

move_of_line:
        pha
        clc
        adc line
        jsr name_move
        pla
        lsr a
        lda human
        bcc :+
        eor #GO_BLACK ^ GO_WHITE
:       clc
        rts
.endproc

; Print what the page shows, in two lines.
; uses: A, X, Y
.proc explain
        lda page
        cmp #PAGE_BETTER
        jeq print_reason
        jsr name_marked
        lda page
        bne :+
        ldax #mistake_words
        ldy mistake
        jmp print_item
:       lsr a
        tay
        ldax #line_words
        jmp print_item
.endproc

; uses: A, X, Y
.proc draw_panel
        lda #WINDOW_PANEL
        jsr open_window
        ldax #ranks
        ldy shown
        jsr print_item
        lda shown
        jsr describe
        lda page
        cmp #PAGE_BETTER
        bcs instead
        print panel_played
        lda page
        bne answered
        ldax #panel_cross
        jsr name_mark
        jsr describe_cost
        print panel_cost
better: lda #Suspect::better
        jsr name_move
        print panel_better
        lda page
        lsr a
        bcs stop
        ldax #panel_ring
        jsr name_mark
        jmp stop
instead:
        print panel_instead
        jmp better
answered:
        lda #Suspect::played + 1
        jsr name_move
        lda human
        eor #GO_BLACK ^ GO_WHITE
        sta text_colour
        print panel_answer
stop:   print panel_stop
        lda #0
note:   cmp diagram_noted
        beq keys
        sta noted
        jsr print_diagram_note
        jsr print_newline
        inc noted
        lda noted
        bne note                ; always
keys:   jsr finish_window
        ldx #0
        ldy #16
        jsr move_pen
        print panel_keys
        ldax #lesson_titles
        ldy mistake
        jsr print_item
        print panel_menu
        rts

name_mark:
        bit text_column
        bmi :+                  ; a pass has none
        jmp print_text
:       rts
.endproc
