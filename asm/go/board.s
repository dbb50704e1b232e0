; The board in memory, and the three loops that everything else is made of:
; over the whole board, over a flood, and over the list that a flood leaves.
;
; Each row holds three layers side by side: the stones, the owner map and work
; bits. One pointer, go_cell, aims at the point's north-west neighbour, so Y
; alone reaches all three layers of the point and of its eight neighbours.
; Every byte off the board is GO_EDGE, whatever the size. As work bits that
; reads "visited", so floods need no test for the edge.

GO_MAP    = GO_MAX_SIZE + 1
GO_WORK   = 2 * GO_MAP
GO_STRIDE = 3 * GO_MAP

GO_NORTH = 1
GO_WEST  = GO_STRIDE
GO_HERE  = GO_STRIDE + 1
GO_EAST  = GO_STRIDE + 2
GO_SOUTH = 2 * GO_STRIDE + 1
GO_STAY  = 4                    ; directions are 0 to 3; this one goes nowhere

GO_VISITED = $01                ; a work bit, clear between floods

; Run one of the loops, with a routine of the caller's.
.macro go_with loop, routine
        lda #<routine
        ldy #>routine
        jsr loop
.endmacro

; Aim go_cell at the list's next point, or branch to `none` with carry set. A macro, for speed.
; uses: A, Y
.macro go_take_listed none
.local take, taken
        ldy go_tail
        cpy go_head
        bne take
        lda go_tail_page+1
        cmp go_head_page+1
        beq none
take:   lda (go_tail_page),y
        sta go_cell
        iny
        lda (go_tail_page),y
        sta go_cell+1
        iny
        sty go_tail
        bne taken
        inc go_tail_page+1
taken:
.endmacro

; A flood's look at one neighbour of go_cell. It is written out for each side, since counting spends a third of its
; time here.
.macro go_flood_side direction, side, call
.local done
        ldy #side + GO_WORK
        lda (go_cell),y
        lsr
        bcs done
        ldx #direction
        ldy #side
        lda (go_cell),y
call:   jsr $ffff               ; patched by go_flood
        bcc done
        ldy #side + GO_WORK
        lda (go_cell),y
        ora #GO_VISITED
        sta (go_cell),y
        ldy go_head
        lda go_cell
        adc #<(side - GO_HERE - 1)      ; the carry is set
        sta (go_head_page),y
        iny
        lda go_cell+1
        adc #>(side - GO_HERE - 1)
        sta (go_head_page),y
        iny
        sty go_head
        bne done
        inc go_head_page+1
done:
.endmacro

.segment "ZEROPAGE"

go_cell:      .res 2
go_scan:      .res 2
go_scan_columns: .res 1
go_head:      .res 1            ; the list ends this far past go_head_page
go_head_page: .res 2
go_tail:      .res 1            ; and its next entry to be read is this far past go_tail_page
go_tail_page: .res 2
go_colour:    .res 1            ; whose chain or group a flood follows
go_enemy:     .res 1
go_bits:      .res 1
go_tally:     .res 8            ; four counters

.segment "GO_BSS"

GO_LAYERS_SIZE = (GO_MAX_SIZE + 2) * GO_STRIDE + 1
go_layers: .res GO_LAYERS_SIZE
go_board = go_layers + GO_HERE
go_listed: .res 2               ; the length of the list
go_wanted: .res 1               ; go_next gives only the points that hold this
go_scan_rows:    .res 1

.segment "GO_CODE"

go_row_lo:
.repeat GO_MAX_SIZE, row
        .byte <(go_board + row * GO_STRIDE)
.endrepeat
go_row_hi:
.repeat GO_MAX_SIZE, row
        .byte >(go_board + row * GO_STRIDE)
.endrepeat

go_sides:      .byte GO_NORTH, GO_WEST, GO_EAST, GO_SOUTH
go_work_sides: .byte GO_NORTH + GO_WORK, GO_WEST + GO_WORK, GO_EAST + GO_WORK, GO_SOUTH + GO_WORK, GO_HERE + GO_WORK
go_step_lo:    .byte 256 - GO_STRIDE, $ff, 1, GO_STRIDE, 0
go_step_hi:    .byte $ff, $ff, 0, 0, 0

; Aim go_cell at a point.
; in:   X, Y = point
; out:  carry set if it is off the board
; uses: A
.proc go_aim
        cpx go_size
        bcs done
        cpy go_size
        bcs done
        txa
        adc go_row_lo,y
        pha
        lda go_row_hi,y
        adc #0
        sta go_cell+1
        pla
        sec
        sbc #GO_HERE
        sta go_cell
        bcs :+
        dec go_cell+1
:       clc
done:   rts
.endproc

; What stands on a point.
; in:   X, Y = point
; out:  A = GO_EMPTY, a colour or GO_EDGE, with the flags set from it
; uses: go_cell
.proc go_at
        jsr go_aim
        lda #GO_EDGE
        bcs done
        lda #GO_HERE
read:   sty go_bits
        tay
        lda (go_cell),y
        ldy go_bits
        ora #0
done:   rts
.endproc

; The owner map at a point.
; in:   X, Y = point
; out:  A = map byte (0 off the board), with the flags set from it
; uses: go_cell
.proc go_map_at
        jsr go_aim
        lda #GO_HERE + GO_MAP
        bcc go_at::read
        lda #0
        rts
.endproc

; Make the stone at go_cell the subject of the next flood.
; out:  go_colour, go_enemy; Z set if the point is empty
; uses: A, Y
.proc go_take_sides
        ldy #GO_HERE
        lda (go_cell),y
as:     sta go_colour
        eor #GO_EDGE
        sta go_enemy
        cmp #GO_EDGE
        rts
.endproc

; Is there an enemy stone beside go_cell?
; out:  Z set if so
; uses: A, Y
.proc go_touches_enemy
        lda go_enemy
        ; falls through
.endproc

; The same for a stone of colour A.
; uses: Y
.proc go_touches
        ldy #GO_NORTH
        cmp (go_cell),y
        beq done
        ldy #GO_WEST
        cmp (go_cell),y
        beq done
        ldy #GO_EAST
        cmp (go_cell),y
        beq done
        ldy #GO_SOUTH
        cmp (go_cell),y
done:   rts
.endproc

.segment "GO_RAM"

; Call a routine for every point, row by row, with go_cell aimed at it,
; Y = GO_HERE, and A and the flags from its stone. The routine may flood.
; in:   A, Y = routine
.proc go_each_point
        sta call+1              ; patches the jsr below
        sty call+2
        lda #<go_layers
        sta go_scan
        lda #>go_layers
        sta go_scan+1
        lda go_size
        sta go_scan_rows
row:    lda go_size
        sta go_scan_columns
point:  lda go_scan
        sta go_cell
        lda go_scan+1
        sta go_cell+1
        ldy #GO_HERE
        lda (go_cell),y
call:   jsr $ffff
        inc go_scan
        bne :+
        inc go_scan+1
:       dec go_scan_columns
        bne point
        lda #GO_STRIDE
        sec
        sbc go_size
        clc
        adc go_scan
        sta go_scan
        bcc :+
        inc go_scan+1
:       dec go_scan_rows
        bne row
        rts
.endproc

.segment "GO_CODE"

; Empty the list.
; uses: A
.proc go_clear_list
        lda #0
        sta go_listed
        sta go_listed+1
        sta go_head
        lda #<go_list
        sta go_head_page
        sta go_tail_page
        lda #>go_list
        sta go_head_page+1
        ; falls through
.endproc

; Read the list from its start again.
; uses: A
.proc go_rewind
        lda #0
        sta go_tail
        lda #>go_list
        sta go_tail_page+1
        rts
.endproc

; List a neighbour of go_cell, and mark it visited.
; in:   X = direction, or GO_STAY
; uses: A, Y
.proc go_enlist
        ldy go_work_sides,x
        lda (go_cell),y
        ora #GO_VISITED
        sta (go_cell),y
        ldy go_head
        lda go_cell
        clc
        adc go_step_lo,x
        sta (go_head_page),y
        iny
        lda go_cell+1
        adc go_step_hi,x
        sta (go_head_page),y
        iny
        sty go_head
        bne :+
        inc go_head_page+1
:       rts
.endproc

; Aim go_cell at the list's next point.
; out:  carry set at the end of the list
; uses: A, Y
.proc go_next_cell
        go_take_listed done
        clc
done:   rts
.endproc

.segment "GO_RAM"

; List all that is connected to go_cell, breadth first. The list is the queue,
; so the stack stays flat however a chain winds.
;
; The caller's test is asked about each unvisited neighbour, with go_cell at the
; point that it is reached from, X = direction, Y = its offset, and A and the
; flags from its stone. It keeps X and returns carry set to list the neighbour.
; It may instead jump to go_dead_end or go_abandon_flood.
; in:   A, Y = test
; out:  the list, go_listed; carry clear, unless the test abandoned the flood
.proc go_flood
        jsr aim_test
        jsr go_clear_list
        ldx #GO_STAY
        jsr go_enlist
        jmp next

aim_test:
        sta south+1
        sty south+2
        sta east+1
        sty east+2
        sta west+1
        sty west+2
        sta north+1
        sty north+2
        rts

sides:  go_flood_side 3, GO_SOUTH, south
        go_flood_side 2, GO_EAST, east
        go_flood_side 1, GO_WEST, west
        go_flood_side 0, GO_NORTH, north
next:   go_take_listed finish
        jmp sides

finish: jsr go_rewind
unmark: go_take_listed measure
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #$ff - GO_VISITED
        sta (go_cell),y
        ldy #GO_HERE
        lda (go_cell),y
visit:  jsr go_nothing
        jmp unmark
measure:
        go_with go_after_flood, go_nothing
        lda go_head_page+1
        sbc #>go_list
        lsr
        sta go_listed+1
        lda go_head
        ror
        sta go_listed
        jmp go_rewind
.endproc

.segment "GO_CODE"

; Have the next flood end as go_each_listed would, which saves a walk through the list.
; in:   A, Y = routine; go_listed is not yet valid in it
; uses: nothing
.proc go_after_flood
        sta go_flood::visit+1
        sty go_flood::visit+2
        ; falls through
.endproc

; A visitor that does nothing.
.proc go_nothing
        rts
.endproc

; As go_flood, from the points that the caller has listed.
; in:   A, Y = test
.proc go_flood_from_list
        jsr go_flood::aim_test
        jmp go_flood::next
.endproc

; For a flood's test: go no further from this point.
.proc go_dead_end
        pla
        pla
        jmp go_flood::next
.endproc

; For a flood's test: stop at once. The flood returns carry set.
.proc go_abandon_flood
        pla
        pla
        jsr go_flood::finish
        sec
        rts
.endproc

; A flood's test: stones of go_colour join, or empty points if that is GO_EMPTY.
.proc go_joins_same
        cmp go_colour
        beq :+
        clc
:       rts
.endproc

.segment "GO_RAM"

; Call a routine for every listed point, as go_each_point does. It may not flood.
; in:   A, Y = routine
.proc go_each_listed
        sta call+1              ; patches the jsr below
        sty call+2
        jsr go_rewind
next:   go_take_listed done
        ldy #GO_HERE
        lda (go_cell),y
call:   jsr $ffff
        jmp next
done:   rts
.endproc

.segment "GO_CODE"

; The next point of the list that go_chain, go_liberties or go_list_captured made.
; out:  X, Y = point; carry set if there are no more
.proc go_next
        jsr go_next_cell
        bcs done
        ldy #GO_HERE
        lda (go_cell),y
        cmp go_wanted
        bne go_next
        lda go_cell
        sbc #<go_layers
        tax
        lda go_cell+1
        sbc #>go_layers
        sta go_bits
        txa
        ldy #$ff
        sec
divide: tax
        iny
        sbc #GO_STRIDE
        bcs divide
        sec
        dec go_bits
        bpl divide
        clc
done:   rts
.endproc

; Zero the four counters.
; out:  A = 0
; uses: X
.proc go_clear_tallies
        lda #0
        ldx #7
:       sta go_tally,x
        dex
        bpl :-
        rts
.endproc

; Add one to a counter.
; in:   A = counter, 0 to 3
; uses: A, X
.proc go_tally_one
        asl
        tax
        inc go_tally,x
        bne :+
        inc go_tally+1,x
:       rts
.endproc
