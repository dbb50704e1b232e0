; Setting up a node's stones on the board, and taking that back. Part of the scope in tree.s.
;
; The log has each point that was changed, as its place in go_layers and what stood there, and a mark before each node's.
; When it overflows it starts again, and a node that has lost its mark is taken back by replaying from the root.

LOG_SIZE = 128
LOG_MARK = $FF

.segment "TREE_BSS"
log_low:        .res LOG_SIZE
log_high:       .res LOG_SIZE           ; the page of go_layers times 4, and the colour
log_length:     .res 1
stone:          .res 1
crowded:        .res 1                  ; non-zero if some chain may have no liberty

.segment "TREE_CODE"

; Set up the stones of tree_node, if it has any.
; uses: A, X, Y
.proc set_up
        jsr aim_at_node
        jsr next_set_up
        bcs done
        pha
        lda #LOG_MARK
        jsr log
        lda #0
        sta crowded
        sta name                        ; so a repeated property waits for its turn
        pla
list:   sta stone
        jsr open_property
point:  jsr next_point
        bcs listed
        jsr go_aim
        lda stone
        jsr change_cell
        lda crowded
        bne point
        jsr look_for_crowding
        jmp point
listed: jsr aim_at_property
        jsr next_set_up
        bcc list
        lda #GO_PASS
        sta go_ko_x
        lda crowded
        bne lift_smothered
done:   rts
.endproc

; Put a stone on go_cell, or none, and log what stood there.
; in:   A = GO_EMPTY or a colour
; uses: A, X, Y
.proc change_cell
        pha
        lda go_cell+1
        sec
        sbc #>go_layers
        asl
        asl
        ldy #GO_HERE
        ora (go_cell),y
        jsr log
        pla
        sta (go_cell),y
        rts
.endproc

; Log go_cell.
; in:   A = the entry's high byte
; uses: A, X
.proc log
        ldx log_length
        .assert LOG_SIZE = 128, error, "the sign tells that it is full"
        bpl :+
        ldx #0
:       sta log_high,x
        lda go_cell
        sta log_low,x
        inx
        stx log_length
        rts
.endproc

; Take off the stones whose chains have no liberty. Play leaves none, and the engine relies on it. The rules' mark for
; dead stones, which spreads over a chain, here means that it breathes.
; uses: A, X, Y
.proc lift_smothered
        jsr go_count_clear
        go_with go_each_point, mark
        go_with go_each_point, lift
        jmp go_count_clear

mark:   jsr unmarked
        bcc done
        lda #GO_EMPTY
        jsr go_touches
        bne done
        jsr go_take_sides
        go_with go_flood, go_joins_same
        jmp go_mark_dead::list

lift:   jsr unmarked
        bcc done
        sta tree_smothered
        lda #GO_EMPTY
        jmp change_cell

; out:  carry set, with A not 0, for a stone that has no mark
unmarked:
        clc
        beq done
        ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        eor #GO_DEAD
        cmp #GO_DEAD
done:   rts
.endproc

; Set `crowded` if the stone just set up at go_cell, or an enemy beside it, has no liberty.
; uses: A, X, Y
.proc look_for_crowding
        lda stone
        beq done
        ldx #GO_STAY
        bne test                        ; always
side:   ldy go_sides,x
        lda (go_cell),y
        eor stone
        cmp #GO_EDGE
        bne next
test:   stx direction+1
        lda go_cell
        pha
        lda go_cell+1
        pha
        jsr go_step
        lda #GO_EMPTY
        jsr go_touches
        beq :+
        jsr go_breathes
        bcs :+
        inc crowded
:       pla
        sta go_cell+1
        pla
        sta go_cell
direction:
        ldx #0                          ; patched above
next:   dex
        bpl side
done:   rts
.endproc

; Take back the stones that were set up last.
; out:  carry set if the log no longer has them all; the board is then spoilt
; uses: A, X, Y
.proc undo_set_up
        ldy #GO_HERE
next:   ldx log_length
        sec
        beq done
        dex
        stx log_length
        lda log_high,x
        cmp #LOG_MARK
        clc
        beq done
        pha
        lsr
        lsr
        clc
        adc #>go_layers
        sta go_cell+1
        lda log_low,x
        sta go_cell
        pla
        and #GO_EDGE
        sta (go_cell),y
        bpl next                        ; always
done:   rts
.endproc
