; The disk's cells are characters: it has no room for a bitmap. ui/screen/video.s lists the routines.

SPRITE_SHAPES = SCREEN_BASE + 1016

.segment "SCREEN"
        .assert * = SCREEN_BASE, error, "the screen has moved"
        .res 1024

.segment "GLYPHS"
        .assert * = GLYPH_BASE, error, "the glyphs have moved"
        .incbin "generated/characters.bin"

show_cells       = characters::show_cells
blank_cells      = characters::blank_cells
blank_characters = characters::blank_cells
put_blanks       = characters::put_blanks
put_cell         = characters::put_cell
put_tile_cell    = characters::put_tile_cell
put_wooden_cell  = characters::put_wooden_cell
copy_glyph       = characters::copy_glyph
read_cell        = characters::read_cell
paint_look       = characters::paint_look

; The video chip reads SPRITE_SHAPES where they are.
.macro show_sprite_shapes
.endmacro
