; The opponent. It plays 5x5 to 13x13, on a board of its own; src/microgo64/reference/engine is its specification.
;
; A job (choose a move, ponder, judge) is begun and then advanced by engine_step, about a frame at a time. The job's
; code is written as if it ran alone and calls `yield` now and then, which puts its part of the stack aside.

ENGINE_PASS  = $FF
ENGINE_LARGE = $80

.segment "ENGINE_BSS"
engine_strength: .res 1         ; 0 gentle, 1 quick, 2 normal, 3 deep; then the steps of the ladder
engine_seed:    .res 2          ; a move depends on the game, the strength and this, and on nothing else
engine_cleanup: .res 1          ; non-zero: play has resumed over a dispute, so capture what is dead
engine_goal:    .res 1          ; in Capture Go, the stones that win; else 0
engine_move:    .res 1          ; after any job but a ponder: row * go_size + column, or ENGINE_PASS
engine_lead:    .res 2          ; after a move or judge job: Black's lead in half points, komi and prisoners included

.scope engine
.include "memory.s"
.include "board.s"
.include "codes.s"
.include "ladder.s"
.include "features.s"
.include "fights.s"
.include "zones.s"
.include "medium/net.s"
.include "position.s"
.include "book.s"
.include "judgement.s"
.include "seki.s"
.include "mirror.s"
.include "repeats.s"
.include "steps.s"
.include "capture_go.s"
.include "choice.s"
.include "survey.s"
.include "stance.s"
.include "look_ahead.s"
.include "medium/second_thoughts.s"
.include "resigning.s"
.include "jobs.s"
.endscope

engine_begin_move   = engine::begin_move
engine_begin_ponder = engine::begin_ponder
engine_begin_judge  = engine::begin_judge
engine_begin_glance = engine::begin_glance ; then engine_move is the net's; engine_lead is true only with no line
engine_line         = engine::trial_moves ; for a glance: legal moves, in the form of engine_move
engine_step         = engine::step
engine_cancel       = engine::cancel
engine_resigns      = engine::resigns
engine_unsettled    = engine::unsettled ; after a move or judge job: how many points' worth has no sure owner
engine_owner        = engine::owner     ; straight after a judge job or a glance: by point, from -32 to 32 for the side to move
engine_score_low    = engine::score_low ; likewise: the move's merit, where a pass has 0 and 64 more is e times as likely
engine_score_high   = engine::score_high
engine_points       = engine::points    ; of the board of the last job
engine_dead         = engine::options   ; after a judge job: by point, ENGINE_DEAD for each dead stone, else 0
ENGINE_DEAD         = engine::OPTION_DEAD

; Does the engine play on the game's board? No job may be begun unless it does.
; out:  carry set if so
; uses: A
.proc engine_plays
        lda #ENGINE_MAX_SIZE
        cmp go_size
        bcc :+
        lda go_size
        cmp #ENGINE_MIN_SIZE
:       rts
.endproc
