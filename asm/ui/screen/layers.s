; Multicolour points, stacked from the layers that build/layers.py makes.
;
; A medium point is a cell and a half each way, so it shares three of its four cells with its neighbours: those are read
; back from the screen, and the point is drawn over its own part of them.

WOOD_BITS   = $55
LINE_BITS   = $AA
WHITE_BITS  = $FF
WOOD_LAYER  = 3                         ; the whole point, in the last of the inks
PLAIN_LOOKS = LOOK_WHITE + 1
KNOWN_LOOKS = PLAIN_LOOKS + 1           ; and the last of the others to be drawn

.segment "TILE_BUFFERS"
known_looks:    .res 4 * KNOWN_LOOKS    ; the glyphs of each one's cells, or 0 in the first

.segment "CELL_BUFFERS"
known_look:     .res 1                  ; where this look's are
other_look:     .res 1                  ; which that was, and in what ink
stack_at:       .res 1
layer_lines:    .res 1

.segment "UI_CODE"

.include "generated/layers.inc"

inks:   .byte 0, 0, LINE_BITS, WOOD_BITS        ; the point's own and the other stone's come first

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

; Draw a point.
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
        jsr mix_inks
        jsr find_tile
        ldy point_size
        beq whole
        ldx #TILE_WIDE | TILE_TALL
        stx tile_spans
        dey
        bne whole
        tax                             ; the one cell that it has to itself, which alone may be yellow
        lda for_each_cell::offsets,x
        tay
        lda glyph_colour
        pha
        tya
        pha
        lda #WOOD_COLOUR
        sta glyph_colour
        ldax #read_cell
        jsr for_each_cell
        lda #WOOD_LAYER
        jsr add_layer
        jsr stack
        pla
        tay
        pla
        sta (colour_pointer),y
        rts

whole:  ldx known_look
        lda known_looks,x
        bne recall
        jsr afresh
        ldax #note_cell
        jmp for_each_cell
recall: ldax #recall_cell
        jmp for_each_cell

afresh: lda #WOOD_BITS
        jsr fill_tile
stack:  ldx stack_at
        lda stack_starts,x
        sta stack_at
next:   ldx stack_at
        lda stacks,x
        beq store
        jsr add_layer
        inc stack_at
        bne next                        ; always
store:  ldax #put_tile_cell
        jmp for_each_cell

read_cell:
        lda (screen_pointer),y
        jmp copy_glyph

note_cell:
        jsr find_known
        lda (screen_pointer),y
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

; Draw a layer into the tile. A layer is its first line and its height less one, four bits each, then its lines.
; in:   A = 4 * the layer + its ink
; uses: A, X, Y
.proc add_layer
        pha
        and #3
        tax
        lda inks,x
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
        bcc line
    .repeat 4
        inx
    .endrepeat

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
        lda tile + 16,x
        eor layer_ink
        and masks,y
        eor tile + 16,x
        sta tile + 16,x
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
