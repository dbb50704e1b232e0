; The start, and the main loop: whose turn it is, what the screen says of it, and the computer's moves.

TURN_NONE     = 0                       ; no game
TURN_OVER     = 1
TURN_HUMAN    = 2
TURN_COMPUTER = 3

; The least time before the computer plays, in ticks: long enough to see the last move, or to read a notice.
MOVE_PAUSE    = 15
NOTICE_PAUSE  = 75

; Show a message that the next turn leaves standing.
.macro notice string
        jsr notice_inline
        .word string
.endmacro

.segment "UI_BSS"
turn_kind:      .res 1
pending_key:    .res 1                  ; a key that another screen hands on, or 0
message_kept:   .res 1
plays_on:       .res 1                  ; non-zero once a resignation in this game has been taken back
last_captured:  .res 2                  ; by the move just played

.segment "UI_CODE"

.include "generated/text/game.inc"

; The program's start and its main loop. It never returns.
.proc ui_start
        jsr set_video
        jsr clear_screen
        jsr start_interrupt
        jsr empty_board
        jsr run_title
        lda #$FF                        ; off the board, so the cursor starts in the centre
        sta cursor_column
        jsr draw_game_screen
        jsr switch_screen_on
turn:   jsr begin_turn
key:    jsr next_key
        beq turn
        jsr run_command
        bcc key
        bcs turn                        ; always
.endproc

; Draw the board afresh, after another screen.
; uses: A, X, Y
.proc draw_game_screen
        jsr clear_marks
        jsr draw_board_screen
.endproc                                ; falls through

; Show the position, or a finished game's count.
; uses: A, X, Y
.proc show_game
        jsr forget_news
        jsr count_shows
        jcc show_position
        jsr recall_count
        jmp show_count
.endproc

; out:  carry set if the game has been counted, and the referee is there to show it
; uses: A
.proc count_shows
        lda game_finished
        cmp #FINISHED_COUNTED
        jeq referee_is_here
        clc
        rts
.endproc

; Forget what the last move did and which keys the panel lists, because the screen has moved on.
; uses: A
.proc forget_news
        lda #0
        sta gave_atari
        sta last_captured
        sta last_captured + 1
        sta keys_listed
        rts
.endproc

; See whose turn it is, say so, and give the engine its job.
; uses: A, X, Y
.proc begin_turn
again:  ldx game_on
        beq known
        lda game_finished
        beq in_play
        jsr recall_referee
        ldx #TURN_OVER
        bne known                       ; always
in_play:
        jsr play_has_ended
        bcc playing
        jsr end_game
        jmp again
playing:
        lsr record_saved
        ldx #TURN_HUMAN
        lda go_turn
        jsr computer_plays
        bcc known
        jsr engine_fetch
        ldx #TURN_COMPUTER
        bcc known
        lda #HUMAN_V_HUMAN
        sta contestants
        notice words_no_engine
        ldx #TURN_HUMAN
known:  stx turn_kind
        jsr clock_fetch
        ldx turn_kind
        cpx #TURN_HUMAN
        bne :+
        jsr coach_fetch
:       jsr show_turn
        jsr brief_engine
        lda turn_kind
        cmp #TURN_HUMAN
        bcc done
        ldy #CLOCK_PACE
        jsr clock_call
        lda turn_kind
        cmp #TURN_HUMAN
        jne engine_begin_move
        lda coach_on
        jne coach_refresh
        jsr against_computer
        jcs engine_begin_ponder
done:   rts
.endproc

; Tell the engine the settings that its next job depends on.
; uses: A, X
.proc brief_engine
        lda strength
        sta engine_strength
        ldax game_number
        stax engine_seed
        lda go_resumed
        sta engine_cleanup
        jsr capture_goal
        sta engine_goal
        rts
.endproc

; Draw the panel, the message and the cursor for turn_kind, and start the pause before the computer may play.
; uses: A, X, Y
.proc show_turn
        lda #NOTICE_PAUSE
        lsr message_kept
        bcs :+
        jsr show_news
        lda #MOVE_PAUSE
:       jsr start_timer
        jsr count_shows
        bcc players
        jsr draw_totals
        jmp keys
players:
        lda keys_listed                 ; 0 once anything but a move has changed the panel
        cmp #1
        jsr update_players
keys:   jsr list_keys
        ldy #CLOCK_SHOW
        jsr clock_call
        lda turn_kind
        cmp #TURN_HUMAN
        jcc cursor_hide
        beq human
        lda #0
        beq cursor                      ; always
human:  lda go_turn
cursor: jmp cursor_show
.endproc

; Wait for a key, or for the computer's move and play it.
; out:  A = the key; zero flag set if the computer has moved instead
; uses: X, Y
.proc next_key
        lda pending_key
        beq :+
        ldx #0
        stx pending_key
        tax
        rts
:       lda turn_kind
        cmp #TURN_HUMAN
        jcc wait_key
        bne computer
        ldax #advise
        stax wait_hook
        jsr wait_key
        ldx #0
        stx wait_hook + 1
        tax
        rts

computer:
        jsr think
        bne done
        jsr gives_up
        bcc play
        lda go_turn
        jsr go_resign
        jmp :+
play:   jsr engine_point
        jsr play_move
        bcc :+
        ldx #GO_PASS                    ; the rules have the last word
        jsr play_move
:       lda #0
done:   rts

advise: jsr coach_step
        sec
        rts
.endproc

; Does the computer resign instead of playing the move that it has found?
; out:  carry set if so
; uses: A, X, Y
.proc gives_up
        lda plays_on
        ora engine_goal
        bne no
        ldx resigning
        .assert ::RESIGNS_ABOVE_GENTLE = 0 && ::RESIGNS_ALWAYS = 1, error, "counted down"
        bne :+
        ldy engine_strength             ; the steps are for learners too
        dey
        cpy #engine::DEEP
        bcs no
        inx
:       dex
        jeq engine_resigns
no:     clc
        rts
.endproc

; Run the engine's job under the thinking sign, until it is done and the timer has run out, or a key comes.
; out:  A = the key, or 0 with the zero flag set
; uses: X, Y
.proc think
        lda go_turn
        sta thinking
work:   jsr poll_key
        bne done
        jsr timer_running
        bmi :+
        lda ticks                       ; keep it run out, however long the job takes
        sta wait_until
:       jsr engine_step
        bcc work
        lda fading
        bne work
        jsr timer_running
        bmi work
        lda #0
done:   ldx #0
        stx thinking
        tax
        rts
.endproc

; in:   A = a column, Y = a row
; out:  Y = the engine's number for that point
; uses: A
.proc point_number
:       dey
        bmi :+
        clc
        adc go_size
        bcc :-                          ; always
:       tay
        rts
.endproc

; out:  X, Y = engine_move as a point, or X = GO_PASS
; uses: A
.proc engine_point
        ldx #GO_PASS
        lda engine_move
        cmp #ENGINE_PASS
        bcs done
        ldy #$FF
        sec
row:    tax
        iny
        sbc go_size
        bcs row
done:   rts
.endproc

; Play a move for the side to move, and show it.
; in:   X, Y = the point, or X = GO_PASS
; out:  carry set if it is refused, with A = the reason
; uses: A, X, Y
.proc play_move
        jsr go_play
        bcs done
        ldax go_captured
        stax last_captured
        ldy #CLOCK_PRESS
        jsr clock_call
        lda #0                          ; the key has done its work, so the cursor need not wait for the drawing
        sta cursor_frozen
        jsr show_move
        clc
done:   rts
.endproc
