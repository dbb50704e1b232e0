; The points of 11x11 to 13x13, a cell and a half each way. Four of them share a block of 3x3 cells, which is always
; drawn whole. The first line of the board is the second of its blocks.
;
; Every different cell takes a glyph, so a mark lies over the grid here, which keeps the shared cells alike.

.segment "UI_BSS"
points_shrunk:  .res 1                  ; 1 while shrink_points is in force

.segment "TILE_BUFFERS"
block_column:   .res 1                  ; the second of the block's two
block_row:      .res 1
block_point:    .res 1

.segment "UI_CODE"

; As paint_point, for it and its three neighbours.
; in:   Y = column, in the row that find_row found
; uses: A, X
.proc paint_block
        lda point_row
        pha
        clc
        adc #1
        and #$FE
        sta block_row
        tya
        pha
        adc #1
        and #$FE
        sta block_column
        lda #characters::WOOD_BITS
        jsr fill_tile
        ldax #stack
        jsr for_each_of_four
        ldx block_column
        ldy block_row
        jsr place_tile
        jsr characters::put_block
        ldax #finish
        jsr for_each_of_four
        lda pool_ran_out
        beq :+
        jsr shrink_points
:       pla
        tax
        pla
        tay
        jsr find_row
        txa
        tay
        rts

stack:  cmp #LOOK_BLACK
        bcc look
        cmp #LOOK_GHOST
        bcc look
        pha
        lda glyph_colour
        pha
        lda #INK_BLACK
        sta glyph_colour
        jsr grid_look
        jsr look
        pla
        sta glyph_colour
        pla
        cmp #LOOK_LETTER
        bcs done
look:   jmp characters::stack_look

        ; What cannot be shared goes in the one cell that the point has to itself.
finish: cmp #LOOK_LETTER
        jcs paint_letter
        lda glyph_colour
        cmp #INK_YELLOW
        bne done
        jsr centre_tile
        jsr find_tile
        tay
        lda #MULTICOLOUR | INK_YELLOW
        sta (colour_pointer),y
done:   rts
.endproc

.segment "UI_RAM"

; Call a routine with what point_look gives for each of the block's points that is on the board.
; in:   A/X = the routine
; uses: A, X, Y
.proc for_each_of_four
        stax visit + 1
        lda #3
        sta block_point
next:   lda block_point
        lsr
        tax
        lda block_row
        sbc #0
        cmp go_size
        bcs skip
        tay
        jsr find_row
        txa
        lsr
        lda block_column
        sbc #0
        cmp go_size
        bcs skip
        tay
        jsr point_look
visit:  jsr $FFFF                       ; patched above
skip:   dec block_point
        bpl next
        rts
.endproc

.segment "UI_CODE"

; A wild position can have more kinds of cell than there are glyphs. Then it is drawn with small points, until
; show_position tries again.
; uses: A, X, Y
.proc shrink_points
        lda #POINT_SMALL
.endproc                                ; falls through

; Draw the board again with another size of point, and leave the rest of the screen alone.
; in:   A = POINT_SMALL or POINT_MEDIUM
; uses: A, X, Y
.proc resize_points
        sta point_size
        eor #POINT_MEDIUM
        sta points_shrunk
        ldx #0
        stx pool_ran_out
        stx glyph_colour
row:    txa
        tay
        lda #0
        jsr find_cell
        ldy #PANEL_LEFT - 2
        jsr put_blanks
        inx
        cpx #22
        bne row
        jsr characters::collect_glyphs
        jmp draw_whole_board
.endproc

.segment "COACH_CODE"                   ; only beginner mode needs this

; As set_mark, to change the shading of an empty point. That lies within the cell that a medium point has to itself, so
; the rest of its block is left alone.
; in:   A = MARK_NONE or a shade, X = column, Y = row
; uses: A, X, Y
.proc set_shade
        pha
        lda point_size
        cmp #POINT_MEDIUM
        beq medium
        pla
        jmp set_mark

medium: pla
        jsr put_mark
        txa
        tay
        jsr point_look
        pha
        lda tile_y
        lsr
        lda tile_x
        rol
        and #3
        tay
        ldx own_cells,y
        stx own + 1
        lda #characters::WOOD_BITS
        ldy #8
:       sta tile,x
        dex
        dey
        bne :-
        pla
        jsr paint_block::stack
        jsr centre_tile
        jsr find_tile
        tay
own:    ldx #0                          ; patched above
        jsr characters::put_tile_cell
        lda pool_ran_out
        jne shrink_points
        rts

; Where that cell ends in the tile, by whether the point is the second of its block across, and down.
own_cells:
        .byte 7, 23, 2 * TILE_LINES + 7, 2 * TILE_LINES + 23
.endproc
