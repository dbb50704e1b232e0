; The resident part of beginner mode: what it has shown, and the ways into its overlay.

.segment "UI_BSS"
prepared:       .res 1          ; zero until the ataris are marked and the position is estimated
shown_column:   .res 1          ; the cursor when it was last served
shown_row:      .res 1
shown_corner:   .res 1          ; and the part of a large board that was sketched
warned:         .res 1          ; the error, while a warning shows
warned_column:  .res 1          ; GO_PASS if that is of a pass

.segment "UI_CODE"

; Take the coach's marks off the board, if it has any there.
; uses: A, X, Y
.proc clear
        lda prepared
        beq refresh
        jsr show_position
.endproc                        ; falls through

; The position has changed, the board was redrawn or the engine has run.
; out:  carry clear
; uses: A
.proc refresh
        lda #0
        sta prepared
        sta warned
        clc
        rts
.endproc

; Have the overlay in its room if beginner mode is on. Without the program's disk, the mode goes off.
; out:  carry set if it is off
; uses: A, X, Y
.proc fetch
        sec
        lda coach_on
        beq done
        lda #OVERLAY_COACH
        jsr overlay_load
        bcc done
        dec coach_on
done:   rts
.endproc

; For the wait loop, on a human's turn, for which `fetch` has been called.
; out:  carry set = there was nothing to do
; uses: A, X, Y
.proc advise
        lda coach_on
        jne follow_cursor
        sec
        rts
.endproc

; Warn of a likely error in a human's move, unless it is the one just warned of.
; in:   X, Y = the move or pass
; out:  carry set = a warning shows: do not play it
; uses: A, X, Y
.proc check
        lda coach_on
        beq refresh
        lda warned
        beq new
        cpx warned_column
        bne new
        txa
        bmi refresh
        cpy shown_row
        beq refresh
new:    stx warned_column
        txa
        bmi pass
        jsr judge
        bcs done
        beq done
        jsr change_turn         ; stones are dead already only if a move of their own would not save them
        jsr propose_dead
        jsr change_turn
        jsr fetch
        jcs refresh
        jmp judge_attack

change_turn:
        lda go_turn
        eor #GO_BLACK ^ GO_WHITE
        sta go_turn
done:   rts

pass:   stx engine_move
        .assert ::GO_PASS = ::ENGINE_PASS, error, "no move, unless the engine judges"
        jsr go_count_clear
        jsr too_early
        bcs :+
        jsr judge_position      ; the engine may take the overlay's room for this
        ldx engine_move
        lda engine_score_high,x
        .assert URGENT = 256, error, "only the high byte is tested"
        bne :+
        lda #ENGINE_PASS
        sta engine_move
:       jsr fetch
        jcs refresh
        ldx #GO_PASS
        ldy #0
        jmp judge
.endproc

; These two are resident only because the overlay has no room for them.

; Mark the chain at a point if it is in atari.
; in:   X, Y = the point, which are kept
.proc mark_atari
        jsr go_at
        beq done
        lda #0                  ; only a stone with just one empty neighbour is worth the count
        sta index
        dex
        jsr count_empty
        inx
        inx
        jsr count_empty
        dex
        dey
        jsr count_empty
        iny
        iny
        jsr count_empty
        dey
        dec index
        bne done
        stx last
        sty side
        jsr go_chain
        cmp #1
        bne back
:       jsr go_next
        bcs back
        lda #MARK_TRIANGLE
        jsr set_mark
        jmp :-
back:   ldx last
        ldy side
done:   rts

count_empty:
        jsr go_at
        bne done
        inc index
        rts
.endproc

; in:   X, Y = a point, which are kept
; out:  Z set = it is empty, and the count gave it to nobody
.proc is_unclaimed
        jsr go_at
        bne done
        jsr go_map_at
        and #GO_OWNER
done:   rts
.endproc
