; The coach: beginner mode, and the estimates kept for the review. docs/coach.md describes both.

.scope coach

.segment "ZEROPAGE"
point:          .res 1          ; the move, in the sketch
size:           .res 1          ; of the last block
index:          .res 1          ; a working byte of one routine at a time
kind:           .res 1          ; another
stamp:          .res 1
stone_count:    .res 1

; The coach borrows the engine's buffers, since it only works while the engine has no job.
.segment "COACH_VARIABLES"
target_column:  .res 1          ; the move, on the board
target_row:     .res 1
left:           .res 1          ; where the sketch lies on the board
top:            .res 1
liberty_count:  .res 1
cut_off:        .res 1
limit:          .res 1
saved_y:        .res 1
fewest:         .res 1
capture:        .res 1
enemy:          .res 1
played:         .res 1
captured:       .res 1
runner:         .res 1
trail_length:   .res 1
trail_end:      .res 1
untried_count:  .res 1
undecided:      .res 1
steps_left:     .res 1
not_running:    .res 1
last:           .res 1
side:           .res 1
subject:        .res 1
chain_size:     .res 1
room:           .res 1
colour:         .res 1
verdict:        .res 1

.include "entry.s"
.include "sketch.s"
.include "errors.s"
.include "life.s"
.include "influence.s"
.include "beginner.s"
.include "estimates.s"

.endscope

coach_refresh   = coach::refresh
coach_clear     = coach::clear
coach_fetch     = coach::fetch
coach_step      = coach::advise
coach_check     = coach::check
coach_note_lead = coach::note_lead
coach_new_game  = coach::forget_leads
