; Stepping through the record of moves, forward and back.

.segment "GO_BSS"

go_target: .res 2

.segment "GO_CODE"

; out:  carry set and A = GO_RECORD_FULL if no move can follow those on the board
; uses: A, X
.proc go_check_room
        ldx #0
at:     lda go_number,x
        cmp #<GO_MAX_MOVES
        lda go_number+1,x
        sbc #>GO_MAX_MOVES
        lda #GO_RECORD_FULL
        rts
.endproc

; The same, for a move to be added to the whole record.
.proc go_check_length
        ldx #go_length - go_number
        bne go_check_room::at
.endproc

; Carry out a move that is being chosen, without recording it.
; out:  go_move_flags; or carry set and A = refusal
.proc go_apply_new
        jsr go_check_room
        bcs done
        ldx go_move_x
        inx
        beq go_apply_pass
        jsr go_place_new_stone
placed: bcs done
        jsr go_victim
        ldx go_captured
        ldy go_captured+1
        jmp go_add_prisoners
done:   rts
.endproc

; The same for a move from a record.
.proc go_apply
        jsr go_check_room
        bcs go_apply_new::done
        ldx go_move_x
        inx
        beq go_apply_pass
        jsr go_place_stone
        jmp go_apply_new::placed
.endproc

; Carry out a pass. It hands over a prisoner if the rules have pass stones, or in a dispute under territory counting.
; in:   X = 0
; out:  go_move_flags; carry clear
.proc go_apply_pass
        stx go_captured
        stx go_captured+1
        lda go_move_flags
        and #GO_RESUMES
        ldy go_resumed
        beq :+
        ora #GO_IN_DISPUTE
:       sta go_move_flags
        cmp #0
        beq :+
        lda #1
        sta go_resumed
:       jsr go_ending_flags
        and #ENDING_PASS_STONES
        bne paid
        tya
        beq hand_over
        jsr go_counts_area
        bne hand_over
paid:   inx
        lda go_move_flags
        ora #GO_PAID
        sta go_move_flags
hand_over:
        lda go_move_colour
        ldy #0
        ; falls through
.endproc

; in:   A = colour of the stones, X, Y = how many (low, high; may be negative)
; out:  carry clear
.proc go_add_prisoners
        stx go_bits
        and #GO_BLACK
        asl                     ; black stones go to the second word
        tax
        lda go_bits
        adc go_prisoners,x
        sta go_prisoners,x
        tya
        adc go_prisoners+1,x
        sta go_prisoners+1,x
        clc
        rts
.endproc

; Record the move just applied as the next one.
.proc go_commit
        inc go_number
        bne :+
        inc go_number+1
:       jsr go_seek_last
        jsr go_write_entry
        ; falls through
.endproc

; Set go_last_ and go_ko_ from the record, and leave go_entry at the last move.
; out:  carry clear
.proc go_find_ko
        jsr go_read_last
        sta go_last_colour
        stx go_last_x
        sty go_last_y
        lda go_move_flags
        and #GO_SPECIAL
        beq none
        lda go_move_flags
        asl
        bcs south
        asl
        bcs east
        asl
        bcs west
        bpl none                ; a suicide
        dey
        bcc found
west:   dex
        bcs found
east:   inx
        bcs found
south:  iny
        bcs found
none:   ldx #GO_PASS
found:  stx go_ko_x
        sty go_ko_y
        clc
        rts
.endproc

; One step forward, leaving the turn and the status for later.
; out:  carry set and A = refusal if there is no next move or it is impossible
.proc go_advance
        jsr go_seek_next
        bcs done
        jsr go_read_entry
        jsr go_apply
        bcc go_commit
done:   rts
.endproc

; One step back, likewise.
.proc go_retreat
        jsr go_read_last
        lda #GO_NO_MOVE
        bcs go_advance::done
        inx
        beq pass
        jsr go_lift_stone
        lda #0
        sec
        sbc go_listed
        tax
        lda #0
        sbc go_listed+1
        tay
        jsr go_victim
        bne give_back
pass:   lda go_move_flags
        and #GO_IN_DISPUTE
        beq :+
        lda #1
:       sta go_resumed
        lda go_move_flags
        and #GO_PAID
        beq count
        ldx #$ff
        ldy #$ff
        lda go_move_colour
give_back:
        jsr go_add_prisoners
count:  ldx #0
        jsr go_decrement
        jmp go_find_ko
.endproc

; in:   X = 0 for go_number, or 2 for go_length
; uses: A
.proc go_decrement
        .assert go_length = go_number + 2, error, "go_length must follow go_number"
        lda go_number,x
        bne :+
        dec go_number+1,x
:       dec go_number,x
        rts
.endproc

; List for go_next the points that the last move on the board emptied.
.proc go_list_captured
        jsr go_read_last
        jmp go_list_holes
.endproc

; Take back the last move; it stays in the record.
; out:  carry set and A = GO_NO_MOVE at the start
.proc go_undo
        jsr go_retreat
        bcc go_settle
        rts
.endproc

; Play the next move of the record.
; out:  go_captured; or carry set and A = refusal
.proc go_redo
        jsr go_advance
        bcc go_settle
        rts
.endproc

; Go to a move number, or as far as the record goes.
; in:   A, X = number
; out:  carry set and A = refusal if move go_number + 1 is impossible
.proc go_goto
        sta go_target
        stx go_target+1
        jsr compare
        beq arrived
        bcs back
        jsr go_advance          ; with no step made, the turn stays as it was set
        bcs stuck
loop:   jsr compare
        beq go_settle
        bcs back
        jsr go_advance
        bcc loop
        pha
        jsr go_settle
        pla
stuck:  cmp #GO_NO_MOVE
        sec
        bne :+
arrived:
        clc
:       rts
back:   jsr go_retreat
        jmp loop

compare:
        lda go_number+1
        cmp go_target+1
        bne :+
        lda go_number
        cmp go_target
:       rts
.endproc

; After a correction of the record.
.proc go_edited
        lda #0
        sta go_resigned
        ; falls through
.endproc

; Work out whose turn it is, and whether the game is over.
; out:  carry clear
.proc go_settle
        jsr go_seek_next
        bcs at_end
        jsr go_read_entry
        bcc turn
at_end: lda go_last_colour
        beq done
        eor #GO_EDGE
turn:   sta go_turn
done:   jmp go_update
.endproc
