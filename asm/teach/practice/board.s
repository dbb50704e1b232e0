; The board on which a problem is read: one page, a copy of the real one, with moves that are cheap to take back.
;
; A cell is (row + 1) * STRIDE + column + 1, and 0 is a pass. It holds GO_EMPTY, a colour or GO_EDGE, so `and` with a
; colour is non-zero for that colour and for the edge.

BARRED_TO_BOTH = GO_BLACK | GO_WHITE    ; in `fence`: a colour's bit keeps it off the point
OUTSIDE        = $80                    ; an empty point that is no part of the fight
MARKED         = $40
MOST_LIBERTIES = 40
MOST_SPACE     = 64

.segment "PRACTICE_BSS"
board:          .res 256
fence:          .res 256
wall:           .res 256        ; in a siege, 1 where the defender can never have a stone or an eye
seen:           .res 256
taken:          .res 256        ; a stack of captured stones
stones:         .res PROBLEM_MAX_SIZE * PROBLEM_MAX_SIZE
liberties:      .res MOST_LIBERTIES + 4
kept:           .res MOST_LIBERTIES + 4 ; a copy of one of those two
kept_count:     .res 1
space:          .res MOST_SPACE ; the points inside the fence, and the stones that could be captured there
space_count:    .res 1
work:           .res 2          ; stones visited: the reader's clock

.segment "PRACTICE_CODE"

steps:          .byte <-STRIDE, <-1, 1, STRIDE
diagonals:      .byte <-(STRIDE + 1), <-(STRIDE - 1), STRIDE - 1, STRIDE + 1

; Combine what a page holds at the four neighbours of cell X.
.macro around operation, page
        lda a:page - STRIDE,x
    .if .xmatch({operation}, all)
        and a:page - 1,x
        and page + 1,x
        and page + STRIDE,x
    .else
        ora a:page - 1,x
        ora page + 1,x
        ora page + STRIDE,x
    .endif
.endmacro

; in:   A = cell
; out:  X, Y = point; X = GO_PASS for a pass
.proc point_of
        pha
        lsr
        lsr
        lsr
        lsr
        tay
        dey
        pla
        and #STRIDE - 1
        tax
        dex
        rts
.endproc

; in:   X, Y = point or pass
; out:  A = cell
; uses: nothing
.proc cell_of
        txa
        bmi pass
        sta cell
        tya
        asl
        asl
        asl
        asl
        adc cell
        adc #STRIDE + 1
        rts
pass:   lda #0
        rts
.endproc

; Copy the real board.
; out:  X = 0
.proc copy_board
        ldx #0
next:   stx cell
        txa
        jsr point_of
        lda #GO_EDGE
        cpx go_size
        bcs store
        cpy go_size
        bcs store
        jsr go_at
store:  ldx cell
        sta board,x
        lda #0
        sta wall,x
        inx
        bne next
        rts
.endproc

.macro visit step
        .local look, skip
        lda a:board + step,x
        beq look
        cmp own
        bne skip
look:   lda a:seen + step,x
        cmp stamp
        beq skip
        txa
        clc
        adc #<(step)
        jsr note
skip:
.endmacro

; List a chain's stones and liberties, and stamp them in `seen`.
; in:   X = one of its stones
; out:  A = liberties, with the flags set from it
.proc whole_chain
        lda #MOST_LIBERTIES
.endproc                        ; falls through

; The same, stopping once there are enough liberties.
; in:   X = one of its stones, A = how many are enough
; out:  A = liberties found, with the flags set from it
.proc chain
        sta enough
        inc stamp
        bne stamped
        ldy #0
        tya
wipe:   sta seen,y
        iny
        bne wipe
        inc stamp
stamped:
        lda stamp
        sta seen,x
        lda board,x
        sta own
        stx stones
        ldy #1
        sty stone_count
        dey
        sty liberty_count
        sty head
next:   ldx stones,y
        visit -STRIDE
        visit -1
        visit 1
        visit STRIDE
        inc head
        ldy head
        lda liberty_count
        cmp enough
        bcs done
        cpy stone_count
        bne next
done:   tya
        jsr add_work
        lda liberty_count
        rts

note:   tay
        lda stamp
        sta seen,y
        lda board,y
        beq liberty
        tya
        ldy stone_count
        sta stones,y
        inc stone_count
        rts
liberty:
        tya
        ldy liberty_count
        sta liberties,y
        inc liberty_count
        rts
.endproc

; in:   A = how much
; uses: A
.proc add_work
        clc
        adc work
        sta work
        bcc done
        inc work+1
done:   rts
.endproc

; Count the liberties that two chains share, and put them first in `kept`.
; out:  A = how many; carry set instead if the goal's two stones are one chain, whose liberties are then listed
.proc shared_liberties
        ldx first
        jsr whole_chain
        ldx second
        ldy seen,x
        cpy stamp
        beq done                ; with the carry set
        sta kept_count
        tay
copy:   lda liberties-1,y
        sta kept-1,y
        dey
        bne copy
        jsr whole_chain
        ldy #0
        sty count
next:   ldx kept,y
        lda seen,x
        cmp stamp
        bne apart
        txa
        ldx count
        sta kept,x
        inc count
apart:  iny
        cpy kept_count
        bne next
        lda count
        clc
done:   rts
.endproc

; Put a stone of `side` on an empty cell, and push what it captures on `taken`.
; in:   X = cell
; out:  carry set if it is suicide, and nothing has changed; else A = the ko that it makes, or 0
.proc place
        stx cell
        around all, board
        and enemy
        sta count               ; non-zero if it could be a ko
        lda side
        sta board,x
        lda taken_top
        sta taken_before
        ldy #3
next:   lda cell
        clc
        adc steps,y
        tax
        lda board,x
        cmp enemy
        bne safe
        lda wall,x
        bne safe
        sty direction
        lda #1
        jsr chain
        bne breathes
        ldy stone_count
take:   ldx stones-1,y
        lda #GO_EMPTY
        sta board,x
        txa
        ldx taken_top
        sta taken,x
        inc taken_top
        dey
        bne take
breathes:
        ldy direction
safe:   dey
        bpl next

        ldx taken_before
        cpx taken_top
        beq no_capture
        inx
        cpx taken_top
        bne no_ko
        lda count
        beq no_ko
        lda taken-1,x
        clc
        rts
no_capture:
        ldx cell
        lda #1
        jsr chain
        bne no_ko
        ldx cell
        sta board,x
        sec
        rts
no_ko:  lda #0
        clc
        rts
.endproc

; Copy the real board, and list its space. In a siege, find the wall: the stones with a liberty outside the fence.
.proc survey_fight
        jsr copy_board
        stx space_count
        bit terms
        bvc done
        .assert TERM_FENCED = $40, error, "tested with BIT"
next:   stx cell
        lda board,x
        beq empty
        cmp #GO_EDGE
        beq skip
        jsr whole_chain
        tay
        lda #0
liberty:
        ldx liberties-1,y
        ora fence,x
        dey
        bne liberty
        ldx cell
        ldy board,x
        asl
        bcc inside
        cpy attacker
        bne skip
        beq barred              ; always
empty:  lda fence,x
        bmi barred
inside: ldy space_count
        cpy #MOST_SPACE
        bcs skip
        txa
        sta space,y
        inc space_count
        lda board,x
        cmp defender
        beq skip
        lda fence,x
        and defender
        beq skip
barred: lda fight
        cmp #FIGHT_SIEGE
        bne skip
        inc wall,x
skip:   inx
        bne next
done:   rts
.endproc
