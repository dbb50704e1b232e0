; What a stone does to the board: capture, suicide and ko, and taking it back.
;
; A capture leaves a hole walled in by the other colour. So a move need only
; remember on which sides it captured: flooding those holes brings the chains
; back, and no list of captured stones is kept.

; go_move_flags of a stone
GO_TOOK    = $f0                ; a bit for each direction in which it captured
GO_SPECIAL = $08                ; with a capture, it began a ko; with none, it was suicide
GO_BY_WHITE = $04               ; only in the record

.segment "ZEROPAGE"

; The move being played or taken back
go_move_x:      .res 1
go_move_y:      .res 1
go_move_colour: .res 1
go_move_flags:  .res 1

.segment "GO_CODE"

go_took_bits: .byte $10, $20, $40, $80

; in:   A = colour, X, Y = point
; out:  the move, with no flags
; uses: A
.proc go_set_move
        sta go_move_colour
        stx go_move_x
        sty go_move_y
        lda #0
        sta go_move_flags
        rts
.endproc

; Aim go_cell at the move.
; out:  X, Y = its point; carry set if it is a pass or off the board
.proc go_aim_at_move
        ldx go_move_x
        ldy go_move_y
        jmp go_aim
.endproc

; Has the chain at go_cell a liberty?
; out:  carry set if so; otherwise the list is the chain
.proc go_breathes
        jsr go_take_sides
        lda #<test
        ldy #>test
        jmp go_flood
test:   jeq go_abandon_flood
        jmp go_joins_same
.endproc

; Take the listed stones off the board, and add them to go_captured.
.proc go_capture_list
        go_with go_each_listed, take
        lda go_captured
        clc
        adc go_listed
        sta go_captured
        lda go_captured+1
        adc go_listed+1
        sta go_captured+1
        rts
take:   lda #GO_EMPTY
        sta (go_cell),y
        jmp go_note_emptied
.endproc

; Put the move's stone on the board, and take off what it captures.
; out:  go_move_flags, go_captured; or carry set and A = refusal
.proc go_place_stone
direction = go_tally
open_side = go_tally + 1        ; a neighbour is not an enemy, so this is no ko
        jsr go_aim_at_move
        lda #GO_OFF_BOARD
        bcs refuse
        cpx go_ko_x
        bne no_ko
        cpy go_ko_y
        bne no_ko
        lda #GO_KO
        ldx go_move_colour
        cpx go_last_colour
        bne refuse
no_ko:  ldy #GO_HERE
        lda (go_cell),y
        beq vacant
        lda #GO_OCCUPIED
refuse: sec
        rts

vacant: sta go_move_flags
        sta go_captured
        sta go_captured+1
        sta open_side
        lda go_move_colour
        sta (go_cell),y
        ldx #3
side:   stx direction
        ldy go_sides,x
        lda (go_cell),y
        cmp #GO_EDGE
        beq next
        eor go_move_colour
        cmp #GO_EDGE
        beq enemy
        inc open_side
        bne next
enemy:  jsr go_step
        jsr go_breathes
        bcs back
        jsr go_capture_list
        ldx direction
        lda go_took_bits,x
        ora go_move_flags
        sta go_move_flags
back:   jsr go_aim_at_move
next:   ldx direction
        dex
        bpl side

        lda go_move_flags
        bne captured
        jsr go_breathes
        bcs legal
        jsr go_rule_flags
        and #RULE_SUICIDE
        beq forbidden
        jsr go_ko_rule
        beq suicide
        ldx go_listed           ; one stone alone would leave the board as it was
        dex
        txa
        ora go_listed+1
        bne suicide
forbidden:
        jsr go_remove_own_stone
        lda #GO_SUICIDE
        sec
        rts
suicide:
        jsr go_capture_list
        jmp special

captured:
        ldx go_captured
        dex
        txa
        ora go_captured+1
        ora open_side
        bne legal
        jsr go_ko_rule
        beq legal
special:
        lda go_move_flags
        ora #GO_SPECIAL
        sta go_move_flags
legal:  clc
        rts
.endproc

; The same for a move that is being chosen, which superko binds. One that a record already holds is replayed even if
; it brings a position back: many games are played without superko under rules that have it.
.proc go_place_new_stone
        jsr go_place_stone
        bcs done
        jsr go_ko_rule
        cmp #RULE_POSITIONAL
        bcc done
        jsr go_placed_repeats
        bcc done
        jsr go_lift_stone
        lda #GO_SUPERKO
        sec
done:   rts
.endproc

; Move go_cell to a neighbour.
; in:   X = direction
; uses: A
.proc go_step
        lda go_cell
        clc
        adc go_step_lo,x
        sta go_cell
        lda go_cell+1
        adc go_step_hi,x
        sta go_cell+1
        rts
.endproc

; Whose stones did the move's stone remove?
; out:  A = colour
; uses: nothing
.proc go_victim
        lda go_move_flags
        cmp #GO_SPECIAL
        beq suicide
        lda #GO_EDGE
        eor go_move_colour
        rts
suicide:
        lda go_move_colour
        rts
.endproc

; List the points that the move emptied. It must be the last on the board.
.proc go_list_holes
        jsr go_clear_list
        lda #GO_EMPTY
        sta go_colour
        sta go_wanted
        jsr go_aim_at_move
        bcs done
        lda go_move_flags
        beq done
        ldx #GO_STAY
        cmp #GO_SPECIAL
        beq hole
        dex
side:   lda go_move_flags
        and go_took_bits,x
        beq next
hole:   jsr go_enlist
next:   dex
        bpl side
        go_with go_flood_from_list, go_joins_same
done:   rts
.endproc

; Take back the move's stone, and put back what it captured.
; out:  go_listed = stones put back
.proc go_lift_stone
        jsr go_list_holes
        jsr go_victim
        sta go_colour
        go_with go_each_listed, refill
        jmp go_remove_own_stone
refill: lda go_colour
        sta (go_cell),y
        rts
.endproc

; Empty the point of the move.
.proc go_remove_own_stone
        jsr go_aim_at_move
        lda #GO_EMPTY
        ldy #GO_HERE
        sta (go_cell),y
        rts
.endproc

; Would a move be legal, and what would it do? The game is left as it was.
; in:   X, Y = point or pass; for go_try_colour, A = colour
; out:  A = liberties of the stone's chain (at most 255), go_chain_size, go_captured;
;       or carry set and A = refusal
.proc go_try
        lda go_turn
        ; falls through
.endproc

; The same, with A = colour.
.proc go_try_colour
        jsr go_set_move
        jsr go_check_room
        bcs done
        lda #0
        sta go_captured
        sta go_captured+1
        ldx go_move_x
        inx
        beq done
        jsr go_place_new_stone
        bcs done
        ldx go_move_x
        ldy go_move_y
        jsr go_chain
        pha
        bne :+
        ldx go_captured         ; a suicide: the chain is what was removed
        stx go_chain_size
        ldx go_captured+1
        stx go_chain_size+1
:       jsr go_lift_stone
        pla
        clc
done:   rts
.endproc

; List a chain's stones for go_next.
; in:   X, Y = a stone (anything else gives zeros and an empty list)
; out:  A = liberties, at most 255, with the flags set from it; go_chain_size
.proc go_chain
liberties = go_tally
        jsr go_clear_list
        lda #0
        sta liberties
        sta liberties+1
        jsr go_aim
        bcs sum
        jsr go_take_sides
        beq sum
        go_with go_flood, test
sum:    lda go_colour
        sta go_wanted
        lda go_listed
        sec
        sbc liberties
        sta go_chain_size
        lda go_listed+1
        sbc liberties+1
        sta go_chain_size+1
        lda #$ff
        ldx liberties+1
        bne :+
        lda liberties
:       rts

; Liberties are listed too, so that one that touches two stones counts once.
test:   sta go_bits
        ldy #GO_HERE
        lda (go_cell),y
        jeq go_dead_end
        lda go_bits
        jne go_joins_same
        inc liberties
        bne :+
        inc liberties+1
:       sec
        rts
.endproc

; As go_chain, but list the liberties.
.proc go_liberties
        jsr go_chain
        ldx #GO_EMPTY
        stx go_wanted
        tax
        rts
.endproc
