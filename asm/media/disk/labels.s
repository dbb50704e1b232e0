; The disk's part of ui/labels.s: every point is multicolour.

LABEL_TOP = 4                           ; the first line of a label on a big stone

; out:  carry set if the points are multicolour
; uses: nothing
.proc points_are_coarse
        sec
        rts
.endproc

; Draw a big stone with the label on it in the other colour. Numbers share their tens and their units, cell by cell.
; in:   tile_x, tile_y, label_stone
; uses: A, X, Y
.proc label_big_stone
        lda #characters::WOOD_BITS
        jsr fill_tile
        lda label_stone
        lsr
        sta glyph_colour
        lda #LOOK_WHITE                 ; a stone with no glint
        jsr characters::stack_look
        jsr spell_narrow
        ldx #LABEL_TOP + 6
line:   ldy stretched - LABEL_TOP,x
        lda narrow_lines,y
        pha
        lsr
        lsr
        lsr
        lsr
        jsr write
        txa
        clc
        adc #TILE_LINES
        tax
        pla
        and #15
        jsr write
        txa
        sec
        sbc #TILE_LINES + 1
        tax
        cpx #LABEL_TOP
        bcs line
        ldax #put_tile_cell
        jmp for_big_cells

; A = four pixels, X = their byte of the tile
write:  tay
        lda tile,x
        eor characters::inks + 1
        and characters::add_layer::masks,y
        eor tile,x
        sta tile,x
        rts
stretched:
        .byte 0, 1, 1, 2, 3, 3, 4
.endproc
