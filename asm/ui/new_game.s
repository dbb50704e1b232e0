; Starting and abandoning games: the levels, the rematch and nigiri. Part of the referee's overlay.

.segment "REFEREE_CODE"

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
        ora tree_changed
        bne begun
        lda go_length
        cmp #2
        bcc yes
begun:  ldax #words_discard
        ldy game_finished
        beq question
        ldax #words_discard_unsaved
        ldy tree_changed
        bne question
        ldy record_saved
        bne yes
question:
        jmp ask
yes:    sec
        rts
.endproc

; W: another game at the same level.
; uses: A, X, Y
.proc rematch
        jsr may_discard
        jcs start_game
        rts
.endproc

; Choose colours as players do: one hides a handful of stones, and the other guesses odd or even.
; uses: A, X, Y
.proc nigiri
        jsr may_discard
        bcc done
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
done:   rts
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

; The menu's "New game": pick a level from a list.
; out:  carry clear if one was picked: its key is pending
; uses: A, X, Y
.proc choose_level
        lda #WINDOW_PANEL
        jsr open_window
        print words_new_game_heading
        lda level
        sta choice
        ldax #print_level
        ldy #11
        jsr begin_list
        say words_levels_help
        jsr pick_in_panel
        bcs done
        ldx #'N'
        cmp #10
        beq :+
        ora #'0'
        tax
:       stx pending_key
        clc
done:   rts
.endproc
