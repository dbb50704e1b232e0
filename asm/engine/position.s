; The position that a job is about: reading it from the game, and putting it on the board in one of eight views.

.segment "ENGINE_BSS"
changed:        .res 1
view:           .res 1
trial_point:    .res 1          ; a move that set_board plays on top of the position, or PASS
settled_lead:   .res 2          ; what Black's lead is apart from the owners of the points, in half points

.segment "ENGINE_CODE"

; Copy the game's position and the settings into `position`.
; out:  changed = 0 if it held just that already; settled_lead
; uses: A, X, Y; none of the variables of a job in progress
.proc read_game
        lda #0
        sta changed
        sta read_at
        sta surplus
        tay
row:    ldx #0
column: jsr go_at
        cmp #BLACK
        bne :+
        inc surplus
:       cmp #WHITE
        bne :+
        dec surplus
:       jsr keep
        inx
        cpx #9
        bne column
        iny
        cpy #9
        bne row

        lda go_turn
        jsr keep
        ldx go_ko_x
        ldy go_ko_y
        cmp go_last_colour      ; a ko bars only the other colour
        bne :+
        ldx #GO_PASS
:       jsr keep_point
        ldx go_last_x
        ldy go_last_y
        jsr keep_point
        ldx go_prior_x
        ldy go_prior_y
        jsr keep_point
        lda go_number
        ldx go_number+1
        beq :+
        lda #255
:       jsr keep
        lda engine_strength
        jsr keep
        lda engine_seed
        jsr keep
        lda engine_seed+1
        jsr keep
        lda engine_cleanup
        jsr keep
        jmp settle_lead

keep_point:
        lda #PASS
        cpx #GO_PASS
        beq keep
        txa
        clc
        adc row_starts,y
; Keeps A, X and Y.
keep:   stx saved_x
        ldx read_at
        inc read_at
        cmp position,x
        beq :+
        sta position,x
        inc changed
:       ldx saved_x
        rts

row_starts:
        .byte 0, 9, 18, 27, 36, 45, 54, 63, 72
.endproc

.segment "ENGINE_BSS"
read_at:        .res 1
saved_x:        .res 1
surplus:        .res 1          ; Black's stones on the board less White's

.segment "ENGINE_CODE"

; The net's owners add up to the lead by area. By territory, stones on the board do not count, and prisoners do.
; uses: A, X, Y
.proc settle_lead
        lda #0
        tax
        ldy go_rules
        cpy #GO_CHINESE
        beq komi
        lda go_prisoners
        sec
        sbc go_prisoners+2
        tay
        lda go_prisoners+1
        sbc go_prisoners+3
        tax
        tya
        sec
        sbc surplus
        bcs :+
        dex
:       bit surplus
        bpl :+
        inx
:       asl a
        tay
        txa
        rol a
        tax
        tya
komi:   sta settled_lead
        stx settled_lead+1
        jsr go_white_bonus
        eor #$FF
        sec
        adc settled_lead
        sta settled_lead
        txa
        eor #$FF
        adc settled_lead+1
        sta settled_lead+1
        rts
.endproc

; Bit 0 of a view mirrors the columns, bit 1 the rows, and bit 2 then swaps rows and columns.
; in:   A = view, in its low three bits
; out:  view_points
; uses: A, X, Y
.proc choose_view
        and #7
        tay
        ldx #0
        lda corners,y
row:    pha
        sta view_points,x
        inx
        lda #8
        sta work
        lda view_points-1,x
:       clc
        adc across,y
        sta view_points,x
        inx
        dec work
        bne :-
        pla
        clc
        adc down,y
        cpx #POINTS
        bne row
        rts

corners: .byte 0, 8, 72, 80, 0, 72, 8, 80
across: .byte 1, <-1, 1, <-1, 9, <-9, 9, <-9
down:   .byte 9, 9, <-9, <-9, 1, 1, <-1, <-1
.endproc

; Put the position on the board, and play trial_point there.
; in:   A = view
; uses: A, X, Y
.proc set_board
        jsr choose_view
        jsr clear_marks
        ldx #CELLS - 1
:       lda #EDGE
        sta cells,x
        lda #0
        sta flooded,x
        dex
        bpl :-
        sta ply
        sta prisoner_count
        sta each
        sta ko
        sta last_cell
        sta earlier_cell
        lda to_move
        sta turn
        ldy #POINTS - 1
point:  ldx view_points,y
        lda cell_of_point,y
        cpx ko_point
        bne :+
        sta ko
:       cpx last_point
        bne :+
        sta last_cell
:       cpx earlier_point
        bne :+
        sta earlier_cell
:       cpx trial_point
        bne :+
        sta each
:       lda stones,x
        ldx cell_of_point,y
        sta cells,x
        dey
        bpl point
        ldx each
        beq done
        lda last_cell
        sta earlier_cell
        stx last_cell
        lda turn
        ldy #2
        jsr play
        dec ply                 ; it is part of the position now
done:   rts
.endproc

; Play a move in the position itself.
; in:   A = a legal point, or PASS
; uses: A, X, Y
.proc advance
        ldx last_point
        stx earlier_point
        sta last_point
        sta trial_point
        lda #0
        jsr set_board
        lda #PASS
        cmp trial_point
        bne :+
        ldx #0
        stx ko
:       sta trial_point
        sta ko_point
        ldy #POINTS - 1
point:  ldx cell_of_point,y
        cpx ko
        bne :+
        sty ko_point
:       lda cells,x
        sta stones,y
        dey
        bpl point
        lda to_move
        eor #BLACK ^ WHITE
        sta to_move
        inc move_number
        bne :+
        dec move_number
:       rts
.endproc
