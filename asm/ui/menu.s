; The menu in the panel.

.segment "UI_CODE"

; M: pick a command from a list. The engine keeps working meanwhile.
; out:  carry clear; the command's key is pending
.proc menu
        jsr engine_plays
        ldax #words_menu_help
        bcs :+
        ldax #words_two_people_only
:       jsr show_message
        lda #WINDOW_PANEL
        jsr open_window
        ldx #0
        lda turn_kind
        cmp #TURN_HUMAN
        bcs :+
        ldx #(new_game_command - commands) / COMMAND_SIZE
:       stx choice
        ldax #print_command
        ldy #MENU_COMMANDS
        jsr begin_list
        jsr pick_in_panel
        bcs done
        jsr command_offset
        lda commands,x
        sta pending_key
        cmp #'0'
        bne done
        lda #0
        sta pending_key
        jsr choose_level
done:   lda #0
        sta keys_listed
        jsr show_turn
        clc
        rts
.endproc

; Run the list that begin_list has set up, in the panel. A command's own key works there too: it is left pending.
; out:  A = the choice; carry set if there is none
; uses: X, Y
.proc pick_in_panel
        lda #WINDOW_PANEL
        jsr open_window
again:  jsr step_list
        bcc again
        cmp #'A'
        beq key
        jsr list_verdict
        beq done
key:    sta pending_key
        sec
done:   lda choice
        rts
.endproc

; The menu's "New game": pick a level from a list.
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
done:   rts
.endproc
