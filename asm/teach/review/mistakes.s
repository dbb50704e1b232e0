; What kind of mistake a costly move was: reference/coach/mistakes.py, whose rules these are in the same order.

.segment "REASONS_SCRATCH"
mistake:        .res 1
error:          .res 1
lost_count:     .res 1

.segment "REVIEW_SCREENS_CODE"
.include "generated/coach/mistakes.inc"
.assert MISTAKE_SELF_ATARI = SELF_ATARI && MISTAKE_THEIR_TERRITORY = THEIR_TERRITORY, error, "an error is its own kind"

; Sketch the position before the mistake at `slot`, with the owners at the ends of its two lines.
; uses: A, X, Y
.proc sketch_mistake
        ldx slot
        lda suspects+Suspect::number,x
        jsr reviewer::go_before
        jsr sketch_game
        ldy slot
        lda suspects+Suspect::owners,y
        ldx suspects+Suspect::owners+1,y
        ldy #$40
        jmp load_prospects
.endproc

; in:   A = the offset of a move in the suspect at `slot`
; out:  point; carry set for a pass
; uses: A, X
.proc aim_at
        clc
        adc slot
        tax
        lda suspects,x
        jsr sketch_point
        stx point
        rts
.endproc

; in:   the sketch of the mistake at `slot`
; out:  mistake, marked; point = the move
; uses: A, X, Y
.proc find_mistake
        jsr classify
        sta mistake
        lda #Suspect::played
        jmp aim_at
.endproc

; out:  A = the kind
.proc classify
        lda #Suspect::played
        jsr aim_at
        lda #NO_ERROR
        bcs :+
        jsr move_error
:       sta error
        jsr unmark
        lda error
        beq fates
        cmp #LOST_LADDER + 1
        bcs fates
        cmp #LEFT_IN_ATARI
        bne beside_move
        lda last
        sta point
        lda #MINE
        jsr mark_in_atari
        lda error
        rts
beside_move:
        lda #MINE
        jsr mark_beside
the_move:
        ldx point
        jsr mark_spot
        lda error
        rts

fates:  lda #SHIFT_LOST
        jsr mark_shifted
        sta lost_count
        lda #SHIFT_MISSED
        jsr mark_shifted
        ldx #MISTAKE_MISSED_CAPTURE
        cmp lost_count
        beq lost
        bcs sized
lost:   lda #SHIFT_LOST
        jsr mark_shifted
        beq area
        ldx #MISTAKE_LOST_STONES
sized:  cmp #SMALLEST_GROUP
        txa
        adc #0
        .assert MISTAKE_LOST_GROUP = MISTAKE_LOST_STONES + 1 && MISTAKE_MISSED_KILL = MISTAKE_MISSED_CAPTURE + 1, error, "one up"
        rts

area:   lda error
        bne the_move
        ldx point
        cpx #ENGINE_PASS
        bne cut
        lda #SHIFT_YIELDED
        jsr mark_shifted
        beq cut
        lda #MISTAKE_PASSED
        rts
cut:    jsr both_want_it
        bne small
        lda #Suspect::better
        jsr aim_at
        bcs small
        jsr unmark
        lda #MINE
        jsr mark_parted
        lda #MISTAKE_LEFT_A_CUT
        ldx mark_count
        bne done
small:  lda #Suspect::played
        jsr aim_at
        lda #SHIFT_YIELDED
        jsr mark_shifted
        .assert MISTAKE_UNCLEAR = 0, error, "no marks, no kind"
        beq done
        lda #MISTAKE_TOO_SMALL
done:   rts
.endproc

; out:  A = 0, with the zero flag set, if the answer to the move played is the better move's point
; uses: X
.proc both_want_it
        ldx slot
        lda suspects+Suspect::better,x
        eor suspects+Suspect::played+1,x
        rts
.endproc

; in:   the sketch of the mistake at `slot`
; out:  reason, marked; point = the better move
; uses: A, X, Y
.proc find_better_reason
        jsr both_want_it
        sta unwanted
        lda #Suspect::better
        jsr aim_at
        jcc find_reason
        lda #REASON_UNKNOWN
        sta reason
        jmp unmark
.endproc
