; The clocks' part in a turn: starting, ticking, the press after a move, and running out. Part of the scope in clock.s.

.segment "CLOCK_BSS"
side:           .res 1                  ; whose clock runs
counted:        .res 1                  ; the second CIA's count, as far as it has been charged
changed:        .res 1                  ; 1 if a second has passed since the running clock was drawn

.segment "CLOCK_CODE"

; in:   Y = the job
.proc run
        lda jobs + 1,y
        pha
        lda jobs,y
        pha
        rts
jobs:   .word begin - 1, show - 1, pace - 1, tick - 1, press - 1, pause - 1
.endproc

; Make the clocks ready for a turn. The path's games are not timed.
; uses: A, X, Y
.proc begin
        lda path_game
        bne unused
        lda clock_state
        cmp #CLOCKS_RUN_OUT
        beq waived
        cmp #CLOCKS_WANTED
        bne :+
        inc clock_state
        jsr wind
:       lsr coach_on                    ; on the disk it would need this room
        bcc done
        notice words_no_coach
done:   rts

waived: notice words_waived
        jsr forget_news
unused: lda #CLOCKS_UNUSED
        sta clock_state
        rts
.endproc

; Draw both clocks, and have that of the side to move running if the game is in play.
; uses: A, X, Y
.proc show
        lda turn_kind
        cmp #TURN_HUMAN
        bcs playing
        lsr clock_running
        jsr count_shows
        jcc draw_both
        rts
playing:
        lda clock_running
        bne :+
        inc clock_running
        lda CIA2_TIMER_B
        sta counted
:       lda go_turn
        sta side
        jsr draw_both
        jmp draw_pause_key
.endproc

; Charge the time that has passed. The low byte of the count is enough, since this is called every few frames.
; With no time left, the only key is the one that leads to `pause`.
; uses: A, X, Y
.proc tick
        lda clock_running
        beq done
next:   lda CIA2_TIMER_B
        cmp counted
        beq charged
        dec counted
        jsr spend
        jmp next
charged:
        lsr changed
        bcc :+
        jsr redraw
        jsr count_down
:       ldx side
        jsr time_left
        bne done
        php
        sei
        sta KEY_COUNT
        lda #KEY_STOP
        jsr queue_key
        plp
done:   rts
.endproc

; Sound a person's last seconds.
; uses: A, X, Y
.proc count_down
        lda side
        tax
        jsr computer_plays
        bcs tick::done
        jsr time_is_short
        bcc tick::done
        jsr time_left
        beq tick::done
        lda #SOUND_TICK
        jmp play_sound
.endproc

; If a move has been played, finish its player's turn. The other clock runs from the last tick, so no time is lost.
; uses: A, X, Y
.proc press
        lsr clock_running
        bcc done
        ldx side
        cpx go_turn
        beq done
        jsr finish_move
        jsr note_time
        jsr play_has_ended
        bcs done
        inc clock_running
done:   rts
.endproc

; Hide the board until a key is pressed; or end the game, if the side to move has no time left.
; out:  carry set
; uses: A, X, Y
.proc pause
        lsr clock_running
        jsr engine_cancel
        ldx go_turn
        jsr time_left
        beq lost
        jsr draw_pause_page
        jsr wait_key
        jsr draw_game_screen
        sec
        rts

lost:   inc clock_state
        .assert CLOCKS_RUN_OUT = CLOCKS_SET + 1, error, "one up"
        txa
        jsr go_resign
        lda #SOUND_BELL
        jsr play_sound
        sec
        rts
.endproc
