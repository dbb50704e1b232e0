; The sprites: the cursor's frame (0), the stone in hand (1), the turning sign (2) and the mouse's pointer (3).
;
; The interrupt takes the arrow keys from the head of the key buffer and moves the cursor itself, so the cursor answers
; whatever the program is working on. Once the program has taken another key the cursor is frozen until it asks for
; the next, so a key always acts on the point where it was typed.
;
; The sign turns beside the bowl of a computer that is thinking. It also appears by itself, in the bottom corner, when
; the program has been busy for a while with anything else.

SPRITE_LEFT     = SCREEN_LEFT - 10      ; less the centre of a sprite's picture
SPRITE_TOP      = SCREEN_TOP - 10
SPRITE_FIRST    = <(sprites / 64)
SIGN_X          = SPRITE_LEFT + 8 * 38
BUSY_TICKS      = 40

.segment "UI_BSS"
cursor_visible: .res 1
cursor_stone:   .res 1                  ; GO_BLACK, GO_WHITE or 0
cursor_frozen:  .res 1
thinking:       .res 1                  ; the colour that is thinking, or 0
busy_ticks:     .res 1                  ; since the program last waited for the player or the clock, up to BUSY_TICKS

.segment "UI_CODE"

; Give the sprites the scheme's colours, and what else does not change.
; uses: A
.proc colour_sprites
        lda #INK_YELLOW
        sta VIC_SPRITE_COLOUR
        lda wood_colour
        sta VIC_SPRITE_COLOUR + 2
        lda #INK_WHITE
        sta VIC_SPRITE_COLOUR + 3
        lda #INK_BLACK
        sta VIC_SPRITE_SHARED
        lda #POINTER_SPRITE
        sta VIC_SPRITES_MULTI
        lda #SPRITE_FIRST + SPRITE_POINTER
        sta SPRITE_SHAPES + 3
        lda #<SIGN_X
        sta VIC_SPRITE_X + 4
        lda #SIGN_SPRITE
        sta VIC_SPRITES_X8
        rts
.endproc

; Show the cursor, which then takes the arrow keys.
; in:   A = GO_BLACK or GO_WHITE for a stone in hand, 0 for the frame alone
; uses: A, X, Y
.proc cursor_show
        sta cursor_stone
        lda #1
        sta cursor_visible
        ldx cursor_column
        ldy cursor_row
.endproc                                ; falls through

; Put the cursor on a point, or in the centre if that is off the board.
; in:   X = column, Y = row
; uses: A, X, Y
.proc cursor_move
        cpx go_size
        bcs centre
        cpy go_size
        bcc move
centre: lda go_size
        lsr
        tax
        tay
move:   stx cursor_column
        sty cursor_row
        rts
.endproc

; out:  A = 0
; uses: nothing
.proc cursor_hide
        lda pointer_sprite
        sta VIC_SPRITES_ON
        lda #0
        sta cursor_visible
        rts
.endproc

; Obey the arrows at the head of the key buffer and the mouse, and place the sprites. Interrupts must be off.
; uses: A, X, Y
.proc steer_cursor
        jsr take_arrows
        ldx #0
        lda cursor_visible
        beq sign
        lda pointer_moved
        beq place
        lda cursor_frozen
        ora KEY_COUNT
        bne place
        sta pointer_moved
        jsr note_pointer
        jsr cursor_to_click

place:  lda point_size
        asl
        adc #SPRITE_FIRST + SPRITE_SMALL_FRAME
        sta SPRITE_SHAPES
        adc #1
        sta SPRITE_SHAPES + 1
        ldx #1
axis:   ldy cursor_column,x
        lda line_offsets,y
        clc
        adc grid_left,x
        asl
        adc point_size                  ; to its centre, which is 3, 5 or 7 pixels in
        asl
        adc centres,x
        sta VIC_SPRITE_X,x
        sta VIC_SPRITE_X + 2,x
        dex
        bpl axis

        ; The stone in hand would hide a stone or a mark, so there it gives way.
        ldy cursor_row
        lda state_rows_low,y
        sta cursor_pointer
        lda state_rows_high,y
        sta cursor_pointer + 1
        ldy cursor_column
        lda (cursor_pointer),y
        ldx #FRAME_SPRITE
        cmp #4 * (MARK_WHITE_SHADE + 1)
        bcs sign
        and #3
        bne sign
        ldy cursor_stone
        beq sign
        dey
        sty VIC_SPRITE_COLOUR + 1
        ldx #FRAME_SPRITE | STONE_SPRITE

sign:   lda thinking
        bne beside_bowl
        lda busy_ticks
        cmp #BUSY_TICKS
        bcc enable
        lda #SPRITE_TOP + 8 * 24
        bne turn                        ; always
beside_bowl:
        lsr
        lda #SPRITE_TOP + 8 * 4
        bcs turn
        adc #8 * PLAYER_ROWS
turn:   sta VIC_SPRITE_Y + 4
        lda ticks
        lsr
        lsr
        lsr
        and #3
        clc
        adc #SPRITE_FIRST + SPRITE_THINKING0
        sta SPRITE_SHAPES + 2
        txa
        ora #SIGN_SPRITE
        tax
enable: txa
        ora pointer_sprite
        sta VIC_SPRITES_ON
        show_sprite_shapes
        rts
centres:
        .byte SPRITE_LEFT + 3, SPRITE_TOP + 3
.endproc

; Interrupts must be off.
; uses: A, X, Y
.proc take_arrows
next:   lda cursor_frozen
        bne done
        lda cursor_visible
        beq done
        lda KEY_COUNT
        beq done
        ldx #0                          ; cursor_column, then cursor_row
        lda KEY_BUFFER
        and #$7F
        cmp #KEY_RIGHT
        beq arrow
        inx
        cmp #KEY_DOWN
        bne done
arrow:  ldy cursor_column,x
        iny
        bit KEY_BUFFER
        bpl :+
        dey
        dey
:       cpy go_size
        bcs :+                          ; it stops at the edge
        sty cursor_column,x
:       jsr take_key
        jmp next
done:   rts
.endproc
