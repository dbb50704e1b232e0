; Waiting for a key or for time to pass, and acting on a key.

DISK_ARROW_COLUMN = 38
DISK_ARROW_ROW    = 24

.segment "ZEROPAGE"
wait_hook:      .res 2                  ; work to finish before the program is idle, or 0; it sets carry when done

.segment "UI_BSS"
key_raw:        .res 1                  ; the last key, with its shift
wait_until:     .res 1

.segment "UI_CODE"

; Wait for a key. Meanwhile the engine works on whatever job it has.
; out:  A = the key, as from poll_key
; uses: X, Y
.proc wait_key
again:  jsr poll_key
        bne done
        sta busy_ticks
        lda fading
        bne again
        lda wait_hook + 1
        beq rest
        jsr hook
        bcc again
rest:   lda KEY_COUNT
        bne again
        jsr idle
        jmp again
hook:   jmp (wait_hook)
done:   rts
.endproc

; As wait_key, for a screen that follows the pointer: it also gets KEY_HOVER, and every KEY_CLICK as it is.
; uses: X, Y
.proc wait_pointing
        inc hover_wanted
        jsr wait_key
        dec hover_wanted
        rts
.endproc

.segment "UI_RAM"

; Turn an arrow at the end of the last line, where the next message wipes it out. The turning sign cannot serve, as
; sprites and the interrupt are off while the drive works.
; uses: A, X, Y
.proc show_disk_progress
        inc turn + 1
turn:   lda #0                          ; patched above
        and #3
        tax
        lda key_colour
        sta glyph_colour
        lda arrows,x
        ldx #DISK_ARROW_COLUMN
        ldy #DISK_ARROW_ROW
        jmp put_glyph
arrows: .byte GLYPH_MORE_UP, GLYPH_MORE, GLYPH_MORE_DOWN, GLYPH_LESS
.endproc

.segment "UI_CODE"

; The program comes here when the next step is the player's.
idle:   jmp engine_step

; Take a key if there is one. A click comes as the key that it stands for, and a typed point as RETURN on it.
; out:  A = PETSCII with letters unshifted, or 0 with the zero flag set
; uses: X, Y
.proc poll_key
        jsr fade_captures
        lda clock_running
        beq :+
        ldy #CLOCK_TICK
        jsr clock_call
:       php
        sei
        lda #0
        sta cursor_frozen
        jsr steer_cursor
        lda KEY_COUNT
        bne take
        ldx pointer_moved
        beq none
        ldx hover_wanted
        beq none
        sta pointer_moved
        jsr note_pointer
        lda #KEY_HOVER
none:   plp
done:   cmp #0
        rts

take:   inc cursor_frozen
        jsr take_key
        plp
        sta key_raw
        cmp #KEY_RIGHT_CLICK
        bne :+
        lda #'M'
:       cmp #KEY_CLICK
        bne letter
        ldx hover_wanted
        bne done
        jsr cursor_to_click
        lda #KEY_RETURN
        bcc done
        jsr clicked_key
letter: cmp #$C1
        bcc :+
        and #$7F
:       cmp #'a'
        bcc :+
        cmp #'z' + 1
        bcs :+
        and #$5F
:       cmp #'K'
        bne done
        ldx cursor_visible
        beq done
        ldx typing
        bne done
        jsr type_point
        jmp done
.endproc

; in:   A = fiftieths of a second, at most 127
; uses: A, X, Y
.proc wait_frames
        jsr start_timer
again:  jsr fade_captures
        jsr timer_running
        bmi again
        rts
.endproc

; in:   A = fiftieths of a second, at most 127
; uses: A
.proc start_timer
        clc
        adc ticks
        sta wait_until
        rts
.endproc

; out:  minus until the time has passed
; uses: A
.proc timer_running
        lda #0
        sta busy_ticks
        lda ticks
        cmp wait_until
        rts
.endproc

.segment "UI_RAM"

; Run the routine that a table has for a key. The table's address follows the call; its entries are made by `on_key`,
; and it ends in 0.
; in:   A = the key, which the routine also gets
; out:  what the routine gives; carry clear if there is none
; uses: A, X, Y
.proc dispatch_key
        sta key + 1
        jsr inline_word
        stax inline_pointer
        ldy #$FD
next:   iny
        iny
        iny
        clc
        lda (inline_pointer),y
        beq done
key:    cmp #0                          ; patched above
        bne next
        iny
        lda (inline_pointer),y
        sta jump + 1
        iny
        lda (inline_pointer),y
        sta jump + 2
        lda key + 1
jump:   jmp $FFFF                       ; patched above
done:   rts
.endproc
