; Groups as a player sees them: a zone is a connected area of one colour's stones and the points that they hold.
;
; The tints spread, and then take the stones' place on the board, so that `trace` finds zones as it does chains. After
; that the board is emptied only at the inner points, so that `for_regions` finds the eye spaces.

.segment "ENGINE_BSS"
distance:       .res 1

.segment "ENGINE_CODE"

; Fill in `eye_codes`, `inner_codes`, `room_codes` and `zone_leaders`. The board is gone.
; in:   the stones' tints; `flooded`, `zone_leaders` and `eyes` are clear
; uses: everything
.proc describe_zones
        lda #REACH
        sta distance
:       jsr spread_tints
        dec distance
        bne :-
        jsr yield
        each_cell show_tint
        each_cell survey_zone
        jsr yield
        each_cell show_inner
        lda #<describe_space
        ldx #>describe_space
        jsr for_regions
        each_cell finish_zone
        jmp yield
.endproc

; Spread the tints by one step. A point beside both colours goes to the only one that can safely play there, if there
; is one.
; uses: A, X, Y, before
.proc spread_tints
        ldx cells_used
:       lda tints-1,x
        sta before-1,x
        dex
        bne :-
        ldx #FIRST_CELL
cell:   lda before,x
        bne done
        lda before-STRIDE,x
        ora before-1,x
        ora before+1,x
        ora before+STRIDE,x
        sta tints,x
        cmp #CONTESTED
        bne done
        ldy distance
        cpy #REACH
        bne done
        ldy state_codes,x
        cpy #MY_MOVE + SAFE
        bcs :+
        eor turn
:       ldy second_codes,x
        cpy #THEIR_MOVE + SAFE
        bcs :+
        eor turn
        eor #BLACK ^ WHITE
:       tay
        beq done                ; neither can
        sta tints,x
done:   lda next_cell,x
        tax
        bne cell
        rts
.endproc

; For for_cells: put the cell's tint on the board. From here on `before` has the stones.
.proc show_tint
        sta before,x
        lda #0
        sta zone_of,x
        lda tints,x
        cmp #CONTESTED
        bne :+
        lda #EMPTY
:       sta cells,x
        rts
.endproc

; For for_cells: leave the tint 0 if it is an inner point. At a zone's first cell, note its members and its room.
.proc survey_zone
        sta borders
        cmp before,x
        beq outer
        and cells-STRIDE,x          ; EDGE has the bits of both colours
        and cells-1,x
        and cells+1,x
        and cells+STRIDE,x
        beq outer
        stx region
        jsr real_eye
        ldx at
        eor #1
        beq :+
outer:  lda #EDGE
:       sta tints,x
        lda zone_of,x
        bne done
        lda borders
        beq done
        jsr trace_all
        lsr a
        sta work
        ldy size
member: ldx chain-1,y
        lda at
        sta zone_of,x
        lda before,x
        cmp colour
        beq :+
        inc work
:       dey
        bne member
        lda work
:       cmp rooms,y
        iny
        bcs :-
        tya
        adc #ROOM - 1
        ldy colour
        cpy turn
        beq :+
        clc
        adc #7
:       sta room_codes,x        ; X is the first cell again
done:   rts

rooms:  .byte 1, 3, 5, 8, 12, 18, $FF
.endproc

; For for_cells: put the tint on the board again, so that only the inner points are empty.
.proc show_inner
        lda tints,x
        sta cells,x
        rts
.endproc

; Give an eye space's cells their codes, and add its worth to its zone's eyes.
.proc describe_space
        ldx at
        ldy zone_of,x
        lda eyes,y
        ldx region_size
        cpx #3
        adc #3
        cpx #4
        adc #0
        cpx #7
        adc #0
        sta eyes,y
        lda #INNER
        cpx #7
        bcc :+
        lda #INNER + 4
:       sta work
cell:   ldy region_size
        ldx region-1,y
        ldy #0
        count_step -STRIDE
        count_step -1
        count_step 1
        count_step STRIDE
        cpy #4
        bcc :+
        dey
        clc
:       tya
        adc work
        sta inner_codes,x
        dec region_size
        bne cell
        rts
.endproc

; For for_cells: work out a zone's eye code at its first cell, and hand its codes on to the others.
.proc finish_zone
        ldy zone_of,x
        beq done
        cpy at
        beq first
        lda room_codes,y
        sta room_codes,x
        lda eye_codes,y
        sta eye_codes,x
        tya
        sta zone_leaders,x
done:   rts

first:  lda eyes,x
        bne :+
        lda #2
:       cmp #7
        bcc :+
        lda #7
:       ldy room_codes,x
        cpy #ROOM + 7           ; theirs
        bcc :+
        adc #6 - 1
:       adc #ZONE_EYES - 2
        sta eye_codes,x
        rts
.endproc
