; What the keys do during a game. commands.s says which key runs which, and what each may assume. All use A, X and Y.

.segment "UI_CODE"

; RETURN: play the stone, or with no game in progress open the menu.
; out:  carry set if a move was played
.proc play_here
        lda turn_kind
        cmp #TURN_HUMAN
        jcc menu
        ldx cursor_column
        jmp human_move
.endproc

.segment "UI_RAM"

; P: pass.
.proc pass_turn
        ldx #GO_PASS
.endproc                                ; falls through

; in:   X = the cursor's column, or GO_PASS
; out:  carry set if the move was played
.proc human_move
        lda turn_kind
        cmp #TURN_HUMAN
        bne stay
        stx column + 1
        ldy cursor_row
        sty row + 1                     ; the cursor may move while the coach asks the engine
        jsr coach_check
        bcs stay
column: ldx #0                          ; patched above
row:    ldy #0                          ; likewise
        jsr play_move
        bcs refused
        sec
        rts
refused:
        jsr say_refusal
stay:   clc
        rts
.endproc

.segment "UI_CODE"

; SPACE: put the cursor on the last stone played; from there, on the one before.
.proc to_last_move
        ldx go_last_x
        bmi prior
        ldy go_last_y
        cpx cursor_column
        bne move
        cpy cursor_row
        bne move
prior:  ldx go_prior_x
        bmi done
        ldy go_prior_y
move:   jsr cursor_move
done:   clc
        rts
.endproc

; Take back a resignation, or else the moves since a person's last turn.
.proc undo
        lda go_status
        cmp #GO_OVER_RESIGNED
        bne moves
        sta plays_on
        lda #0
        sta go_resigned
        jsr go_update
        jsr goal_reached
        bcc stepped
moves:  jsr stop_computers
        lda go_last_colour
        beq nothing
        ldx go_prior_colour
        bne back
        jsr computer_plays              ; its first move would only come again
        bcs nothing
back:   jsr go_undo
        bcs stepped
        lda go_turn
        jsr computer_plays
        bcs back
stepped:
        lda #0
        sta game_counts
        sta game_finished
        jmp show_game
nothing:
        notice words_nothing_to_undo
        rts
.endproc

; Play the moves again that were taken back, up to a person's next turn.
.proc redo
        jsr go_redo
        bcs nothing
        jsr stop_computers
again:  lda go_turn
        jsr computer_plays
        bcc undo::stepped
        jsr go_redo
        bcc again
        bcs undo::stepped               ; always
nothing:
        cmp #GO_NO_MOVE
        beq :+
        jsr say_refusal
        jmp keep_message
:       notice words_nothing_to_redo
        rts
.endproc

; Two computers would at once play over a step through the record, so their game passes to two people.
; uses: A
.proc stop_computers
        lda contestants
        cmp #COMPUTER_V_COMPUTER
        bne done
        inc contestants
        .assert ::HUMAN_V_HUMAN = ::COMPUTER_V_COMPUTER + 1, error, "one up"
done:   rts
.endproc

; Show the move that the engine would play, and why. A key breaks off the search.
.proc hint
        jsr engine_plays
        bcc two_people_only
        lda turn_kind
        cmp #TURN_HUMAN
        bne done
        jsr engine_fetch
        bcs done
        lsr game_counts
        say words_hinting
        ldx #engine::NORMAL             ; gentle's hints would be poor and deep's slow
        lda strength
        lsr
        cmp #1
        beq :+
        dex
:       stx engine_strength
        jsr engine_begin_move
        lda #0
        jsr start_timer
        jsr think
        sta pending_key
        jne engine_cancel
        jsr show_position
        jsr engine_point
        stx text_column
        sty text_row
        txa
        bpl point
        notice words_hint_pass
done:   rts
point:  lda #MARK_CIRCLE
        jsr set_mark
        jsr cursor_move
        jmp give_reason
.endproc

; Explain why the computer cannot help on this board.
.proc two_people_only
        notice words_two_people_only
        rts
.endproc

; C: the next pair of contestants.
.proc cycle_contestants
        jsr engine_plays
        bcc two_people_only
        ldy contestants
        iny
        cpy #HUMAN_V_HUMAN + 1
        bcc :+
        ldy #0
:       sty contestants
        lda #0
        sta game_rated
        lda #WINDOW_MESSAGE
        jsr open_window
        ldy contestants
        ldax #words_contestants
        jsr print_item
        print words_contestants_again
        jmp keep_message
.endproc

; B: beginner mode on or off.
.proc toggle_coach
        lda coach_on
        eor #1
        sta coach_on
        jsr coach_fetch
        bcs off
        notice words_coach_on
        rts
off:    notice words_coach_off
        rts
.endproc

; X: resign for the person, or if there are two or none for the side to move.
.proc resign
        lda go_turn
        sta text_colour
        jsr against_computer
        bcc :+
        lda human_colour
        sta text_colour
:       lda text_colour
        pha
        ldax #words_resign
        jsr ask
        pla
        jcs go_resign
        rts
.endproc

; T: count the position. Under Free rules that may end the game; after a counted game it opens the count again.
.proc count_game
        lda game_finished
        cmp #FINISHED_COUNTED
        beq again
        jsr count_position
        jcs offer_to_end
back:   jmp show_game
again:  jsr fetch_referee
        bcs back
        jsr recall_count
        clc
        jmp final_count
.endproc

; V: review the person's moves.
.proc review
        jsr engine_plays
        jcc two_people_only
        lda go_number
        lsr
        ora go_number + 1
        bne :+
        notice words_nothing_to_review
        rts
:       lda human_colour
        jsr review_game
        jmp draw_game_screen
.endproc

; R: replay, and perhaps play on from another position.
.proc replay
        jsr replay_screen
        bcs play_on
        rts
.endproc

; E: set up a position.
.proc set_up
        jsr setup_screen
        bcs adopt_game
        rts
.endproc

; Another game is on the board. The player takes the side to move, so nothing happens to it until a key says so.
.proc adopt_game
        lda go_turn
        sta human_colour
        lda #1
        sta game_adopted
        lsr
        sta game_goal
        jsr stop_computers
.endproc                                ; falls through

; Make the position on the board a game in progress, outside the streak.
.proc play_on
        ldx #0
        stx game_finished
        stx game_rated
        inx
        stx game_on
        rts
.endproc
