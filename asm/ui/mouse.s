; A 1351 mouse in port 1. The interrupt moves its pointer, and puts its clicks in the key buffer; the program turns a
; click into the key that it stands for. The left button is a point, a line of a list or a key's name. The right is M.

LEFT_BUTTON  = $10
RIGHT_BUTTON = $01
MOUSE_PORT   = $7F                      ; in CIA1_PORT_A: the sound chip measures port 1
CLICK_GAP    = 7                        ; the most blanks between a key's name and a click on its meaning

.segment "UI_BSS"
pointer_sprite: .res 1                  ; its bit, once the mouse has moved
pointer_moved:  .res 1                  ; non-zero until the program has seen where to
mouse_counts:   .res 2                  ; the readings that the pointer's place accounts for
mouse_buttons:  .res 1                  ; a set bit is down
click_x:        .res 1                  ; in half cells: where the pointer was at a KEY_CLICK or a KEY_HOVER
click_y:        .res 1
hover_wanted:   .res 1

.segment "UI_RAM"
pointer_x:      .byte 80                ; in pairs of pixels
pointer_y:      .byte 100

.segment "UI_CODE"

; Once a frame, before the keyboard's scan disturbs the readings, if there is a mouse.
; uses: A, X, Y
.proc read_mouse
        ldx #1
axis:   jsr follow_axis
        dex
        bpl axis
        lda pointer_sprite              ; until it moves it may be a joystick, or paddles
        beq done
        lda pointer_x
        asl
        bcs :+
        cmp #256 - SCREEN_LEFT
:       pha
        lda VIC_SPRITES_X8
        and #<~POINTER_SPRITE
        bcc :+
        ora #POINTER_SPRITE
:       sta VIC_SPRITES_X8
        pla
        clc
        adc #SCREEN_LEFT
        sta VIC_SPRITE_X + 6
        lda pointer_y
        clc
        adc #SCREEN_TOP
        sta VIC_SPRITE_Y + 6

        stx CIA1_PORT_A                 ; no row of keys, so that none is taken for a button
        lda CIA1_PORT_B
        eor #$FF
        tax
        eor mouse_buttons
        stx mouse_buttons
        and mouse_buttons
        ldx KEY_COUNT                   ; there is room to remember the place of only one
        bne done
        lsr
        .assert ::RIGHT_BUTTON = 1, error, "shifted out"
        bcs right
        and #LEFT_BUTTON >> 1
        beq done
        jsr note_pointer
        lda #KEY_CLICK
        jmp queue_key
right:  lda #KEY_RIGHT_CLICK
        jmp queue_key
done:   rts
.endproc

; Move the pointer by as many whole steps as the mouse has gone. A reading counts half pixels modulo 128, and its lowest
; bit is noise, which is why the remainder is left for later.
; in:   X = 0 across, 1 down
; uses: A, Y
.proc follow_axis
        lda SID_POT_X,x
        sec
        sbc mouse_counts,x
        asl
        bmi back
        cmp steps,x
        bcc done
        lda #1
        ldy ups,x
        bne step                        ; always
back:   clc
        adc steps,x
        beq :+
        bpl done
:       lda #$FF
        ldy downs,x
step:   eor flips,x                     ; the mouse counts upwards
        clc
        adc pointer_x,x
        cmp limits,x
        bcs :+
        sta pointer_x,x
:       tya
        clc
        adc mouse_counts,x
        sta mouse_counts,x
        lda #POINTER_SPRITE
        sta pointer_sprite
        sta pointer_moved
        bne follow_axis                 ; always
done:   rts
steps:  .byte 8, 4                      ; doubled
ups:    .byte 4, 2
downs:  .byte <-4, <-2
flips:  .byte 0, $FE
limits: .byte 160, 200
.endproc

; uses: A
.proc note_pointer
        lda pointer_x
        lsr
        sta click_x
        lda pointer_y
        lsr
        lsr
        sta click_y
        rts
.endproc

; Put the cursor on the point at click_x, click_y.
; out:  carry set if there is no cursor, or no point there
; uses: A, X, Y
.proc cursor_to_click
        sec
        lda cursor_visible
        beq done
        ldy #1
        jsr line
        bcs done
        txa
        pha
        dey
        jsr line
        pla
        bcs done
        stx cursor_column
        sta cursor_row
done:   rts

line:   lda click_x,y
        sec
        sbc grid_left,y
        ldx #$FF
:       inx
        cmp line_offsets + 1,x
        bcc found
        cpx board_last
        bcc :-
found:  rts
.endproc

; Find the key whose name was clicked, or whose meaning: the nearest name to the left on that line.
; out:  A = the key, or KEY_CLICK
; uses: X, Y
.proc clicked_key
        lda click_y
        lsr
        tay
        lda #0
        jsr find_cell
        lda click_x
        lsr
        tay
        ldx #CLICK_GAP
seek:   jsr in_name
        beq start
        jsr read_cell
        cmp #' '
        bcc none
        bne :+
        dex
        bmi none
:       cmp #POOL_FIRST
        bcs none
        dey
        bpl seek
none:   lda #KEY_CLICK
        rts

start:  dey
        bmi :+
        jsr in_name
        beq start
:       iny
        iny
        jsr in_name
        beq word
        dey
        jsr read_cell
        rts
word:   iny
        jsr read_cell
        ldx #keys - thirds - 1
:       cmp thirds,x
        beq :+
        dex
        bne :-
:       lda keys,x
        rts

; The zero flag is set if cell Y is part of a key's name.
in_name:
        jsr read_cell
        cmp #' '
        bcc :+
        cmp #POOL_FIRST                 ; a bar may have the keys' colour, but not the font's glyphs
        bcc letter
        lda #1
:       rts
letter: lda (colour_pointer),y
        eor key_colour
        and #15
        rts

; A longer name is known by its third character: RETURN or FIRE, LEFT, RIGHT, UP, DOWN, SPACE, STOP and 0-9.
thirds: .byte "TFG WAO9"
keys:   .byte KEY_RETURN, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, ' ', KEY_STOP, KEY_LEVELS
.endproc
