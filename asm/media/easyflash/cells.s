; The cartridge's cells are those of a hires bitmap. Medium points share cells, which then need more than two colours, so
; a screen with those is made of characters, in the bitmap's own memory. ui/screen/video.s lists the routines.

.include "bitmap.s"

.segment "UI_BSS"
characters_shown: .res 1                ; in bit 7
SPRITE_SHAPES:  .res 4

.segment "UI_CODE"

.macro in_either_mode routine
        bit characters_shown
        jmi characters::routine
        jmp bitmap::routine
.endmacro

; Pass SPRITE_SHAPES on to where the video chip reads them.
; uses: A, Y
.macro show_sprite_shapes
        jsr copy_sprite_shapes
.endmacro

; in:   as characters::show_cells
; uses: A
.proc show_cells
        in_either_mode show_cells
.endproc

; in:   as characters::put_blanks
; uses: A, Y
.proc put_blanks
        in_either_mode put_blanks
.endproc

; in:   as characters::put_cell
; uses: A
.proc put_cell
        in_either_mode put_cell
.endproc

; in:   as characters::put_tile_cell
; uses: A, X
.proc put_tile_cell
        in_either_mode put_tile_cell
.endproc

; in:   as characters::put_wooden_cell
; uses: A, X, glyph_colour
.proc put_wooden_cell
        in_either_mode put_wooden_cell
.endproc

; in:   as characters::copy_glyph
; uses: A, X, Y
.proc copy_glyph
        in_either_mode copy_glyph
.endproc

; in:   Y = a cell's offset
; out:  A = its glyph
; uses: nothing
.proc read_cell
        in_either_mode read_cell
.endproc

; in:   as characters::paint_look
; uses: A, X, Y, glyph_colour
.proc paint_look
        in_either_mode paint_look
.endproc

; Blank the screen, in the mode that suits point_size.
; uses: A, X
.proc blank_cells
        lda point_size
        cmp #POINT_MEDIUM
        jeq blank_characters
        jsr bitmap::blank_cells
        bit characters_shown
        bpl done
        lsr characters_shown
        jsr bitmap::forget_glyphs
        jmp bitmap::show_cells
done:   rts
.endproc

.segment "UI_RAM"

; Blank the screen, and make it one of characters. A blank bitmap hides their memory while it is being filled.
; uses: A, X
.proc blank_characters
        bit characters_shown
        jmi characters::blank_cells
        jsr bitmap::blank_cells
        video_in
copy:   lda coarse_furniture,x
        sta GLYPH_BASE,x
    .repeat 3, page
        lda bitmap::glyphs + 256 + 256 * page,x
        sta GLYPH_BASE + 256 + 256 * page,x
    .endrepeat
        inx
        bne copy
        video_out
        jsr characters::blank_cells
        sec
        ror characters_shown
        jmp characters::show_cells
.endproc

; The interrupt's.
; uses: A, Y
.proc copy_sprite_shapes
        ldy #3
        video_in
next:   lda SPRITE_SHAPES,y
        sta bitmap::colours + 1016,y
        bit characters_shown
        bpl :+
        sta SCREEN_BASE + 1016,y
:       dey
        bpl next
        video_out
        rts
.endproc

.segment "GLYPHS"
coarse_furniture:
        .incbin "generated/characters.bin", 0, 256
