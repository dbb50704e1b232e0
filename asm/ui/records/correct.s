; Correcting the record. Every correction is to the move after the one on the board. Part of the scope in replay.s.

.segment "REPLAY_BSS"
inserting:      .res 1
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
        jsr go_at_end
        bcs :+
        jsr next_move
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
        ldy #2
        jsr go_at_end
        bcs :+
        jsr next_move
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
        ldy go_number
        sty text_number
        ldy go_number+1
        sty text_number+1
        ldy cursor_row
        lda inserting
        lsr
        lda stone
        bcs insert
        jsr go_replace
        bcc placed
refused:
        jsr say_refusal
        inc complained
        clc
        rts
insert: jsr go_insert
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
        jsr confirm
        bcc done
        jsr go_delete
        jmp note_correction
done:   rts
.endproc

; K: cut off the next move and all that follow, after asking.
.proc cut_moves
        ldax #words_cut
        jsr confirm
        bcc delete_move::done
        jsr go_cut
        lda #0                          ; the game's end is gone
        sta result_holds
        sta record_result
        beq note_correction             ; always
.endproc

; Ask about the next move.
; in:   A/X = the question
; out:  carry set for yes
.proc confirm
        stax text_string
        jsr go_at_end
        bcc :+
        ldax #words_no_next_move
        jmp complain
:       jsr next_move
        ldax text_string
        jmp ask
.endproc

; A corrected record is still the same game, so it keeps the file's result.
; out:  carry clear
.proc note_correction
        lda #1
        sta edited
        lda #0
        sta game_finished
        sta record_saved
        lda result_holds
        beq :+
        jsr sum_record
        stax record_sum
:       jmp draw_panel
.endproc
