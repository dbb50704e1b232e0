; The engine's board: chains, moves that can be undone, and regions.
;
; Reading mostly asks whether some chain still has a liberty or two. So each stone of the position has two *witnesses*,
; liberties that its chain had before any move was tried. While one is empty it is still a liberty, and nothing need be
; traced. Cell 0, which is never empty, stands for no witness, and a stone that has once been captured has none.

.segment "ENGINE_BSS"
to_count:       .res 1
region_size:    .res 1
borders:        .res 1          ; the colours around the region, ORed

.segment "ENGINE_CODE"

; One neighbour of the stone in X, for `trace`. A is the stamp, before and after.
.macro trace_step step
        .local liberty, restore, next
        ldy a:cells+step,x
        beq liberty
        cpy colour
        bne next
        cmp a:marks+step,x
        beq next
        sta a:marks+step,x
        txa
        adc #<(step)            ; the carry is clear, as older marks are larger
        ldy size
        sta chain,y
        inc size
        bne restore
liberty:
        cmp a:marks+step,x
        beq next
        sta a:marks+step,x
        txa
        adc #<(step)
        ldy liberty_count
        sta liberties,y
        iny
        sty liberty_count
        cpy limit
        beq done
restore:
        lda stamp
next:
.endmacro

; Find a chain's stones and liberties, stopping early at a limit.
; in:   X = a stone, A = limit; trace_all has none
; out:  A = liberty_count = liberties found, with the flags; `liberties`; `chain` and `size`, whole if under the limit
; uses: X, Y, marks
trace_all:
        lda #MAX_POINTS
.proc trace
        sta limit
        dec stamp               ; stamps count down
        bne :+
        jsr clear_marks
:       lda stamp
        sta marks,x
        ldy cells,x
        sty colour
        stx chain
        ldy #0
        sty liberty_count
        iny
        sty size
        sty traced
stone:  trace_step -STRIDE
        trace_step -1
        jmp more
done:   tya
        rts
more:   trace_step 1
        trace_step STRIDE
        ldy traced
        cpy size
        beq :+
        inc traced
        ldx chain,y
        jmp stone
:       lda liberty_count
        rts
.endproc

; uses: A, Y
.proc clear_marks
        lda #$FF
        ldy cells_used
:       sta marks-1,y
        dey
        bne :-
        lda #$FE
        sta stamp
        rts
.endproc

; One neighbour of the cell in X, for `play`. `turn` has passed to the other colour.
.macro capture_step step
        .local next
        lda a:cells+step,x
        cmp turn
        bne next
        ldy a:witness+step,x
        lda cells,y
        beq next
        lda #<(step)
        jsr capture
next:
.endmacro

; Branch, with A = 0, if the cell in X has an empty neighbour.
.macro if_liberty_beside target
        lda cells-STRIDE,x
        beq target
        lda cells-1,x
        beq target
        lda cells+1,x
        beq target
        lda cells+STRIDE,x
        beq target
.endmacro

UNCOUNTED = 0

; Play a move that `undo` can take back.
; in:   X = cell, A = colour, Y = how many of its liberties to count, at least 2; or UNCOUNTED
; out:  carry set if it is illegal, and nothing has changed; else `taken`, and if counted the new chain as from `trace`
; uses: A, X, Y
.proc play
        sty to_count
        sta mover
        ldy cells,x
        bne illegal
        cpx ko
        bne allowed
        cmp turn
        bne allowed
illegal:
        sec
        rts
allowed:
        sta cells,x
        stx played
        sty taken
        ldy ply
        inc ply
        txa
        sta undo_cell,y
        lda ko
        sta undo_ko,y
        lda turn
        sta undo_turn,y
        lda prisoner_count
        sta undo_prisoners,y
        lda mover
        eor #BLACK ^ WHITE
        sta turn
        capture_step -STRIDE
        capture_step -1
        capture_step 1
        capture_step STRIDE
        lda to_count
        bne count
        ldy taken
        bne verify              ; it may be a ko
        if_liberty_beside plain
verify: lda #2
count:  jsr trace
        bne :+
        jsr undo
        sec
        rts
:       ldx #0
        ora size
        cmp #1
        bne :+
        cmp taken               ; a lone stone in atari that took one stone
        bne :+
        ldx liberties
:       stx ko
        clc
        rts
plain:  sta ko
        clc
        rts
.endproc

; Remove the chain beside the move being played if it has no liberty.
; in:   A = the step to it
; out:  X = played
; uses: A, Y
.proc capture
        clc
        adc played
        tax
        ldy second_witness,x
        lda cells,y
        beq alive
        if_liberty_beside alive
        lda #1
        jsr trace
        bne alive
remove: ldy size
        ldx chain-1,y
        lda #EMPTY
        sta cells,x
        sta witness,x
        sta second_witness,x
        txa
        ldy prisoner_count
        sta prisoners,y
        inc prisoner_count
        inc taken
        dec size
        bne remove
alive:  ldx played
        rts
.endproc

; Take back the last move.
; uses: A, X, Y
.proc undo
        dec ply
        ldy ply
        lda undo_ko,y
        sta ko
        lda undo_turn,y
        sta turn
        ldx undo_cell,y
        lda cells,x
        eor #BLACK ^ WHITE
        sta work
        lda #EMPTY
        sta cells,x
        lda undo_prisoners,y
        cmp prisoner_count
        beq done
        ldy prisoner_count
        sta prisoner_count
        lda work
:       dey
        ldx prisoners,y
        sta cells,x
        cpy prisoner_count
        bne :-
done:   rts
.endproc

; One neighbour of the cell in X, for `flood`.
.macro flood_step step
        .local next, stone
        lda a:cells+step,x
        bne stone
        lda a:flooded+step,x
        bne next
        inc a:flooded+step,x
        txa
        clc
        adc #<(step)
        ldy region_size
        sta region,y
        inc region_size
        bne next
stone:  cmp #EDGE
        beq next
        ora borders
        sta borders
next:
.endmacro

; Call a routine for each connected set of empty cells, with `region`, `region_size` and `borders` filled in.
; in:   A, X = the routine, which keeps `at`; `flooded` is clear
; uses: A, X, Y, at, each
.proc for_regions
        sta routine
        stx routine+1
        ldx #FIRST_CELL
look:   lda cells,x
        ora flooded,x
        bne next
        stx at
        jsr flood
        jsr call_routine
        ldx at
next:   lda next_cell,x
        tax
        bne look
        rts

flood:  stx region
        sta borders
        inc flooded,x
        ldy #1
        sty region_size
spread: sty each
        flood_step -STRIDE
        flood_step -1
        flood_step 1
        flood_step STRIDE
        ldy each
        cpy region_size
        beq :+
        ldx region,y
        iny
        jmp spread
:       rts
.endproc

; Go on to `routine`, with the registers and flags as they are.
.proc call_routine
        jmp (routine)
.endproc
