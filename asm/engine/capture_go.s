; Capture Go: the first to take so many stones wins. The net suggests moves, and reading has the last word.
;
; The reader follows forcing lines only: each move of the attacker is an atari on a chain that would win the game, and
; the defender may run or capture. The moves still to be tried are a stack in `tries`; a ply's begin at its `tries_left`.

.segment "ENGINE_BSS"
needed:         .res 2          ; the stones that Black and White must still take; 0 in ordinary Go
sight:          .res 1          ; 1 and the ataris that may still be read ahead
listed:         .res 1          ; the top of the stack
wanted:         .res 1
readings:       .res 1

.segment "ENGINE_RAM"

; For read_game.
; out:  needed; `changed` counts a difference
; uses: A, X, Y
.proc read_needs
        ldx #2
        ldy #1
side:   lda engine_goal
        beq note
        sec
        sbc go_prisoners,x
        beq :+
        bcs note
:       lda #1
note:   cmp needed,y
        beq :+
        sta needed,y
        inc changed
:       ldx #0
        dey
        beq side
        rts
.endproc

.segment "ENGINE_CODE"

; Choose a move that wins by force; else the first that does not lose, of the wanted move, the other playable ones by
; their scores, and a pass; else the wanted one.
; in:   X = the wanted point, or PASS; the scores and options
; out:  chosen
; uses: everything
.proc read_captures
        stx wanted
        stx chosen
        ldy strength
        lda sights,y
        beq done
        sta sight
        lda #CAPTURE_READINGS
        sta readings
        lda #0
        jsr set_board
        jsr read_afresh
        bcc defend
        ldy undo_cell
        ldx point_of_cell,y
        lda options,x
        bmi take

defend: ldx wanted
        jsr loses
        bcc done
other:  jsr yield
        dec readings
        bne :+
        lda #1
        sta sight
:       lda #OPTION_PLAYABLE
        jsr best
        jsr loses
        bcc done
        lda chosen
        cmp #PASS
        bne other
        ldx wanted
take:   stx chosen
done:   rts

; Choose the point or pass in X, strike it out, and set the carry if the opponent then wins by force.
loses:  stx chosen
        cpx #PASS
        bne :+
        lda turn
        eor #BLACK ^ WHITE
        sta turn
        lda ko
        pha
        lda #0
        sta ko
        jsr read_afresh
        pla
        sta ko
        lda to_move
        sta turn
        rts
:       lda #0
        sta options,x
        lda cell_of_point,x
        tax
        jsr play_turn
        bcs done
        jsr read_afresh
        jmp undo_keeping_carry

sights: .incbin "generated/sights.bin"
.endproc

; As `wins`, with a new budget.
.proc read_afresh
        lda #CAPTURE_BUDGET
        sta budget
        lda #0
        sta listed
        ; falls through
.endproc

; Can the side to move win by force?
; out:  carry set if so, and then this ply's undo_cell is its first move
; uses: A, X, Y, at
.proc wins
        clc
        lda budget
        beq done
        dec budget
        lda #<attack
        ldx #>attack
        jsr list_moves
        bcs forget
try:    jsr play_listed
        bcs no
        dec sight
        jsr defends
        inc sight
        jsr undo_keeping_carry
        bcs try
yes:    sec
forget: ldy ply
        lda tries_left,y
        sta listed
done:   rts
no:     clc
        rts

; For list_moves.
attack: ldx colour
        cpx turn
        beq no
        cmp #1
        bne atari
        ldx liberties
        jsr play_turn
        bcs no
        jsr takes_enough
        jmp undo_keeping_carry
atari:  lda size
        cmp needed-1,y
        bcc done
        lda sight
        cmp #2
        bcc done
        lda liberties
        jsr list_move
        lda liberties+1
        jmp list_move
.endproc

; Can the side to move, which is in atari, save the game?
; out:  carry set if so
; uses: A, X, Y, at
.proc defends
        lda #<rescue
        ldx #>rescue
        jsr list_moves
try:    jsr play_listed
        bcs wins::no
        jsr takes_enough
        bcs :+
        jsr wins
        rol a
        eor #1
        lsr a
:       jsr undo_keeping_carry
        bcc try
        bcs wins::yes

; For list_moves.
rescue: cmp #1
        bne wins::no
        lda liberties
        ; falls through
.endproc

; Add a move to this ply's, unless it is there or the stack is full.
; in:   A = the cell
; out:  carry clear
; uses: X, Y
.proc list_move
        ldy ply
        ldx tries_left,y
known:  cpx listed
        beq add
        cmp tries,x
        beq done
        inx
        bne known
add:    sta tries,x
        inx
        beq done
        stx listed
done:   clc
        rts
.endproc

; Begin this ply's moves, and call a routine for each chain with one or two liberties, perhaps more than once.
; in:   A, X = the routine. It gets the chain as from `trace` and Y = turn, and stops the search by setting the carry
; out:  carry set if it did
; uses: A, X, Y, at
.proc list_moves
        sta routine
        stx routine+1
        ldy ply
        lda listed
        sta tries_left,y
        ldx #FIRST_CELL
cell:   stx at
        lda cells,x
        beq next
        cmp cells-STRIDE,x
        beq next
        cmp cells-1,x
        beq next
        lda #3
        jsr trace
        beq next
        cmp #3
        beq next
        ldy turn
        jsr call_routine
        bcs done
next:   ldy at
        ldx next_cell,y
        bne cell
        clc
done:   rts
.endproc

; Play this ply's next legal move, the last listed first.
; out:  carry set if there is none
; uses: A, X, Y
.proc play_listed
        ldy ply
        lda tries_left,y
        cmp listed
        bcs list_moves::done
        dec listed
        ldy listed
        ldx tries,y
        jsr play_turn
        bcs play_listed
        rts
.endproc

; As `play`, for the side to move.
; in:   X = cell
.proc play_turn
        lda turn
        ldy #UNCOUNTED
        jmp play
.endproc

; out:  carry set if the move just played has won
; uses: A, Y
.proc takes_enough
        ldy mover
        lda taken
        cmp needed-1,y
        rts
.endproc

; Take back the last move.
; out:  the carry as it was
; uses: A, X, Y
.proc undo_keeping_carry
        php
        jsr undo
        plp
        rts
.endproc
