; The raster interrupt: it keeps time, reads the keyboard, the joystick and the mouse into the key buffer, and moves the cursor.

REPEAT_DELAY    = 15                    ; in ticks
REPEAT_RATE     = 4
MENU_HOLD       = 25                    ; FIRE held this long asks for the menu
JOYSTICK_ROW    = 8                     ; the joystick is read as a ninth row of keys
FIRE_BIT        = $10

.segment "UI_BSS"
; Clear bits are keys that are down, so a key held since before the start is not typed.
key_rows:       .res 9
fresh_rows:     .res 9
all_keys:       .res 1                  ; the rows combined, as the last frame saw them
phantoms:       .res 1                  ; non-zero while a joystick pulls the matrix down
key_column:     .res 1
repeat_key:     .res 1                  ; 0 if none
repeat_row:     .res 1
repeat_bit:     .res 1
repeat_time:    .res 1
fire_time:      .res 1                  ; ticks that FIRE has been down
shift_wanted:   .res 1                  ; bit 7: SHIFT sets that bit of any key, for an editor of text
ntsc_frames:    .res 1

.segment "UI_CODE"

bit_masks:
        .byte $01, $02, $04, $08, $10, $20, $40, $80

; PETSCII by row and column; 0 for the keys that only modify others, and for those without a use.
key_codes:
        .byte KEY_DELETE, KEY_RETURN, KEY_RIGHT, $88, $85, $86, $87, KEY_DOWN
        .byte "3WA4ZSE", 0
        .byte "5RD6CFTX"
        .byte "7YG8BHUV"
        .byte "9IJ0MKON"
        .byte "+PL-.:@,"
        .byte 0, "*;", KEY_HOME, 0, "=", 0, "/"
        .byte "1", 0, 0, "2 ", 0, "Q", KEY_STOP
        .byte KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT

; Set up the keyboard's ports and start the interrupt, and what stands in for its sign while the drive works.
; uses: A, X
.proc start_interrupt
        ldax #interrupt
        stax IRQ_VECTOR
        ldax #show_disk_progress
        stax disk_progress + 1
        ldx #$FF
        stx CIA1_DIRECTION_A
        inx
        stx CIA1_DIRECTION_B
        stx KEY_COUNT
        lda #251                        ; below the picture, so that a sprite never tears
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_FLAGS
        sta VIC_IRQ_MASK
        cli
        rts
.endproc

.segment "UI_RAM"

; Once a frame. It keeps every register and the banking.
.proc interrupt
        pha
        txa
        pha
        tya
        pha
pushed: lda PORT                        ; the KERNAL, when it is banked in, has done the rest
        pha
        lda #BANK_PROGRAM
        sta PORT
        .assert ::BANK_PROGRAM & 1, error, "it acknowledges the interrupt too"
        sta VIC_IRQ_FLAGS
        call_in_program_bank each_frame
        pla
        sta PORT
        pla
        tay
        pla
        tax
        pla
        rti
.endproc

.segment "UI_CODE"

; The interrupt's work.
; uses: A, X, Y
.proc each_frame
        lda SID_POT_X
        cmp #$FF                        ; as it reads with nothing plugged in
        beq :+
        jsr read_mouse
:       jsr scan_keys
        lda #MOUSE_PORT
        sta CIA1_PORT_A
        lda system_ntsc
        beq tick
        dec ntsc_frames                 ; five ticks in six frames
        bpl tick
        lda #5
        sta ntsc_frames
        bne move                        ; always
tick:   inc ticks
        lda busy_ticks
        cmp #BUSY_TICKS
        bcs :+
        inc busy_ticks
:       jsr time_keys
move:   jmp steer_cursor
.endproc

; Queue each key and joystick direction that has gone down since the last frame.
; uses: A, X, Y
.proc scan_keys
        lda #$FF
        sta CIA1_PORT_A
        ldy CIA1_PORT_B
        lda CIA1_PORT_A
        ora #$E0
        sta fresh_rows + JOYSTICK_ROW
        ; Mostly nothing is down or has been, and then the engine can have the time.
        ldx #0
        stx CIA1_PORT_A
        and CIA1_PORT_B
        tax
        and all_keys
        stx all_keys
        cmp #$FF
        beq done
        ldx #7
read:   lda bit_masks,x
        eor #$FF
        sta CIA1_PORT_A
        lda CIA1_PORT_B
        sta fresh_rows,x
        dex
        bpl read
        stx CIA1_PORT_A
        ; A joystick in either port can pull the matrix down with no row selected, which would type phantom keys.
        ; It may have been let go, or pushed, while the rows were read.
        tya
        and CIA1_PORT_B
        tay
        iny
        beq :+
        inx
        stx all_keys                    ; look again in the next frame
:       ldx #JOYSTICK_ROW
row:    lda fresh_rows,x
        cmp key_rows,x
        bne changed
next:   cpy #0
        bne done
        dex
        bpl row
done:   rts

changed:
        eor #$FF
        and key_rows,x
        cpx #JOYSTICK_ROW
        bne :+
        and #$0F
:       pha
        lda fresh_rows,x
        sta key_rows,x
        pla
        sty phantoms
        ldy #0
column: lsr
        bcc :+
        pha
        jsr key_went_down
        pla
:       iny
        cmp #0
        bne column
        ldy phantoms
        jmp next
.endproc

; in:   X = row, Y = column
; uses: A
.proc key_went_down
        sty key_column
        txa
        asl
        asl
        asl
        ora key_column
        tay
        lda key_codes,y
        ldy key_column
        cmp #0
        beq done
        cpx #JOYSTICK_ROW
        beq typed
        bit fresh_rows + 1              ; left shift
        bpl shifted
        pha
        lda fresh_rows + 6              ; right shift
        and #$10
        cmp #$10
        pla
        bcs typed
shifted:
        bit shift_wanted
        bmi shift
        cmp #'/'
        bne :+
        lda #'?'
:       cmp #'A'
        bcs shift
        cmp #KEY_DOWN
        beq shift
        cmp #KEY_RIGHT
        bne typed
shift:  ora #$80
typed:  sta repeat_key
        stx repeat_row
        lda bit_masks,y
        sta repeat_bit
        lda #REPEAT_DELAY
        sta repeat_time
        lda repeat_key
        jmp queue_key
done:   rts
.endproc

; Once a tick: tell a tap on FIRE from a long press, and repeat a held key.
; uses: A, X
.proc time_keys
        ldx fire_time
        lda key_rows + JOYSTICK_ROW
        and #FIRE_BIT
        bne released
        cpx #MENU_HOLD
        beq repeat
        inc fire_time
        lda #KEY_RIGHT_CLICK            ; which comes as M, but is no letter where one is typing
        cpx #MENU_HOLD - 1
        jeq queue_key
        bne repeat                      ; always
released:
        lda #0
        sta fire_time
        dex
        lda #KEY_RETURN
        cpx #MENU_HOLD - 1
        jcc queue_key

repeat: ldx repeat_row
        lda key_rows,x
        and repeat_bit
        bne done
        dec repeat_time
        bne done
        lda #REPEAT_RATE
        sta repeat_time
        lda KEY_COUNT                   ; repeats never pile up, so letting go stops at once
        bne done
        lda repeat_key
        and #$7F
        ldx #4
find:   cmp repeating,x
        beq again
        dex
        bpl find
done:   rts
again:  lda repeat_key
        jmp queue_key
repeating:
        .byte KEY_DOWN, KEY_RIGHT, KEY_DELETE, "UY"
.endproc

.segment "UI_RAM"

; Add a key to the buffer, unless it is full. Interrupts must be off.
; in:   A
; uses: nothing
.proc queue_key
        stx saved_x + 1
        ldx KEY_COUNT
        cpx #10
        bcs saved_x
        sta KEY_BUFFER,x
        inc KEY_COUNT
saved_x:
        ldx #0                          ; patched above
        rts
.endproc

.segment "UI_CODE"

; Take the oldest key from the buffer, which must hold one. Interrupts must be off.
; out:  A
; uses: X, Y
.proc take_key
        ldy KEY_BUFFER
        ldx #0
shift:  lda KEY_BUFFER + 1,x
        sta KEY_BUFFER,x
        inx
        cpx #9
        bne shift
        dec KEY_COUNT
        tya
        rts
.endproc
