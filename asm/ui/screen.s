; The video chip, the colour schemes and single cells.

.segment "SPRITES"
        .assert * = SPRITE_BASE, error, "the sprites have moved"
        .incbin "generated/sprites.bin"

.segment "SCREEN"
        .assert * = SCREEN_BASE, error, "the screen has moved"
        .res 1024

.segment "GLYPHS"
        .assert * = GLYPH_BASE, error, "the glyphs have moved"
        .incbin "generated/glyphs.bin"

.segment "UI_BSS"
; The scheme in use, in the order of `schemes`.
wood_colour:    .res 1
table_colour:   .res 1                  ; STYLE_PLAIN; the other styles follow
                .res 4
edge_colour:    .res 1

.segment "UI_CODE"

SCHEME_SIZE = 7
SCHEME_COUNT = 4
;            wood table heading selected alert good edge
schemes:
        .byte  8,    0,     7,      1,     7,   13,   9      ; walnut
        .byte  8,    1,     0,      7,     7,   13,   9      ; paper
        .byte 12,    0,    11,      6,     2,    9,  11      ; slate
        .byte 14,    0,     6,      1,     2,    9,   6      ; ocean

screen_rows_low:
    .repeat 25, row
        .byte <(SCREEN_BASE + 40 * row)
    .endrepeat
screen_rows_high:
    .repeat 25, row
        .byte >(SCREEN_BASE + 40 * row)
    .endrepeat

; Show the character screen in the chosen colours.
; uses: A, X, Y
.proc set_video
        lda colour_scheme
        asl
        asl
        asl
        sec
        sbc colour_scheme
        .assert ::SCHEME_SIZE = 7, error, "set_video multiplies by 7"
        tax
        ldy #0
copy:   lda schemes,x
        sta wood_colour,y
        inx
        iny
        cpy #SCHEME_SIZE
        bne copy
        lda table_colour
        sta $D020
        lda wood_colour
        sta $D021
        lda #((SCREEN_BASE - $C000) >> 6) | ((GLYPH_BASE - $C000) >> 10)
        sta $D018
        lda #$08
        sta $D016
        lda #INK_YELLOW                 ; the cursor's frame
        sta $D027
        rts
.endproc

; Point screen_pointer and colour_pointer at a cell.
; in:   A = column, Y = row
; uses: A
.macro aim_at_cell
        clc
        adc screen_rows_low,y
        sta screen_pointer
        sta colour_pointer
        lda screen_rows_high,y
        adc #0
        sta screen_pointer + 1
        eor #>(SCREEN_BASE ^ COLOUR_BASE)
        sta colour_pointer + 1
.endmacro

; The same as a routine.
; out:  carry clear
.proc find_cell
        aim_at_cell
        rts
.endproc

; Put one glyph on the screen.
; in:   A = glyph, X = column, Y = row, glyph_colour
; uses: A
.proc put_glyph
        sty row + 1
        pha
        txa
        jsr find_cell
        pla
        ldy #0
        sta (screen_pointer),y
        lda glyph_colour
        sta (colour_pointer),y
row:    ldy #0                          ; patched above
        rts
.endproc

; Blank the screen, and take away the sprites.
; uses: A, X
.proc clear_screen
        jsr cursor_hide
        ldx #0
        stx fading
        stx thinking
loop:   lda #' '
    .repeat 4, quarter
        sta SCREEN_BASE + 250 * quarter,x
    .endrepeat
        lda table_colour
    .repeat 4, quarter
        sta COLOUR_BASE + 250 * quarter,x
    .endrepeat
        inx
        cpx #250
        bne loop
        rts
.endproc
