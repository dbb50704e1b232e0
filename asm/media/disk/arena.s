; The arena, which holds the game tree. Its permanent part is all the resident RAM that is free. A larger tree grows on
; over the late part, and so under the I/O chips; the engine is then loaded again when it is next needed.

.import __ENGINE_RAM_LAST__, __SOLVER_START__
ARENA_START    = __ENGINE_RAM_LAST__
ARENA_KEPT_END = LATE_START
ARENA_END      = VIDEO
ARENA_SHARED_END = __SOLVER_START__     ; while the solver is in memory

; Between these two the whole arena shows, and the I/O chips do not. They change only N and Z, and do not nest.
.macro arena_in
        dec PORT
.endmacro
.macro arena_out
        inc PORT
.endmacro
.assert BANK_RAM = BANK_IO - 1, error, "one down"

.segment "SYSTEM_BSS"
arena_claimed:  .res 1          ; 1 while the tree may be using the late part's room

.segment "UI_CODE"

; Give the tree the late part's room. Call it before writing at or above ARENA_KEPT_END.
; uses: A
.proc arena_claim
        lda #1
        sta arena_claimed
        sta late_missing
        jmp engine_cancel
.endproc

; Have the engine in memory. If the tree has its room, tree_make_safe runs first, which may ask and load overlays.
; out:  carry set if the player would not let the tree go, or not bring the program's disk
; uses: A, X, Y
.proc engine_fetch
        lda late_missing
        lsr
        bcc done
        lda arena_claimed
        beq load
        jsr tree_make_safe
        bcs done
        dec arena_claimed
load:   lda #LATE_FILE
        ldx #<LATE_START
        ldy #>LATE_START
        jsr data_load
        bcs done
        dec late_missing
done:   rts
.endproc

; Can a job be begun without engine_fetch? One that is begun all the same ends at once, with no result.
; out:  carry set if not
; uses: A
.proc engine_is_away
        lda late_missing
        lsr
        rts
.endproc
