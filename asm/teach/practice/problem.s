; Loading a problem, and setting it up turned and coloured. build/problem_code.py describes the format.

TURN_COLUMNS  = 1               ; in `turn`: mirrored from left to right,
TURN_ROWS     = 2               ; from top to bottom,
TURN_DIAGONAL = 4               ; and then in the diagonal
TURN_COLOURS  = 8

.segment "PRACTICE_BSS"
number:         .res 2
turn:           .res 1
learner:        .res 1          ; the colours on the screen
opponent:       .res 1
ko_master:      .res 1          ; the colour that has the ko threats, or 0
; These are read from the problem as they stand.
size:           .res 1
fight:          .res 1          ; FIGHT_xxx
terms:          .res 1          ; TERM_xxx
escape:         .res 1
figure:         .res 1          ; the most moves that the learner has; in a count, EVEN + the best lead; or 0
verdict:        .res 1          ; the words for a wrong move
prompt:         .res 1
HEAD_SIZE = * - size
first:          .res 1          ; the goal's stones; 0 for none
second:         .res 1
key_point:      .res 1          ; the first move of the main line
tree:           .res 1          ; offsets into the problem
at:             .res 1
corner:         .res 1
far_corner:     .res 1
packed:         .res 1
packed_left:    .res 1
book_held:      .res 1          ; the book in the buffer, from 1
book:           .res PROBLEM_BOOK_ROOM

.segment "PRACTICE_CODE"

; Find problem `number`, loading its book if need be.
; out:  problem; carry set if the player gave up waiting for the disk
.proc fetch_problem
        jsr level_of
        sta count
        ldx #PROBLEM_BOOKS + 1
find:   dex
        lda book_levels-1,x
        cmp count
        bne find
        lda number
        cmp book_firsts_low-1,x
        lda number+1
        sbc book_firsts_high-1,x
        bcc find
        cpx book_held
        beq held
        txa
        pha
        lda #0
        sta book_held
        lda book_files-1,x
        ldx #<book
        ldy #>book
        jsr data_load
        pla
        bcs done
        sta book_held
held:   ldax #book + 2
        stax problem
next:   ldy #1
        lda (problem),y
        iny
        cmp number
        bne other
        lda (problem),y
        cmp number+1
        bne other
        clc
done:   rts
other:  ldy #0
        lda (problem),y
        clc
        adc problem
        sta problem
        bcc next
        inc problem+1
        bcs next                ; always
.endproc

; out:  A = the problem's next byte, with the flags set from it
; uses: Y
.proc read_byte
        ldy at
        inc at
        lda (problem),y
        rts
.endproc

; out:  A = the problem's next cell, as it is shown
; uses: Y
.proc read_cell
        jsr read_byte
.endproc                        ; falls through

; in:   A = a cell as it is written
; out:  A = as it is shown, with the flags set from it
; uses: Y
.proc turned
        tay
        beq done
        lda turn
        sta count
        tya
        and #STRIDE - 1
        jsr mirror
        sta head
        tya
        lsr
        lsr
        lsr
        lsr
        jsr mirror
        lsr count
        bcc join
        ldy head
        sta head
        tya
join:   asl
        asl
        asl
        asl
        ora head
done:   rts

mirror: lsr count
        bcc done
        eor #$FF
        adc size                ; and the carry
        clc
        adc #1
        rts
.endproc

; Put the problem on the real board, as `turn` says, and its fence and marks in `fence`.
.proc set_up
        lda #3
        sta at
        ldx #0
head:   jsr read_byte
        sta size,x
        inx
        cpx #HEAD_SIZE
        bne head
        jsr take_sides
        lda size
        ldx #GO_MICROGO
        jsr go_new_game
        lda #0
        tax
        bit terms
        bvc clear
        lda #OUTSIDE | BARRED_TO_BOTH
clear:  sta fence,x
        inx
        bne clear
        jsr read_cell
        sta first
        jsr read_cell
        sta second
        jsr set_stones
        jsr copy_board
        lda terms
        and #TERM_MARKED
        beq notes
        ldx first
        jsr mark_chain
        ldx second
        beq notes
        jsr mark_chain

notes:  jsr read_byte
        beq done
        pha
        jsr read_cell
        tax
        pla
        jsr obey_note
        jmp notes
done:   lda at
        sta tree
        inc at
        jsr read_cell
        sta key_point
        rts
.endproc

; Give out the colours.
.proc take_sides
        ldx #GO_BLACK
        lda turn
        and #TURN_COLOURS
        beq :+
        inx
:       txa
        sta learner
        eor #GO_BLACK ^ GO_WHITE
        sta opponent
        bit terms
        .assert TERM_ATTACKING = $80, error, "tested with BIT"
        bpl :+
        txa
:       sta attacker
        eor #GO_BLACK ^ GO_WHITE
        sta defender
        lda terms
        and #TERM_KO_MASTER
        jsr colour_of
        sta ko_master
        rts
.endproc

; in:   A = 1 for the learner, 2 for the opponent, or 0
; out:  A = that side's colour, or 0
; uses: Y
.proc colour_of
        tay
        beq done
        lda learner-1,y
done:   rts
.endproc

; Read the rectangle that holds the stones and the inside of the fence.
.proc set_stones
        jsr read_byte
        sta corner
        jsr read_byte
        sta far_corner
        lda #0
        sta packed_left
row:    lda corner
point:  pha
        dec packed_left
        bpl :+
        jsr read_byte
        sta packed
        lda #3
        sta packed_left
:       pla
        pha
        jsr turned
        tax
        lda packed
        lsr packed
        lsr packed
        and #3
        beq next
        tay
        lda #0
        sta fence,x
        cpy #CELL_INSIDE
        beq next
        tya
        jsr colour_of
        pha
        txa
        jsr point_of
        pla
        jsr go_setup
next:   pla
        cmp far_corner
        beq done
        tax
        eor far_corner
        and #STRIDE - 1
        beq below
        inx
        txa
        bne point               ; always
below:  lda corner
        clc
        adc #STRIDE
        sta corner
        bne row                 ; always
done:   rts
.endproc

; in:   A = NOTE_xxx, X = its cell
.proc obey_note
        cmp #NOTE_MARK
        beq mark_chain
        bcs play
        jsr colour_of
        ora fence,x
        sta fence,x
        rts
play:   txa
        jsr point_of
        lda opponent
        jsr go_play_colour
        jmp copy_board
.endproc

; in:   X = a stone
.proc mark_chain
        jsr whole_chain
        ldy stone_count
next:   ldx stones-1,y
        lda fence,x
        ora #MARKED
        sta fence,x
        dey
        bne next
        rts
.endproc

; Find the branch that answers a move. The last one names no move, and takes all.
; in:   A = a node of the answer tree, X = the move
; out:  A = the branch's first byte; `at` = its line
.proc find_branch
        sta at
branch: jsr read_byte
        pha
        and #BRANCH_MOVES
        beq found
        clc
        adc at
        sta enough
move:   jsr read_cell
        sta cell
        cpx cell
        beq named
        lda at
        cmp enough
        bne move
        jsr skip_counted
        pla
        asl
        .assert BRANCH_WORDS = $40 && BRANCH_GOES_ON = $20, error, "tested by shifting"
        bpl :+
        inc at
:       asl
        bpl branch
        jsr skip_counted
        jmp branch
named:  lda enough
        sta at
found:  pla
        rts
.endproc

; Read past a count and that many bytes.
; uses: A, Y
.proc skip_counted
        jsr read_byte
        clc
        adc at
        sta at
        rts
.endproc
