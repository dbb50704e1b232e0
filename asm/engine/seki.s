; Seki: a chain with two liberties, neither of which the other side can fill without throwing its own stones away.

.segment "ENGINE_BSS"
shared:         .res 2          ; the chain's liberties
filler:         .res 1          ; the other colour
fillable:       .res 1          ; how many of the two it may legally fill
filler_size:    .res 1
filler_liberty: .res 1
ends:           .res 1          ; of the filler's chain, seen as a row of stones
strong:         .res 1          ; its enemies that have three liberties or more

.segment "ENGINE_CODE"

; If a chain is in seki, it is not dead, and if it is theirs its liberties are not playable.
; in:   at = a stone of a chain with two liberties, on the board in view 0
; uses: A, X, Y, each
.proc respect_seki
        ldx at
        lda cells,x
        eor #BLACK ^ WHITE
        sta filler
        ldy point_of_cell,x
        ora options,y
        eor to_move
        cmp #BLACK ^ WHITE
        beq done                ; mine, and alive in any case
        lda options,y
        pha
        lda #0
        sta fillable
        jsr set_fate
        lda liberties+1
        sta shared+1
        ldx liberties
        stx shared
        jsr fill_is_futile
        bcc no_seki
        ldx shared+1
        jsr fill_is_futile
        bcc no_seki
        lda fillable
        beq no_seki
        pla
        lda filler
        cmp to_move
        bne done
        ldx shared
        jsr bar_cell
        ldx shared+1
bar_cell:
        ldy point_of_cell,x
        lda #0
        sta options,y
done:   rts
no_seki:
        pla
        ; falls through
.endproc

; in:   A = OPTION_DEAD or 0, at = a stone
; out:  its chain as from `trace`
; uses: A, X, Y
.proc set_fate
        pha
        ldx at
        jsr trace_all
        ldy size
:       jsr point_of_stone
        pla
        pha
        sta options,x
        dey
        bne :-
        pla
        rts
.endproc

; in:   X = an empty cell; filler
; out:  carry set if a move there is illegal, or a self-atari that can neither kill nor be prepared; fillable
; uses: A, X, Y, each
.proc fill_is_futile
        lda filler
        ldy #2
        jsr play
        bcs done
        inc fillable
        lda liberties
        sta filler_liberty
        lda liberty_count
        lsr a
        ora taken
        cmp #1
        bcs :+
        jsr may_kill
:       php
        jsr undo
        plp
        bcs useful
        ldx filler_liberty
        lda filler
        ldy #2
        jsr play
        bcs done
        jsr undo
        lda #1
        cmp liberty_count
done:   rts
useful: clc
        rts
.endproc

; May stones in atari be a sacrifice that kills: a throw-in, or a nakade inside the group's only eye?
; in:   their chain as from `trace`
; out:  carry set if so
; uses: A, X, Y, each, region
.proc may_kill
        ldy size
        sty filler_size
        sty region_size
        cpy #3
        jcc yes
:       lda chain-1,y
        sta region-1,y
        dey
        bne :-
        sty ends
        sty strong
stone:  lda #0
        sta borders             ; 1 for each friend beside the stone, and 8 for each edge
        ldy #3
side:   sty each
        ldx region_size
        lda region-1,x
        jsr step_from
        beq next
        ldy #1
        cmp filler
        beq count
        ldy #8
        cmp #EDGE
        beq count
        ldy point_of_cell,x
        lda options,y
        bne yes                 ; a dead enemy: the filler's side will gain liberties by taking it
        lda #3
        jsr trace
        cmp #3
        bcc next
        sta strong
        bcs next
count:  tya
        clc
        adc borders
        sta borders
next:   ldy each
        dey
        bpl side
        lda borders             ; a row that bends in the corner counts as one with three ends
        cmp #2 * 8
        bcs :+
        and #7
        cmp #1
        bne :++
:       inc ends
:       dec region_size
        bne stone

        ldy filler_size
        lda strong
        bne no
        cpy #3
        beq yes
        cpy #LARGEST_NAKADE
        beq yes
        bcs no
        lda ends                ; four or five in a row leave room for two eyes
        cmp #2
        beq no
yes:    sec
        rts
no:     clc
        rts
.endproc

; in:   A = a cell, Y = a direction, 0 to 3
; out:  X = the neighbour, A = what it holds, with the flags
; uses: nothing
.proc step_from
        clc
        adc steps,y
        tax
        lda cells,x
        rts

steps:  .byte STRIDE, 1, <-1, <-STRIDE
.endproc
