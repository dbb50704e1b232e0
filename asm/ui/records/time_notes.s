; Taking a timed game up again after Q. Part of the scope in files.s, in an overlay that takes the place of the buffers.

.segment "TIMES_CODE"

; End the game if it was lost on time, which its file's result alone does not; and keep the times of one that has no tree.
; uses: A, X, Y, go_tally
.proc restore_clocks
        lda go_turn
        ldx clock_state
        cpx #::CLOCKS_RUN_OUT
        bne :+
        jsr go_resign
:       lda tree_kept
        beq keep_only_times
        rts
.endproc

; Give up the tree of a game that was only played, but first turn its BL, WL, OB and OW back into the notes that
; tree/resident.s describes. They are written over the part of the tree that has been read.
; uses: A, X, Y, go_tally
.proc keep_only_times
note = go_tally
time = go_tally + 2
        ldax #ARENA_START
        stax note
        ldax #TREE_ROOT
node:   jsr tree::aim
        jsr tree::first_child
        bcs done
        ldax tree::here
        stax tree_looked
        cpx note + 1
        bne :+
        sbc note
        cmp #TREE_TIME
        bcc done
:       jsr tree::read_move
        beq next
        tax
        lda tree::test_set_up::letters,x
        pha
        tax
        lda #'O'
        jsr read_number
        ldx time
        inx
        stx time + 2
        pla
        ldx #'L'
        jsr read_number
        bcc :+
        sty time + 2
:       ldy #TREE_TIME - 1
        arena_in
:       lda time,y
        sta (note),y
        dey
        bpl :-
        arena_out
        lda note
        clc
        adc #TREE_TIME
        sta note
        bcc :+
        inc note + 1
:       ldy time + 2
        beq next
        sec
        sbc #<ARENA_START
        sta tree_times
        lda note + 1
        sbc #>ARENA_START
        sta tree_times + 1
next:   ldax tree_looked
        jmp node
done:   lda #0
        sta tree_size
        sta tree_size + 1
        rts

; A, X = a property. Gives its whole number in `time`; or 0 there and in Y, with the carry set, if the node has none.
read_number:
        jsr tree_find
        ldy #0
        sty time
        sty time + 1
        bcs read
digit:  jsr tree_byte
        eor #'0'
        cmp #10
        bcs whole
        ldx #0
        ldy #10
:       adc time
        pha
        txa
        adc time + 1
        tax
        pla
        dey
        bne :-
        stax time
        beq digit                       ; always
whole:  clc
read:   rts
.endproc
