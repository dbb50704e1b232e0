; What explains a move in words: the reasons, and the two overlays that begin with them, the hint's and the review's
; screens. They lie in the engine's scratch room, so they are loaded after it has looked, and never run it.

.include "hint_entry.s"

.scope explainer

point       = coach::point
size        = coach::size
index       = coach::index
kind        = coach::kind
stamp       = coach::stamp
stone_count = coach::stone_count

.segment "REASONS_ZP" : zeropage
owners:         .res 2

.segment "REASONS_SCRATCH"
with_move:      .res 256        ; coarse owners for the mover, by point of the sketch
without:        .res 256
marked:         .res 256        ; non-zero at the points that a reason concerns
.include "teach/coach/sketch_memory.s"

.segment "REASONS_CODE"
.include "teach/coach/sketch.s"
.include "teach/coach/errors.s"
.include "prospects.s"
.include "reasons.s"

.include "hint.s"
.include "teach/review/screens.s"

.endscope

hint_explain      = explainer::explain_hint
review_draw_graph = explainer::draw_graph
review_browse     = explainer::browse
