; The title: a hires bitmap in video bank 0, with five lines of text under the picture.
;
; The text is printed on the ordinary screen and copied into the bitmap, so it can depend on whether a game was restored.

TITLE_BITMAP  = $2000                   ; the one place in bank 0 that the character ROM does not hide
TITLE_MATRIX  = $0400
PICTURE_CELLS = 20 * 40

.segment "UI_CODE"

; Show the title, restore what Q saved, and wait for a key, which is left pending. The screen is left switched off.
; The cartridge shows the picture first, because a drive takes seconds to say whether anything was saved. From a disk
; that would only mean loading it twice.
; uses: A, X, Y
.proc run_title
        bit stream_source
        bpl :+
        jsr show_title
:       jsr session_restore
        bcs :+
        jsr drop_game
:       jsr title_showing
        bne wait
        jsr show_title                  ; not there yet, or overwritten by restoring
        bcs done
wait:   jmp wait_at_title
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

; out:  zero flag clear if the screen is the title's bitmap
; uses: A
.proc title_showing
        lda $D011
        and #$20
        rts
.endproc

; If the title is showing, go back to a blank character screen, switched off.
; uses: A, X, Y
.proc hide_title
        jsr title_showing
        beq run_title::done
        jsr switch_screen_off
        lda $DD00
        and #%11111100
        sta $DD00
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
        sta $D011
        rts
.endproc

.segment "TITLE_CODE"

title_colours:
        .incbin "generated/title_colours.bin"
    .repeat 5, row
        .res 40, (row = 1) * INK_WHITE + (row = 2 || row = 3) * 8 + (row = 4) * INK_YELLOW
    .endrepeat
        .res 24
        .assert * = TITLE_BITMAP, error, "the title's room must start 1K below its bitmap"
        .incbin "generated/title_bitmap.bin"
title_lines:
        .res 8 * (1000 - PICTURE_CELLS)

.include "generated/text/title.inc"

; uses: A, X, Y
.proc draw_title
        jsr clear_screen
        ldax #name_window
        jsr set_window
        print words_title
        ldax #keys_window
        jsr set_window
        print words_title_keys
        ldax #words_title_menu
        ldy game_on
        jsr print_item
        jsr copy_title_text
        jmp show_bitmap
name_window:
        .byte 7, 7, 30, 3
keys_window:
        .byte 1, 21, 38, 4
.endproc

; Wait for the first key, whose timing gives the game number.
; uses: A, X, Y
.proc wait_at_title
        ldax #count_time
        stax wait_hook
        jsr wait_key
        ldx #0
        stx wait_hook + 1
        ldx game_on
        beq first
        cmp #KEY_RETURN                 ; that only goes back to the restored game
        bne pend
        beq leave                       ; always
first:  ldx game_number_fixed
        bne pend
        inc game_number_fixed
        tay
        lda waited
        eor $D012                       ; varies even if the key was held while the drive was busy
        sta game_number
        tya
        ldx waited + 1
        stx game_number + 1
pend:   sta pending_key
leave:  jmp hide_title

count_time:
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
        ldx #0
        stx $D020
copy:
    .repeat 4, page
        lda title_colours + 256 * page,x
        sta TITLE_MATRIX + 256 * page,x
    .endrepeat
        inx
        bne copy
        lda $DD00                       ; the other bits are the serial bus
        ora #%00000011
        sta $DD00
        lda #(TITLE_MATRIX >> 6) | (TITLE_BITMAP >> 10)
        sta $D018
        lda #$3B
        sta $D011
        rts
.endproc

; Copy the glyphs of the screen's last five lines into the bitmap.
; uses: A, X, Y
.proc copy_title_text
        ldax #title_lines
        stax screen_pointer
        ldx #0
cell:   lda #>GLYPH_BASE >> 3
        sta text_pointer + 1
        lda SCREEN_BASE + PICTURE_CELLS,x
    .repeat 3
        asl
        rol text_pointer + 1
    .endrepeat
        sta text_pointer
        ldy #7
line:   lda (text_pointer),y
        sta (screen_pointer),y
        dey
        bpl line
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
