; Reading: can a chain that is short of liberties be caught by filling them one after another?
;
; In a ladder every move of the chaser is an atari. Slack is how many of its moves may instead leave two liberties.
;
; `captures` and `escapes` call each other, a move deeper each time. Their candidate moves are kept by ply, so a level
; takes only its return address from the stack, and `depth` bounds the levels. The budget bounds the time.
;
; When the reading starts from the position itself (ply 0), every candidate is tried and the ones that work are noted
; in that colour's tactics. Deeper, the first that works is enough.

.segment "ENGINE_BSS"
budget:         .res 1
depth:          .res 1          ; DEPTH or WIDE_DEPTH, less 1
deepest:        .res 1          ; the ply at which the reading gives up
root_works:     .res 1
enough:         .res 1          ; liberties with which the target has got away
most_tries:     .res 1
target_stamp:   .res 1
spaces:         .res 3
stake:          .res 1          ; added to what is noted in the tactics

.segment "ENGINE_CODE"

TRIES_APART = PLIES
        .assert 5 * TRIES_APART <= .sizeof(Reading::tries), error, "a ladder can outgrow its stacks"

; Start reading the chain at X, from the board as it stands.
; in:   A = the slack; `aim` has none
; uses: A, Y
aim:    lda #0
.proc aim_with_slack
        stx target
        ldy ply
        sta slacks,y
        sta slacks+1,y
        lda #0
        sta root_works
        tya
        clc
        adc depth               ; a reading that the target opens has used two moves at its next ply
        sta deepest
        rts
.endproc

.macro count_step step
        .local next
        lda a:cells+step,x
        bne next
        iny
next:
.endmacro

; Put the two or three `liberties` in the order of the space around them, so that the likeliest is tried first.
; uses: A, X, Y
.proc sort_liberties
        ldy #0
insert: sty work
        ldx liberties,y
        stx work+1
        ldy #0
        count_step -STRIDE
        count_step -1
        count_step 1
        count_step STRIDE
        tya
        ldy work
        beq place
lower:  cmp spaces-1,y
        bcs place
        tax
        lda spaces-1,y
        sta spaces,y
        lda liberties-1,y
        sta liberties,y
        txa
        dey
        bne lower
place:  sta spaces,y
        lda work+1
        sta liberties,y
        ldy work
        iny
        cpy liberty_count
        bne insert
        rts
.endproc

; Make the `liberties`, at most three, this ply's candidates.
; out:  A = their number, Y = ply
.proc try_liberties
        ldy ply
        lda liberties
        sta tries,y
        lda liberties+1
        sta tries+TRIES_APART,y
        lda liberties+2
        sta tries+2*TRIES_APART,y
        lda liberty_count
        sta tries_left,y
        rts
.endproc

; Can the target, which has two liberties or with slack three, be caught?
; in:   `liberties` and liberty_count
; out:  carry set if so
; uses: A, X, Y
.proc captures
        ldy ply
        cpy deepest
        bcs fails
        lda budget
        beq fails
        dec budget
        jsr sort_liberties
        jsr try_liberties
        lda #2
        cmp liberty_count       ; a third liberty uses up slack
        lda slacks,y
        sbc #0
        sta slacks+2,y
try:    lda #BLACK ^ WHITE
        ldy #UNCOUNTED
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
        ldy #CATCHES
        jsr root_tactic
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

; Can the target, which has at most three liberties, get away?
; out:  carry set if so
; uses: A, X, Y
.proc escapes
        jsr list_rescues
try:    ldx ply
        lda slacks+1,x
        cmp #1
        lda #3
        adc #0
        sta enough
        tay
        lda #0
        jsr play_next_try
        bcs next
        lda taken
        beq counted             ; it ran, so the new chain is the target
        ldx target
        lda enough
        jsr trace
counted:
        lda liberty_count
        cmp enough
        bcs settled
        cmp #2
        bcc settled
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
        ldy #RESCUES
        jsr root_tactic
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
apart:  .byte 0, TRIES_APART, 2 * TRIES_APART, 3 * TRIES_APART, 4 * TRIES_APART

; Note that the move just undone at ply 0 works, unless something that counts for more is noted there.
; in:   A = 0 if the target's colour played it, else 3; Y = CATCHES or RESCUES
.proc root_tactic
        sty root_works
        ldx target
        eor cells,x
        ldx undo_cell
        tay
        lda root_works
        clc
        adc stake
        cpy #WHITE
        beq white
        cmp black_tactics,x
        bcc :+
        sta black_tactics,x
:       rts
white:  cmp white_tactics,x
        bcc :+
        sta white_tactics,x
:       rts
.endproc

; in:   A = colour, X = cell
; out:  A = what is noted for that colour there, with the flags
; keeps X, Y
.proc tactic_of
        cmp #WHITE
        beq :+
        lda black_tactics,x
        rts
:       lda white_tactics,x
        rts
.endproc

.macro rescue_step step
        .local next
        lda a:cells+step,x
        cmp mover
        bne next
        ldy a:witness+step,x
        lda cells,y
        ldy a:second_witness+step,x
        ora cells,y
        beq next
        lda #<(step)
        jsr neighbour
next:
.endmacro

; List this ply's candidates: the target's liberties, then up to two that capture a neighbour.
; uses: A, X, Y, each, region
.proc list_rescues
        ldx target
        jsr trace_all
        jsr try_liberties
        clc
        adc #2
        sta most_tries
        lda stamp
        sta target_stamp
        lda colour
        eor #BLACK ^ WHITE
        sta mover
        ldy size                ; tracing the neighbours will overwrite `chain`
        lda #0
        sta each
:       sta region,y
        lda chain-1,y
        dey
        bne :-
        sta region
stone:  ldy each
        ldx region,y
        beq done
        stx played
        rescue_step -STRIDE
        rescue_step -1
        rescue_step 1
        rescue_step STRIDE
        inc each
        bne stone
done:   rts

neighbour:
        clc
        adc played
        tax
        lda marks,x
        cmp target_stamp
        bcc back                ; its chain has been traced since the target was
        ldy #0                  ; most have two liberties beside this very stone
        count_step -STRIDE
        count_step -1
        count_step 1
        count_step STRIDE
        cpy #2
        bcs back
        lda #2
        jsr trace
        cmp #1
        bne back
        ldy ply
        ldx tries_left,y
        cpx most_tries
        bcs back
known:  lda liberties
        cmp tries,y
        beq back
        tya
        clc
        adc #TRIES_APART
        tay
        dex
        bne known
        lda liberties
        sta tries,y
        ldx ply
        inc tries_left,x
back:   ldx played
        rts
.endproc
