; The board on the screen.
;
; point_states remembers what each point shows: 4 * its mark + its stone, where a stone of STALE means that the screen
; is out of date. Drawing the board therefore touches only the points that changed, which is quick and cannot flicker.

LARGEST_BIG_BOARD = 10
STALE = 3
STATES_THIRD = (19 * 19 + 2) / 3

; A line's place among the three looks of the grid (the first is 0), and two bits: a star is where both lines have one.
LINE_INNER  = 1
LINE_LAST   = 2
LINE_STAR   = $40
LINE_MIDDLE = $80

.segment "UI_BSS"
point_states:   .res 3 * STATES_THIRD
line_kinds:     .res 19
board_big:      .res 1                  ; 1 if a point is 2x2 cells, else 0
board_left:     .res 1                  ; the cell of the top left point
board_top:      .res 1
board_last:     .res 1                  ; the size less one
board_cells:    .res 1                  ; the grid's width and height
slab_left:      .res 1
slab_right:     .res 1                  ; the first column and row past the wood
slab_bottom:    .res 1

.segment "UI_CODE"

.include "generated/glyph_tables.inc"

state_rows_low:
    .repeat 19, row
        .byte <(point_states + 19 * row)
    .endrepeat
state_rows_high:
    .repeat 19, row
        .byte >(point_states + 19 * row)
    .endrepeat

; By mark, from 1: the look and colour on an empty point, and the look on a stone (0 = no change).
empty_looks:
        .byte LOOK_SHADE, LOOK_SHADE, LOOK_AREA, LOOK_AREA, LOOK_CIRCLE, LOOK_CIRCLE, LOOK_CROSS, LOOK_SQUARE
        .byte LOOK_LETTER, LOOK_LETTER + 1, LOOK_LETTER + 2, LOOK_LETTER + 3, LOOK_LETTER + 4, LOOK_LETTER + 5
fading_look:
        .byte LOOK_GHOST
empty_colours:
        .byte INK_BLACK, INK_WHITE, INK_BLACK, INK_WHITE, INK_WHITE, INK_WHITE, INK_YELLOW, INK_BLACK
        .res 6, INK_WHITE
fading_colour:
        .byte INK_BLACK
stone_looks:
        .byte 0, 0, LOOK_GHOST, LOOK_GHOST, LOOK_CIRCLED, LOOK_TRIANGLED, LOOK_CROSSED, LOOK_TRIANGLED
        .res 6, LOOK_TRIANGLED
        .byte 0

; Clear the screen and draw the wood, the coordinates and every point.
; uses: A, X, Y
.proc draw_board_screen
        jsr clear_screen
        jsr place_board
        jsr classify_lines
        lda edge_colour
        sta glyph_colour
        ldy board_top
        dey
row:    ldx slab_left
cell:   lda #GLYPH_WOOD
        iny
        cpy slab_bottom
        dey
        bcc :+
        lda #GLYPH_EDGE
:       jsr put_glyph
        inx
        cpx slab_right
        bne cell
        iny
        cpy slab_bottom
        bne row

        lda coordinates_on
        beq points
        lda #INK_BLACK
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
; uses: A, X
.proc place_board
        ldx go_size
        txa
        dex
        stx board_last
        ldx #0
        cmp #LARGEST_BIG_BOARD + 1
        bcs :+
        asl
        inx
:       stx board_big
        sta board_cells
        lda #20
        sec
        sbc board_cells
        lsr
        sta board_top
        tax
        bne :+
        inc board_top
:       ldx board_big                   ; a small board's numbers need a margin of two columns
        sta slab_left
        clc
        adc margins,x
        sta board_left
        sec
        adc board_cells
        sta slab_right
        lda board_top
        sec
        adc board_cells
        sta slab_bottom
        rts
margins:
        .byte 2, 1
.endproc

; Draw one column's letter and one row's number.
; in:   point_row = which
; uses: A, X, Y
.proc draw_coordinates
        lda go_size
        clc
        sbc point_row
        sta point_column                ; the row's number less one
        ldy board_top
        dey
        lda point_row
        ldx board_big
        bne big
        clc
        adc board_left
        tax
        lda point_row
        adc #GLYPH_LETTER
        jsr put_glyph
        tya
        sec
        adc point_row
        tay
        ldx slab_left
        lda point_column
        cmp #9
        bcc units
        lda #GLYPH_TEN
        jsr put_glyph
        lda point_column
        sec
        sbc #10
        clc
units:  inx
        adc #GLYPH_DIGIT + 1
        jmp put_glyph

big:    tax
        lda top_right_looks + LOOK_LETTER,x
        pha
        lda top_left_looks + LOOK_LETTER,x
        pha
        txa
        asl
        adc board_left
        tax
        pla
        jsr put_glyph
        inx
        pla
        jsr put_glyph
        lda point_row
        asl
        adc board_top
        tay
        ldx point_column
        lda number_bottoms,x
        pha
        lda number_tops,x
        ldx slab_left
        jsr put_glyph
        iny
        pla
        jmp put_glyph
.endproc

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

; Mark a point and show it.
; in:   A = MARK_x, X = column, Y = row
; uses: A
.proc set_mark
        jsr put_mark
        jsr find_row
        txa
        tay
        jsr paint_point
        tya
        tax
        ldy point_row
        rts
.endproc

; Put look X's glyph from one of the tables into cell Y.
.macro paint_cell looks
        lda looks,x
        sta (screen_pointer),y
        lda glyph_colour
        sta (colour_pointer),y
.endmacro

; Draw a point's stone and mark, and note what it shows.
; in:   Y = column, in the row that find_row found
; uses: A, X
.proc paint_point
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

paint:  tax
        lda point_row
        ldy board_big
        bne big
        clc
        adc board_top
        tay
        lda point_column
        adc board_left
        jsr find_cell
        ldy #0
        paint_cell small_looks
        ldy point_column
        rts

big:    asl
        adc board_top
        tay
        lda point_column
        asl
        adc board_left
        aim_at_cell
        ldy #0
        paint_cell top_left_looks
        iny
        paint_cell top_right_looks
        ldy #40
        paint_cell bottom_left_looks
        iny
        paint_cell bottom_right_looks
        ldy point_column
        rts
.endproc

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
