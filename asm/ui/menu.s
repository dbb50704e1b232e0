; The menu in the panel.

NEW_GAME_ITEM = 5                       ; its line while no game is in play

.segment "UI_CODE"

; M: pick a command from a list of those that apply. The engine keeps working meanwhile.
; out:  the command's key is pending; carry set if the turn must begin anew
.proc menu
        lsr clock_running
        jsr engine_plays
        ldax #words_menu_help
        bcs :+
        ldax #words_two_people_only
:       jsr show_message
        lda #WINDOW_PANEL
        jsr open_window
        lda #$FF
        jsr find_menu_item
        ldx turn_kind
        lda #0
        cpx #TURN_HUMAN
        bcs start
        lda path_step                   ; with no game, it is where someone on the path wants to go
        cpx #TURN_OVER
        bcc :+
        lda path_game
:       tax
        lda #NEW_GAME_ITEM
        cpx #0
        beq start
        tya                             ; the path is the last line
        sbc #1
start:  sta choice
        ldax #print_menu_item
        jsr begin_list
        jsr pick_in_panel
        bcs done
        jsr find_menu_item
        lda commands,x
        cmp #'0'
        beq levels_menu
        sta pending_key
done:   lda #0
        sta keys_listed
        jsr show_turn
        clc
        rts
.endproc

; Offer the levels, as the menu's "New game" does.
; out:  as menu: carry set if none was picked, since loading may have cancelled the engine
; uses: A, X, Y
.proc levels_menu
        lsr clock_running
        jsr coach_clear
        jsr fetch_referee
        bcs :+
        jsr choose_level
        bcc menu::done
:       lda #0
        sta keys_listed
        rts
.endproc

; K, pressed in the menu. At the board poll_key has already obeyed it.
; out:  carry clear
; uses: A, X, Y
.proc type_move
        jsr type_point
        sta pending_key
        clc
        rts
.endproc

.segment "UI_RAM"

; in:   A = a line of the menu
; out:  X = its command's offset; Y = A, or the number of lines if there is no such line
; uses: A
.proc find_menu_item
        sta wanted + 1
        ldx #0
        ldy #0
next:   jsr command_applies
        bcc skip
wanted: cpy #0                          ; patched above
        beq done
        iny
skip:   txa
        clc
        adc #COMMAND_SIZE
        tax
        cpx #COMMAND_SIZE * MENU_COMMANDS
        bne next
done:   rts
.endproc

.segment "UI_CODE"

; in:   A = a line of the menu
; uses: A, X, Y
.proc print_menu_item
        jsr find_menu_item
        jmp print_command_at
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
done:   php
        jsr clear_list_arrows
        plp
        lda choice
        rts
.endproc

; Take away the arrows that a list too long for its window leaves in the margin.
; uses: A, X, Y
.proc clear_list_arrows
        ldy window_top
        jsr clear
        ldy #21
clear:  ldx #39
        lda #' '
        jmp put_glyph
.endproc
