; What counting must know about the board: who surrounds each region, how many
; eyes it is worth, and which groups lack two eyes.
;
; While the survey stands, the dead stones are off the board and their colour is
; kept in the work bits, so every flood sees only the living.

; Work bits, besides GO_VISITED
GO_SURVEYED = $02               ; this point's region, or this stone's group, is done
GO_LIFTED   = $0c               ; a dead stone's colour, times four
GO_EYES     = $30               ; on one point of a region: its worth, times GO_ONE_EYE
GO_ONE_EYE  = $10
GO_WEAK     = $40               ; a stone whose group lacks two eyes
GO_JUDGED   = $80               ; a stone that the pass after the survey has dealt with

.segment "GO_BSS"

go_borders: .res 1              ; the colours around a region
go_found:   .res 1              ; what a flood's test has come across
go_eyes:    .res 1

.segment "GO_CODE"

; Set go_bits in the work bits of go_cell.
; uses: A, Y
.proc go_mark_work
        ldy #GO_HERE + GO_WORK
at:     lda (go_cell),y
        ora go_bits
        sta (go_cell),y
        rts
.endproc

; The same, in the owner map.
.proc go_mark_map
        ldy #GO_HERE + GO_MAP
        bne go_mark_work::at
.endproc

; Aim go_cell at the point that go_each_point has come to.
; uses: A
.proc go_return_to_scan
        lda go_scan
        sta go_cell
        lda go_scan+1
        sta go_cell+1
        rts
.endproc

; Lift the dead stones, and fill in the owners, eyes, open kos and weak groups.
; The caller ends with go_put_back on every point.
.proc go_survey
        go_with go_each_point, lift
        go_with go_each_point, go_survey_region
        go_with go_each_point, go_survey_group
        rts

lift:   tax
        ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        and #GO_DEAD | GO_CHOSEN
        sta (go_cell),y
        bpl done
        txa
        asl
        asl
        ldy #GO_HERE + GO_WORK
        sta (go_cell),y
        lda #GO_EMPTY
        ldy #GO_HERE
        sta (go_cell),y
done:   rts
.endproc

; End the survey at go_cell.
; out:  A = colour of the dead stone put back, or 0, with the flags set from it
; uses: X, Y
.proc go_put_back
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        tax
        lda #0
        sta (go_cell),y
        txa
        and #GO_LIFTED
        beq done
        ldy #GO_HERE
        lsr
        lsr
        sta (go_cell),y
done:   rts
.endproc

; For go_each_point: survey the region that begins here.
.proc go_survey_region
        bne done
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #GO_SURVEYED
        bne done
        sta go_borders
        sta go_found
        go_with go_after_flood, claim
        go_with go_flood, test
        ldx go_borders
        lda owners,x
        jsr go_take_sides::as
        lda go_found
        and #GO_CHOSEN
        beq :+
        lda #GO_NEUTRAL
        sta go_bits
        go_with go_each_listed, go_mark_map
:       lda go_colour
        beq done
        jsr go_eye_value
        sta go_bits
        jsr go_return_to_scan
        jsr go_mark_work
        jmp go_check_open_ko
done:   rts

test:   sec
        beq :+
        ora go_borders
        sta go_borders
        clc
:       rts

owners: .byte GO_EMPTY, GO_BLACK, GO_WHITE, GO_EMPTY    ; by go_borders

claim:  ldy #GO_HERE + GO_MAP
        ldx go_borders
        lda owners,x
        ora (go_cell),y
        sta (go_cell),y
        ora go_found
        sta go_found
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        ora #GO_SURVEYED
        sta (go_cell),y
        rts
.endproc

; What is the listed region worth to go_colour? False eye points do not count. A
; small region makes two eyes if a stone could divide it, or if it has six points
; and no dead stone on them.
; in:   go_found = the region's map bytes, ored together
; out:  A = eyes times GO_ONE_EYE
.proc go_eye_value
real    = go_tally
divides = go_tally + 1
enemies = go_tally + 2
parts   = go_tally + 3
        lda go_listed+1
        bne two
        lda go_listed
        cmp #GO_ROOM_FOR_TWO_EYES
        bcs two
        jsr go_clear_tallies
        go_with go_each_listed, examine
        lda real
        beq done
        cmp #3
        bcc one
        ldx divides
        bne two
        cmp #6
        bne one
        bit go_found
        bpl two
one:    lda #GO_ONE_EYE
done:   rts
two:    lda #2 * GO_ONE_EYE
        rts

; Without this point, its empty neighbours fall into as many parts as there are
; of them, less the corners that join two. No region this small has another way round.
examine:
        lda #0
        sta enemies
        sta parts
        sta go_bits
        ldx #3
corner: ldy corners,x
        lda (go_cell),y
        cmp go_enemy
        bne :+
        inc enemies
:       cmp #GO_EDGE
        bne :+
        sta go_bits
:       ldy after,x
        ora (go_cell),y
        beq next
        ldy go_sides,x
        lda (go_cell),y
        bne next
        inc parts
next:   dex
        bpl corner
        lsr go_bits             ; the edge does as much harm as one enemy
        lda enemies
        adc #0
        cmp #2
        bcs :+
        inc real
:       ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        bmi :+
        lda parts
        cmp #2
        bcc :+
        inc divides
:       rts

; Clockwise from each of go_sides: the corner, then the next side.
corners: .byte GO_NORTH + 1, GO_NORTH - 1, GO_SOUTH + 1, GO_SOUTH - 1
after:   .byte GO_EAST, GO_NORTH, GO_SOUTH, GO_WEST
.endproc

; Mark the listed region GO_FILL if it is one point, and the last liberty of a lone stone.
.proc go_check_open_ko
direction = go_tally
spare     = go_tally + 1        ; sides of the stone that are not hostile
        ldx go_listed
        dex
        txa
        ora go_listed+1
        bne done
        bit go_found
        bmi done
        jsr go_counts_area
        bne done
        lda #GO_FILL
        sta go_bits
        ldx #3
stone:  stx direction
        ldy go_sides,x
        lda (go_cell),y
        cmp #GO_EDGE
        beq next
        jsr go_step
        lda #0
        sta spare
        ldx #3
side:   ldy go_sides,x
        lda (go_cell),y
        and go_enemy            ; the edge has this bit too
        bne :+
        inc spare
:       dex
        bpl side
        jsr go_return_to_scan
        dec spare
        jeq go_mark_map
next:   ldx direction
        dex
        bpl stone
done:   rts
.endproc

; List the group at go_cell: chains joined by their own regions or by a shared
; liberty, with those points.
; out:  go_found = the work bits of the enemy stones beside it, ored together
.proc go_flood_group
        jsr go_take_sides
        lda #0
        sta go_found
        lda #<test
        ldy #>test
        jmp go_flood

test:   beq empty
        cmp go_colour
        beq done
        jmp go_note_stone
empty:  ldy #GO_HERE
        lda (go_cell),y
        bne :+
        ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        and #GO_OWNER
:       cmp #1
done:   rts
.endproc

; For a flood's test: leave this stone out, and add its work bits to go_found.
; in:   X = direction
.proc go_note_stone
        ldy go_work_sides,x
        lda (go_cell),y
        ora go_found
        sta go_found
        clc
        rts
.endproc

; Have the next flood add up its eyes.
; in:   A = work bits to set on its stones
; out:  after the flood, go_eyes, which stops growing at two eyes
.proc go_gather_eyes
        sta go_bits
        lda #0
        sta go_eyes
        lda #<gather
        ldy #>gather
        jmp go_after_flood

gather: beq empty
        jmp go_mark_work
empty:  lda go_eyes
        cmp #2 * GO_ONE_EYE
        bcs done
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #GO_EYES
        adc go_eyes
        sta go_eyes
done:   rts
.endproc

; For go_each_point: survey the group that begins here.
.proc go_survey_group
        beq done
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #GO_SURVEYED
        bne done
        lda #GO_SURVEYED
        jsr go_gather_eyes
        jsr go_flood_group
        lda go_eyes
        cmp #2 * GO_ONE_EYE
        bcs done
        lda #GO_WEAK
        sta go_bits
        go_with go_each_listed, weaken
done:   rts
weaken: beq done
        jmp go_mark_work
.endproc
