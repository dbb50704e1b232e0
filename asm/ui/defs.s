; Constants, macros and zero page that every screen shares.

.include "generated/glyph_names.inc"
.include "generated/character_names.inc"

; The character screen, in video bank 3.
SCREEN_BASE     = $F400
GLYPH_BASE      = $F800
SCREEN_LEFT     = 24                    ; where a sprite has the screen's first pixel
SCREEN_TOP      = 50

; Bits of the sprites' registers.
FRAME_SPRITE    = %0001
STONE_SPRITE    = %0010
SIGN_SPRITE     = %0100
POINTER_SPRITE  = %1000

; A point's side is two half cells more than this.
POINT_SMALL     = 0
POINT_MEDIUM    = 1
POINT_BIG       = 2

INK_BLACK       = 0
INK_WHITE       = 1
INK_YELLOW      = 7

; Offsets into `windows`.
WINDOW_PANEL    = 0
WINDOW_MESSAGE  = 4
WINDOW_PAGE     = 8
WINDOW_KEYS     = 12
WINDOW_PROMPT   = 16                    ; blank on every screen that has a cursor
PANEL_LEFT      = 23

; The control codes of a string. build/text.py has the same list.
STYLE_NOTE      = 0                     ; in a string, TEXT_NOTE
STYLE_PLAIN     = 1
STYLE_HEADING   = 2
STYLE_SELECTED  = 3
STYLE_ALERT     = 4
STYLE_GOOD      = 5
TEXT_BLACK      = 6
TEXT_WHITE      = 7
TEXT_KEY        = 8
TEXT_TAB        = 9
TEXT_NEWLINE    = 10
TEXT_NUMBER     = 11
TEXT_HALF       = 12
TEXT_POINT      = 13
TEXT_COLOUR     = 14
TEXT_STRING     = 15
TEXT_NOTE       = 16

MARK_NONE       = 0
MARK_BLACK_SHADE = 1
MARK_WHITE_SHADE = 2
MARK_BLACK_AREA = 3
MARK_WHITE_AREA = 4
MARK_CIRCLE     = 5
MARK_TRIANGLE   = 6
MARK_CROSS      = 7
MARK_SQUARE     = 8
MARK_LETTER     = 9                     ; to 14
MARK_FADING     = 15                    ; a captured stone on its way out

; The KERNAL's key buffer, so that an emulator can type into it.
KEY_COUNT       = $C6
KEY_BUFFER      = $0277

KEY_CLICK       = $01                   ; the mouse's: see mouse.s
KEY_HOVER       = $02
KEY_STOP        = $03
KEY_RIGHT_CLICK = $04
KEY_LEVELS      = $06                   ; a click on "0-9"
KEY_RETURN      = $0D
KEY_DOWN        = $11
KEY_HOME        = $13
KEY_DELETE      = $14
KEY_RIGHT       = $1D
KEY_UP          = $91
KEY_LEFT        = $9D

; Offsets into `sounds`.
SOUND_STONE     = 0
SOUND_CAPTURE   = 6
SOUND_ATARI     = 12
SOUND_REFUSED   = 18
SOUND_GOOD      = 24
SOUND_TICK      = 30
SOUND_BELL      = 36

HUMAN_V_COMPUTER    = 0
COMPUTER_V_COMPUTER = 1
HUMAN_V_HUMAN       = 2

; Load an address or a word: A = low, X = high. Written `ldax #label` or `ldax variable`.
.macro ldax value
    .if .match(.left(1, {value}), #)
        lda #<(.right(.tcount({value}) - 1, {value}))
        ldx #>(.right(.tcount({value}) - 1, {value}))
    .else
        lda value
        ldx value + 1
    .endif
.endmacro

.macro stax variable
        sta variable
        stx variable + 1
.endmacro

; Print a string at the pen.
.macro print string
        jsr print_inline
        .word string
.endmacro

; Show a string in the message window.
.macro say string
        jsr say_inline
        .word string
.endmacro

; One entry of a table for dispatch_key.
.macro on_key key, routine
        .byte key
        .word routine
.endmacro

.segment "ZEROPAGE"
text_pointer:   .res 2
screen_pointer: .res 2                  ; these two always name the same cell
colour_pointer: .res 2
state_pointer:  .res 2                  ; a row of point_states
cell_pointer:   .res 2                  ; a row of go_board
inline_pointer: .res 2
cursor_pointer: .res 2                  ; the interrupt's own row of point_states
glyph_pointer:  .res 2
tile_x:         .res 1                  ; see screen/video.s
tile_y:         .res 1
tile_spans:     .res 1
tile_cell:      .res 1
point_size:     .res 1                  ; POINT_x
key_next:       .res 1                  ; in bit 7: the word being gathered is a key's name
shape_end:      .res 1
shape_hash:     .res 1
pool_slot:      .res 1
layer_at        = shape_end             ; a point is drawn before its cells are looked for
layer_ink       = shape_hash
pen_column:     .res 1
pen_row:        .res 1
pen_colour:     .res 1
glyph_colour:   .res 1
word_length:    .res 1
window_left:    .res 1
window_top:     .res 1
window_width:   .res 1
window_height:  .res 1
point_column:   .res 1                  ; the point being drawn
point_row:      .res 1
cursor_column:  .res 1
cursor_row:     .res 1
board_last:     .res 1                  ; the size less one
choice:         .res 1                  ; of the open list
text_colour:    .res 1
text_number:    .res 2
ticks:          .res 1                  ; fiftieths of a second
