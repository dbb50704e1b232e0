; The arena, which holds the game tree, is the RAM behind the cartridge. Nothing zeroes it. The engine is in ROM, so it
; never has to make way: the disk's arena.s says what these are for.

ARENA_START    = CARTRIDGE_START
ARENA_END      = CARTRIDGE_END
ARENA_KEPT_END = ARENA_END
ARENA_SHARED_END = ARENA_END

; Between these two the arena shows, and the rules' and the interface's code does not.
.macro arena_in
        video_in
.endmacro
.macro arena_out
        video_out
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
