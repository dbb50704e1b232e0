; Setting up a position, starting from the one on the board. Part of the scope in replay.s.

.segment "REPLAY_BSS"
accepted:       .res 1
had_moves:      .res 1

.segment "REPLAY_CODE"

.include "go/game_aside.s"
.import __REPLAY_START__
.assert __SCRATCH_START__ + GAME_SIZE <= __REPLAY_START__, error, "the game waits below the replay"

; In the order of words_set_up_menu, and then the keys that the menu leaves out.
set_up_keys:
        on_key ' ', swap_stone
        on_key 'T', swap_turn
        on_key 'C', clear_stones
        on_key 'P', accept_position
        on_key 'A', give_up
SET_UP_ITEMS = (* - set_up_keys) / 3
        on_key KEY_RETURN, toggle_stone
        on_key KEY_STOP, give_up
        .byte 0

; out:  carry set if a new game starts from the position; otherwise the game is as it was
.proc set_up_position
        jsr engine_cancel               ; the game waits in the engine's scratch room
        ldx #<__SCRATCH_START__
        ldy #>__SCRATCH_START__
        jsr game_aside
        lda go_length
        ora go_length+1
        sta had_moves
        ldx #0
        stx accepted
        stx complained
        ldy #0
        jsr go_at
        jsr go_setup                    ; this makes the position move 0
        jsr go_cut
        lda #GO_BLACK
        sta stone
        jsr clear_marks
        jsr draw_board_screen
again:  jsr draw_board
        lda #WINDOW_PANEL
        jsr open_window
        lda stone
        sta text_colour
        print words_set_up
        lda go_turn
        sta text_colour
        print words_to_play
        jsr finish_window
        ldax #words_set_up_keys
        jsr print_keys
        lsr complained
        bcs :+
        say words_set_up_help
:       lda stone
        jsr cursor_show
        ldax #set_up_keys
        stax menu_table
        ldax #words_set_up_menu
        ldy #SET_UP_ITEMS
        jsr key_or_menu
        jsr dispatch_key
        .word set_up_keys
        bcc again
        lsr accepted
        rts
.endproc

; Put the stone in hand on the cursor's point, or take off one of its colour.
.proc toggle_stone
        ldx cursor_column
        ldy cursor_row
        jsr go_at
        eor stone
        beq :+
        lda stone
:       jsr go_setup
        lda #SOUND_STONE
        jsr play_sound
        clc
        rts
.endproc

; T: change who plays first.
.proc swap_turn
        lda go_turn
        eor #GO_EDGE
        sta go_turn
        clc
        rts
.endproc

; C: empty the board, keeping its size, rules and komi.
.proc clear_stones
        ldax go_komi
        stax text_number
        lda go_size
        ldx go_rules
        jsr go_new_game
        ldax text_number
        stax go_komi
        clc
        rts
.endproc

; A: bring back the old game.
.proc give_up
        jsr game_back
        sec
        rts
.endproc

; P: start a game from the position, if every chain has a liberty.
.proc accept_position
        lda #GO_PASS
        sta text_column
        ldax #check
        jsr for_each_point
        ldx text_column
        bmi breathing
        ldy text_row
        jsr cursor_move
        ldax #words_no_liberties
        jmp complain

breathing:
        lda had_moves
        beq :+
        ldax #words_replace_game
        jsr ask
        bcc done
:       jsr record_forget
        sta go_handicap
        inc accepted
        sec
done:   rts

check:  jsr go_at
        beq done
        sta stone_here+1                ; a chain is looked at only from stones with no friend to the left or above
        stx point_column
        sty point_row
        dex
        jsr same
        beq skip
        inx
        dey
        jsr same
        beq skip
        iny
        jsr go_chain
        tax
        bne skip
        lda point_column
        sta text_column
        lda point_row
        sta text_row
skip:   ldx point_column
        ldy point_row
        rts
same:   jsr go_at
stone_here:
        cmp #0                          ; patched above
        rts
.endproc
