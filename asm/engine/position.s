; The position that a job is about: reading it from the game, and putting it on the board in one of eight views.

LINE_ROOM = 8

.segment "ENGINE_BSS"
changed:        .res 1
view:           .res 1
trial_moves:    .res CANDIDATES * LINE_ROOM
trial_first:    .res 1          ; set_board plays the trial moves from this one on top of the position,
trial_end:      .res 1          ; up to the one before this
settled_lead:   .res 2          ; what Black's lead is apart from the owners of the points, in half points
by_area:        .res 1

.segment "ENGINE_RAM"

; Copy the game's position and the settings into `position`.
; out:  changed = 0 if it held just that already; settled_lead
; uses: A, X, Y; none of the variables of a job in progress
.proc read_game
        lda #0
        sta changed
        sta read_at
        lda go_size
        jsr keep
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
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        ora engine_cleanup
        jsr keep
        jsr read_needs

        ldy #0
        sty on_board
        sty on_board+1
row:    ldx #0
column: jsr go_at
        jsr keep
        cmp #BLACK
        bcc next
        bne white
        inc on_board
        bne next
white:  inc on_board+1
next:   inx
        cpx lines
        bne column
        iny
        cpy lines
        bne row
        lda read_at
        sbc #stones - position  ; the carry is set
        sta points
        lda cells_of_size-::ENGINE_MIN_SIZE,y
        sta cells_used
        lda settled_lead        ; it tilts the choice too; its low byte tells any change that a move can make
        pha
        jsr settle_lead
        pla
        eor settled_lead
        ora changed
        sta changed
        rts

keep_point:
        lda #PASS
        cpx #GO_PASS
        beq keep
        txa
:       dey
        bmi keep
        clc
        adc lines
        bcc :-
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

cells_of_size:
.repeat ::ENGINE_MAX_SIZE - ::ENGINE_MIN_SIZE + 1, more
        .byte (::ENGINE_MIN_SIZE + more + 1) * (STRIDE + 1) + 1
.endrepeat
.endproc

.segment "ENGINE_BSS"
read_at:        .res 1
saved_x:        .res 1
on_board:       .res 2          ; Black's stones on the board, and White's

.segment "ENGINE_RAM"

; The net's owners add up to the lead by area. By territory, stones on the board do not count, and prisoners do.
; uses: A, X, Y
.proc settle_lead
        jsr go_counts_area
        sta by_area
        cmp #1
        lda #0
        tax
        bcs komi
        lda go_prisoners
        sec
        sbc go_prisoners+2
        tay
        lda go_prisoners+1
        sbc go_prisoners+3
        tax
        tya
        sec
        sbc on_board
        bcs :+
        dex
:       clc
        adc on_board+1
        bcc :+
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

.segment "ENGINE_CODE"

; Bit 0 of a view mirrors the columns, bit 1 the rows, and bit 2 then swaps rows and columns.
; in:   A = view, in its low three bits
; out:  view_points
; uses: A, X, Y
.proc choose_view
        tay
        lda #0
        sta corner
        ldx #1
        stx across
        ldx lines
        stx down
        tya
        and #4
        beq :+
        stx across
        lda #1
        sta down
:       ldx #0
mirror: tya
        lsr a
        tay
        bcc next
        lda lines               ; start from the far end, and step back
        sta work
        lda corner
        sec
        sbc across,x
:       clc
        adc across,x
        dec work
        bne :-
        sta corner
        lda #0
        sec
        sbc across,x
        sta across,x
next:   inx
        cpx #2
        bne mirror

        ldx #0
        lda corner
row:    pha
        ldy lines
:       sta view_points,x
        inx
        clc
        adc across
        dey
        bne :-
        pla
        clc
        adc down
        cpx points
        bne row
        rts

.segment "ENGINE_BSS"
corner:         .res 1
across:         .res 1
down:           .res 1          ; it follows `across`
.segment "ENGINE_CODE"
.endproc

; Number the board's cells.
; out:  cell_of_point, point_of_cell, next_cell
; uses: A, X, Y
.proc number_cells
        ldx #FIRST_CELL
        ldy #0
row:    lda lines
        sta work
cell:   tya
        sta point_of_cell,x
        txa
        sta cell_of_point,y
        iny
        inx
        txa
        sta next_cell-1,x
        dec work
        bne cell
        cpy points
        beq done
        adc #STRIDE             ; the carry is clear
        sec
        sbc lines
        sta next_cell-1,x
        tax
        bne row
done:   lda #0
        sta next_cell-1,x
        rts
.endproc

; Put the position on the board, and play the trial moves there.
; in:   A = view
; uses: A, X, Y
.proc set_board
        jsr choose_view
        jsr number_cells
        jsr clear_marks
        ldx cells_used
:       lda #EDGE
        sta cells-1,x
        lda #0
        sta flooded-1,x
        sta witness-1,x
        sta second_witness-1,x
        dex
        bne :-
        sta ply
        sta prisoner_count
        sta ko
        sta last_cell
        sta earlier_cell
        lda to_move
        sta turn
        ldy points
point:  ldx view_points-1,y
        lda cell_of_point-1,y
        cpx ko_point
        bne :+
        sta ko
:       cpx last_point
        bne :+
        sta last_cell
:       cpx earlier_point
        bne :+
        sta earlier_cell
:       lda stones,x
        ldx cell_of_point-1,y
        sta cells,x
        dey
        bne point
        ldx trial_first
trial:  cpx trial_end
        beq done
        stx each
        lda trial_moves,x
        jsr play_for_good
        ldx each
        inx
        bne trial
done:   rts
.endproc

; Play a move on the board that cannot be taken back.
; in:   A = a legal point of the position, or PASS
; uses: A, X, Y
.proc play_for_good
        ldx last_cell
        stx earlier_cell
        cmp #PASS
        beq pass
        ldy #$FF
:       iny
        cmp view_points,y
        bne :-
        ldx cell_of_point,y
        stx last_cell
        lda turn
        ldy #2
        jsr play
        lda #0
        sta ply
        sta prisoner_count
        rts
pass:   lda #0
        sta last_cell
        sta ko
        lda turn
        eor #BLACK ^ WHITE
        sta turn
        rts
.endproc

; Play a move in the position itself.
; in:   A = a legal point, or PASS
; uses: A, X, Y
.proc advance
        ldx last_point
        stx earlier_point
        sta last_point
        pha
        cmp #PASS
        beq :+
        lda by_area             ; by territory, a stone costs its player a point
        bne :+
        sta total+1
        lda #2
        sta total
        lda to_move
        jsr negate_unless_black
        lda settled_lead
        sec
        sbc total
        sta settled_lead
        lda settled_lead+1
        sbc total+1
        sta settled_lead+1
:       lda #0
        jsr set_board
        pla
        jsr play_for_good
        lda #PASS
        ldx ko
        beq :+
        lda point_of_cell,x
:       sta ko_point
        ldy points
point:  ldx cell_of_point-1,y
        lda cells,x
        sta stones-1,y
        dey
        bne point
        lda to_move
        eor #BLACK ^ WHITE
        sta to_move
        inc move_number
        bne :+
        dec move_number
:       rts
.endproc
