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

; Beginner mode and the review

; Game records

; Lessons

; Until the interface is in place.
.segment "UI_CODE"
.ifndef ui_start
ui_start:
idle:   jmp idle
.endif
.ifndef ui_ask_for_disk
ui_ask_for_disk:
        sec
        rts
.endif
