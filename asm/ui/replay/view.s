; What the replay screen shows: the position, the players and the message. Part of the scope in replay.s.

LINE_ROW    = 2 * PLAYER_ROWS           ; of the panel: it says that the board is in a variation
FORK_ROW    = 21                        ; and this one lists the moves that may follow
MOST_LISTED = 5

.segment "REPLAY_BSS"
main_length:    .res 2                  ; in moves
line_shown:     .res 1                  ; non-zero if LINE_ROW is not blank
fork_shown:     .res 1                  ; likewise
fork_count:     .res 1                  ; the children of the node on the board
fork_chosen:    .res 1                  ; the one on the line
fork_index:     .res 1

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
.endproc                                ; falls through

; Draw the board and the players.
; out:  carry clear
.proc draw_panel
        jsr show_node
        lda #0
        sta line_shown
        jsr draw_players
        jmp show_branching
.endproc

; Draw what a step through the tree has changed.
; out:  carry clear
.proc draw_step
        jsr show_node
panel:  sec
        jsr update_players
.endproc                                ; falls through

; Bring the open panel's two rows about variations up to date.
; out:  carry clear
.proc show_branching
        jsr show_line
        jsr show_fork
        clc
        rts
.endproc

; Say in the open panel whether the board is in a variation.
.proc show_line
        jsr tree_on_main
        lda #0
        rol
        eor #1
        cmp line_shown
        beq done
        sta line_shown
        ldx #0
        ldy #LINE_ROW
        jsr move_pen
        lda line_shown
        beq :+
        print words_in_variation
:       jmp print_newline
done:   rts
.endproc

; List in the open panel the digits of the variations that begin here. The one that RIGHT takes is lit.
.proc show_fork
        lda fork_count
        lsr
        tax
        ora fork_shown
        beq show_line::done
        stx fork_shown
        ldx #0
        stx fork_index
        ldy #FORK_ROW
        jsr move_pen
        lda fork_shown
        beq listed
        print words_fork
digit:  lda #' '
        jsr print_char
        lda #TEXT_KEY
        ldx fork_index
        cpx fork_chosen
        bne :+
        lda #STYLE_SELECTED
:       jsr print_char
        txa
        clc
        adc #'1'
        jsr print_char
        lda #STYLE_PLAIN
        jsr set_style
        inx
        stx fork_index
        cpx fork_count
        bcs listed
        cpx #MOST_LISTED - 1
        bne digit
        lda fork_count
        cmp #MOST_LISTED
        beq digit
        print words_more_forks
listed: jmp print_newline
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
        jsr begin_keys
        jmp finish_window
.endproc

; The same, where more may follow.
.proc begin_keys
        stax text_pointer
        lda #WINDOW_KEYS
        jsr open_window
        ldax text_pointer
        jmp print_text
.endproc

; Count the moves of the main line, into main_length.
.proc measure_main_line
        jsr tree_look_root
        lda #0
        sta main_length
        sta main_length+1
next:   lda #0
        jsr tree_look_child
        jcs tree_look_here
        jsr tree_move
        beq next
        inc main_length
        bne next
        inc main_length+1
        bne next                        ; always
.endproc

; The next move on the line, beyond any nodes that have none.
; out:  as next_node
.proc next_move
next:   jsr tree_children
        beq name_next_move
        txa
        jsr tree_look_child
        jsr tree_move
        beq next
        bne name_next_move              ; always
.endproc

; The move of the next node on the line.
; out:  A = its colour, or 0 with Z set if there is none; X, Y = point or pass; also for {number}, {colour} and {point}
.proc next_node
        jsr tree_children
        beq name_next_move
        txa
        jsr tree_child
.endproc                                ; falls through

; in:   A = colour, X, Y = point or pass
; out:  as next_node
.proc name_next_move
        sta text_colour
        stx text_column
        sty text_row
        jsr tree_look_here
        ldax go_number
        stax text_number
        inc text_number
        bne :+
        inc text_number+1
:       ldx text_column
        lda text_colour
        rts
.endproc

; Fill the message window: with why the replay has stopped, or this node's comment, or else where the record stands.
.proc show_status
        lda #WINDOW_MESSAGE
        jsr open_window
        lda stuck
        beq moving
        jsr next_node
        print words_impossible
        ldy stuck
        dey
        ldax #words_reasons
        jsr print_item
        print words_mend_it
        jmp finish_window

moving: jsr find_comment
        jcc print_short_comment
        lda go_last_colour
        bne :+
        jsr print_players
:       ldax go_number
        stax text_number
        print words_move_number
        jsr tree_on_main
        bcc variation
        ldax main_length
        stax text_number
        print words_of
        jsr at_main_end
        bne done
        print words_the_end
        jsr print_known_result
done:   jmp finish_window

variation:
        print words_of_variation
        lda fork_count
        bne done
        print words_the_end
        jmp finish_window
.endproc

; out:  Z set if the board has as many moves as the main line
; uses: A
.proc at_main_end
        lda go_number
        cmp main_length
        bne done
        lda go_number+1
        cmp main_length+1
done:   rts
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
        lda record_result
        beq done
        print words_result
        ldax #record_result
        jmp print_plain
done:   rts
.endproc
