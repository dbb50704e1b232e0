; The upper part of the side panel: the two players with their names and bowls, and the last move.

PLAYER_ROWS = 5
BOWL_WIDTH  = 5
LONGEST_RANK = 7

.segment "TILE_BUFFERS"
panel_kept:     .res 1                  ; in bit 7
shown_prisoners: .res 2                 ; by colour, from GO_BLACK
pebbles:        .res 1
bowl_cell:      .res 1

.segment "UI_CODE"

; Draw rows 0 to 12 of the panel.
; uses: A, X, Y
.proc draw_players
        clc
.endproc                                ; falls through

; The same; with carry set the panel is known to be there, and only what a move changes is drawn.
.proc update_players
        ror panel_kept
        lda #WINDOW_PANEL
        jsr open_window
        lda #GO_BLACK
        jsr draw_player
        lda #GO_WHITE
        jsr draw_player
        bit panel_kept
        bmi :+
        jsr print_newline
        inc pen_row
        jsr print_rule
:       ldx #0
        ldy #2 * PLAYER_ROWS + 1
        jsr move_pen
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
        jmp print_newline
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

.segment "UI_RAM"

; Print the line above text_colour's name.
label_player:
        jmp print_contestant            ; patched during the replay

.segment "UI_CODE"

; Print text_colour, and that the computer has it; or else its player's rank, or that its opponent is the computer.
; uses: A, X, Y
.proc print_contestant
        lda text_colour
        jsr computer_plays
        bcs :+
        jsr print_ranked
        bcc done
        jsr computer_takes_part
        bcc done
        ldy #1
        bne who                         ; always
:       print words_colour
        ldy #0
who:    ldax #words_players
        jmp print_item
done:   rts
.endproc

; Print text_colour, and the rank that its player has in an opened file.
; out:  carry set if there is none
; uses: A, X, Y
.proc print_ranked
        print words_colour
        lda text_colour
        lsr
        ldax #record_black_rank
        ldy record_black_rank
        bcs :+
        ldax #record_white_rank
        ldy record_white_rank
:       cpy #0
        beq done                        ; with the carry set
        ldy #LONGEST_RANK
        jsr print_plain_part
        clc
done:   rts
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
        lda pen_row
        clc
        adc #PLAYER_ROWS - 1
        pha
        ldx text_colour
        ldy tallies - GO_BLACK,x
        lda go_prisoners,y
        cmp shown_prisoners - GO_BLACK,x
        sta shown_prisoners - GO_BLACK,x
        bne bowl
        bit panel_kept
        bmi :+
bowl:   pla
        pha
        jsr draw_name_and_bowl
:       pla
        sta pen_row
        rts
tallies:
        .byte 0, 2
.endproc

; Draw text_colour's name, which may take two lines, and its bowl.
; in:   A = the row past them
; uses: A, X, Y
.proc draw_name_and_bowl
        pha
        ldax #record_black_name
        ldy text_colour
        cpy #GO_BLACK
        beq :+
        ldax #record_white_name
:       jsr print_plain
        jsr print_newline
        lda text_colour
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
        print words_prisoners
        jsr draw_bowl_row
        print words_how_many
        pla
        clc
        sbc pen_row
        jcs print_newline
        rts
.endproc

; Draw the next row of the bowl at the pen. Its three inner cells fill up with the other colour's stones, three each.
; uses: A, X, Y
.proc draw_bowl_row
        jsr find_pen
        ldy #0
cell:   ldx bowl_cell
        inc bowl_cell
        lda #WOOD_COLOUR
        sta glyph_colour
        lda glyphs,x
        cmp #GLYPH_PEBBLES0
        bne put
        lda text_colour
        and #1
        ora #MULTICOLOUR
        sta glyph_colour
        ldx #GLYPH_PEBBLES0
        lda pebbles
share:  cmp firsts - 1,y                ; every third prisoner comes to this cell
        bcc shared
        inx
        sbc #3
        bcc shared
        cpx #GLYPH_PEBBLES3
        bne share
shared: txa
put:    jsr put_cell
        iny
        cpy #BOWL_WIDTH
        bne cell
        sty pen_column
        rts
firsts: .byte 2, 1, 3
glyphs: .byte GLYPH_BOWL_LEFT, GLYPH_PEBBLES0, GLYPH_PEBBLES0, GLYPH_PEBBLES0, GLYPH_BOWL_RIGHT
        .byte GLYPH_FOOT_LEFT, GLYPH_FOOT, GLYPH_FOOT, GLYPH_FOOT, GLYPH_FOOT_RIGHT
.endproc
