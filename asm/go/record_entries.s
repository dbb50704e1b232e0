; How the record stores its moves.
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

; out:  carry set and A = GO_NO_MOVE if the record has no next move
; uses: A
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
; out:  as go_read_entry
.proc go_read_last
        jsr go_seek_last
        jmp go_read_entry
.endproc

; Read the move before the one at go_entry.
; out:  as go_read_entry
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
