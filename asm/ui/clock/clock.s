; The players' clocks. This is their resident part: the rest is an overlay above the engine's planes, which is fetched
; for each turn of a timed game. What they show is in record_info, so the overlay may go at any time.
;
; A clock runs only while the board waits for a move. Whatever leaves the board clears clock_running, and the next
; show_turn sets it again.

; The systems
.enum
CLOCK_OFF
CLOCK_ABSOLUTE
CLOCK_BYO_YOMI
CLOCK_CANADIAN
CLOCK_FISCHER
.endenum

; The values of clock_state
.enum
CLOCKS_UNUSED                           ; also once a loss on time has been taken back
CLOCKS_WANTED                           ; a new game, whose clocks are still to be set
CLOCKS_SET
CLOCKS_RUN_OUT                          ; in the record the loser has resigned
.endenum

; The jobs of clock_call
CLOCK_BEGIN = 0                         ; a turn begins
CLOCK_SHOW  = 2                         ; the panel has been drawn
CLOCK_PACE  = 4                         ; the engine has been briefed
CLOCK_TICK  = 6                         ; poll_key has been called
CLOCK_PRESS = 8                         ; a turn has ended
CLOCK_PAUSE = 10

.segment "UI_BSS"
clock_running:  .res 1                  ; 1 or 0

.segment "UI_CODE"

; Have the overlay in its room for a turn of a timed game. Without the program's disk the clocks stand still.
; uses: A, X, Y
.proc clock_fetch
        lda turn_kind
        cmp #TURN_HUMAN
        bcc clock_call_done
        lda clock_state
        beq clock_call_done
        lda #OVERLAY_CLOCK
        jsr overlay_load
        ldy #CLOCK_BEGIN
.endproc                                ; falls through

; Do a job of the overlay's, if the game is timed and the overlay is there.
; in:   Y = CLOCK_x
; out:  carry clear if not
; uses: A, X, Y
.proc clock_call
        clc
        lda clock_state
        beq clock_call_done
        lda overlay_intact + OVERLAY_CLOCK - 1
        jne clock_run
.endproc                                ; falls through
clock_call_done:
        rts

; RUN/STOP: pause a timed game.
; out:  carry set if the turn must begin anew
; uses: A, X, Y
.proc pause_game
        ldy #CLOCK_PAUSE
        bne clock_call                  ; always
.endproc

.scope clock

.segment "CLOCK_CODE"
.include "generated/text/clock.inc"
.include "turns.s"
.include "time.s"
.include "face.s"
.include "pace.s"
.include "notes.s"

.endscope

clock_run = clock::run
