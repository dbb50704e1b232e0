; Mirror Go: the opponent answers each move at the opposite point. The cure is a fight around the centre.
;
; There a chain and its image share liberties, so whoever moves first captures first, and the capture has no image.

.segment "ENGINE_CODE"

; If the position is its own image, add MIRROR_BONUS to the safe moves that break the mirror: the centre; or the
; liberties of their chain on it or beside it; or, if there is none, the points beside it.
; in:   the board in view 0
; uses: A, X, Y, each
.proc break_mirror
        ldx #0
        stx each                ; pairs of stones
        ldy points
        dey
pair:   lda stones,x
        ora stones,y
        beq :+
        lda stones,x
        eor stones,y
        cmp #BLACK ^ WHITE
        bne done
        inc each
:       inx
        dey
        sty work
        cpx work
        bcc pair
        lda each
        cmp #LEAST_PAIRS
        bcc done

        lda lines               ; the centre's row and column are half of this
        lsr a
        tay
        lda #FIRST_CELL
:       clc
        adc #STRIDE + 1
        dey
        bne :-
        sta each
        tax
        lda cells,x
        beq favour
        ldy #4
look:   eor to_move
        cmp #BLACK ^ WHITE
        beq attack
        dey
        bmi beside
        lda each
        jsr step_from
        jmp look

attack: jsr trace_all
        tay
        beq done
:       ldx liberties-1,y
        jsr favour
        dey
        bne :-
done:   rts

beside: ldy #3
:       lda each
        jsr step_from
        jsr favour
        dey
        bpl :-
        rts

; The cell X. Keeps Y.
favour: lda point_of_cell,x
        tax
        lda options,x
        and #OPTION_SAFE
        beq done
        lda score_high,x
        clc
        adc #>MIRROR_BONUS
        sta score_high,x
        rts
        .assert <MIRROR_BONUS = 0, error, "only the high byte is added"
.endproc
