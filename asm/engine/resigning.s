; When to give up. The interface asks once after each move job, if the player lets the computer resign.
;
; A move is hopeless if the engine is behind by the unsettled points and two rows of the board more. It resigns at
; the third such move in a row, or at once if the margin is four rows; but not while the board is too open to say.

.segment "ENGINE_BSS"
hopeless_moves: .res 2          ; in a row, for Black and White
hopeless_at:    .res 2          ; the move number at which the row would go on

.segment "ENGINE_RAM"

; in:   a move job has just finished, for the position on the board
; out:  carry set to resign
; uses: A, X, Y
.proc resigns
        ldx go_turn
        ldy hopeless_moves-1,x
        lda go_number
        cmp hopeless_at-1,x
        beq :+
        ldy #0
:       clc
        adc #2
        sta hopeless_at-1,x
        lda #0
        sta hopeless_moves-1,x

        lda go_handicap         ; are there 3/8 of the points in stones, and four more for each of a handicap?
        asl a
        asl a
        sta work
        lda points
        lsr a
        lsr a
        lsr a
        sta work+1
        asl a
        adc work+1
        adc work
        cmp stone_count
        beq :+
        bcs no

:       lda engine_lead         ; how far behind, in points, at most 255
        sta work
        lda engine_lead+1
        cpx #BLACK
        bne :+
        lda #0
        sbc work                ; the carry is set
        sta work
        lda #0
        sbc engine_lead+1
:       asl a
        bcs no
        ror a
        lsr a
        ror work
        cmp #1
        lda work
        bcc :+
        lda #255
:       sec
        sbc unsettled
        bcc no
        lsr a
        sec
        sbc lines
        bcc no
        cmp lines
        bcs done
        iny
        tya
        sta hopeless_moves-1,x
        cmp #HOPELESS_MOVES
done:   rts
no:     clc
        rts
.endproc
