; The record of moves: playing, stepping through it, and correcting it.
;
; An entry is two bytes: the column and the row in the low five bits of each,
; and go_move_flags shared out over the top three. Column 31 is a pass. Only the
; entries up to go_number have flags that can be trusted: a step forward checks
; the move again, since an edit may have changed what it does.

; go_move_flags of a pass
GO_RESUMES    = $80             ; it ended the game, and play went on
GO_IN_DISPUTE = $40             ; play had resumed before it
GO_PAID       = $20             ; it handed over a prisoner

GO_COORDINATE = $1f

.segment "ZEROPAGE"

go_entry: .res 2

.segment "GO_BSS"

go_record: .res 2 * GO_MAX_MOVES
go_target: .res 2

.segment "GO_CODE"

; Aim go_entry at a move.
; in:   A, X = its number; move 0 is the place before the first entry
; uses: A, X
.proc go_seek
        asl
        pha
        txa
        rol
        tax
        pla
        adc #<(go_record - 2)
        sta go_entry
        txa
        adc #>(go_record - 2)
        sta go_entry+1
        rts
.endproc

; Aim go_entry at the last move on the board.
; uses: A, X
.proc go_seek_last
        lda go_number
        ldx go_number+1
        jmp go_seek
.endproc

; Aim go_entry at the next move.
; out:  carry set and A = GO_NO_MOVE if the record ends here
; uses: A, X
.proc go_seek_next
        jsr go_seek_last
        jsr go_entry_forward
        ; falls through
.endproc
.proc go_at_end
        lda go_number
        cmp go_length
        lda go_number+1
        sbc go_length+1
        lda #GO_NO_MOVE
        rts
.endproc

; uses: A
.proc go_entry_forward
        lda go_entry
        clc
        adc #2
        sta go_entry
        bcc :+
        inc go_entry+1
:       rts
.endproc

; uses: A
.proc go_entry_back
        lda go_entry
        sec
        sbc #2
        sta go_entry
        bcs :+
        dec go_entry+1
:       rts
.endproc

; Read the last move on the board.
.proc go_read_last
        jsr go_seek_last
        jmp go_read_entry
.endproc

; Read the move before the one at go_entry.
.proc go_read_earlier
        jsr go_entry_back
        ; falls through
.endproc

; Read the move at go_entry.
; out:  the move, also as A = colour, X, Y = point; before the first entry,
;       carry set and a pass of no colour
.proc go_read_entry
        lda #<(go_record - 1)
        cmp go_entry
        lda #>(go_record - 1)
        sbc go_entry+1
        bcc exists
        lda #GO_EMPTY
        ldx #GO_PASS
        jmp go_set_move
exists: ldy #1
        lda (go_entry),y
        and #GO_COORDINATE
        sta go_move_y
        lda (go_entry),y
        lsr
        lsr
        lsr
        dey
        eor (go_entry),y
        and #$1c
        eor (go_entry),y
        and #$fc
        pha
        and #$ff - GO_BY_WHITE
        sta go_move_flags
        lda (go_entry),y
        and #GO_COORDINATE
        cmp #GO_COORDINATE
        bne :+
        lda #GO_PASS
:       sta go_move_x
        tax
        ldy go_move_y
        pla
        and #GO_BY_WHITE
        cmp #GO_BY_WHITE
        lda #GO_BLACK
        adc #0
        sta go_move_colour
        rts
.endproc

; Store the move at go_entry.
; uses: A, Y
.proc go_write_entry
        ldy #0
        lda go_move_flags
        eor go_move_x
        and #$ff - GO_COORDINATE
        eor go_move_x
        sta (go_entry),y
        iny
        lda go_move_colour
        and #GO_WHITE
        asl
        .assert GO_BY_WHITE = 2 * GO_WHITE, error, "the colour's bit must land on GO_BY_WHITE"
        ora go_move_flags
        asl
        asl
        asl
        eor go_move_y
        and #$ff - GO_COORDINATE
        eor go_move_y
        sta (go_entry),y
        rts
.endproc

; A move of the record.
; in:   A, X = its number, from 1 to go_length
; out:  A = colour, X, Y = point or pass; carry set if play resumed after this pass
.proc go_move_at
        jsr go_seek
        jsr go_read_entry
        cpx #GO_PASS
        bne :+
        asl go_move_flags
        .assert GO_RESUMES = $80, error, "GO_RESUMES must shift into the carry"
:       rts
.endproc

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

; Carry out the move, without recording it.
; out:  go_move_flags; or carry set and A = refusal
.proc go_apply
        jsr go_check_room
        bcs done
        ldx go_move_x
        inx
        beq pass
        jsr go_place_stone
        bcs done
        jsr go_victim
        ldx go_captured
        ldy go_captured+1
        jmp go_add_prisoners

pass:   stx go_captured
        stx go_captured+1
        lda go_move_flags
        and #GO_RESUMES
        ldy go_resumed
        beq flags
        ora #GO_IN_DISPUTE
        ldy go_rules
        cpy #GO_CHINESE
        beq flags
        ora #GO_PAID
        inx
flags:  sta go_move_flags
        cmp #0
        beq :+
        lda #1
        sta go_resumed
:       lda go_move_colour
        ldy #0
        jmp go_add_prisoners
done:   rts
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

; Play a move, and cut off any later ones.
; in:   X, Y = point or pass; for go_play_colour, A = colour
; out:  go_captured; or carry set and A = refusal
.proc go_play
        lda go_turn
        ; falls through
.endproc
.proc go_play_colour
        jsr go_set_move
        jsr go_apply
        bcs done
        jsr go_commit
cut:    jsr go_end_record_here
        jmp go_edited
done:   rts
.endproc

; Play a move in place of the next one, and keep the later ones.
; in:   A = colour, X, Y = point or pass
; out:  as go_play
.proc go_replace
        jsr go_set_move
        jsr go_apply
        bcs go_play_colour::done
        jsr go_commit
        jsr go_at_end
        bcs go_play_colour::cut
        bcc go_edited
.endproc

; Play a move before the next one.
; in:   A = colour, X, Y = point or pass
; out:  as go_play
.proc go_insert
        jsr go_set_move
        jsr go_check_length
        bcs go_play_colour::done
        jsr go_apply
        bcs go_play_colour::done
        jsr go_seek_last
        lda go_entry
        sta go_target
        lda go_entry+1
        sta go_target+1
        jsr go_lengthen
shift:  jsr go_entry_back
        lda go_entry
        cmp go_target
        bne copy
        lda go_entry+1
        cmp go_target+1
        bne copy
        jsr go_commit
        jmp go_edited
copy:   ldy #0
        lda (go_entry),y
        ldy #2
        sta (go_entry),y
        dey
        lda (go_entry),y
        ldy #3
        sta (go_entry),y
        bne shift
.endproc

; Make the record one longer, and aim go_entry at its end.
.proc go_lengthen
        inc go_length
        bne :+
        inc go_length+1
:       lda go_length
        ldx go_length+1
        jmp go_seek
.endproc

; Add a move to the end of the record without playing or checking it, for a reader of files.
; go_turn is brought up to date by the next step.
; in:   A = colour, X, Y = point on the board, or pass
; out:  carry set and A = GO_RECORD_FULL if there is no room
.proc go_append
        jsr go_set_move
        jsr go_check_length
        bcs done
        jsr go_lengthen
        jsr go_write_entry
        clc
done:   rts
.endproc

; Remove the next move from the record.
; out:  carry set and A = GO_NO_MOVE if there is none
.proc go_delete
last_entry = go_record + 2 * (GO_MAX_MOVES - 1)
        jsr go_seek_next
        bcs go_append::done
shift:  lda go_entry
        cmp #<last_entry
        lda go_entry+1
        sbc #>last_entry
        bcs shifted
        ldy #2
        lda (go_entry),y
        ldy #0
        sta (go_entry),y
        ldy #3
        lda (go_entry),y
        ldy #1
        sta (go_entry),y
        jsr go_entry_forward
        jmp shift
shifted:
        ldx #2
        jsr go_decrement
        jmp go_edited
.endproc

; uses: A
.proc go_end_record_here
        lda go_number
        sta go_length
        lda go_number+1
        sta go_length+1
        rts
.endproc

; List for go_next the points that the last move on the board emptied.
.proc go_list_captured
        jsr go_read_last
        jmp go_list_holes
.endproc
