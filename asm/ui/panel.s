; The upper part of the side panel: the two players with their bowls, and the last move.

PLAYER_ROWS = 5
BOWL_WIDTH  = 5

.segment "UI_BSS"
bowls_kept:     .res 1                  ; in bit 7
pebbles:        .res 1
bowl_cell:      .res 1

.segment "UI_CODE"

; Draw rows 0 to 12 of the panel.
; uses: A, X, Y
.proc draw_players
        clc
.endproc                                ; falls through

; The same; with carry set the bowls are known to be right, and are left alone.
.proc update_players
        ror bowls_kept
        lda #WINDOW_PANEL
        jsr open_window
        lda #GO_BLACK
        jsr draw_player
        lda #GO_WHITE
        jsr draw_player
        jsr print_newline
        lda go_last_colour
        beq no_move
        ldax go_number
        stax text_number
        print words_move
        lda #10
        jsr pad_to
        lda go_last_colour
        jsr print_stone
        jsr name_last_point
        lda #TEXT_POINT
        jsr print_char
no_move:
        jsr print_newline
.endproc                                ; falls through

; Rule a line across the window.
; uses: A, Y
.proc print_rule
        jsr print_flush
        jsr find_pen
        bcs done
        ldy window_width
        dey
next:   lda #GLYPH_RULE
        sta (screen_pointer),y
        lda table_colour
        sta (colour_pointer),y
        dey
        bpl next
        inc pen_row
done:   rts
.endproc

; Make the last move the point that {point} prints.
; uses: A
.proc name_last_point
        lda go_last_x
        sta text_column
        lda go_last_y
        sta text_row
        rts
.endproc

; Print a small stone and a blank.
; in:   A = its colour
; uses: A
.proc print_stone
        clc
        adc #TEXT_BLACK - GO_BLACK
        jsr print_char
        lda #' '
        jmp print_char
.endproc

; Print the line above text_colour's bowl.
label_player:
        jmp print_contestant            ; patched while the replay shows the players' names

; Print text_colour's name, and whether the computer or its opponent has it.
; uses: A, X, Y
.proc print_contestant
        print words_colour
        ldy #0
        lda text_colour
        jsr computer_plays
        bcs who
        jsr computer_takes_part
        bcc print_rule::done
        iny
who:    ldax #words_players
        jmp print_item
.endproc

; Draw one player's five rows at the pen. The name of the side to move is lit.
; in:   A = colour
; uses: A, X, Y
.proc draw_player
        sta text_colour
        cmp go_turn
        bne :+
        lda go_status
        ora game_finished
        bne :+
        lda game_on
        beq :+
        lda #STYLE_SELECTED
        jsr set_style
:       jsr label_player
        jsr print_newline
        bit bowls_kept
        bpl bowl
        lda pen_row
        clc
        adc #PLAYER_ROWS - 1
        sta pen_row
        rts

bowl:   lda text_colour
        and #2
        tay
        lda go_prisoners,y
        ldx go_prisoners + 1,y
        stax text_number
        cpx #0
        beq :+
        lda #$FF
:       sta pebbles
        lda #0
        sta bowl_cell
        jsr draw_bowl_row
        jsr print_newline
        jsr draw_bowl_row
        print words_prisoners
        jsr draw_bowl_row
        print words_how_many
        jsr draw_bowl_row
        jmp print_newline
.endproc

; Draw the next row of the bowl at the pen. Its three inner cells fill up with the other colour's stones, three each.
; uses: A, X, Y
.proc draw_bowl_row
        jsr find_pen
        ldy #0
cell:   ldx bowl_cell
        inc bowl_cell
        lda table_colour
        sta (colour_pointer),y
        lda bowl_glyphs,x
        cpx #BOWL_WIDTH + 1
        bcc put
        cpx #BOWL_WIDTH + 4
        bcs put
        lda text_colour
        and #1
        sta (colour_pointer),y
        ldx #0
        lda pebbles
share:  cmp firsts - 1,y                ; every third prisoner comes to this cell
        bcc shared
        inx
        sbc #3
        bcc shared
        cpx #3
        bne share
shared: lda pebble_glyphs,x
put:    sta (screen_pointer),y
        iny
        cpy #BOWL_WIDTH
        bne cell
        sty pen_column
        rts
firsts: .byte 2, 1, 3
.endproc
