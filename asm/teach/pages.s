; The instructions and the rule sets' pages. build/pages.py lays them out from content/pages; this draws them.
;
; A page is a list of pieces that ends in PIECE_END. Each piece is its kind, a window (left, top, width, height) and
;   PIECE_TEXT      a string
;   PIECE_DIAGRAM   a byte for each point, by rows: twice its look, plus its ink
;   PIECE_KEYS      the first entry of the key table to list

.scope pages

.segment "PAGES_ZP" : zeropage
piece:          .res 2
page:           .res 1
first_page:     .res 1          ; of those that can be turned to
end_page:       .res 1
kind:           .res 1
column:         .res 1
row:            .res 1
entry:          .res 1

.segment "PAGES_CODE"
.include "generated/pages.inc"
.include "generated/text/pages.inc"

; Offer the list of topics, and read on from the one chosen.
; uses: A, X, Y, the screen
.proc instructions
        lda #0
        sta first_page
        ldx #PAGES
        stx end_page
list:   pha
        jsr clear_screen
        jsr open_heading
        print contents_heading
        jsr print_newline
        say contents_keys
        ldax #window
        jsr set_window
        pla
        sta choice
        ldax #topics
        ldy #TOPICS
        jsr choose_text
        bcs done
        tax
        lda topic_pages,x
        jsr read
        ldx page
        lda page_topics,x
        bpl list
done:   rts

window: .byte 1, 2, 38, 19
.endproc

; Show one rule set's pages.
; in:   A = the rule set
; uses: A, X, Y, the screen
.proc rules
        tax
        lda rules_topics,x
        tax
        lda topic_pages+1,x
        sta end_page
        lda topic_pages,x
        sta first_page
.endproc                        ; falls through

; Turn pages until the player leaves, or goes past either end.
; in:   A = the page to start on
; out:  page = the last one shown
.proc read
        sta page
        jsr draw_page
key:    jsr wait_key
        ldx page
        ldy #keys_end - keys
:       dey
        bmi key
        cmp keys,y
        bne :-
        cpy #back - keys
        bcc forward
        cpy #leave - keys
        bcs done
        cpx first_page
        beq done
        dex
turn:   txa
        bpl read
forward:
        inx
        cpx end_page
        bcc turn
done:   rts

keys:   .byte KEY_RETURN, KEY_RIGHT, KEY_DOWN, ' ', KEY_CLICK
back:   .byte KEY_LEFT, KEY_UP
leave:  .byte KEY_STOP, "MA"
keys_end:
.endproc

; Put the pen at the top of the page, in the heading's style.
.proc open_heading
        lda #WINDOW_PAGE
        jsr open_window
        lda #STYLE_HEADING
        jsr set_style
        lda #' '
        jmp print_char
.endproc

; in:   page
; uses: A, X, Y
.proc draw_page
        jsr clear_screen
        jsr open_heading
        ldx page
        ldy page_topics,x
        ldax #topics
        jsr print_item
        jsr print_newline
        ldx #38 - 6
        ldy #0
        jsr move_pen
        lda page
        jsr count_from_first
        inc text_number
        print page_number
        lda end_page
        jsr count_from_first
        print page_count
        ldax #foot
        jsr set_window
        print page_keys
        jsr finish_window

        ldx page
        lda page_lows,x
        sta piece
        lda page_highs,x
        sta piece+1
next:   jsr take
        .assert PIECE_END = 0, error, "a page ends in zero"
        beq done
        sta kind
        ldax piece
        jsr set_window
    .repeat 4
        jsr take
    .endrepeat
        lda kind
        cmp #PIECE_DIAGRAM
        beq diagram
        bcs key_list
        ldax piece
        jsr print_text
        ldax text_pointer
        stax piece
        jmp next
diagram:
        jsr draw_diagram
        jmp next
key_list:
        jsr list_keys
        jmp next
done:   rts

count_from_first:
        sec
        sbc first_page
        ldx #0
        stax text_number
        rts

foot:   .byte 1, 24, 38, 1
.endproc

; out:  A = the page's next byte, and its flags
; uses: Y
.proc take
        ldy #0
        lda (piece),y
        inc piece
        bne :+
        inc piece+1
:       tay
        rts
.endproc

; Fill the window with points of 2x2 cells.
.proc draw_diagram
        lda #0
        sta row
down:   lda #0
        sta column
across: jsr take
        lsr a
        tax
        lda #0
        rol a
        sta glyph_colour
        lda column
        adc window_left
        asl a
        sta tile_x
        lda row
        adc window_top
        asl a
        sta tile_y
        txa
        jsr paint_look
        inc column
        inc column
        lda column
        cmp window_width
        bcc across
        inc row
        inc row
        lda row
        cmp window_height
        bcc down
        rts
.endproc

; Fill the window with lines from the game's key table.
.proc list_keys
        .assert command_count <= KEYS_LISTED, error, "the page of keys is full: raise KEY_ROWS in build/pages.py"
        jsr take
        sta entry
next:   lda entry
        cmp #command_count
        bcs done
        jsr print_command
        jsr print_newline
        inc entry
        lda pen_row
        cmp window_height
        bcc next
done:   rts
.endproc

.endscope

.segment "UI_CODE"

; Load the pages and show the instructions.
.proc pages_instructions
        lda #OVERLAY_PAGES
        jsr overlay_load
        jcc pages::instructions
        rts
.endproc

; Load the pages and show a rule set's.
; in:   A = the rule set
.proc pages_rules
        pha
        lda #OVERLAY_PAGES
        jsr overlay_load
        pla
        jcc pages::rules
        rts
.endproc
