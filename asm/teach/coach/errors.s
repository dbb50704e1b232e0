; Likely errors: reference/coach/errors.py, which says why each rule is as it is. It is included after sketch.s.

NO_ERROR = 0

; What is wrong with a legal move?
; in:   point, position
; out:  A = the error. `subject` is the chain left in atari; trail_end is 0 unless a lost ladder was read
; uses: X, Y
.proc move_error
        jsr restore
        ldy #3
:       jsr beside
        jsr is_mine_in_atari
        beq :+
        dey
        bpl :-
:       sty not_running         ; negative unless the move adds to a chain in atari
        tya
        bpl :+
        jsr fills_eye
        lda #OWN_EYE
        bcs done
:       jsr try_move
        cmp #2
        bcs breathes
        tay
        beq :+                  ; a suicide, under the rules that allow it
        jsr is_sacrifice
        bcs fine
:       lda #0
        sta trail_end
        lda #SELF_ATARI
        bit not_running
        bmi done
ladder: lda #LOST_LADDER
done:   rts

breathes:
        ldy captured
        bne fine
        bit not_running
        bmi elsewhere
        cmp #2
        bne fine
        jsr caught
        bcs ladder
fine:   lda #NO_ERROR
        rts

elsewhere:
        ldy #3
forcing:
        jsr beside
        cmp #THEIRS
        bne :+
        jsr count_liberties
        cmp #1
        beq settled
:       dey
        bpl forcing
        ldx go_last_x
        ldy go_last_y
        jsr from_board
        bcs settled
        stx last
        lda #3
        sta side
next:   jsr restore
        ldy side
        lda last
        jsr step
        stx subject
        jsr can_be_saved
        bcc :+
        lda #LEFT_IN_ATARI
        ldy chain_size
        dey
        bne done
        jsr is_urgent
        lda #LEFT_IN_ATARI
        bcc done
:       dec side
        bpl next
settled:
        jmp settled_error
.endproc

; in:   X = a point, A = what is there
; out:  Z set = a chain of mine with one liberty, and it is the block
; keeps X, Y
.proc is_mine_in_atari
        cmp #MINE
        bne done
        jsr count_liberties
        cmp #1
done:   rts
.endproc

; Whose territory is the region at a point?
; in:   X = an empty point
; out:  A = MINE, THEIRS or EMPTY, and its flags; the block is the region
; uses: X
.proc owner
        jsr block
        bne nobody              ; a region has "liberties" only by running BEYOND
        lda size
        cmp #LARGEST_TERRITORY + 1
        bcs nobody
        lda #0
        ldy stone_count
        beq nobody
:       ldx stones-1,y
        ora cells,x
        dey
        bne :-
        cmp #MINE | THEIRS
        bne done
nobody: lda #EMPTY
done:   ldy saved_y
        tax
        rts
.endproc

; Does a colour hold two of the move's diagonal points, or one on the edge?
; in:   A = the colour
; out:  carry set = yes
; uses: A, X, Y
.proc is_false_eye
        sta kind
        lda #0
        sta index               ; counts in twos, with the edge in bit 0
        ldy #7
next:   jsr beside
        cmp kind
        bne :+
        inc index
        inc index
:       cmp #EDGE
        bne :+
        lda #1
        ora index
        sta index
:       dey
        cpy #4
        bcs next
        lda index
        cmp #3
        rts
.endproc

; out:  carry set = the move fills an eye of mine
; uses: A, X, Y
.proc fills_eye
        ldx point
        jsr owner
        cmp #MINE
        bne no
        cmp size
        bne no
        lda #THEIRS
        jsr is_false_eye
        bcc yes
        ldx stones
        jsr block
        ldy #3
next:   jsr beside
        cmp #MINE
        bne :+
        lda seen,x
        cmp stamp
        bne no                  ; another chain, which the move connects
:       dey
        bpl next
yes:    sec
        rts
no:     clc
        rts
.endproc

; Is there a purpose in leaving the move's chain with one liberty?
; in:   the state after try_move
; out:  carry set = yes
; uses: A, X, Y, cells
.proc is_sacrifice
        lda size
        sta chain_size
        lda captured
        cmp size
        bcs done                ; a ko, or a fair trade
        lda liberties
        jsr room_around
        sta room
        ldx point
        jsr weakest
        jsr block
        jsr take_liberty
        cmp #1
        bne :+
        lda size
        cmp chain_size
        bcs done                ; a snapback
:       lda #MINE
        jsr is_false_eye
        ldx chain_size
        dex
        bne several
        bcs done                ; a throw-in, here or by giving atari
atari:  lda #1
        cmp fewest
        rts
several:
        bcs no
        lda room
        bne no
        cpx #LARGEST_DEAD_SHAPE
        bcs no
        txa
        adc #3
        cmp size                ; the wall that captures is the larger by more than two
        bcc atari               ; killing from inside
no:     clc
done:   rts
.endproc

; in:   A = a point
; out:  A = its empty neighbours
; uses: X, Y
.proc room_around
        sta played
        lda #0
        sta index
        ldy #3
next:   lda played
        jsr step
        bne :+
        inc index
:       dey
        bpl next
        lda index
        rts
.endproc

; Is this a chain of mine in atari that can get away, and is not bait?
; in:   X = subject, A = what is there
; out:  carry set = yes; chain_size
; uses: A, X, Y, cells
.proc can_be_saved
        jsr is_mine_in_atari
        bne no
        lda size
        sta chain_size
        cmp #1
        bne :+
        jsr take_liberty
        cmp #1
        beq no                  ; I can take back: a snapback or a ko
        jsr restore
        ldx subject
        jsr block
:       bit go_ko_x
        bmi read
        ldx liberties           ; the capture that would save it is barred
        lda #MINE
        jsr play
        cmp #3
        rts
read:   jsr caught
        bcs no
        lda #0
        cmp undecided
        rts
no:     clc
        rts
.endproc

; in:   X = a stone
; out:  carry set = its chain is in atari, or can be caught in a ladder
; keeps Y
.proc in_danger
        jsr count_liberties
        cmp #2
        beq read
        eor #$FF
        cmp #$FE                ; one liberty
        rts
read:   tya
        pha
        jsr caught
        pla
        tay
        rts
.endproc

; Does the move guard a chain in danger, or put one in danger?
; out:  carry set = yes
; uses: A, X, Y, cells
.proc is_urgent
        jsr restore
        lda #MINE
        jsr any_beside
        bcs done
        jsr try_move
        lda #THEIRS
any_beside:
        sta colour
        ldy #3
next:   jsr beside
        cmp colour
        bne :+
        jsr in_danger
        bcs done
:       dey
        bpl next
        clc
done:   rts
.endproc

; Is the move inside a territory that has no weakness?
; out:  A = OWN_TERRITORY, THEIR_TERRITORY or NO_ERROR
; uses: X, Y, cells
.proc settled_error
        jsr restore
        jsr owner
        beq fine
        sta colour
        ldy size
        dey
        beq fine
        jsr keep_wall
        sty side
stone:  jsr stone_in_danger
        bcc :+
        lda colour
        cmp #THEIRS
        beq fine                ; there is something to attack
        jsr try_move
        jsr stone_in_danger
        bcc fine                ; the move defends
        jsr restore
:       dec side
        bne stone
        lda point
        jsr room_around
        sta room
        cmp #2
        bcc settled
        ldy #3
next:   jsr beside
        cmp colour
        bne :+
        jsr count_liberties
        cmp #2
        beq fine
:       dey
        bpl next
        jsr is_vital
        bcc settled
fine:   lda #NO_ERROR
        rts
settled:
        lda colour
        clc
        adc #OWN_TERRITORY - MINE
        rts

stone_in_danger:
        ldy side
        ldx wall-1,y
        jmp in_danger
.endproc

; Copy the stones that touch the block, of which there is one at least, to `wall`.
; out:  Y = stone_count
; uses: A
.proc keep_wall
        ldy stone_count
:       lda stones-1,y
        sta wall-1,y
        dey
        bne :-
        ldy stone_count
        rts
.endproc

; Is the move at the centre of a small eye space, the only one that its group has?
; in:   colour = whose it is, room = the move's empty neighbours
; out:  carry set = yes
; uses: A, X, Y, cells
.proc is_vital
        ldx point
        jsr block
        lda #LARGEST_DEAD_SHAPE
        cmp size
        bcc done
        ldy size
        cpy #3
        beq :+
        lda room
        cmp #3
        bcc done
:       lda colour              ; filled in, the space joins its walls into one chain with their other liberties
:       ldx members-1,y
        sta cells,x
        dey
        bne :-
        jsr block
        ldy liberty_count
        beq yes
:       lda liberties-1,y
        sta wall-1,y
        dey
        bne :-
        ldy liberty_count
:       ldx wall-1,y
        jsr owner
        clc
        bne done
        dey
        bne :-
yes:    sec
done:   rts
.endproc
