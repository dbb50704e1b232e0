; Cells in a hires bitmap, each with its own two colours. The routines are those of ui/screen/characters.s.
;
; A cell is blanked by giving it one colour twice, and a note of its glyph saves copying the same one again. The notes,
; the colours and the glyphs lie under the I/O chips. The colour RAM is kept as in character mode, for the mouse.

.scope bitmap

NO_GLYPH = 0

.segment "BITMAP"
pixels: .res 8000

.segment "CELL_NOTES"
        .assert * = COLOUR_RAM, error, "colour_pointer serves for the notes too"
notes:  .res 1024
colours:
        .res 1024
        .assert <(colours / 32) = >pixels, error, "a cell's pixels are at 8 times the address of its colours"

.segment "GLYPHS"
glyphs: .incbin "generated/glyphs.bin"

.segment "ZEROPAGE"
pixel_pointer:  .res 2
pair:           .res 1                  ; ink and paper, for the cell being drawn
glyph:          .res 1

.segment "UI_CODE"

.include "generated/glyph_tables.inc"

; uses: A
.proc show_cells
        lda VIC_CONTROL
        and #$7F
        ora #BITMAP_MODE
        sta VIC_CONTROL
        lda #<((colours & $3FFF) >> 6) | <((pixels & $3FFF) >> 10)
        sta VIC_MEMORY
        lda #$08
        sta VIC_COLUMNS
        rts
.endproc

.segment "UI_RAM"

; out:  X = 0
; uses: A
.proc blank_cells
        lda table_colour
        ldx #250
:
    .repeat 4, quarter
        sta COLOUR_RAM + 250 * quarter - 1,x
    .endrepeat
        dex
        bne :-
        jsr on_table
        video_in
        ldx #250
:
    .repeat 4, quarter
        sta colours + 250 * quarter - 1,x
    .endrepeat
        dex
        bne :-
        video_out
        rts
.endproc

; Something else has used the bitmap's memory.
; uses: A, X
.proc forget_glyphs
        lda #NO_GLYPH
        tax
        video_in
next:
    .repeat 4, page
        sta notes + 256 * page,x
    .endrepeat
        inx
        bne next
        video_out
        rts
.endproc

.segment "UI_CODE"

; in:   A = the ink
; out:  A = pair, with the table for paper
; uses: nothing
.proc on_table
        asl
        asl
        asl
        asl
        ora table_colour
        sta pair
        rts
.endproc

; in:   A = the ink
; out:  A = pair, with the wood for paper
; uses: nothing
.proc on_wood
        asl
        asl
        asl
        asl
        ora wood_colour
        sta pair
        rts
.endproc

.segment "UI_RAM"

; in:   Y = the last one's offset from the cell that was found, glyph_colour
; uses: A, Y
.proc put_blanks
        lda glyph_colour
        bmi :+
        lda table_colour
:       and #15
        sta glyph
        sty last + 1
:       sta (colour_pointer),y
        dey
        bpl :-
        jsr find_colours
        lda glyph
        asl
        asl
        asl
        asl
        ora glyph
last:   ldy #0                          ; patched above
        video_in
:       sta (pixel_pointer),y
        dey
        bpl :-
        video_out
        rts
.endproc

.segment "UI_CODE"

; out:  pixel_pointer = the colours of the cell that was found
; uses: A
.proc find_colours
        lda colour_pointer
        sta pixel_pointer
        lda colour_pointer + 1
        eor #>(notes ^ colours)
        sta pixel_pointer + 1
        rts
.endproc

; in:   A = glyph, Y = its offset from the cell that was found, glyph_colour
; uses: A
.proc put_cell
        sta glyph
        lda glyph_colour
        bmi bar
        cmp #MULTICOLOUR
        bcs furniture
        lda glyph
        cmp #' '
        bne text
        lda table_colour
        bpl ink                         ; always
text:   lda glyph_colour
ink:    sta (colour_pointer),y
        jsr on_table
        jmp draw_glyph

bar:    sta (colour_pointer),y
        lda table_colour
        asl
        asl
        asl
        asl
        eor glyph_colour
        eor #$80
        sta pair
        jmp draw_glyph

furniture:
        sta (colour_pointer),y
        lda glyph
        cmp #GLYPH_EDGE
        beq edge
        cmp #GLYPH_CORNER
        beq edge
        cmp #GLYPH_PEBBLES0
        bcc wood
        cmp #GLYPH_PEBBLES3 + 1
        bcs wood
        lda glyph_colour
        and #1
        jsr on_wood
        jmp draw_glyph
edge:   lda line_colour
        bpl :+                          ; always
wood:   lda wood_colour
:       jsr on_table
        jmp draw_glyph
.endproc

.segment "UI_RAM"

; in:   glyph, pair, Y = the offset from the cell that was found
; uses: A
.proc draw_glyph
        jsr find_colours
        video_in
        lda glyph
        cmp (colour_pointer),y
        beq colour
        sta (colour_pointer),y
        jsr find_glyph
        jsr copy_pixels
colour: lda pair
        sta (pixel_pointer),y
        video_out
        rts
.endproc

; in:   A = glyph
; out:  glyph_pointer = its shape
; uses: A
.proc find_glyph
        sta glyph_pointer
        lda #<(glyphs / 2048)
    .repeat 3
        asl glyph_pointer
        rol
    .endrepeat
        sta glyph_pointer + 1
        rts
.endproc

; in:   glyph_pointer, pixel_pointer at the colours of the cell that was found, Y = the offset from it
; uses: A
.proc copy_pixels
        sty offset + 1
        tya
        clc
        adc pixel_pointer
        sta store + 1
        lda pixel_pointer + 1
        adc #0
    .repeat 3
        asl store + 1
        rol
    .endrepeat
        sta store + 2
        ldy #7
next:   lda (glyph_pointer),y
store:  sta $FFFF,y                     ; patched above
        dey
        bpl next
offset: ldy #0                          ; patched above
        rts
.endproc

; in:   X = the last of its bytes in `tile`, Y = its offset from the cell that was found, glyph_colour
; uses: A, X
.proc put_tile_cell
        lda glyph_colour
        jsr on_table
.endproc                                ; falls through

; The same, in the colours of `pair`.
; in:   X, Y
; uses: A, X
.proc draw_tile_cell
        lda glyph_colour
        sta (colour_pointer),y
        txa
        clc
        adc #<(tile - 7)
        sta glyph_pointer
        lda #>(tile - 7)
        adc #0
        sta glyph_pointer + 1
        jsr find_colours
        jsr copy_pixels
        video_in
        lda #NO_GLYPH
        sta (colour_pointer),y
        lda pair
        sta (pixel_pointer),y
        video_out
        rts
.endproc

; in:   the first cell of `tile`; Y = offset from the cell that was found; glyph_colour = INK_BLACK or INK_WHITE
; uses: A, X
.proc put_wooden_cell
        lda glyph_colour
        jsr on_wood
        ldx #7
        bne draw_tile_cell              ; always
.endproc

.segment "UI_CODE"

; in:   A = glyph, X = where its last byte goes in `tile`, glyph_colour
; uses: A, X, Y
.proc copy_glyph
        jsr find_glyph
        jmp copy_shape
.endproc

.segment "UI_RAM"

; in:   Y = offset from the cell that was found
; out:  A = its glyph if it is text on the table, or else POOL_FIRST
; uses: nothing
.proc read_cell
        jsr find_colours
        lda table_colour
        jsr on_table
        video_in
        eor (pixel_pointer),y
        beq blank
        and #15
        bne other
        lda (colour_pointer),y
        bne done
other:  lda #POOL_FIRST
        bne done                        ; always
blank:  lda #' '
done:   video_out
        rts
.endproc

.segment "UI_CODE"

; Draw a big or a small point.
; in:   A = LOOK_x before LOOK_LETTER, glyph_colour = INK_x, tile_x, tile_y, point_size
; uses: A, X, Y
.proc paint_look
        tax
        lda glyph_colour
        jsr on_wood
        jsr find_tile
        ldy #0
        lda point_size
        bne big
        lda small_looks,x
cell:   sta glyph
        lda glyph_colour
        sta (colour_pointer),y
        jmp draw_glyph

big:    lda top_left_looks,x
        jsr cell
        iny
        lda top_right_looks,x
        jsr cell
        ldy #40
        lda bottom_left_looks,x
        jsr cell
        iny
        lda bottom_right_looks,x
        jmp cell
.endproc

.endscope
