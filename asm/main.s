; MicroGo 64. The whole program is this one translation unit; memory.cfg says where each segment goes.
; The order matters only in that zero page and constants should be declared before they are used.

.macpack longbranch
.include "generated/files.inc"

.include "system/system.s"

; The rules
.include "go/go.s"

; The opponent
.include "engine/engine.s"

; The interface
.include "ui/defs.s"
.include "ui/ui.s"
program_start = ui_start
program_interrupt = interrupt::pushed

; Beginner mode, the review and the instructions
.include "teach/coach/coach.s"
.include "teach/review/review.s"
.include "teach/review/choices.s"
.include "teach/reasons/explainer.s"
.include "teach/pages.s"

; Lessons
.include "teach/lessons/entry.s"
.include "teach/lessons/lessons.s"
.include "teach/practice/practice.s"

; Game records
.include "tree/tree.s"
.include "ui/records/records.s"
.include "ui/solver/solver.s"

; The path
.include "teach/path/entry.s"
