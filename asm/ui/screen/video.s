; The colour schemes, and finding a cell or a tile of cells. What a cell is made of is the medium's business: its cells.s
; provides these, which characters.s and layers.s describe.
;
;   show_cells, blank_cells, blank_characters       the whole screen
;   put_cell, put_blanks, read_cell                 fixed glyphs
;   copy_glyph, put_tile_cell, put_wooden_cell      any shape, by way of `tile`
;   paint_look                                      a point of the board
;
; A tile is placed in half cells, so that a letter can straddle two. It is up to 2x2 cells, but for a medium board's 3x3.

TILE_LINES = 24
TILE_TALL = 1                           ; in tile_spans, and in the number of one of its cells
TILE_WIDE = 2

MULTICOLOUR = 8                         ; in glyph_colour
WOOD_COLOUR = MULTICOLOUR | INK_WHITE   ; for the furniture that is wooden

SCREEN_ON   = $10                       ; in VIC_CONTROL
BITMAP_MODE = $20

.segment "SPRITES"
        .align 64
sprites:
        .incbin "generated/sprites.bin"

.segment "UI_BSS"
scheme:                                 ; the one in use, as build/schemes.py lays it out
table_colour:   .res 1
wood_colour:    .res 1
line_colour:    .res 1
black_bits:     .res 1                  ; a multicolour byte that is all black
key_colour:     .res 1
style_colours:  .res 6                  ; by STYLE_x; a bar has bit 7 set
plain_colour    = style_colours + STYLE_PLAIN

.segment "TILE_BUFFERS"
tile:           .res 3 * TILE_LINES     ; by columns of cells

.segment "UI_CODE"

.include "generated/schemes.inc"
        .assert style_colours + 6 - scheme = SCHEME_SIZE, error, "a scheme is copied whole"

screen_rows_low:
    .repeat 25, row
        .byte <(SCREEN_BASE + 40 * row)
    .endrepeat
screen_rows_high:
    .repeat 25, row
        .byte >(SCREEN_BASE + 40 * row)
    .endrepeat

; Take up the chosen colours. What is on the screen keeps the old ones until it is drawn again.
; uses: A, X, Y
.proc set_video
        lda #<-SCHEME_SIZE
        ldx colour_scheme
:       clc
        adc #SCHEME_SIZE
        dex
        bpl :-
        tay
copy:   inx
        lda schemes,y
        sta scheme,x
        iny
        cpx #SCHEME_SIZE - 1
        bne copy
        ldx #2
:       lda table_colour,x
        sta VIC_BACKGROUND,x
        dex
        bpl :-
        sta VIC_BORDER
        jsr colour_sprites
        jmp show_cells
.endproc

; uses: A
.proc switch_screen_on
        lda VIC_CONTROL
        and #$7F
        ora #SCREEN_ON
        sta VIC_CONTROL
        rts
.endproc

; Blank the screen, and take away the cursor.
; uses: A, X, Y
.proc clear_screen
        lda #POINT_BIG
.endproc                                ; falls through

; The same, for a board.
; in:   A = POINT_x
; uses: A, X, Y
.proc clear_for_points
        sta point_size
        jsr cursor_hide
        sta fading
        sta thinking
        sta pool_ran_out
        sta points_shrunk
        jmp blank_cells
.endproc

; Point screen_pointer and colour_pointer at the tile, and see which cells a glyph there would cover.
; in:   tile_x, tile_y
; out:  A = tile_spans, with its flags
; uses: Y
.proc find_tile
        lda tile_y
        lsr
        tay
        lda tile_x
        lsr
        jsr find_cell
        lda tile_y
        lsr
        lda tile_x
        rol
        and #TILE_WIDE | TILE_TALL
        sta tile_spans
        rts
.endproc

; Point screen_pointer and colour_pointer at a cell.
; in:   A = column, Y = row
; out:  carry clear
; uses: A
.proc find_cell
        clc
        adc screen_rows_low,y
        sta screen_pointer
        sta colour_pointer
        lda screen_rows_high,y
        adc #0
        sta screen_pointer + 1
        eor #>(SCREEN_BASE ^ COLOUR_RAM)
        sta colour_pointer + 1
        rts
.endproc

.segment "UI_RAM"

; Call a routine for each cell of the tile that find_tile found. It gets tile_cell, with X = the last of the cell's
; bytes in `tile` and Y = its offset on the screen.
; in:   A/X = the routine, tile_spans
; uses: A, X, Y
.proc for_each_cell
        stax visit + 1
        ldy tile_spans
next:   sty tile_cell
        tya
        ora tile_spans
        cmp tile_spans
        bne skip
        ldx last_bytes,y
        lda offsets,y
        tay
visit:  jsr $FFFF                       ; patched above
skip:   ldy tile_cell
        dey
        bpl next
        rts
last_bytes:
        .byte 7, 15, TILE_LINES + 7, TILE_LINES + 15
offsets:
        .byte 0, 40, 1, 41
.endproc

; Put one of the fixed glyphs on the screen.
; in:   A = glyph, X = column, Y = row, glyph_colour
; uses: A
.proc put_glyph
        sty row + 1
        pha
        txa
        jsr find_cell
        pla
        ldy #0
        jsr put_cell
row:    ldy #0                          ; patched above
        rts
.endproc

.segment "UI_CODE"

; Put a character of the font at any half cell.
; in:   A = character, tile_x, tile_y, glyph_colour
; uses: A, X, Y
.proc put_label
        pha
        jsr find_tile
        bne astride
        tay
        pla
        jmp put_cell

astride:
        lda glyph_colour
        jsr bar_bits
        jsr fill_tile
        ldx #7
        lda tile_y
        lsr
        bcc :+
        ldx #11
:       pla
        jsr copy_glyph
        lda tile_x
        lsr
        bcc store
        ldx #15
line:   ldy #4
:       lda glyph_colour                ; a bar's colour comes in from the left
        asl
        ror tile,x
        ror tile + TILE_LINES,x
        dey
        bne :-
        dex
        bpl line
store:  ldax #put_tile_cell
        jmp for_each_cell
.endproc

.segment "UI_RAM"

; Copy a shape into the tile, reversed if it is for a bar.
; in:   glyph_pointer, X = where its last byte goes, glyph_colour
; uses: A, X, Y
.proc copy_shape
        lda glyph_colour
        jsr bar_bits
        sta reverse + 1
        ldy #7
        video_in
next:   lda (glyph_pointer),y
reverse:
        eor #0                          ; patched above
        sta tile,x
        dex
        dey
        bpl next
        video_out
        rts
.endproc

.segment "UI_CODE"

; in:   A = a style's colour
; out:  A = what surrounds a letter: $FF in a bar, and otherwise 0
; uses: nothing
.proc bar_bits
        asl
        lda #0
        bcc :+
        lda #$FF
:       rts
.endproc

; in:   A = what to fill the tile with
; uses: X
.proc fill_tile
        ldx #TILE_LINES - 1
next:   sta tile,x
        sta tile + TILE_LINES,x
        sta tile + 2 * TILE_LINES,x
        dex
        bpl next
        rts
.endproc
