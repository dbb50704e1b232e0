; The coach's own board, on which it tries moves without touching the game: reference/coach/sketch.py.
;
; A point is one byte, row * 16 + column. Row 15 and column 15 are the edge on both sides, since points wrap, so
; the sketch holds 15x15. Of a larger board it holds the corner nearest to the move, cut off by a line of BEYOND.
; The engine's board would serve for 9x9 only. Colours are relative: MINE is the side to move.
; An overlay includes this in its own scope and code segment, and sketch_memory.s among its variables.

.include "generated/constants/coach.inc"
.assert EMPTY = GO_EMPTY && EDGE = GO_EDGE, error, "cells are copied from the board"

sides:          .byte <-16, <-1, 1, 16
corners:        .byte <-17, <-15, 15, 17        ; follows sides: `beside` reaches them with Y = 4..7

; The first row or column that the sketch holds.
; in:   A = the move's row or column
; out:  A
.proc origin
        asl a
        ora #1
        cmp go_size
        bcc first
        lda go_size
        sbc #SPAN
        bcs done
first:  lda #0
done:   rts
.endproc

; Sketch the game around a point. The engine's buffers are overwritten.
; in:   target_column, target_row
; out:  position, top, left
; uses: A, X, Y
.proc load_sketch
        jsr engine_cancel
        lda target_column
        jsr origin
        sta left
        lda target_row
        jsr origin
        sta top
        ldx #$FF
        stx stamp               ; makes the next flood wipe `seen`
        inx
next:   txa
        and #15
        cmp go_size
        lda #EDGE
        bcs store
        stx index
        jsr to_board
        jsr go_at
        beq cut
        cmp #EDGE
        beq known
        ldx #MINE
        cmp go_turn
        beq :+
        inx
:       txa
cut:    sta kind
        lda index
        ldx left
        jsr limit_line
        lda index
        jsr row_of
        ldx top
        jsr limit_line
        lda kind
known:  ldx index
store:  sta position,x
        inx
        bne next
        rts

; Turn `kind` into EDGE or BEYOND if the line in A's low bits, in a sketch that starts at line X, is one.
limit_line:
        and #15
        ldy #EDGE
        cmp #SPAN
        beq change
        cpy kind
        beq keep
        ldy go_size
        cpy #SPAN + 1
        bcc keep
        ldy #BEYOND
        cpx #0
        bne :+
        eor #SPAN - 1
:       cmp #0
        bne keep
change: sty kind
keep:   rts
.endproc

; in:   A = a point
; out:  A = its row
; uses: nothing
.proc row_of
        lsr a
        lsr a
        lsr a
        lsr a
        rts
.endproc

; in:   X = a point of the sketch
; out:  X, Y = its column and row on the board
; uses: A
.proc to_board
        txa
        jsr row_of
        clc
        adc top
        tay
        txa
        and #15
        adc left
        tax
        rts
.endproc

; in:   X, Y = a column and row of the board, or a pass
; out:  X = the point of the sketch; carry set if it has none
; uses: A
.proc from_board
        tya
        sec
        sbc top
        cmp #SPAN
        bcs done
        asl a
        asl a
        asl a
        asl a
        sta index
        txa
        sec
        sbc left
        cmp #SPAN
        bcs done
        ora index
        tax
done:   rts
.endproc

; Take back all that was tried.
; out:  X = point
; uses: A
.proc restore
        ldx #0
:       lda position,x
        sta cells,x
        inx
        bne :-
        ldx point
        rts
.endproc

; A neighbour of the move (beside), or of the point in A (step).
; in:   Y = 0..3 for a side, 4..7 for a corner
; out:  X = the neighbour, A = what is there, and its flags
; keeps Y
beside: lda point
.proc step
        clc
        adc sides,y
        tax
        lda cells,x
        rts
.endproc

; Gather the chain or the empty region at a point. count_liberties may stop once it has found three, and a region
; is left unfinished once it is too wide to be territory.
; in:   X = the point; for `flood`, A = the liberties at which to stop
; out:  A = liberties, and its flags; a chain that runs on BEYOND has 8 more, which are in cut_off
;       members, size, liberties, liberty_count, stones, stone_count
; keeps X, Y
count_liberties:
        lda #3
        bne flood
block:  lda #255
.proc flood
        sta limit
        stx members
        sty saved_y
        inc stamp
        bne fresh
        lda #0
        tay
:       sta seen,y
        iny
        bne :-
        inc stamp
fresh:  lda stamp
        sta seen,x
        lda cells,x
        sta kind
        ldy #0
        sty liberty_count
        sty stone_count
        sty cut_off
        sty index
        iny
        sty size
member: ldy index
        lda members,y
        sec
        sbc #16
        jsr visit
        adc #15
        jsr visit
        adc #2
        jsr visit
        adc #15
        jsr visit
        lda liberty_count
        adc cut_off
        cmp limit
        bcs done
        inc index
        ldy index
        cpy size
        bcs done
        cpy #LARGEST_TERRITORY + 1
        bcc member
        ldy kind
        bne member
done:   ldx members
        ldy saved_y
        cmp #0
        rts

; Sort the point in A into its list. Keeps A, clears the carry.
visit:  tax
        lda stamp
        cmp seen,x
        beq leave
        sta seen,x
        txa
        ldy cells,x
        cpy kind
        bne other
        ldy size
        sta members,y
        inc size
        bne leave
other:  cpy #EDGE
        beq leave
        bcs beyond
        dey
        bpl stone
        ldy liberty_count
        sta liberties,y
        inc liberty_count
        bne leave
stone:  ldy stone_count
        sta stones,y
        inc stone_count
        bne leave
beyond: lda #8
        sta cut_off
leave:  txa
        clc
        rts
.endproc

; Find the weakest of the chains that touch a block.
; in:   X = a point of the block
; out:  A = its liberties (not exact above 2; 255 if no chain does), and flags from comparing that with 1
;       capture = one of them
; keeps X
.proc weakest
        jsr block
        txa
        pha
        lda #255
        sta fewest
        ldy stone_count
        beq done
:       lda stones-1,y
        sta rim-1,y
        dey
        bne :-
        ldy stone_count
next:   ldx rim-1,y
        jsr count_liberties
        cmp fewest
        bcs :+
        sta fewest
        lda liberties
        sta capture
:       dey
        bne next
done:   pla
        tax
        lda fewest
        cmp #1
        rts
.endproc

; Put the move on a fresh sketch (try_move), or their stone on the last block's first liberty (take_liberty), or
; a stone of colour A at X (play). Legality is not checked.
; out:  X = the stone; A = its chain's liberties, and its flags; the block is that chain; captured
; uses: Y
take_liberty:
        ldx liberties
        lda #THEIRS
        bne play
try_move:
        jsr restore
        lda #MINE
.proc play
        sta cells,x
        eor #MINE ^ THEIRS
        sta enemy
        stx played
        lda #0
        sta captured
        ldy #3
side:   lda played
        jsr step
        cmp enemy
        bne next
        jsr count_liberties
        bne next
remove: ldy size
        ldx members-1,y
        sta cells,x
        inc captured
        dec size
        bne remove
        ldy saved_y
next:   dey
        bpl side
        ldx played
        jmp block
.endproc

; Read a ladder. With one liberty the chain's owner moves first, with two the chaser. Only the chaser has a
; choice, so the search is a stack of untried ataris. A chain that can capture anything gets away, so stones are
; only ever added, and the trail takes them back.
; in:   X = a stone of a chain with one liberty or two
; out:  carry set = caught, and trail holds the trail_end moves; else `undecided` is non-zero if it ran BEYOND
; keeps X
.proc caught
        stx runner
        lda #0
        sta trail_length
        sta untried_count
        sta undecided
        lda #LADDER_STEPS
        sta steps_left
read:   ldx runner
        jsr block
        cmp #1
        bne ran
        lda liberties
        pha
        jsr weakest
        pla
        ldy fewest
        cpy #2
        bcc back
        ldy cells,x
        jsr add
        jsr block
ran:    ldy cut_off
        beq :+
        sty undecided
:       cmp #2
        beq chase
        bcs back
        jsr weakest
        bcc back                ; the last move captured
        lda trail_length
        sta trail_end
        bcs finish
chase:  ldy #0
:       ldx untried_count
        lda liberties,y
        sta untried,x
        lda trail_length
        sta untried_depth,x
        inc untried_count
        iny
        cpy #2
        bne :-
back:   clc
        dec steps_left
        beq finish
        dec untried_count
        bmi finish
        ldx untried_count
        lda untried,x
        pha
        lda untried_depth,x
        jsr take_back
        lda cells,x
        eor #MINE ^ THEIRS
        tay
        pla
        jsr add
        jmp read
finish: php
        lda #0
        jsr take_back
        plp
        rts

; Put a stone of colour Y on the point in A. Out: X = runner.
add:    ldx trail_length
        sta trail,x
        inc trail_length
        tax
        tya
        sta cells,x
home:   ldx runner
        rts

; Shorten the trail to A stones. Out: X = runner.
take_back:
        sta index
:       ldy trail_length
        cpy index
        beq home
        ldx trail-1,y
        lda #EMPTY
        sta cells,x
        dec trail_length
        bpl :-
.endproc
