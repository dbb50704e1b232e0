; A cheap estimate of territory: influence spreads from the stones as heat does, and the edge keeps it in.
; reference/coach/influence.py

.segment "COACH_SCRATCH"
warmed:         .res 256        ; the next sweep's values. Its unused end is the edge above heat's first row
heat:           .res 256        ; 0 on the edge
old_heat:       .res 256        ; without the move
shaded:         .res 256        ; who is shown to gain at each point
spots:          .res 256        ; the empty points, from index 1

.segment "COACH_CODE"
heat_of:        .byte NEUTRAL, NEUTRAL + STONE, NEUTRAL - STONE, 0, NEUTRAL

; Spread the influence of the stones in `cells`.
; out:  heat
; uses: A, X, Y
.proc spread
        ldx #0
        stx size
start:  ldy cells,x
        lda heat_of,y
        sta heat,x
        lda #0
        sta warmed,x
        tya
        bne :+
        inc size
        ldy size
        txa
        sta spots,y
:       inx
        bne start
        lda #SWEEPS
        sta steps_left
sweep:  ldy size
        beq done
        clc                     ; and no sum below can set it
spot:   ldx spots,y
        lda heat-16,x
        bne :+
        lda heat,x
:       sta index
        lda heat-1,x
        bne :+
        lda heat,x
:       adc index
        sta index
        lda heat+1,x
        bne :+
        lda heat,x
:       adc index
        sta index
        lda heat+16,x
        bne :+
        lda heat,x
:       adc index
        bmi :+                  ; a half goes towards neutral
        adc #1
:       adc #1
        lsr a
        lsr a
        clc
        sta warmed,y
        dey
        bne spot
        ldy size
:       ldx spots,y
        lda warmed,y
        sta heat,x
        dey
        bne :-
        dec steps_left
        bne sweep
done:   rts
.endproc

; Estimate the position as it stands. The board must be free of shading.
; out:  old_heat, shaded
; uses: A, X, Y
.proc estimate_position
        jsr restore
        jsr spread
        ldx #0
:       lda heat,x
        sta old_heat,x
        lda #EMPTY
        sta shaded,x
        inx
        bne :-
        rts
.endproc

; Shade the empty points that the move at the target would shift, in the colour that gains there, and no others.
; in:   target_column, target_row, point, old_heat
; uses: A, X, Y
.proc shade_move
        ldx target_column
        ldy target_row
        jsr go_try
        lda #$80
        bcs estimated
        jsr restore
        jsr owner
        cmp #MINE
        bne estimate
        lda #$C0
        bne estimated
estimate:
        jsr try_move
        eor #1
        ora captured
        bne :+
        jsr take_liberty        ; show what a self-atari comes to
:       jsr spread
        lda #0
estimated:
        sta verdict             ; bit 7: nothing shifts; bit 6: but the stone fills a point of mine
        ldx #0
next:   stx subject
        lda position,x
        bne skip
        jsr gainer
        tya
        cmp shaded,x
        beq skip
        sta shaded,x
        tay
        beq :+
        jsr true_colour
        adc #MARK_BLACK_SHADE - GO_BLACK
:       sta kind
        jsr to_board
        jsr get_mark
        cmp kind
        beq skip
        cmp #MARK_NONE
        beq mark
        cmp #MARK_BLACK_SHADE
        beq mark
        cmp #MARK_WHITE_SHADE
        bne skip                ; the ko, or a hint
mark:   lda kind
        jsr set_shade
skip:   ldx subject
        inx
        bne next
        rts
        .assert MARK_NONE = 0 && MARK_WHITE_SHADE = MARK_BLACK_SHADE + 1, error, "the shades are worked out from colours"

; Y = who gains at the point in X, or EMPTY.
gainer: bit verdict
        bpl compare
        bvc nobody
        cpx point
        beq theirs
nobody: ldy #EMPTY
        rts
compare:
        lda cells,x
        bne nobody
        lda heat,x
        clc
        adc #FAINT
        sec
        sbc old_heat,x
        cmp #2 * FAINT + 1
        bcc nobody
        lda old_heat,x
        jsr holder
        sty kind
        lda heat,x
        jsr holder
        cpy kind
        beq nobody
        ldy #MINE
        bcs :+
theirs: ldy #THEIRS
:       rts

; Y = 0, 1, 2 if the heat in A is theirs, nobody's, mine.
holder: ldy #0
        cmp #NEUTRAL - CLAIM + 1
        bcc :+
        iny
        cmp #NEUTRAL + CLAIM
        bcc :+
        iny
:       rts
.endproc

; in:   A = MINE or THEIRS
; out:  A = GO_BLACK or GO_WHITE; carry clear
; uses: nothing
.proc true_colour
        lsr a
        lda go_turn
        bcs :+
        eor #GO_BLACK ^ GO_WHITE
:       clc
        rts
.endproc
