; Ladder reading.
;
; `captures` and `escapes` call each other, a move deeper each time. Their candidate moves are kept by ply, so a level
; takes only its return address from the stack, and MAX_DEPTH bounds the levels. The budget bounds the time.
;
; When the reading starts from the position itself (ply 0), every candidate is tried and the ones that work are noted
; in `tactics`. Deeper, the first that works is enough.

CATCHES = 1
RESCUES = 2

.segment "ENGINE_BSS"
budget:         .res 1
deepest:        .res 1          ; the ply at which the reading gives up
root_works:     .res 1

.segment "ENGINE_CODE"

TRIES_APART = .sizeof(Reading::tries_left)
        .assert MAX_DEPTH + 2 < TRIES_APART, error, "a ladder can outgrow its stacks"

; Start reading the chain at X, from the board as it stands.
; uses: A
.proc aim
        stx target
        lda #0
        sta root_works
        lda ply
        clc
        adc #MAX_DEPTH
        sta deepest
        rts
.endproc

; Can the target, which has two liberties, be caught?
; in:   `liberties` holds them
; out:  carry set if so
; uses: A, X, Y
.proc captures
        ldy ply
        cpy deepest
        bcs fails
        lda budget
        beq fails
        dec budget
        lda liberties
        sta tries,y
        lda liberties+1
        sta tries+TRIES_APART,y
        lda #2
        sta tries_left,y
try:    lda #BLACK ^ WHITE
        ldy #2
        jsr play_next_try
        bcs next
        jsr escapes
        php
        jsr undo
        plp
        bcs next
        lda ply
        bne works
        lda #BLACK ^ WHITE
        jsr root_tactic
        bne next                ; a rescue at the same cell counts for more
        lda #CATCHES
        sta tactics,y
next:   ldy ply
        lda tries_left,y
        bne try
        beq verdict
.endproc

fails:  clc
        rts
works:  sec
        rts

; out:  carry set if the ply is 0 and one of its tries worked
; in:   Y = ply
.proc verdict
        tya
        bne fails
        lda root_works
        cmp #1
        rts
.endproc

; Can the target, which is in atari, get away?
; out:  carry set if so
; uses: A, X, Y
.proc escapes
        jsr list_rescues
try:    lda #0
        ldy #3
        jsr play_next_try
        bcs next
        ldy ply
        lda tries_left-1,y
        beq counted             ; it ran, so the new chain is the target
        ldx target
        lda #3
        jsr trace
counted:
        lda liberty_count
        cmp #2
        bne settled             ; the carry says whether it has more
        jsr captures
        rol a
        eor #1
        lsr a
settled:
        php
        jsr undo
        plp
        bcc next
        lda ply
        bne works
        jsr root_tactic
        lda #RESCUES
        sta tactics,y
next:   ldy ply
        lda tries_left,y
        bne try
        beq verdict
.endproc

; Play this ply's next candidate, the last listed first.
; in:   A = 0 for the target's colour or 3 for the other, Y as for `play`
; out:  as `play`
.proc play_next_try
        sty work
        ldx target
        eor cells,x
        pha
        ldx ply
        dec tries_left,x
        ldy tries_left,x
        txa
        clc
        adc apart,y
        tay
        ldx tries,y
        pla
        ldy work
        jmp play
.endproc
apart:  .byte 0, TRIES_APART, 2 * TRIES_APART

; Note that the move just undone at ply 0 works.
; in:   A = 0 if the target's colour played it, else 3
; out:  Y = its index in `tactics`, A = what is there, with the flags
.proc root_tactic
        inc root_works
        ldx target
        eor cells,x
        ldx undo_cell
        ; falls through
.endproc

; in:   A = colour, X = cell
; out:  Y = index in `tactics`, A = what is there, with the flags
.proc tactic_of
        cmp #WHITE
        txa
        bcc :+
        adc #CELLS - 1
:       tay
        lda tactics,y
        rts
.endproc

.macro rescue_step step
        .local next
        lda a:cells+step,x
        cmp mover
        bne next
        lda #<(step)
        jsr neighbour
next:
.endmacro

.macro count_step step
        .local next
        lda a:cells+step,x
        bne next
        iny
next:
.endmacro

; List this ply's candidates: the target's liberty, then up to two that capture a neighbour.
; uses: A, X, Y, each, region
.proc list_rescues
        ldx target
        jsr trace_all
        ldy ply
        lda liberties
        sta tries,y
        sta tries+TRIES_APART,y
        lda #1
        sta tries_left,y
        lda colour
        eor #BLACK ^ WHITE
        sta mover
        ldy size                ; tracing the neighbours will overwrite `chain`
        lda #0
        sta each
:       sta region,y
        lda chain-1,y
        dey
        bpl :-
stone:  ldy each
        ldx region,y
        beq done
        stx played
        rescue_step -10
        rescue_step -1
        rescue_step 1
        rescue_step 10
        inc each
        bne stone
done:   rts

neighbour:
        clc
        adc played
        tax
        ldy #0                  ; most have two liberties beside this very stone
        count_step -10
        count_step -1
        count_step 1
        count_step 10
        cpy #2
        bcs back
        lda #2
        jsr trace
        cmp #1
        bne back
        ldx ply
        lda liberties
        cmp tries,x
        beq back
        cmp tries+TRIES_APART,x
        beq back
        ldy tries_left,x
        cpy #3
        bcs back
        inc tries_left,x
        txa
        adc apart,y
        tay
        lda liberties
        sta tries,y
back:   ldx played
        rts
.endproc
