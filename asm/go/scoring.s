; Counting a board whose dead stones are marked: sekis, open borders and the sum.

.segment "GO_BSS"

go_territory: .res 4            ; Black's, White's
go_extra:     .res 4            ; prisoners and dead stones; under area counting, living stones
go_lead:      .res 2            ; Black's, in signed half points
go_gaps:      .res 1
go_by_area:   .res 1            ; while counting: non-zero if living stones count
go_uncounted: .res 1            ; and the marks that take a point out of a territory

.segment "GO_CODE"

; Count the board as it is marked.
; out:  the variables above, and the owner map
.proc go_count
        jsr go_survey
        go_with go_each_point, judge
        jsr go_clear_tallies
        sta go_gaps
        lda #1
        sta go_counted
        jsr go_rule_flags
        and #RULE_SEKI_TAX
        beq :+
        lda #GO_SEKI
:       ora #GO_NEUTRAL | GO_FILL
        sta go_uncounted
        jsr go_counts_area
        sta go_by_area
        bne sum
        ldx #3
:       lda go_prisoners,x
        sta go_tally+4,x
        dex
        bpl :-
sum:    go_with go_each_point, go_count_point
        ldx #7
:       lda go_tally,x
        sta go_territory,x
        dex
        bpl :-
        .assert go_extra = go_territory + 4, error, "go_extra must follow go_territory"

        jsr go_white_bonus
        eor #$ff
        clc
        adc #1
        sta go_lead
        txa
        eor #$ff
        adc #0
        sta go_lead+1
        ldx #0
        jsr add_twice
        ldx #4
add_twice:
        jsr add
add:    lda go_lead
        clc
        adc go_tally,x
        tay
        lda go_lead+1
        adc go_tally+1,x
        pha
        tya
        sec
        sbc go_tally+2,x
        sta go_lead
        pla
        sbc go_tally+3,x
        sta go_lead+1
        rts

judge:  bne go_find_seki
        ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        and #GO_OWNER
        bne done
        lda #GO_BLACK
        jsr go_find_gaps
        lda #GO_WHITE
        jmp go_find_gaps
done:   rts
.endproc

; If the group at go_cell is weak, hemmed in, and beside a weak enemy, mark it GO_SEKI.
.proc go_find_seki
liberties = go_tally
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #GO_WEAK | GO_JUDGED
        cmp #GO_WEAK
        bne done
        jsr go_clear_tallies
        lda #GO_JUDGED
        sta go_bits
        go_with go_after_flood, weigh
        jsr go_flood_group
        bit go_found
        .assert GO_WEAK = $40, error, "GO_WEAK must land in the V flag"
        bvc done
        lda liberties+1
        bne done
        lda liberties
        cmp #GO_MOST_LIBERTIES_IN_SEKI + 1
        bcs done
        lda #GO_SEKI
        sta go_bits
        go_with go_each_listed, mark
done:   rts

weigh:  jne go_mark_work
        jsr owned
        jeq go_tally_one
        rts

mark:   bne :+
        jsr owned
        beq done
:       jmp go_mark_map

owned:  ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        and #GO_OWNER
        rts
.endproc

; Look for an open border around the neutral point that go_each_point has come to.
; A space is the points that no enemy touches; its openings are those beside it
; that one does. They are gaps if they are fewer than its points and its wall.
; in:   A = the colour whose space it would be
.proc go_find_gaps
OPENINGS = 0
SPACE    = 1
WALL     = 2
        jsr go_take_sides::as
        ldx go_colour
        lda space_bits-1,x
        sta go_bits
        jsr go_return_to_scan
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and go_bits
        bne done
        jsr go_touches_enemy
        beq done
        jsr go_clear_tallies
        go_with go_after_flood, sort
        go_with go_flood, test
        ldx #2 * SPACE
        jsr fewer
        bcs done
        ldx #2 * WALL
        jsr fewer
        bcs done
        lda #GO_GAP
        sta go_bits
        go_with go_each_listed, mark
done:   rts

test:   ldy #GO_HERE
        lda (go_cell),y
        bne stop
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and go_bits
        bne join
        jsr go_touches_enemy
        beq stop
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        ora go_bits
        sta (go_cell),y
join:   sec
        rts
stop:   jmp go_dead_end

sort:   bne wall
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and go_bits
        bne inside
        jsr go_touches_enemy
        beq opening
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        ora go_bits
        sta (go_cell),y
inside: inc go_tally + 2 * SPACE
        bne :+
        inc go_tally + 2 * SPACE + 1
:       rts
wall:   lda #WALL
        bne count
opening:
        lda #OPENINGS
count:  jmp go_tally_one

fewer:  lda go_tally + 2 * OPENINGS
        cmp go_tally,x
        lda go_tally + 2 * OPENINGS + 1
        sbc go_tally+1,x
        rts

mark:   bne done
        jsr go_touches_enemy
        bne done
        jmp go_mark_map

; "This space is done", for each colour. On empty points these work bits are free.
space_bits: .byte GO_WEAK, GO_JUDGED
.endproc

; For go_each_point: end the survey here, and add the point to the counters, which
; are Black's and White's territory, then Black's and White's extra.
.proc go_count_point
        sta go_colour
        jsr go_put_back
        ldx go_by_area
        bne area
        tax
        beq territory
        eor #GO_EDGE
        bne scores
area:   lda go_colour
        beq territory
scores: jsr extra
territory:
        lda go_uncounted
        ldy #GO_HERE + GO_MAP
        and (go_cell),y
        beq :+
        lda (go_cell),y
        and #$ff - GO_OWNER
        sta (go_cell),y
:       lda (go_cell),y
        and #GO_GAP
        beq :+
        inc go_gaps
        bne :+
        dec go_gaps
:       lda (go_cell),y
        and #GO_OWNER
        beq done
        lsr
        jmp go_tally_one
extra:  lsr
        ora #2
        jmp go_tally_one
done:   rts
.endproc
