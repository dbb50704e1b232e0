; Correcting the record. Every correction is to the move after the one on the board. Part of the scope in replay.s.

.segment "REPLAY_BSS"
inserting:      .res 1
on_main_line:   .res 1                  ; bit 7: the correction is to the main line
stone:          .res 1                  ; the colour in hand

.segment "REPLAY_CODE"

; In the order of words_placing_menu, and then the keys that the menu leaves out.
placing_keys:
        on_key 'P', place_pass
        on_key ' ', swap_stone
        on_key 'A', stop_placing
PLACING_ITEMS = (* - placing_keys) / 3
        on_key KEY_RETURN, place_stone
        on_key KEY_STOP, stop_placing
        .byte 0

; I: place a stone before the next move.
.proc insert_move
        lda #1
        bne place
.endproc

; RETURN: place a stone instead of the next move.
.proc change_move
        lda #0
.endproc                                ; falls through

; Hand the player a stone, to go before the next move or in its place.
; in:   A = inserting
.proc place
        sta inserting
        lda go_turn
        sta stone
        jsr next_move
        beq :+
        sta stone
        cpx #GO_PASS
        beq :+
        jsr cursor_move
:       lda #0
        sta complained
again:  ldax #words_placing_keys
        jsr print_keys
        lsr complained
        bcs wait
        lda #WINDOW_MESSAGE
        jsr open_window
        jsr next_move
        ldy #2
        tax
        beq :+
        ldy inserting
:       ldax #words_placing
        jsr print_item
        jsr finish_window
wait:   lda stone
        jsr cursor_show
        ldax #placing_keys
        stax menu_table
        ldax #words_placing_menu
        ldy #PLACING_ITEMS
        jsr key_or_menu
        jsr dispatch_key
        .word placing_keys
        bcc again
        jmp draw_keys
.endproc

; Wait for a key while the cursor shows; M lists the keys for the joystick.
; in:   as pick_key
; out:  A = the key, or 0
.proc key_or_menu
        stax choice_strings
        sty items+1
        jsr wait_key
        cmp #'M'
        bne done
        lda #WINDOW_KEYS
        jsr open_window
        lda #0
        sta choice
        ldax choice_strings
items:  ldy #0                          ; patched above
        jmp pick_key
done:   rts
.endproc

; Change the colour of the stone in hand.
.proc swap_stone
        lda stone
        eor #GO_EDGE
        sta stone
        clc
        rts
.endproc

; Make the correction a pass.
.proc place_pass
        ldx #GO_PASS
        bne place_at
.endproc

; Make the correction a stone at the cursor.
.proc place_stone
        ldx cursor_column
.endproc                                ; falls through

; in:   X = the cursor's column, or GO_PASS
; out:  carry set if the move is now in the record
.proc place_at
        stx column+1
        jsr note_line
column: ldx #0                          ; patched above
        ldy cursor_row
        lda inserting
        lsr
        lda stone
        bcs insert
        jsr tree_replace
        bcc placed
refused:
        pha
        jsr draw_panel                  ; it may have passed over nodes without a move
        pla
        jmp refuse
insert: jsr tree_insert
        bcs refused
placed: jsr show_move
        jsr note_correction
.endproc                                ; falls through

; Put the stone back.
.proc stop_placing
        sec
        rts
.endproc

; D: delete the next move, after asking.
.proc delete_move
        ldax #words_delete
        ldy #0
        jsr confirm
        bcc done
        jsr tree_delete
        jmp note_correction
done:   rts
.endproc

; K: cut off the next move and all that follow, after asking.
.proc cut_moves
        ldax #words_cut
        ldy #1
        jsr confirm
        bcc delete_move::done
        jsr tree_cut
        bit on_main_line
        bpl note_correction
        lda #0                          ; the game's end is gone
        sta record_result
        beq note_correction             ; always
.endproc

; Ask about the next node.
; in:   A/X = the question if it has a move, Y = 1 if it is about all that follows too, or else 0
; out:  carry set for yes; on_main_line
.proc confirm
        stax text_string
        sty step+1
        lda fork_count
        bne :+
        ldax #words_no_next_move
        jmp complain
:       jsr note_line
        jsr next_node
        bne move
step:   ldy #0                          ; patched above
        ldax #words_delete_step
        dey
        bmi :+
        ldax #words_cut_step
:       jmp ask
move:   ldax text_string
        jmp ask
.endproc

; Note whether the next node on the line is the main line's.
; out:  on_main_line
; uses: A
.proc note_line
        jsr tree_on_main
        lda fork_chosen
        beq :+
        clc
:       ror on_main_line
        rts
.endproc

; Show the tree after an edit. A corrected record is still the same game, so it keeps the file's result.
; in:   on_main_line
; out:  carry clear
.proc note_correction
        bit on_main_line
        bpl :+
        jsr note_new_main_line
:       jmp draw_panel
.endproc

; The main line has changed, so the game no longer stands as it was left.
.proc note_new_main_line
        lda #1
        sta edited
        lda #0
        sta game_finished
        sta record_saved
        jmp measure_main_line
.endproc
