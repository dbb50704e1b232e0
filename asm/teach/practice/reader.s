; The opponent of a problem that is played on after a wrong move: alpha-beta, deepened until its time is used.
;
; It plays the game that reference/prover solves, with the same fence and the same ko threats, but it is not exact: in
; the open it tries only likely moves, and it may run out of time. So it only chooses moves, and nothing that it thinks
; is told to the player.

MOST_PLIES   = 44               ; a ladder across the board
MOST_DEPTH   = 14
MOST_WORK    = 48               ; pages of `work`: about three seconds
WORK_OF_NODE = 5
LIST_ROOM    = 200              ; no list of moves starts above this
KO_THREATS   = 2
NO_MOVE      = $FF

; The rules are idle while the reader works, so it borrows their list.
moves   = go_list               ; each ply's untried moves, one list after another
history = go_list + 256         ; by cell: how likely it is to be a good move
.assert 2 * GO_MAX_SIZE * GO_MAX_SIZE >= 512, error, "go_list is too short"

.segment "PRACTICE_BSS"
list_ends:      .res MOST_PLIES + 2     ; ply n's list runs from entry n to entry n + 1
alphas:         .res MOST_PLIES + 1
betas:          .res MOST_PLIES + 1
kos:            .res MOST_PLIES + 1
threats:        .res MOST_PLIES + 1
killers:        .res MOST_PLIES + 1     ; the move that was best there last
played:         .res MOST_PLIES + 2     ; entry n is the move that led to ply n
taken_tops:     .res MOST_PLIES
old_walls:      .res MOST_PLIES
depth:          .res 1
reach:          .res 1          ; a neighbour with no more liberties than this is worth a move

.segment "PRACTICE_CODE"

; Choose the opponent's move on the real board.
; out:  A = cell
.proc read_reply
        jsr survey_fight
        lda opponent
        jsr set_side
        ldx #STRIDE + 1
order:  lda #1
        sta history,x
        ldy #3
        stx cell
beside: lda cell
        clc
        adc steps,y
        tax
        lda fence,x
        and #BARRED_TO_BOTH
        ora board,x
        bne :+
        ldx cell
        inc history,x
:       dey
        bpl beside
        ldx cell
        inx
        cpx #<-STRIDE
        bne order

        lda #NO_MOVE
        ldx #MOST_PLIES
forget: sta killers,x
        dex
        bpl forget
        ldx go_ko_x
        ldy go_ko_y
        jsr cell_of
        sta kos
        ldx go_last_x
        ldy go_last_y
        jsr cell_of
        sta played
        lda #KO_THREATS
        sta threats
        lda #0
        sta history
        sta work
        sta work+1
        sta depth
deeper: inc depth
        ldx #0
        stx alphas
        dex
        stx betas
        jsr search
        cmp #SURE
        bcs done
        cmp #<~SURE
        bcc done                ; lost: the last move holds out longest
        ldx depth
        cpx #3
        bcc time
        cmp #LIKELY - 20
        bcs done
time:   cpx #MOST_DEPTH
        bcs done
        jsr is_late
        bcc deeper
done:   lda killers
        cmp #NO_MOVE
        bne :+
        lda #0
:       rts
.endproc

; out:  carry set if the time is used
; uses: A
.proc is_late
        lda work+1
        cmp #MOST_WORK
        rts
.endproc

; Give the move to the other side.
; uses: A
.proc change_sides
        lda enemy
.endproc                        ; falls through

; in:   A = the colour to move
; uses: A
.proc set_side
        sta side
        eor #GO_BLACK ^ GO_WHITE
        sta enemy
        rts
.endproc

; in:   A = the attacker's value
; out:  A = that of the side to move
; uses: X
.proc own_view
        ldx side
        cpx attacker
        beq done
        eor #$FF
done:   rts
.endproc

; Read the position at `ply`, between its alpha and beta.
; out:  A = its value for the side to move; killers has the best move
.proc search
        lda #WORK_OF_NODE
        jsr add_work
        jsr appraise
        ldy ply
        beq open
        bcs own_view
        cpy #MOST_PLIES
        bcs own_view
        ldx list_ends,y
        cpx #LIST_ROOM
        bcs own_view
        ldx played,y
        bne open
        ldx played-1,y
        bne open
        ldx kos-1,y
        bne open
        ldx fight               ; two passes: what has not been captured or joined by now never will be
        cpx #FIGHT_COUNT
        beq own_view
        lda #<~(LIKELY - 30)
        cpx #FIGHT_LINK
        bne own_view
        lda #LIKELY - 30
        bne own_view            ; always

open:   ldx list_ends,y
        stx list_top
        cpy depth
        bcc wide
        ; Past the horizon a chase goes on for as long as every move is atari.
        ldx fight
        cpx #FIGHT_SIEGE
        .assert FIGHT_CHASE < FIGHT_SIEGE && FIGHT_RACE < FIGHT_SIEGE, error, "the chases come first"
        bcs own_view
        ldx side
        cpx attacker
        beq attack
        ldx fewest
        dex
        bne own_view
        jsr offer_pass
        lda #1
        jsr offer_chase
        jmp listed
attack: ldx fewest
        cpx #3
        bcs own_view
        cmp betas,y
        bcs return
        cmp alphas,y
        bcc :+
        sta alphas,y
:       ldx weakest
        jsr offer_liberties
        jmp listed
wide:   jsr offer_all
listed: ldy ply
        lda list_top
        sta list_ends+1,y

next:   jsr take_likeliest
        bcs done
        jsr make_move
        bcs next
        jsr search
        eor #$FF
        sta value
        jsr unmake_move
        jsr is_late
        bcs done                ; that move was not read to its end
        lda value
        ldy ply
        cmp alphas,y
        bcc next
        beq next
        sta alphas,y
        lda played+1,y
        sta killers,y
        tax
        beq :+
        lda history,x
        bmi :+
        inc history,x
:       lda alphas,y
        cmp betas,y
        bcc next
done:   ldy ply
        lda alphas,y
return: rts
.endproc

; Take the most promising move out of this ply's list.
; out:  X = the move; carry set if none is left, or no time
.proc take_likeliest
        jsr is_late
        bcs done
        ldx ply
        lda list_ends,x
        cmp list_ends+1,x
        bcs done
        tay
        sta head
        dec list_ends+1,x
        lda list_ends+1,x
        sta enough
        lda killers,x
        sta cell
        lda #0
        sta count
next:   ldx moves,y
        cpx cell
        beq found
        lda history,x
        cmp count
        bcc :+
        sta count
        sty head
:       cpy enough
        iny
        bcc next
        ldy head
        ldx moves,y
found:  sty head
        ldy enough
        lda moves,y
        ldy head
        sta moves,y
        clc
done:   rts
.endproc

; Play a move, and go on to the next ply.
; in:   X = the move
; out:  carry set if the move is not allowed
.proc make_move
        ldy ply
        lda threats,y
        sta threats+1,y
        txa
        sta played+1,y
        beq made
        cmp kos,y
        bne stone
        lda ko_master
        cmp side
        bne refused
        lda threats,y
        beq refused
        sbc #1
        sta threats+1,y
stone:  jsr place
        bcs done
        pha
        ldy ply
        lda taken_before
        sta taken_tops,y
        ldx cell
        lda wall,x
        sta old_walls,y
        lda side
        cmp attacker
        bne :+
        around any, wall
        ora wall,x
        sta wall,x
:       pla
made:   sta kos+1,y
        lda alphas,y
        eor #$FF
        sta betas+1,y
        lda betas,y
        eor #$FF
        sta alphas+1,y
        inc ply
        jsr change_sides
        clc
done:   rts
refused:
        sec
        rts
.endproc

; Take that move back.
.proc unmake_move
        dec ply
        ldy ply
        ldx played+1,y
        beq change
        lda old_walls,y
        sta wall,x
        lda #GO_EMPTY
        sta board,x
        lda taken_tops,y
        sta head
        ldy taken_top
        sta taken_top
        lda side
give:   cpy head
        beq change
        dey
        ldx taken,y
        sta board,x
        jmp give
change: jmp change_sides
.endproc

; Start the list with a pass.
.proc offer_pass
        ldx list_top
        lda #0
        sta moves,x
        inc list_top
        rts
.endproc

; List the moves that are worth trying: inside a fence all of them, in the open those near the chains.
.proc offer_all
        jsr offer_pass
        bit terms
        bvc open
        ldy space_count
        beq done
next:   ldx space-1,y
        lda board,x
        bne :+
        jsr offer_new
:       dey
        bne next
done:   rts

open:   lda fight
        cmp #FIGHT_RACE
        bne chase
        ldx second
        jsr offer_liberties
chase:  lda fewest
        cmp #2
        bcc offer_chase
        bne crowded
        ldx weakest             ; two liberties: a net, or a jump
        jsr offer_liberties
        lda liberties
        jsr offer_beside
        lda liberties+1
        jsr offer_beside
crowded:
        lda #2
.endproc                        ; falls through

; List the weakest target's liberties, and those of the weak chains that touch it.
; in:   A = the most liberties that a weak chain has
.proc offer_chase
        sta reach
        ldx weakest
        jsr offer_liberties
        ldy stone_count
        cpy #MOST_LIBERTIES
        bcc :+
        ldy #MOST_LIBERTIES
:       sty kept_count
copy:   lda stones-1,y
        sta kept-1,y
        dey
        bne copy
stone:  ldy #3
beside: ldx kept_count
        lda kept-1,x
        clc
        adc steps,y
        tax
        lda board,x
        cmp attacker
        bne skip
        sty direction
        lda reach
        adc #0                  ; and the carry
        jsr chain
        cmp enough
        bcs :+
        jsr offer_listed
:       ldy direction
skip:   dey
        bpl beside
        dec kept_count
        bne stone
        rts
.endproc

; in:   X = a stone
.proc offer_liberties
        lda #CLEAR_OF
        jsr chain
.endproc                        ; falls through

; Offer the liberties that `chain` has listed.
.proc offer_listed
        ldy liberty_count
next:   ldx liberties-1,y
        jsr offer
        dey
        bne next
        rts
.endproc

; Offer the empty neighbours of a cell.
; in:   A = the cell
.proc offer_beside
        sta cell
        ldy #3
next:   lda cell
        clc
        adc steps,y
        tax
        lda board,x
        bne :+
        jsr offer
:       dey
        bpl next
        rts
.endproc

; Add an empty cell to the list, unless it is there.
; in:   X = the cell
; uses: A, X
.proc offer
        sty head
        ldy ply
        lda list_ends,y
        tay
        txa
next:   cpy list_top
        beq new
        cmp moves,y
        beq done
        iny
        bne next                ; always
new:    jsr offer_new
done:   ldy head
        rts
.endproc

; Add an empty cell to the list, if the side to move may play there.
; in:   X = the cell
; uses: A, X
.proc offer_new
        lda fence,x
        and side
        bne done
        txa
        ldx list_top
        cpx #$FF
        beq done
        sta moves,x
        inc list_top
done:   rts
.endproc
