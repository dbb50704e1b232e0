; What a judgement means for the end of a game: where the territories are, and what must be played before a pass.

.segment "ENGINE_BSS"
invader:        .res 1          ; the cell of the last move if it is a dead stone of theirs, else 0

.segment "ENGINE_CODE"

; With the dead stones off, mark the points inside a territory, and those to play before passing. The latter are the
; safe points that nobody encloses, which closes every border and fills the neutral points; and after a dispute, the
; liberties of the opponent's dead stones. If they have just thrown one in, its region's safe points are answers: one
; never costs more than the stone has given.
; uses: A, X, Y, at, each
.proc survey
        jsr find_dead
        jsr break_mirror
        jsr bar_repeats
        lda #0
        sta invader
        ldy points
point:  dey
        lda options,y
        and #OPTION_DEAD
        beq next
        ldx cell_of_point,y
        lda #EMPTY
        sta cells,x
        lda stones,y
        cmp to_move
        beq next
        cpy last_point
        bne :+
        stx invader
:       lda cleanup
        bne capture
        lda points
        clc
        adc #ENDLESS - 1
        cmp move_number
        bcs next
        lda last_point
        cmp #PASS
        beq next
capture:
        sty at
        stx each
        ldy #3
beside: lda each
        jsr step_from
        cmp #EDGE
        beq :+
        lda point_of_cell,x
        tax
        lda #OPTION_UNFINISHED
        jsr mark
:       dey
        bpl beside
        ldy at
next:   tya
        bne point
        lda #<survey_region
        ldx #>survey_region
        jmp for_regions
.endproc

; uses: A, X, Y
.proc survey_region
        ldy region_size
point:  ldx region-1,y
        lda point_of_cell,x
        tax
        lda options,x
        and #OPTION_SAFE
        beq :+
        sty work
        ldy invader
        lda flooded,y           ; it is this region that has just been flooded, if any
        ldy work
        asl a
        .assert OPTION_ANSWER = 2, error, "a flooded cell holds 1"
        jsr mark
:       lda stone_count         ; a few stones do not own a nearly empty board
        asl a
        bcs :+
        cmp region_size
        bcc open
:       lda borders
        beq open
        cmp #BLACK | WHITE
        beq open
        lda #OPTION_INSIDE
        bne note
open:   lda options,x
        and #OPTION_SAFE
        beq note
        lda #OPTION_UNFINISHED
note:   jsr mark
        dey
        bne point
        ldx invader
        lda flooded,x
        beq :+
        sty invader
:       rts
.endproc
