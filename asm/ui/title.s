; The title: a hires bitmap in video bank 0, with five lines of text under the picture.
;
; The text is printed on the ordinary screen and copied into the bitmap, so it can depend on whether a game was restored.

TITLE_BITMAP  = $2000                   ; the one place in bank 0 that the character ROM does not hide
TITLE_MATRIX  = $0400
PICTURE_CELLS = 20 * 40

.segment "UI_BSS"
title_shown:    .res 1

.segment "UI_CODE"

; Show the title, restore what Q saved, and wait for a key, which is left pending. The screen is left switched off.
; The cartridge shows the picture first, because a drive takes seconds to say whether anything was saved. From a disk
; that would only mean loading it twice.
; uses: A, X, Y
.proc run_title
        bit stream_source
        bpl restore
        jsr show_title
:       lda ticks                       ; a drive that was reset with us tests itself for over a second. It would miss
        cmp #DRIVE_START_TICKS          ; a call in that time, and the KERNAL would wait for ever
        bcc :-
restore:
        jsr session_restore
        bcs :+
        jsr drop_game
:       lda title_shown
        bne wait
        jsr show_title                  ; not there yet, or overwritten by restoring
        bcs late
wait:   jsr wait_at_title
late:   jmp late_finish
done:   rts
.endproc

; out:  carry set if it could not be loaded
; uses: A, X, Y
.proc show_title
        lda #OVERLAY_TITLE
        jsr overlay_load
        bcs run_title::done
        jsr draw_title
        clc
        rts
.endproc

; If the title is showing, go back to a blank character screen, switched off.
; uses: A, X, Y
.proc hide_title
        lda title_shown
        beq run_title::done
        dec title_shown
        jsr switch_screen_off
        lda CIA2_PORT_A
        and #%11111100
        sta CIA2_PORT_A
        jsr set_video
        jmp clear_screen
.endproc

; Do it between two pictures, so that the change of mode is not seen.
; uses: A
.proc switch_screen_off
        lda ticks
:       cmp ticks
        beq :-
        lda #$0B
        sta VIC_CONTROL
        rts
.endproc

.segment "TITLE_CODE"

title_colours:
        .incbin "generated/title_colours.bin"
        .res 1016 - PICTURE_CELLS
        .byte 0, 0, <(title_sprites / 64), <(title_sprites / 64 + 1), 0, 0, 0, 0
        .assert * = TITLE_BITMAP, error, "the title's room must start 1K below its bitmap"
        .incbin "generated/title_bitmap.bin"
title_lines:
        .res 8 * (1000 - PICTURE_CELLS)
title_sprites:                          ; the video chip cannot see the others from here
        .incbin "generated/sprites.bin", 64 * SPRITE_THINKING0, 64
        .incbin "generated/sprites.bin", 64 * SPRITE_POINTER, 64

.include "generated/text/title.inc"

; uses: A, X, Y
.proc draw_title
        jsr clear_screen
        jsr blank_characters
        ldax #name_window
        jsr set_window
        print words_title
        ldax #keys_window
        jsr set_window
        ldax #words_title_start
        ldy path_step
        beq :+
        ldy #1
:       jsr print_item
        print words_title_keys
        ldax #words_title_menu
        ldy game_on
        jsr print_item
        jsr copy_title_text
        jmp show_bitmap
name_window:
        .byte 7, 7, 30, 3
keys_window:
        .byte 1, 20, 38, 5
.endproc

; Wait for the first key, whose timing gives the game number.
; uses: A, X, Y
.proc wait_at_title
        ldax #count_time
        stax wait_hook
        jsr wait_key
        ldx #0
        stx wait_hook + 1
        cmp #KEY_CLICK
        bne :+
        lda #KEY_RETURN
:       cmp #KEY_UP                     ; the joystick's way to the first choice
        bne :+
        lda #'F'
:       ldx game_on
        beq first
        cmp #KEY_RETURN                 ; that only goes back to the restored game
        bne pend
        beq leave                       ; always
first:  ldx game_number_fixed
        bne pend
        inc game_number_fixed
        tay
        lda waited
        eor VIC_RASTER                  ; varies even if the key was held while the drive was busy
        sta game_number
        tya
        ldx waited + 1
        stx game_number + 1
pend:   sta pending_key
leave:  jsr late_wait
        jsr hide_title
        jmp late_place_referee

count_time:
        jsr late_step
        inc waited
        bne :+
        inc waited + 1
:       sec
        rts
waited: .word 0
.endproc

; uses: A, X
.proc show_bitmap
        jsr switch_screen_off
        ldx #1
        stx title_shown
        dex
        stx VIC_BORDER
copy:
    .repeat 4, page
        lda title_colours + 256 * page,x
        sta TITLE_MATRIX + 256 * page,x
    .endrepeat
        inx
        bne copy
        lda CIA2_PORT_A                 ; the other bits are the serial bus
        ora #%00000011
        sta CIA2_PORT_A
        lda #(TITLE_MATRIX >> 6) | (TITLE_BITMAP >> 10)
        sta VIC_MEMORY
        lda #$08
        sta VIC_COLUMNS
        lda #$3B
        sta VIC_CONTROL
        rts
.endproc

; Copy the screen's last five lines into the bitmap: white on black whatever the scheme, and the keys yellow.
; uses: A, X, Y
.proc copy_title_text
        ldax #title_lines
        stax screen_pointer
        ldx #0
cell:   ldy #INK_WHITE << 4
        lda COLOUR_RAM + PICTURE_CELLS,x
        eor key_colour
        and #15
        bne :+
        ldy #INK_YELLOW << 4
:       tya
        sta title_colours + PICTURE_CELLS,x
        video_in
        lda SCREEN_BASE + PICTURE_CELLS,x
        jsr characters::find_glyph
        ldy #7
line:   lda (glyph_pointer),y
        sta (screen_pointer),y
        dey
        bpl line
        video_out
        lda screen_pointer
        clc
        adc #8
        sta screen_pointer
        bcc :+
        inc screen_pointer + 1
:       inx
        cpx #1000 - PICTURE_CELLS
        bne cell
        rts
.endproc

.include "medium/late.s"
