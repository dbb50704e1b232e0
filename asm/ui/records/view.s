; What the replay screen shows: the position, the players and the message. Part of the scope in replay.s.

.segment "REPLAY_CODE"

; Draw everything but the message.
; out:  carry clear
.proc draw_screen
        jsr clear_marks
        jsr draw_board_screen
.endproc                                ; falls through

; out:  carry clear
.proc draw_keys
        jsr cursor_hide
        ldax #words_keys
        jsr print_keys
        jsr show_position
.endproc                                ; falls through

; out:  carry clear
.proc draw_panel
        jsr draw_players
        clc
        rts
.endproc

; Draw what a step through the record has changed.
; out:  carry clear
.proc draw_step
        jsr show_position
panel:  sec
        jsr update_players
        clc
        rts
.endproc

; Print the line above text_colour's name. An opened game was not the computer's.
; uses: A, X, Y
.proc print_player_name
        lda game_adopted
        jeq print_contestant
        jmp print_ranked
.endproc

; in:   A/X = what to list in the keys' window
.proc print_keys
        stax text_pointer
        lda #WINDOW_KEYS
        jsr open_window
        ldax text_pointer
        jsr print_text
        jmp finish_window
.endproc

; The next move of the record, which there must be.
; out:  A = colour, X, Y = point or pass; also for {number}, {colour} and {point}
.proc next_move
        ldax go_number
        clc
        adc #1
        bcc :+
        inx
:       stax text_number
        jsr go_move_at
        sta text_colour
        stx text_column
        sty text_row
        rts
.endproc

; Fill the message window: with why the replay has stopped, or this move's comment, or else where the record stands.
.proc show_status
        lda #WINDOW_MESSAGE
        jsr open_window
        lda stuck
        beq moving
        jsr next_move
        print words_impossible
        ldy stuck
        dey
        ldax #words_reasons
        jsr print_item
        print words_mend_it
        jmp finish_window

moving: lda go_last_colour
        bne :+
        jsr print_players
:       ldax go_number
        stax text_number
        print words_move_number
        ldax go_length
        stax text_number
        print words_of
        jsr go_at_end
        bcc :+
        print words_the_end
        jsr print_known_result
:       jmp finish_window
.endproc

; Print a line for each player that has a name.
.proc print_players
        ldy #GO_BLACK
        ldax #record_black_name
        jsr player
        ldy #GO_WHITE
        ldax #record_white_name
player: stax text_string
        stax first+1
first:  lda $FFFF                       ; patched above
        beq done
        sty text_colour
        print words_name_of
        ldax text_string
        jsr print_plain
        jmp print_newline
done:   rts
.endproc

; Print the file's result, if it has one. Corrections keep it; playing on does not.
.proc print_known_result
        lda result_holds
        beq done
        print words_result
        ldax #record_result
        jmp print_plain
done:   rts
.endproc
