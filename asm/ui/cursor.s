; The sprites: the cursor's frame (0), the stone in hand (1) and the thinking sign (2).
;
; The interrupt takes the arrow keys from the head of the key buffer and moves the cursor itself, so the cursor answers
; whatever the program is working on. Once the program has taken another key the cursor is frozen until it asks for
; the next, so a key always acts on the point where it was typed.

SPRITE_LEFT     = 24 - 10               ; the screen's corner, less the centre of a sprite's picture
SPRITE_TOP      = 50 - 10
THINKING_X      = SPRITE_LEFT + 8 * 37

.segment "UI_BSS"
cursor_visible: .res 1
cursor_stone:   .res 1                  ; GO_BLACK, GO_WHITE or 0
cursor_frozen:  .res 1
thinking:       .res 1                  ; the colour that is thinking, or 0

.segment "UI_CODE"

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

; uses: A
.proc cursor_hide
        lda #0
        sta cursor_visible
        sta $D015
        rts
.endproc

; Obey the arrows at the head of the key buffer, and place the sprites. Interrupts must be off.
; uses: A, X, Y
.proc steer_cursor
        jsr take_arrows
        ldx #0
        lda cursor_visible
        beq sign
        ldx #SPRITE_FIRST + SPRITE_SMALL_FRAME
        lda board_big
        beq :+
        ldx #SPRITE_FIRST + SPRITE_BIG_FRAME
:       stx SPRITE_SHAPES
        inx
        stx SPRITE_SHAPES + 1
        lda cursor_column
        ldx board_left
        jsr to_pixels
        adc #SPRITE_LEFT
        sta $D000
        sta $D002
        lda cursor_row
        ldx board_top
        jsr to_pixels
        adc #SPRITE_TOP
        sta $D001
        sta $D003

        ; The stone in hand would hide a stone or a mark, so there it gives way.
        ldy cursor_row
        lda state_rows_low,y
        sta cursor_pointer
        lda state_rows_high,y
        sta cursor_pointer + 1
        ldy cursor_column
        lda (cursor_pointer),y
        ldx #%001
        cmp #4 * (MARK_WHITE_SHADE + 1)
        bcs sign
        and #3
        bne sign
        ldy cursor_stone
        beq sign
        dey
        sty $D028
        ldx #%011

sign:   lda thinking
        beq enable
        lsr
        lda #SPRITE_TOP + 8 * 3 + 7
        bcs :+
        adc #8 * PLAYER_ROWS
:       sta $D005
        lda #<THINKING_X
        sta $D004
        lda ticks
        lsr
        lsr
        lsr
        and #3
        clc
        adc #SPRITE_FIRST + SPRITE_THINKING0
        sta SPRITE_SHAPES + 2
        lda wood_colour
        sta $D029
        lda #%100
        sta $D010
        txa
        ora #%100
        tax
enable: stx $D015
        rts

; A = a column or row, X = the cell where the first begins. Gives its centre in pixels, with carry clear.
to_pixels:
        stx first + 1
        ldy board_big
        beq :+
        asl
:       clc
first:  adc #0                          ; patched above
        asl
        asl
        asl
        ora centres,y
        rts
centres:
        .byte 3, 7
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
