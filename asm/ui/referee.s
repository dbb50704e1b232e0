; The referee starts games, counts them and ends them. It is an overlay, which outlasts play on boards up to 10x10.
; This is its resident part: the ways in, and what has to work without it.

.segment "UI_BSS"
game_number_fixed: .res 1               ; non-zero if the next game is to have game_number as it stands

.segment "UI_CODE"

; out:  carry set if the player would not bring the program's disk
; uses: A, X, Y
.proc fetch_referee
        lda #OVERLAY_REFEREE
        jmp overlay_load
.endproc

; out:  carry set if the referee is in its room
; uses: A
.proc referee_is_here
        lda overlay_intact + OVERLAY_REFEREE - 1
        lsr
        rts
.endproc

; Show a finished game's result again after another screen. The player's own disk may be in the drive, so do not ask.
; uses: A, X, Y
.proc recall_referee
        jsr referee_is_here
        bcs done
        lda #OVERLAY_REFEREE
        jsr overlay_try
        jcc show_game
done:   rts
.endproc

; out:  carry set if play has stopped; the loser at Capture Go has then resigned
; uses: A, X, Y
.proc play_has_ended
        jsr goal_reached
        bcc :+
        lda go_turn
        jsr go_resign
:       lda go_status
        cmp #GO_PLAYING + 1
        bcs done
        ; Free rules never end a game, so two computers stop once both have passed.
        jsr go_ending_flags
        and #ENDING_PASSES
        clc
        bne done
        lda go_passes
        cmp #2
        bcc done
        lda human_colour
        jmp computer_plays
done:   rts
.endproc

; Play has stopped: finish the game, unless the players take it up again. Without the referee the marks stand as they are.
; uses: A, X, Y
.proc end_game
        lsr clock_running
        lda go_status
        cmp #GO_OVER_RESIGNED
        beq uncounted
        cmp #GO_OVER_REPEATED
        beq uncounted
        jsr propose_dead
        jsr judge_corners
        jsr fetch_referee
        jcs remember_count
        sec
        jmp final_count
uncounted:
        jsr fetch_referee
        lda #FINISHED_UNCOUNTED
        sta game_finished
        jcc finish_game
        rts
.endproc

; in:   A = the level; a new one starts a new streak
; uses: X
.proc set_level
        cmp level
        beq done
        sta level
        ldx #0
        stx streak
done:   rts
.endproc

; Leave no game in progress, and an empty board.
; uses: A, X, Y
.proc drop_game
        lda #0
        sta game_on
        sta game_finished
        sta game_rated
        sta game_adopted
        sta plays_on
        sta game_goal
        jsr coach_new_game
        jsr record_forget
.endproc                                ; falls through

; Set up an even game of the preferred size, rules and komi.
; uses: A, X, Y
.proc empty_board
        lda preferred_size
        ldx preferred_rules
        jsr go_new_game
        ldax preferred_komi
        stax go_komi
        rts
.endproc

.include "capture_go.s"
.include "count.s"
.include "count_marks.s"

.include "levels.s"
.include "new_game.s"
.include "ending.s"
.include "totals.s"
.include "marking.s"
.include "estimate.s"
