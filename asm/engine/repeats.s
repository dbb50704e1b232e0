; Moves that superko forbids, or that would void the game by repetition. Only the game knows them, so they are listed
; before a move job begins.

.segment "ENGINE_BSS"
repeat_count:   .res 1
repeats:        .res (MAX_POINTS + 7) / 8       ; a bit a point

.segment "ENGINE_RAM"

; in:   `position` is the game's
; out:  A = repeat_count, with the flags; repeats
; uses: X, Y
.proc find_repeats
        ldx #(MAX_POINTS + 7) / 8
        lda #0
        sta repeat_count
        sta read_at
:       sta repeats-1,x
        dex
        bne :-
        lda go_prisoners        ; no position can come back until a stone has been captured
        ora go_prisoners+1
        ora go_prisoners+2
        ora go_prisoners+3
        beq done
        txa
row:    sta asked_row
        lda #0
column: sta saved_x
        ldx read_at
        lda stones,x
        bne next
        ldx saved_x
        ldy asked_row
        jsr go_would_repeat
        bcc next
        inc repeat_count
        ldx read_at
        jsr repeat_bit
        ora repeats,y
        sta repeats,y
next:   inc read_at
        ldx saved_x
        inx
        txa
        cpx lines
        bne column
        ldx asked_row
        inx
        txa
        cpx lines
        bne row
done:   lda repeat_count
        rts
.endproc

; in:   X = a point
; out:  A = its bit, Y = its byte in `repeats`
; uses: nothing
.proc repeat_bit
        txa
        and #7
        tay
        lda #0
        sec
:       rol a
        dey
        bpl :-
        pha
        txa
        lsr a
        lsr a
        lsr a
        tay
        pla
        rts
.endproc

.segment "ENGINE_BSS"
asked_row:      .res 1

.segment "ENGINE_CODE"

; Make the repeats unplayable.
; uses: A, X, Y
.proc bar_repeats
        lda repeat_count
        beq done
        ldx points
point:  dex
        jsr repeat_bit
        and repeats,y
        beq :+
        lda #0
        sta options,x
:       txa
        bne point
done:   rts
.endproc
