; Positions that come back: superko, and the same position and player to move for the third time.
;
; No positions or hashes are stored. The moves are taken back on the board, which
; is compared with a copy in the work bits and then restored from it. That is
; exact, and nearly always needless: if a move's stone still stands on a point
; where nothing was ever captured, every position before that move lacks it, so
; the search ends there. go_emptied has a bit for the points that have seen a
; capture. Points share bits, and undo clears none; that only costs time.

; In stones: a ko taken back and forth, with passes between
GO_SHORTEST_CYCLE = 2

.segment "GO_BSS"

go_ko_kind: .res 1              ; the ko rule whose kind of repetition is being looked for

.segment "GO_CODE"

go_bit_values: .byte $01, $02, $04, $08, $10, $20, $40, $80

; Find go_cell's bit in go_emptied.
; out:  A = mask, X = index
; uses: Y
.proc go_emptied_bit
        lda go_cell
        and #7
        tay
        lda go_cell
        lsr
        lsr
        lsr
        tax
        lda go_bit_values,y
        rts
.endproc

; Note that a stone was captured at go_cell.
.proc go_note_emptied
        jsr go_emptied_bit
        ora go_emptied,x
        sta go_emptied,x
        rts
.endproc

; Could the present position have stood before the move at go_cell?
; in:   Y = GO_HERE in the layer that holds the present position
; out:  Z set if not
.proc go_could_repeat
        lda (go_cell),y
        beq yes
        jsr go_emptied_bit
        and go_emptied,x
        rts
yes:    lda #1
        rts
.endproc

; Would a stone of the side to move break superko, or void the game by repetition? The game is left as it was.
; in:   X, Y = a point at which it would be no suicide
; out:  carry set if so; clear also if it is illegal for another reason
; uses: A, X, Y, the list
.proc go_would_repeat
        lda go_turn
        jsr go_set_move
        jsr go_aim
        bcs no
        jsr go_emptied_bit
        and go_emptied,x
        beq no
        jsr go_check_room
        bcs no
        jsr go_place_stone
        bcs no
        jsr go_ko_rule
        jsr go_placed_repeats
        php
        jsr go_lift_stone
        plp
        rts
no:     clc
        rts
.endproc

; As go_repeats, for a move whose stone is placed but not recorded. It borrows the record's next entry meanwhile.
; in:   A = the ko rule
; out:  carry set if it repeats; the move, as it was
.proc go_placed_repeats
        sta go_ko_kind
        inc go_number
        bne :+
        inc go_number+1
:       jsr go_seek_last
        ldy #0
        lda (go_entry),y
        pha
        iny
        lda (go_entry),y
        pha
        jsr go_write_entry
        jsr go_repeats
        ror go_ko_kind
        jsr go_read_last
        ldy #1
        pla
        sta (go_entry),y
        dey
        pla
        sta (go_entry),y
        ldx #0
        jsr go_decrement
        asl go_ko_kind
        rts
.endproc

; out:  carry set if the last move brought its position about for the third time
; uses: A, X, Y, the list
.proc go_third_repetition
        jsr go_ko_rule
        beq :+
        lda #RULE_SIMPLE_KO
:       sta go_ko_kind
        ; falls through
.endproc

; Is the last move a stone that has brought an earlier position back?
; in:   go_ko_kind says which count. RULE_POSITIONAL: any. RULE_SITUATIONAL: one that the same player left.
;       RULE_SIMPLE_KO: two that the same player left with a stone. 0: none
; out:  carry set if so
; uses: A, X, Y, the list
.proc go_repeats
needed  = go_tally              ; positions still to be found
surplus = go_tally + 1          ; stones on the board, less those in the copy
differs = go_tally + 2
stones  = go_tally + 3
mover   = go_tally + 4
        ldx go_ko_kind
        beq no
        lda #1
        cpx #RULE_SIMPLE_KO
        bne :+
        asl
:       sta needed
        asl
        .assert GO_SHORTEST_CYCLE = 2, error, "doubled above"
        sta stones
        jsr go_read_last
        sta mover
        inx
        beq no
glance: jsr go_aim_at_move
        bcs :+
        ldy #GO_HERE
        jsr go_could_repeat
        beq no
        dec stones
        beq search
:       jsr go_read_earlier
        bcc glance
no:     clc
        rts

search: lda #0
        sta surplus
        go_with go_each_row, save
        jsr go_read_last
lift:   jsr go_aim_at_move
        bcs earlier
        ldy #GO_HERE + GO_WORK
        jsr go_could_repeat
        beq finish
        jsr go_lift_stone
        lda surplus
        clc
        adc go_listed
        sta surplus
        dec surplus
earlier:
        jsr go_read_earlier
        bcs start
        inx
        bne :+
        ldx go_ko_kind
        cpx #RULE_SIMPLE_KO
        beq earlier
:       jsr compare
        lda needed
        bne lift
        beq finish
start:  jsr go_entry_forward    ; the start counts as left by the side that did not begin
        jsr go_read_entry
        eor #GO_EDGE
        jsr compare
finish: go_with go_each_row, restore
        lda #0
        cmp needed
        rts

; A = the colour that left the position on the board
compare:
        ldx go_ko_kind
        cpx #RULE_POSITIONAL
        beq :+
        cmp mover
        bne unequal
:       lda surplus
        bne unequal
        sta differs
        go_with go_each_row, match
        lda differs
        bne unequal
        dec needed
unequal:
        rts

save:   lda (go_cell),y
        asl                     ; past GO_VISITED, which lifting a stone needs
        sta (go_scan),y
        dey
        bpl save
        rts

match:  lda differs
        bne unequal
:       lda (go_cell),y
        asl
        cmp (go_scan),y
        bne mismatch
        dey
        bpl :-
        rts
mismatch:
        inc differs
        rts

restore:
        lda (go_scan),y
        lsr
        sta (go_cell),y
        lda #0
        sta (go_scan),y
        dey
        bpl restore
        rts
.endproc

.segment "GO_RAM"

; Call a routine for every row, with go_cell at its stones, go_scan at its work
; bits and Y = its last column. Much quicker than go_each_point.
; in:   A, Y = routine, which keeps X
.proc go_each_row
        sta call+1              ; patches the jsr below
        sty call+2
        ldx go_size
row:    lda go_row_lo-1,x
        sta go_cell
        clc
        adc #GO_WORK
        sta go_scan
        lda go_row_hi-1,x
        sta go_cell+1
        adc #0
        sta go_scan+1
        ldy go_size
        dey
call:   jsr $ffff
        dex
        bne row
        rts
.endproc
