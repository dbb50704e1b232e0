; The net's owners with a move and without it, and the points that a reason marks: reference/coach/reasons.py.

.pushseg
.segment "REASONS_SCRATCH"
mark_count:     .res 1
shift:          .res 1
spot:           .res 1
signs:          .res 1
.popseg

.include "generated/coach/reasons.inc"

; Sketch the whole game, which is of a size that the engine plays.
; uses: A, X, Y
.proc sketch_game
        lda #0
        sta target_column
        sta target_row
        jmp load_sketch
.endproc

; in:   A = a move, as engine_move
; out:  X = its point of the sketch, or ENGINE_PASS; carry set for a pass
; uses: A
.proc sketch_point
        ldx #ENGINE_PASS
        cmp #ENGINE_PASS
        bcs done
        ldx #<-16
row:    sta index
        txa
        clc
        adc #16
        tax
        lda index
        sec
        sbc go_size
        bcs row
        txa
        ora index
        tax
done:   rts
.endproc

; in:   A/X = the engine's owners with the move, and MAX_POINTS further on those without it;
;       Y = in bit 7 whether the first are the opponent's, in bit 6 whether the second are
; out:  with_move, without
; uses: A, X, Y
.proc load_prospects
        stax owners
        sty signs
        lda #>with_move
        jsr load
        asl signs
        lda owners
        clc
        adc #engine::MAX_POINTS
        sta owners
        bcc :+
        inc owners+1
:       lda #>without
        .assert <with_move = 0 && <without = 0, error, "only the page is patched"
load:   sta store+2
        ldx #0
        ldy #0
next:   lda position,x
        cmp #EDGE
        beq skip
        lda (owners),y
        iny
        bit signs
        bpl :+
        eor #$FF
        clc
        adc #1
:       clc
        adc #engine::SURE
        lsr a
        lsr a
        cmp #SURELY_MINE
        bcc store
        lda #SURELY_MINE
store:  sta with_move,x         ; patched above
skip:   inx
        bne next
        rts
.endproc

; Start afresh: nothing marked or tried, and `wall` clear to tally in.
; out:  X = point
; uses: A
.proc unmark
        lda #0
        sta mark_count
        tax
:       sta marked,x
        sta wall,x
        inx
        bne :-
        jmp restore
.endproc

; in:   X = a point
; uses: A
.proc mark_spot
        lda marked,x
        bne done
        inc marked,x
        inc mark_count
done:   rts
.endproc

; Mark the last block.
; uses: A, X; keeps Y
.proc mark_block
        tya
        pha
        ldy size
:       ldx members-1,y
        jsr mark_spot
        dey
        bne :-
        pla
        tay
        rts
.endproc

; Mark the points whose owner the move shifts in one of the ways of `shifts`, and no others.
; in:   A = SHIFT_x, point
; out:  A = mark_count, and its flags
; uses: X, Y, cells
.proc mark_shifted
        sta shift
        jsr unmark
        ldx #0
next:   stx spot
        ldy shift
        cpx point
        beq skip
        lda cells,x
        cmp shift_kind,y
        bne skip
        lda with_move,x
        cmp shift_least_with,y
        bcc skip
        sbc without,x
        bcc skip
        cmp shift_least_gain,y
        bcc skip
        lda shift_most_without,y
        cmp without,x
        bcc skip
        jsr distance
        cmp shift_reach,y
        beq :+
        bcs skip
:       jsr mark_spot
        lda cells,x
        beq skip
        jsr block
        jsr mark_block
skip:   ldx spot
        inx
        bne next
        ldy shift
        lda mark_count
        cmp shift_fewest,y
        bcs :+
        jsr unmark
:       lda mark_count
        rts

; A = the steps from the move to X.
distance:
        lda point
        and #15
        sta index
        txa
        and #15
        jsr apart
        sta kind
        lda point
        jsr row_of
        sta index
        txa
        jsr row_of
        jsr apart
        clc
        adc kind
        rts
apart:  sec
        sbc index
        bcs :+
        eor #$FF
        adc #1
:       rts
.endproc

; Put a square on each marked point but the move's.
; in:   A/X = set_mark, or a routine like it
; uses: A, X, Y
.proc show_marked
        stax put+1
        ldx #0
next:   stx spot
        lda marked,x
        beq skip
        cpx point
        beq skip
        jsr to_board
        lda #MARK_SQUARE
put:    jsr set_mark            ; patched above
skip:   ldx spot
        inx
        bne next
        rts
.endproc
