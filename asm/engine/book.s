; The opening book for 9x9: a tree of moves from the empty board, matched in any view and any order of moves.
; It is stored parents first, two bytes a move: twice its depth, plus 1 if it is good; its point. $FF ends it.

.segment "ENGINE_DATA"
book:   .incbin "generated/book.bin"

.segment "ENGINE_BSS"
stone_count:    .res 1
matched:        .res 1          ; how many moves of the line being walked are on the board

.segment "ENGINE_CODE"

book_moves = chain

; Look the position up, starting with `view`.
; out:  carry set and A = one of the book's good moves, or carry clear; stone_count
; uses: everything
.proc consult_book
        ldy #0
        ldx points
count:  lda stones-1,x
        beq :+
        iny
:       dex
        bne count
        sty stone_count
        cpy #BOOK_DEPTH
        bcs unknown
        lda lines
        cmp #USUAL_LINES
        bne unknown
        lda #0
        sta at
try:    lda at
        eor view
        jsr choose_view
        jsr walk
        lda size
        bne pick
        jsr yield
        inc at
        lda at
        cmp #8
        bne try
unknown:
        clc
        rts
pick:   jsr roll
        sec
:       sbc size
        bcs :-
        adc size
        tax
        lda book_moves,x
        sec
        rts

; out:  book_moves, size
walk:   lda #<book
        sta data
        lda #>book
        sta data+1
        lda #0
        sta size
        sta matched
entry:  jsr next_byte
        bmi done
        sta work
        jsr next_byte
        lda work
        lsr a
        cmp matched
        beq :+
        bcs entry
:       sta matched
        and #1
        tax
        inx
        stx colour
        ldx view_points,y
        lda matched
        cmp stone_count
        bne :+
        lsr work
        bcc :+
        lda colour
        cmp to_move
        bne :+
        txa
        ldy size
        sta book_moves,y
        inc size
:       lda stones,x
        cmp colour
        bne entry
        inc matched
        bne entry
done:   rts
.endproc

; out:  A = Y = the next byte of the net or the book, with the flags
; uses: data
.proc next_byte
        ldy #0
        lda (data),y
        inc data
        bne :+
        inc data+1
:       tay
        rts
.endproc
