; Changing the record: playing a new move, and corrections. It follows record.s, within a branch of go_edited.

.segment "GO_CODE"

; Play a move, and cut off any later ones.
; in:   X, Y = point or pass
; out:  go_captured; or carry set and A = refusal
.proc go_play
        lda go_turn
        ; falls through
.endproc

; The same, with A = colour.
.proc go_play_colour
        jsr go_set_move
        jsr go_apply_new
applied:
        bcs done
        jsr go_commit
cut:    jsr go_end_record_here
        jmp go_edited
done:   rts
.endproc

; The same for the next move of a record from elsewhere, which superko does not bind.
; in:   A = colour, X, Y = point or pass
.proc go_follow
        jsr go_set_move
        jsr go_apply
        jmp go_play_colour::applied
.endproc

; Play a move in place of the next one, and keep the later ones.
; in:   A = colour, X, Y = point or pass
; out:  as go_play
.proc go_replace
        jsr go_set_move
        jsr go_apply_new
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
        jsr go_apply_new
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
