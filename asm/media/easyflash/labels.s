; The cartridge's part of ui/labels.s: big points are always in the bitmap.

; out:  carry set if the points are multicolour
; uses: A
.proc points_are_coarse
        lda characters_shown
        asl
        rts
.endproc

; Draw a big stone with the label cut out of it.
; in:   tile_x, tile_y, label_stone, a blank tile, glyph_colour = 0
; uses: A, X, Y
.proc label_big_stone
        jsr spell_wide
        ldx #15
line:   lda tile,x
        eor #$FF
        and disc,x
        sta tile,x
        lda tile + TILE_LINES,x
        eor #$FF
        and disc + 16,x
        sta tile + TILE_LINES,x
        dex
        bpl line
        lda label_stone
        lsr
        sta glyph_colour
        jsr bitmap::on_wood
        ldax #bitmap::draw_tile_cell
        jmp for_big_cells
disc:   big_disc_bytes
.endproc
