; The same position and player to move for the third time.
;
; No positions or hashes are stored. The moves are taken back on the board, which
; is compared with a copy in the owner map and then restored from it. That is
; exact, and nearly always needless: if a move's stone still stands on a point
; where nothing was ever captured, every position before that move lacks it, so
; the search ends there. go_emptied has a bit for the points that have seen a
; capture. Points share bits, and undo clears none; that only costs time.

GO_SHORTEST_REPETITION = 4      ; stones: a ko taken back and forth twice, with passes between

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

; out:  carry set if the last move brought its position about for the third time
; uses: the owner map, the list
.proc go_third_repetition
times   = go_tally
surplus = go_tally + 1          ; stones on the board, less those in the copy
differs = go_tally + 2
stones  = go_tally + 3
        lda go_rules
        cmp #GO_FREE
        beq no
        ldx go_last_x
        inx
        beq no
        lda #GO_SHORTEST_REPETITION
        sta stones
        jsr go_read_last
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

search: jsr go_clear_tallies
        go_with go_each_row, save
        jsr go_read_last
move:   jsr go_aim_at_move
        bcs earlier
        lda go_move_colour
        cmp go_last_colour
        bne :+
        jsr compare
        jsr go_aim_at_move
:       ldy #GO_HERE + GO_MAP
        jsr go_could_repeat
        beq finish
        jsr go_lift_stone
        lda surplus
        clc
        adc go_listed
        sta surplus
        dec surplus
earlier:
        lda times
        cmp #3
        bcs finish
        jsr go_read_earlier
        bcc move
        jsr go_entry_forward    ; at the start, the first move's colour was to play
        jsr go_read_entry
        cmp go_last_colour
        beq finish
        jsr compare
finish: go_with go_each_row, restore
        lda times
        cmp #3
        rts

compare:
        lda surplus
        bne unequal
        sta differs
        go_with go_each_row, match
        lda differs
        bne unequal
        inc times
unequal:
        rts

save:   lda (go_cell),y
        sta (go_scan),y
        dey
        bpl save
        rts

match:  lda differs
        bne unequal
:       lda (go_cell),y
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
        sta (go_cell),y
        lda #0
        sta (go_scan),y
        dey
        bpl restore
        rts
.endproc

; Call a routine for every row, with go_cell at its stones, go_scan at its owner
; map and Y = its last column. Much quicker than go_each_point.
; in:   A, Y = routine, which keeps X
.proc go_each_row
        sta call+1              ; patches the jsr below
        sty call+2
        ldx go_size
row:    lda go_row_lo-1,x
        sta go_cell
        clc
        adc #GO_MAP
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
