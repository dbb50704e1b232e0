; Beginner mode. docs/coach.md describes it.

.scope coach

.include "generated/coach/warnings.inc"

.segment "ZEROPAGE"
point:          .res 1          ; the move, in the sketch
size:           .res 1          ; of the last block
index:          .res 1          ; a working byte of one routine at a time
kind:           .res 1          ; another
stamp:          .res 1
stone_count:    .res 1

.segment "COACH_VARIABLES"
.include "sketch_memory.s"

.include "entry.s"
.segment "COACH_CODE"
.include "sketch.s"
.include "errors.s"
.include "life.s"
.include "influence.s"
.include "beginner.s"

.endscope

coach_refresh   = coach::refresh
coach_clear     = coach::clear
coach_fetch     = coach::fetch
coach_step      = coach::advise
coach_check     = coach::check
coach_new_game  = coach::refresh
