; The arena, which holds the game tree. The engine is in ROM, so it never has to make way: the disk's arena.s says what
; these are for.

.import __UI_LAST__, VIDEO
ARENA_START    = __UI_LAST__
ARENA_END      = VIDEO
ARENA_KEPT_END = ARENA_END

.macro arena_in
.endmacro
.macro arena_out
.endmacro

.segment "SYSTEM_BSS"
arena_claimed:  .res 1          ; always 0

.segment "UI_CODE"

; out:  carry clear
; uses: nothing
.proc engine_fetch
        clc
        rts
.endproc

arena_claim    = engine_fetch
engine_is_away = engine_fetch
