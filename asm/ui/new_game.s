; Starting and abandoning games: the levels, the rematch and nigiri.

.include "levels.s"

.segment "UI_BSS"
game_number_fixed: .res 1               ; non-zero if the next game is to have game_number as it stands

.segment "UI_CODE"

.include "generated/text/new_game.inc"

; The keys 0 to 9.
; in:   A = the key
; uses: A, X, Y
.proc start_level
        and #$0F
        pha
        jsr may_discard
        pla
        bcs start_at_level
        rts
.endproc

; in:   A = the level
; uses: A, X, Y
.proc start_at_level
        jsr set_level
        jmp start_game
.endproc

; Ask before a game is thrown away, unless it is finished and saved, or has not got past its first move.
; out:  carry set if it may be
; uses: A, X, Y
.proc may_discard
        lda go_length + 1
        ora game_adopted
        bne begun
        lda go_length
        cmp #2
        bcc yes
begun:  ldax #words_discard
        ldy game_finished
        beq question
        ldax #words_discard_unsaved
        ldy record_saved
        bne yes
question:
        jmp ask
yes:    sec
        rts
.endproc

; in:   A = the level; a new one starts a new streak
; uses: X
.proc set_level
        cmp level
        beq done
        sta level
        ldx #0
        stx streak
done:   rts
.endproc

; W: another game at the same level.
; uses: A, X, Y
.proc rematch
        jsr may_discard
        bcs start_game
        rts
.endproc

; Start a game at `level`, with the preferred size, rules and komi.
; uses: A, X, Y
.proc start_game
        jsr draw_game_number
        lda #0
        sta game_number_fixed
        lda go_size
        pha
        jsr drop_game
        inc game_on
        lda preferred_goal
        sta game_goal
        bne :+
        inc game_rated
:       jsr apply_level
        pla
.endproc                                ; falls through

; Show a game that has just taken another's place.
; in:   A = the size of the old one
; uses: A, X, Y
.proc show_new_game
        ldx #$FF
        stx cursor_column
        cmp go_size
        jne draw_game_screen
        jmp show_game
.endproc

; Move on to the next game number, unless this one was asked for.
; uses: A
.proc draw_game_number
        lda game_number_fixed
        bne done
        inc game_number_fixed
        lda game_number                 ; times 257 plus an odd number: every number comes round once
        pha
        clc
        adc #$19
        sta game_number
        pla
        adc game_number + 1
        clc
        adc #$36
        sta game_number + 1
done:   rts
.endproc

; Choose colours as players do: one hides a handful of stones, and the other guesses odd or even.
; uses: A, X, Y
.proc nigiri
        jsr may_discard
        bcc draw_game_number::done
        ldax #words_nigiri
        jsr ask
        rol guess + 1
        jsr draw_game_number
        lda game_number
        eor game_number + 1
        and #15
        clc
        adc #6
        pha
guess:  eor #0                          ; bit 0 patched above
        and #1
        ora #EVEN_LEVEL
        jsr start_at_level
        pla
        jsr set_number
        lda human_colour
        sta text_colour
        notice words_nigiri_result
        rts
.endproc

; A: give up the game, after asking.
; uses: A, X, Y
.proc abandon
        lda game_on
        beq done
        ldax #words_abandon
        jsr ask
        bcc done
        lda go_size
        pha
        jsr drop_game
        pla
        jmp show_new_game
done:   rts
.endproc

; Leave no game in progress, and an empty board.
; uses: A, X, Y
.proc drop_game
        lda #0
        sta game_on
        sta game_finished
        sta game_rated
        sta game_adopted
        sta plays_on
        sta game_goal
        jsr coach_new_game
        jsr record_forget
.endproc                                ; falls through

; Set up an even game of the preferred size, rules and komi.
; uses: A, X, Y
.proc empty_board
        lda preferred_size
        ldx preferred_rules
        jsr go_new_game
        ldax preferred_komi
        stax go_komi
        rts
.endproc
