; The board on the screen.
;
; point_states remembers what each point shows: 4 * its mark + its stone, where a stone of STALE means that the screen
; is out of date. Drawing the board therefore touches only the points that changed, which is quick and cannot flicker.

.include "generated/label_shapes.inc"   ; for labels.s, which more than one overlay includes

LARGEST_MEDIUM_BOARD = 13
STALE = 3
STATES_THIRD = (19 * 19 + 2) / 3

; A line's place among the three looks of the grid (the first is 0), and two bits: a star is where both lines have one.
LINE_INNER  = 1
LINE_LAST   = 2
LINE_STAR   = $40
LINE_MIDDLE = $80

.segment "UI_BSS"
point_states:   .res 3 * STATES_THIRD
line_offsets:   .res 19 + 1             ; in half cells from the first line's

.segment "GRID_BUFFERS"
line_kinds:     .res 19
pool_ran_out:   .res 1                  ; non-zero if a cell of characters has had to go without its shape
board_big:      .res 1                  ; 1 if that is POINT_BIG, else 0
board_left:     .res 1                  ; the cell of the top left point; medium points spread out from where small
board_top:      .res 1                  ; ones would be
grid_left:      .res 1                  ; the half cell where it really is
grid_top:       .res 1
slab_left:      .res 1                  ; the first column of wood
slab_top:       .res 1
slab_right:     .res 1                  ; the first column and row past the points
slab_bottom:    .res 1
numbers_right:  .res 1                  ; the half cell of a row's last digit

.segment "UI_CODE"

state_rows_low:
    .repeat 19, row
        .byte <(point_states + 19 * row)
    .endrepeat
state_rows_high:
    .repeat 19, row
        .byte >(point_states + 19 * row)
    .endrepeat

.segment "UI_RAM"

; By mark, from 1: the look and colour on an empty point, and the look on a stone (0 = no change).
empty_looks:
        .byte LOOK_SHADE, LOOK_SHADE, LOOK_AREA, LOOK_AREA, LOOK_CIRCLE, LOOK_TRIANGLE, LOOK_CROSS, LOOK_SQUARE
        .byte LOOK_LETTER, LOOK_LETTER + 1, LOOK_LETTER + 2, LOOK_LETTER + 3, LOOK_LETTER + 4, LOOK_LETTER + 5
fading_look:
        .byte LOOK_GHOST
empty_colours:
        .byte INK_BLACK, INK_WHITE, INK_BLACK, INK_WHITE, INK_WHITE, INK_WHITE, INK_YELLOW, INK_BLACK
        .res 6, INK_WHITE
fading_colour:
        .byte INK_BLACK

.segment "UI_CODE"

stone_looks:
        .byte 0, 0, LOOK_GHOST, LOOK_GHOST, LOOK_CIRCLED, LOOK_TRIANGLED, LOOK_CROSSED, LOOK_SQUARED
        .res 6, LOOK_TRIANGLED
        .byte 0

; Clear the screen and draw the wood, the coordinates and every point.
; uses: A, X, Y
.proc draw_board_screen
        ldx go_size
        lda #POINT_BIG
        cpx #LARGEST_BIG_BOARD + 1
        bcc :+
        lsr
        cpx #LARGEST_MEDIUM_BOARD + 1
        bcc :+
        lsr
:       jsr clear_for_points
.endproc                                ; falls through

; The same where the screen is blank already.
; in:   point_size
; uses: A, X, Y
.proc draw_whole_board
        jsr place_board
        jsr classify_lines
        jsr draw_slab

        lda coordinates_on
        beq points
        lda plain_colour
        sta glyph_colour
        lda board_last
        sta point_row
label:  jsr draw_coordinates
        dec point_row
        bpl label

points: ldax #make_stale
        jsr for_each_point
        jmp draw_board

make_stale:
        jsr get_mark
        cmp #MARK_FADING
        bne :+
        lda #MARK_NONE
:       jmp store_mark
.endproc

; Centre the board in columns 0 to 21 and rows 0 to 19, as far as it fits those rows.
; in:   point_size
; uses: A, X, Y
.proc place_board
        ldx #0
        txa
offset: sta line_offsets,x
        sec
        adc point_size
        adc #1
        inx
        cpx #19 + 1
        bne offset

        ldy go_size
        tya
        dey
        sty board_last
        ldx #0
        ldy point_size
        cpy #POINT_BIG
        bne :+
        asl
        inx
:       stx board_big
        eor #$FF
        sec
        adc #20
        lsr
        sta board_top
        bne :+
        inc board_top
:       clc
        adc margins,x                   ; a small board's numbers need two columns
        sta board_left

        ldx #1
side:   lda board_left,x
        asl
        ldy point_size
        cpy #POINT_MEDIUM
        bne :+
        sbc spreads,x
:       sta grid_left,x
        pha
        lsr
        sta slab_left,x
        pla
        ldy go_size
        sec
        adc line_offsets,y
        lsr
        sta slab_right,x
        dex
        bpl side
        rts
margins:
        .byte 2, 1
spreads:
        .byte 5, 3
.endproc

; Draw the wood and its front edge. Points that start with a cell get a margin, where the numbers leave room for it.
; out:  numbers_right
; uses: A, X, Y
.proc draw_slab
        lda #WOOD_COLOUR
        sta glyph_colour
        ldx slab_left
        lda grid_left
        lsr
        bcs numbers
        txa
        adc board_big
        cmp #3
        bcc numbers
        dex
        ldy slab_top
margin: lda #GLYPH_MARGIN
        jsr put_glyph
        iny
        cpy slab_bottom
        bne margin
        lda #GLYPH_CORNER
        jsr put_glyph
numbers:
        dex
        txa
        asl
        sta numbers_right

        ldx slab_top
row:    txa
        tay
        lda #0
        jsr find_cell
        ldy slab_left
cell:   lda #GLYPH_WOOD
        cpx slab_bottom
        bcc :+
        lda #GLYPH_EDGE
:       jsr put_cell
        iny
        cpy slab_right
        bne cell
        cpx slab_bottom
        inx
        bcc row
        rts
.endproc

; Draw one column's letter and one row's number.
; in:   point_row = which, glyph_colour
; uses: A, X, Y
.proc draw_coordinates
        ldx slab_top
        dex
        txa
        asl
        sta tile_y
        ldx #0
        jsr centre
        lda point_row
        cmp #'I' - 'A'
        adc #'A'
        jsr put_label

        ldx #1
        jsr centre
        lda numbers_right
        sta tile_x
        lda go_size
        sec
        sbc point_row
        cmp #10
        bcc units
        ldx board_big
        beq :+
        lda #GLYPH_TEN
        bne label                       ; always
:       sbc #10
        jsr units
        dec tile_x
        dec tile_x
        lda #1
units:  ora #'0'
label:  jmp put_label

; Put the tile level with the line, across (X = 0) or down (1).
centre: lda board_big
        lsr
        ldy point_row
        lda line_offsets,y
        adc grid_left,x
        sta tile_x,x
        rts
.endproc

.segment "UI_RAM"

; Call a routine for every point of the board. It gets X = column and Y = row, and must keep them.
; in:   A/X = the routine
; uses: A, X, Y
.proc for_each_point
        stax visit + 1
        ldy go_size
row:    dey
        bmi done
        ldx go_size
column: dex
        bmi row
visit:  jsr $FFFF                       ; patched above
        jmp column
done:   rts
.endproc

.segment "UI_CODE"

; Point state_pointer and cell_pointer at a row.
; in:   Y = row
; out:  point_row = Y
; uses: A
.proc find_row
        sty point_row
        lda state_rows_low,y
        sta state_pointer
        lda state_rows_high,y
        sta state_pointer + 1
        lda go_row_lo,y
        sta cell_pointer
        lda go_row_hi,y
        sta cell_pointer + 1
        rts
.endproc

; Bring every point up to date.
; uses: A, X, Y
.proc draw_board
        ldy board_last
row:    jsr find_row
        ldy board_last
point:  lda (state_pointer),y
        and #3
        cmp (cell_pointer),y
        beq :+
        jsr paint_point
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        rts
.endproc

; Forget all marks. They leave the screen at the next draw_board.
; uses: A, X
.proc clear_marks
        lda #0
        sta fading
        lda #STALE
        ldx #STATES_THIRD
next:
    .repeat 3, third
        cmp point_states + third * ::STATES_THIRD - 1,x
        bcs :+
        sta point_states + third * ::STATES_THIRD - 1,x
:
    .endrepeat
        dex
        bne next
        rts
.endproc

; in:   X = column, Y = row
; out:  A = the mark there
; uses: nothing
.proc get_mark
        jsr find_row
        txa
        tay
        lda (state_pointer),y
        ldy point_row
        lsr
        lsr
        rts
.endproc

.segment "UI_RAM"

; Mark a point, to be shown by the next draw_board.
; in:   A = MARK_x, X = column, Y = row
; uses: A
.proc put_mark
        sta mark + 1
        jsr get_mark
mark:   cmp #0                          ; patched above
        beq done
        lda mark + 1
        jmp store_mark
done:   rts
.endproc

.segment "UI_CODE"

; As put_mark, just after get_mark, even if the mark is the same.
.proc store_mark
        asl
        asl
        ora #STALE
        pha
        txa
        tay
        pla
        sta (state_pointer),y
        ldy point_row
        rts
.endproc

.segment "UI_RAM"

; Mark a point and show it.
; in:   A = MARK_x, X = column, Y = row
; uses: A
.proc set_mark
        jsr put_mark
        jsr find_row
        sty row + 1
        stx column + 1
        ldy column + 1
        jsr paint_point
column: ldx #0                          ; patched above
row:    ldy #0                          ; likewise
        rts
.endproc

.segment "UI_CODE"

; Draw a point's stone and mark, and note what it shows.
; in:   Y = column, in the row that find_row found
; uses: A, X
.proc paint_point
        ldx point_size
        dex
        .assert ::POINT_MEDIUM = 1, error, "tested as zero"
        jeq paint_block
        jsr point_look
        cmp #LOOK_LETTER
        bcs letter
        jsr paint_look
        ldy point_column
        rts
letter: jsr paint_letter
        ldy point_column
        rts
.endproc

; Work out how a point is to look, and note that it does.
; in:   Y = column, in the row that find_row found
; out:  A = LOOK_x, glyph_colour, point_column, tile_x, tile_y
; uses: X, Y
.proc point_look
        sty point_column
        lda (state_pointer),y
        and #<~3
        ora (cell_pointer),y
        sta (state_pointer),y
        lsr
        lsr
        tax
        lda (cell_pointer),y
        beq empty
        lsr
        .assert ::GO_BLACK / 2 = ::INK_BLACK && ::GO_WHITE / 2 = ::INK_WHITE, error, "a stone gives its colour"
        sta glyph_colour
        txa
        beq plain
        lda stone_looks - 1,x
        bne paint
plain:  lda glyph_colour
        clc
        adc #LOOK_BLACK
        bne paint                       ; always

empty:  txa
        beq grid
        lda empty_colours - 1,x
        sta glyph_colour
        lda empty_looks - 1,x
        bne paint                       ; always
grid:   sta glyph_colour
        jsr grid_look

paint:  pha
        ldx point_column
        ldy point_row
        jsr place_tile
        pla
        rts
.endproc

; in:   X = column, Y = row
; out:  tile_x, tile_y
; uses: A
.proc place_tile
        lda line_offsets,x
        clc
        adc grid_left
        sta tile_x
        lda line_offsets,y
        adc grid_top
        sta tile_y
        rts
.endproc

; A letter is text, so it stands on a plate of its own.
; in:   A = LOOK_LETTER or later, tile_x, tile_y
; uses: A, X, Y
.proc paint_letter
        clc
        adc #'A' - LOOK_LETTER
        pha
        lda style_colours + STYLE_NOTE
        ora #$80
        sta glyph_colour
        jsr centre_tile
        pla
        jmp put_label
.endproc

; Move the tile from a point's corner to the middle of a big one, or to the cell that a medium one has to itself.
; uses: A, X
.proc centre_tile
        ldx #1
next:   inc tile_x,x
        lda board_big
        ora #$FE
        and tile_x,x
        sta tile_x,x
        dex
        bpl next
        rts
.endproc

.segment "UI_RAM"

; in:   point_column, point_row
; out:  A = the look of that point when it is empty
; uses: X, Y
.proc grid_look
        ldx point_column
        ldy point_row
        lda line_kinds,x
        and line_kinds,y
        cmp #LINE_STAR
        lda #LOOK_STAR
        bcs done
        lda line_kinds,y
        and #3
        sta down + 1
        asl
down:   adc #0                          ; patched above
        adc line_kinds,x
        and #15
done:   rts
.endproc

.segment "UI_CODE"

; Find the edges and the lines with star points: those of the handicap stones, on the sides only from 15x15 up.
; uses: A, X, Y
.proc classify_lines
        ldx board_last
        lda #LINE_LAST
next:   sta line_kinds,x
        lda #LINE_INNER
        dex
        bne next
        stx line_kinds
        ldy go_size
        cpy #7
        bcc done
        tya
        lsr
        bcc corners                     ; an even size has no centre
        tax
        lda #LINE_INNER | LINE_MIDDLE
        cpy #15
        bcc :+
        ora #LINE_STAR
:       sta line_kinds,x
corners:
        lda #0
        jsr go_handicap_point           ; the lower left corner has both star lines
        lda #LINE_INNER | LINE_STAR
        sta line_kinds,x
        sta line_kinds,y
done:   rts
.endproc
