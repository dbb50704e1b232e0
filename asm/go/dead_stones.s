; The marks that counting starts from: dead stones and neutral regions.

.segment "GO_CODE"

; Forget all marks.
.proc go_count_clear
        lda #0
        sta go_counted
        lda #<go_clear_map_cell
        ldy #>go_clear_map_cell
        jmp go_each_point
.endproc

; Clear the owner map at go_cell.
; uses: A, Y
.proc go_clear_map_cell
        lda #0
        ldy #GO_HERE + GO_MAP
        sta (go_cell),y
        rts
.endproc

; Mark a chain dead.
; in:   X, Y = a point; nothing happens unless it holds a stone
.proc go_mark_dead
        jsr go_map_at
        bcs done
        bmi done
        jsr go_take_sides
        beq done
        go_with go_flood, go_joins_same
list:   lda #GO_DEAD
        sta go_bits
        go_with go_each_listed, stone
done:   rts
stone:  beq done
        jmp go_mark_map
.endproc

; Turn a group from living to dead, or a region from counted to neutral, or back.
; A group is the stones joined by liberties that touch no enemy.
; in:   X, Y = point
.proc go_toggle
        jsr go_map_at
        bcs done
        pha
        jsr go_take_sides
        beq region
        go_with go_flood, group_test
        pla
        bpl go_mark_dead::list
        lda #$ff - GO_DEAD
unmark: sta go_bits
        go_with go_each_listed, clear
done:   rts

region: pla
        sta go_found
        go_with go_flood, region_test
        lda go_found
        and #GO_CHOSEN
        beq choose
        lda #$ff - GO_CHOSEN
        bne unmark
choose: jsr go_next_cell        ; the list begins at the player's point
        lda #GO_CHOSEN
        sta go_bits
        jmp go_mark_map

clear:  ldy #GO_HERE + GO_MAP
        lda (go_cell),y
        and go_bits
        sta (go_cell),y
        rts

group_test:
        cmp go_enemy
        beq no
        ldy #GO_HERE
        lda (go_cell),y
        bne yes
        jsr go_touches_enemy
        jeq go_dead_end
        lda go_colour
        jsr go_touches
        jne go_dead_end
yes:    sec
        rts

region_test:
        cmp #GO_BLACK           ; carry set for a stone
        php
        tya
        clc
        adc #GO_MAP
        tay
        plp
        lda (go_cell),y
        bmi :+
        bcs no
:       ora go_found
        sta go_found
        sec
        rts
no:     clc
        rts
.endproc

; Mark as dead, and only those, the stones that are walled in, lack two eyes and
; cannot hold out. In doubt, nothing is marked.
.proc go_propose_dead
        jsr go_count_clear
        jsr round               ; twice: taking off the first stones gives some walls their eyes
round:  jsr go_survey
        go_with go_each_point, go_judge_enclosure
        go_with go_each_point, go_put_back
        rts
.endproc

; For go_each_point: judge all that the enemy walls in together with this stone.
.proc go_judge_enclosure
inner_room = go_tally           ; empty points that touch only the enclosed stones
wall_room  = go_tally + 2       ; and only the wall: under 256 in half a board
        beq done
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        bmi done
        .assert GO_JUDGED = $80, error, "GO_JUDGED must land in the N flag"
        jsr go_take_sides
        lda #0
        sta go_found
        lda #GO_JUDGED
        jsr go_gather_eyes
        go_with go_flood, test
        lda go_eyes
        cmp #2 * GO_ONE_EYE
        bcs done
        jsr go_clear_tallies
        go_with go_each_listed, share_out
        lda inner_room+1
        bne done
        bit go_found
        bvs weak_wall
        lda inner_room
        cmp #GO_MOST_ROOM_OF_THE_DEAD + 1
        bcc dead
; In a seki the wall has no liberties of its own here; in the opening the enclosure is most of the board.
weak_wall:
        lda go_listed+1
        bne done
        ldx go_size
        lda half_boards-2,x
        cmp go_listed
        bcc done
        ldx wall_room
        cpx #2
        bcc done
        dex
        cpx inner_room
        bcc done
dead:   jmp go_mark_dead::list
done:   rts

test:   cmp go_enemy
        jeq go_note_stone
        sec
        rts

share_out:
        bne done
        sta go_bits
        ldx #3
side:   ldy go_sides,x
        lda (go_cell),y
        cmp #GO_EDGE
        beq :+
        ora go_bits
        sta go_bits
:       dex
        bpl side
        lda go_bits
        beq done
        cmp #GO_BLACK | GO_WHITE
        beq done
        eor go_colour
        and #1
        jmp go_tally_one

half_boards:
.repeat ::GO_MAX_SIZE - 1, i
        .byte (i + 2) * (i + 2) / 2
.endrepeat
.endproc
