; Life and death, as far as the warnings know it: reference/coach/life.py.

.segment "COACH_VARIABLES"
own_move:       .res 1

.segment "COACH_CODE"

; Lift one colour's stones. Is the region at `point` then the other colour's territory?
; in:   A = the colour
; out:  Z set = yes; the block is the region, and cells are as they were
; uses: A, X, Y, colour
.proc enclosure
        sta colour
        ldx #0
next:   lda position,x
        cmp colour
        bne :+
        lda #EMPTY
:       sta cells,x
        inx
        bne next
        ldx point
        jsr owner
        pha
        jsr restore
        pla
        eor colour
        cmp #MINE ^ THEIRS
        rts
.endproc

; in:   A = a point
; out:  Z set = a stone of theirs is beside it
; uses: A, X, Y
.proc touches_theirs
        sta played
        ldy #3
next:   lda played
        jsr step
        cmp #THEIRS
        beq done
        dey
        bpl next
done:   rts
.endproc

; Does the move touch one of a few stones of theirs inside a sound wall of mine?
; out:  carry set = yes
; uses: A, X, Y, cells
.proc has_prey
        jsr restore
        txa
        jsr touches_theirs
        bne no
        lda #THEIRS
        jsr enclosure
        bne no
        lda #LARGEST_PREY
        sta room
        ldy size
count:  ldx members-1,y
        lda cells,x
        beq :+
        dec room
        bmi no
:       dey
        bne count
        jsr keep_wall
:       ldx wall-1,y
        jsr block
        cmp #SOUND_WALL
        bcc done
        dey
        bne :-
done:   rts
no:     clc
        rts
.endproc

; in:   X = a point of the sketch
; out:  N set = the count has a dead stone there
; uses: A, X, Y
.proc is_dead
        jsr to_board
        .assert GO_DEAD = $80, error, "tested as the sign"
        jmp go_map_at
.endproc

; Has the count all of has_prey's stones dead?
; out:  carry set = yes; the block holds them
; uses: A, X, Y, cells
.proc is_prey_dead
        lda #THEIRS
        jsr enclosure
        lda size
        sta side
next:   ldy side
        ldx members-1,y
        lda cells,x
        beq :+
        jsr is_dead
        bpl has_prey::no
:       dec side
        bne next
        sec
        rts
.endproc

; Is `point` the centre of a three, a pyramid four, a crossed or a bulky five, or a rabbity six?
; in:   the block is its region
; out:  carry set = yes; chain_size = the region's size
; uses: A, X, Y
.proc is_killing_point
        lda size
        sta chain_size
        sta side
        cmp #LARGEST_DEAD_SHAPE + 1
        bcs no
        asl a
        sta room
        lda point
        jsr room_around
        cmp #2
        bcc no
        tax
        inx
        cpx size
        beq done
        inx
        cpx size
        bne no
        cmp #3
        bcc no
next:   ldy side                ; the point that is left over must make a square
        lda members-1,y
        jsr room_around
        eor #$FF
        sec
        adc room
        sta room
        dec side
        bne next
        lda #0
        cmp room
done:   rts
no:     clc
        rts
.endproc

; Does the life of a group of mine hang on this empty point, in its only eye space, with no dead stone round it?
; in:   point; cells = position
; out:  carry set = yes; the block holds the group
; uses: A, X, Y
.proc needs_move
        ldx point
        jsr owner
        cmp #MINE
        bne no
        jsr is_killing_point
        bcc no
        lda #MINE
        jsr enclosure
        bne no
        lda size
        sta side
spot:   ldy side
        ldx members-1,y
        lda cells,x
        bne :+
        txa
        jsr touches_theirs
        beq :+
        dec chain_size
        bmi no                  ; there is room for an eye outside the space
:       dec side
        bne spot
stone:  ldy stone_count
        ldx stones-1,y
        jsr is_dead
        bmi no
        dec stone_count
        bne stone
        sec
        rts
no:     clc
        rts
.endproc

; Has their last move left stones of mine about to die, for which my quiet move does nothing?
; in:   point; no stone is marked dead
; out:  A = the error, and its flags; if there is one, point = the move that saves them, and the block holds them
; uses: X, Y, cells
.proc find_threat
        jsr try_move
        stx own_move
        lda captured
        bne none
        jsr weakest
        beq none
        ldx go_last_x
        ldy go_last_y
        jsr from_board
        bcs none
        stx last
        ldy #3
next:   sty not_running         ; the other counters are needs_move's
        jsr try_move
        ldy not_running
        lda last
        jsr step
        lda position,x
        cmp #MINE
        bne skip
        stx subject
        jsr is_caught
        lda #CHAIN_IN_DANGER
        bcs done
        jsr is_besieged
        lda #GROUP_IN_DANGER
        bcs done
skip:   lda own_move
        sta point
        ldy not_running
        dey
        bpl next
none:   lda #NO_ERROR
done:   rts

is_caught:
        jsr block
        cmp #2
        bne no
        lda size
        cmp #SMALLEST_CHAIN
        bcc done
        lda liberties+1
        sta wall
        lda liberties
        sta point
        jsr caught
        bcc done
        jsr extend
        bcs done
        lda wall
        sta point
extend: jsr try_move
        ldx subject
        jsr block
        cmp #3
        rts

is_besieged:
        lda subject
        sta point
        lda #MINE
        jsr enclosure
        bne no
        ldy size
        sty verdict
:       lda members-1,y
        cmp own_move
        beq no
        sta wall-1,y
        dey
        bne :-
spot:   ldy verdict
        ldx wall-1,y
        stx point
        lda position,x
        bne :+
        jsr needs_move
        bcs done
:       dec verdict
        bne spot
no:     clc
        rts
.endproc
