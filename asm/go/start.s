; Starting a game: the size, komi, handicap and set-up stones.

.segment "GO_CODE"

; An empty board and record, with Black to move.
; in:   A = size, X = rule set
.proc go_new_game
        sta go_size
        stx go_rules
        jsr go_even_komi
        sta go_komi
        lda #0
        sta go_komi+1
        ldx #go_cleared_end - go_cleared
:       sta go_cleared-1,x
        dex
        bne :-
        lda #GO_BLACK
        sta go_turn
        lda #GO_EDGE
fill:
.repeat 5, page
        sta go_layers + page * (::GO_LAYERS_SIZE - 256) / 4,x
.endrepeat
        .assert GO_LAYERS_SIZE <= 5 * 256 - 4, error, "five overlapping pages must cover the layers"
        inx
        bne fill
        go_with go_each_point, clear
        jmp go_update

clear:  lda #0
        sta (go_cell),y
        ldy #GO_HERE + GO_WORK
        sta (go_cell),y
        jmp go_clear_map_cell
.endproc

; Place or remove a stone at move 0, with no captures. Later in a game, the
; present position first becomes move 0.
; in:   A = GO_EMPTY or a colour, X, Y = point
; out:  carry set and A = GO_OFF_BOARD if it is
.proc go_setup
        pha
        jsr go_aim
        pla
        bcc :+
        lda #GO_OFF_BOARD
        rts
:       ldy #GO_HERE
        sta (go_cell),y
        lda #0
        sta go_resigned
        ldx go_last_colour
        beq done
        ldx #go_emptied - go_number
:       sta go_number-1,x
        dex
        bne :-
done:   jmp go_update
.endproc

; out:  A = the most handicap stones that have fixed places on this size
.proc go_max_handicap
        lda go_size
        cmp #7
        beq four
        bcc none
        lsr
        lda #9
        bcs done
four:   lda #4
done:   rts
none:   lda #0
        rts
.endproc

; A star point. Below 7x7, where there are none, the second line stands in.
; in:   A = 0 to 3 the corners, 4 to 7 the sides, 8 the centre
; out:  X, Y = point
.proc go_handicap_point
lines = go_tally                ; near, middle, far
        tay
        ldx go_size
        cpx #7
        lda #1
        adc #0
        cpx #13
        adc #0
        sta lines
        lda go_size
        lsr
        sta lines+1
        lda go_size
        clc
        sbc lines
        sta lines+2
        ldx rows,y
        lda lines,x
        pha
        ldx columns,y
        lda lines,x
        tax
        pla
        tay
        rts
columns: .byte 0, 2, 0, 2, 0, 2, 1, 1, 1
rows:    .byte 2, 0, 0, 2, 1, 1, 2, 0, 1
.endproc

; Give Black a handicap where GTP puts it, with its komi and White to move.
; in:   A = stones; the board is empty
; out:  carry set if this size has no such handicap
.proc go_fixed_handicap
index = go_target
        sta index
        cmp #2
        bcc refuse
        jsr go_max_handicap
        cmp index
        bcs allowed
refuse: sec
        rts
allowed:
        lda index
        ; falls through
.endproc

; The same for any 2 to 9 stones from 5x5 up. On an even size the middle line is the one right of the centre or below it.
; in:   A = stones; the board is empty
; out:  carry clear
.proc go_place_handicap
index = go_target
        sta index
        sta go_handicap
        cmp #5
        bcc next
        lsr
        bcc next
        dec index               ; from five up, the odd stone takes the centre
        lda #8
        bne place
next:   dec index
        lda index
place:  jsr go_handicap_point
        lda #GO_BLACK
        jsr go_setup
        lda index
        bne next
        sta go_komi+1
        jsr go_handicap_komi
        sta go_komi
        lda #GO_WHITE
        sta go_turn
        rts
.endproc

.segment "GO_RAM"

; Komi, and the points that the rules give for handicap stones.
; out:  A, X = signed half points
; uses: Y
.proc go_white_bonus
        ldy #0
        jsr go_rule_flags
        and #RULE_HANDICAP
        beq stones
        ldy go_handicap
        beq stones
        cmp #RULE_ALL_BUT_ONE
        bne stones
        dey
stones: sty points+1
        lda go_komi
        ldx go_komi+1
        jsr add
add:    clc
points: adc #0                  ; patched above
        bcc done
        inx
done:   rts
.endproc
