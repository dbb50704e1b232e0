; Multicolour points, stacked from the layers that build/layers.py makes. Part of the scope in characters.s.

WOOD_BITS   = $55
LINE_BITS   = $AA
WHITE_BITS  = $FF
PLAIN_LOOKS = ::LOOK_WHITE + 1
KNOWN_LOOKS = PLAIN_LOOKS + 1           ; and the last of the others to be drawn

.segment "GRID_BUFFERS"
known_looks:    .res 4 * KNOWN_LOOKS    ; the glyphs of each one's cells, or 0 in the first

.segment "CELL_BUFFERS"
known_look:     .res 1                  ; where this look's are
other_look:     .res 1                  ; which that was, and in what ink
stack_at:       .res 1
layer_lines:    .res 1

.segment "UI_RAM"
inks:   .byte 0, 0, LINE_BITS           ; the point's own and the other stone's come first

.segment "UI_CODE"

.include "generated/layers.inc"

; Choose the inks for a point, and the colour of its cells.
; in:   glyph_colour = INK_x
; out:  glyph_colour = the cells' colour
; uses: A, X
.proc mix_inks
        ldx #0
        lda glyph_colour
        bne :+
        inx
        lda #INK_WHITE
:       ora #MULTICOLOUR
        sta glyph_colour
        lda black_bits
        sta inks
        sta inks + 1
        lda #WHITE_BITS
        sta inks,x
        rts
.endproc

; Draw a big or a small point.
; in:   A = LOOK_x before LOOK_LETTER, glyph_colour = INK_x, tile_x, tile_y, point_size
; uses: A, X, Y, glyph_colour
.proc paint_look
        sta stack_at
        cmp #PLAIN_LOOKS
        bcc known
        asl
        asl
        asl
        ora glyph_colour
        cmp other_look
        beq :+
        sta other_look
        lda #0
        sta known_looks + 4 * PLAIN_LOOKS
:       lda #PLAIN_LOOKS
known:  asl
        asl
        sta known_look
        jsr find_tile
        lda point_size
        beq :+
        lda #TILE_WIDE | TILE_TALL
        sta tile_spans
:       ldx known_look
        lda known_looks,x
        beq afresh
        jsr mix_inks
        ldax #recall_cell
        jmp for_each_cell

afresh: lda #WOOD_BITS
        jsr fill_tile
        lda stack_at
        jsr stack_look
        ldax #note_cell
        jmp for_each_cell

note_cell:
        jsr put_tile_cell
        jsr find_known
        jsr read_cell
        sta known_looks,x
        rts

recall_cell:
        jsr find_known
        lda known_looks,x
        jmp put_cell::put

find_known:
        lda known_look
        ora tile_cell
        tax
        rts
.endproc

; Draw a look's layers into the tile: at its corner, or a cell and a half in where tile_x or tile_y is odd.
; in:   A = LOOK_x before LOOK_LETTER, glyph_colour = INK_x, tile_x, tile_y, point_size
; out:  glyph_colour = the cells' colour
; uses: A, X, Y
.proc stack_look
        tax
        lda stack_starts,x
        sta stack_at
        jsr mix_inks
next:   ldx stack_at
        lda stacks,x
        beq done
        jsr add_layer
        inc stack_at
        bne next                        ; always
done:   rts
.endproc

.segment "UI_RAM"

; Put the tile's 3x3 cells on the screen, as far as they lie on the board.
; in:   tile_x, tile_y = the half cell in the middle of the middle one
; uses: A, X, Y
.proc put_block
        ldx #7                          ; the middle cell does without its left pixel, which saves some 25 glyphs
:       lda tile + TILE_LINES + 8,x
        and #$3F
        ora #WOOD_BITS & $C0
        sta tile + TILE_LINES + 8,x
        dex
        bpl :-
        lda #WOOD_COLOUR
        sta glyph_colour
        lsr tile_x
        lsr tile_y
        inc tile_x
        ldx #3 * TILE_LINES - 1
column: ldy tile_y
        iny
        lda #3
        sta tile_cell
cell:   stx last_byte + 1
        sty row + 1
        lda tile_x
        cmp slab_left
        bcc row
        cmp slab_right
        bcs row
        cpy slab_top
        bcc row
        cpy slab_bottom
        bcs row
        jsr find_cell
        ldy #0
        jsr put_tile_cell
row:    ldy #0                          ; patched above
last_byte:
        lda #0                          ; likewise
        sec
        sbc #8
        bmi done
        tax
        dey
        dec tile_cell
        bne cell
        dec tile_x
        bpl column                      ; always
done:   rts
.endproc

; The glyphs that the plain looks had may now be given to others.
; uses: A, X
.proc forget_looks
        lda #0
        ldx #4 * KNOWN_LOOKS
next:   sta known_looks - 1,x
        dex
        bne next
        rts
.endproc

.segment "UI_CODE"

; Draw a layer into the tile. A layer is its first line and its height less one, four bits each, then its lines.
; in:   A = 4 * the layer + its ink, from 1
; uses: A, X, Y
.proc add_layer
        pha
        and #3
        tax
        lda inks - 1,x
        sta layer_ink
        ldx point_size
        lda sheets_low,x
        sta glyph_pointer
        lda sheets_high,x
        sta glyph_pointer + 1
        pla
        lsr
        lsr
        tay
        lda (glyph_pointer),y
        sta layer_at
        tay
        lda (glyph_pointer),y
        and #15
        sta layer_lines
        lda (glyph_pointer),y
        lsr
        lsr
        lsr
        lsr
        tax
        lda tile_y
        lsr
        txa
        bcc :+
        adc #12 - 1
:       tax
        lda tile_x
        lsr
        bcc line
        txa
        adc #TILE_LINES - 1
        tax

line:   inc layer_at
        ldy layer_at
        lda tile_x
        lsr
        lda (glyph_pointer),y
        bcc :+
        lsr
        lsr
:       pha
        and #15
        beq left
        tay
        lda tile + TILE_LINES,x
        eor layer_ink
        and masks,y
        eor tile + TILE_LINES,x
        sta tile + TILE_LINES,x
left:   pla
        lsr
        lsr
        lsr
        lsr
        tay
        lda tile,x
        eor layer_ink
        and masks,y
        eor tile,x
        sta tile,x
        inx
        dec layer_lines
        bpl line
        rts

sheets_low:
        .lobytes small_layers, medium_layers, big_layers
sheets_high:
        .hibytes small_layers, medium_layers, big_layers
masks:  ; each bit twice
    .repeat 16, bits
        .byte 3 * ((bits & 1) + 2 * (bits & 2) + 4 * (bits & 4) + 8 * (bits & 8))
    .endrepeat
.endproc
