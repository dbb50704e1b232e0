; The title.

.segment "UI_CODE"

; Show the title until a key comes, and leave that key pending.
; uses: A, X, Y
.proc show_title
        lda #OVERLAY_TITLE
        jsr overlay_load
        jcc title_screen
        rts
.endproc

.segment "TITLE_CODE"

title_start:
.include "generated/text/title.inc"

.proc title_screen
        jsr set_video
        jsr clear_screen
        ldax #window
        jsr set_window
        print words_title
        ldax #words_title_keys
        ldy game_on
        jsr print_item
        lda #$1B
        sta $D011

        ldax #count_time
        stax wait_hook
        jsr wait_key
        ldx #0
        stx wait_hook + 1
        ldx game_on
        beq first
        cmp #KEY_RETURN                 ; that only goes back to the restored game
        bne pend
        rts
first:  ldx game_number_fixed
        bne pend
        inc game_number_fixed
        ldx waited
        stx game_number
        ldx waited + 1
        stx game_number + 1
pend:   sta pending_key
        rts

count_time:
        inc waited
        bne :+
        inc waited + 1
:       sec
        rts
waited: .word 0
window: .byte 1, 17, 38, 8
.endproc
