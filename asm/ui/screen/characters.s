; Cells in character mode, where hires and multicolour cells can stand side by side.
;
; The background is the table, so text is hires and has its own colour. The board is multicolour: the table, wood, lines
; and white. Only the font and the furniture have fixed glyphs. Any other shape takes one from a pool, for as long as
; some cell shows it.

.scope characters

VECTORS_SLOT = 255 - POOL_FIRST + 1     ; the last glyph's place holds the processor's vectors

.segment "CELL_BUFFERS"
pool_hashes:    .res ::POOL_SIZE          ; by slot, from 1: of its shape, with bit 7 clear if it is free, and 0 if never used

.segment "UI_CODE"

; Have the video chip show these cells.
; uses: A
.proc show_cells
        lda VIC_CONTROL
        and #$7F & ~BITMAP_MODE
        sta VIC_CONTROL
        lda #((SCREEN_BASE & $3FFF) >> 6) | ((GLYPH_BASE & $3FFF) >> 10)
        sta VIC_MEMORY
        lda #$18
        sta VIC_COLUMNS
        rts
.endproc

; uses: A, X
.proc blank_cells
        ldx #250
next:   lda #' '
    .repeat 4, quarter
        sta SCREEN_BASE + 250 * quarter - 1,x
    .endrepeat
        lda table_colour
    .repeat 4, quarter
        sta COLOUR_RAM + 250 * quarter - 1,x
    .endrepeat
        dex
        bne next
        txa
        ldx #POOL_SIZE
:       sta pool_hashes - 1,x
        dex
        bne :-
        inc pool_hashes - 1 + VECTORS_SLOT
        jmp forget_looks
.endproc

; Fill cells with blanks.
; in:   Y = the last one's offset from the cell that was found, glyph_colour
; uses: A, Y
.proc put_blanks
        lda glyph_colour
        bmi bar
plain:  lda #' '
        sta (screen_pointer),y
        lda table_colour
        sta (colour_pointer),y
        dey
        bpl plain
        rts
bar:    lda #GLYPH_SOLID
        sta (screen_pointer),y
        lda glyph_colour
        sta (colour_pointer),y
        dey
        bpl bar
        rts
.endproc

.segment "UI_RAM"

; Put a fixed glyph in a cell.
; in:   A = glyph, Y = its offset from the cell that was found, glyph_colour
; uses: A
.proc put_cell
        bit glyph_colour
        bmi bar
        cmp #' '
        bne put
        sta (screen_pointer),y
        lda table_colour
        sta (colour_pointer),y
        rts
solid:  lda #GLYPH_SOLID
put:    sta (screen_pointer),y
        lda glyph_colour
        sta (colour_pointer),y
        rts

bar:    cmp #' '
        beq solid
        stx saved_x + 1
        sty offset + 1
        pha
        ldx #7
        jsr copy_glyph
        ldx #7
        video_in
        jsr find_shape
        video_out
        tax
        pla
        bcs offset                      ; the letter still shows, though not reversed
        txa
offset: ldy #0                          ; patched above
saved_x:
        ldx #0                          ; patched above
        jmp put
.endproc

; in:   Y = a cell's offset from the one that was found
; out:  A = its glyph
; uses: nothing
.proc read_cell
        video_in
        lda (screen_pointer),y
        video_out
        rts
.endproc

; Copy a glyph into the tile, reversed if it is for a bar.
; in:   A = glyph, X = where its last byte goes, glyph_colour
; uses: A, X, Y
.proc copy_glyph
        jsr find_glyph
        jmp copy_shape
.endproc

; in:   A = glyph
; out:  glyph_pointer = its shape
; uses: A
.proc find_glyph
        sta glyph_pointer
        lda #>GLYPH_BASE >> 3
    .repeat 3
        asl glyph_pointer
        rol
    .endrepeat
        sta glyph_pointer + 1
        rts
.endproc

; Put one of the tile's cells on the screen.
; in:   X = the last of its bytes, Y = its offset from the cell that was found, glyph_colour
; uses: A, X
.proc put_tile_cell
        sty offset + 1
        video_in
        jsr find_shape
        video_out
        bcc offset
        sta pool_ran_out
offset: ldy #0                          ; patched above
        jmp put_cell::put
.endproc

; Find the glyph of the pool that has a shape, or give the shape to a free one. Both searches start at the slot that
; its hash names, so they are mostly short.
; in:   X = the last of the shape's bytes in `tile`; after video_in
; out:  A = the glyph; carry set if every one is in use, with A = GLYPH_WOOD
; uses: X, Y
.proc find_shape
        stx shape_end
        clc
        lda tile,x
    .repeat 7, line
        asl
        adc tile - 1 - line,x
    .endrepeat
        ora #$80
        sta shape_hash
        jsr home_slot
        jsr search
        bcc done
        txa
        bne new
        ldx #POOL_SIZE
        jsr search
        bcc done
new:    jsr home_slot
        jsr allot
        bcc done
        ldx #POOL_SIZE
        jsr allot
        bcc done
        jsr collect_glyphs
        ldx #POOL_SIZE
        jsr allot
        bcc done
        lda #GLYPH_WOOD
done:   rts

home_slot:
        lda shape_hash
        and #$7F
        tax
        inx
        rts

; These two go down from slot X, and give A = the glyph with carry clear.
search: lda pool_hashes - 1,x
        beq :+                          ; it would have been put here
        cmp shape_hash
        beq compare
        dex
        bne search
:       sec
        rts
compare:
        jsr aim
:       lda (glyph_pointer),y
        cmp tile,x
        bne differs
        dex
        dey
        bpl :-
found:  lda pool_slot
        clc
        adc #POOL_FIRST - 1
        clc
        rts
differs:
        ldx pool_slot
        dex
        bne search
        sec
        rts

allot:  lda pool_hashes - 1,x
        bmi :+
        cpx #VECTORS_SLOT
        bne take
:       dex
        bne allot
        sec
        rts
take:   lda shape_hash
        sta pool_hashes - 1,x
        jsr aim
:       lda tile,x
        sta (glyph_pointer),y
        dex
        dey
        bpl :-
        bmi found                       ; always

aim:    stx pool_slot
        jsr found
        jsr find_glyph
        ldx shape_end
        ldy #7
        rts
.endproc

; Free the glyphs that no cell shows.
; uses: A, X, Y
.proc collect_glyphs
        jsr forget_looks
        ldx #POOL_SIZE
free:   lda pool_hashes - 1,x
        and #$7F
        sta pool_hashes - 1,x
        dex
        bne free
        ldy #250
next:
    .repeat 4, quarter
        lda SCREEN_BASE + 250 * quarter - 1,y
        jsr keep
    .endrepeat
        dey
        bne next
done:   rts

keep:   sec
        sbc #POOL_FIRST
        cmp #POOL_SIZE
        bcs done
        tax
        lda pool_hashes,x
        ora #$80
        sta pool_hashes,x
        rts
.endproc

.include "layers.s"

.segment "REVIEW_CODE"                  ; only the graph needs this

; Put a shape on the wood, in black or white and half as fine.
; in:   the first cell of `tile`; Y = offset from the cell that was found; glyph_colour = INK_BLACK or INK_WHITE
; uses: A, X, glyph_colour
.proc put_wooden_cell
        jsr mix_inks
        ldx #7
next:   lda tile,x
        and #%01010101
        sta tile,x
        asl
        ora tile,x
        sta tile,x
        lda inks
        eor #WOOD_BITS
        and tile,x
        eor #WOOD_BITS
        sta tile,x
        dex
        bpl next
        ldx #7
        jmp put_tile_cell
.endproc

.endscope
