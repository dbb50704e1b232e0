; The SGF reader: the checks and guesses that need the whole main line. Part of the scope in read.s.

.segment "FILES_CODE"

; The main line is read: check it against the size, and make sense of the kept facts.
; uses: A, X, Y
.proc finish
        lda sgf_size
        cmp reach
        lda #::SGF_STONE_OFF
        jcc refuse
        jsr check_moves
        ldx #KOMI
        jsr recall
        beq :+
        jsr take_komi
:       ldx #HANDICAP
        jsr recall
        beq :+
        jsr take_handicap
:       ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda info + (BLACK_NAME - FIRST_INFO) * ::SGF_TEXT_SIZE,x
        sta sgf_black_name,x
        dex
        bpl :-
        jsr settle_start
        lda info                        ; SZ
        ora reach
        ora sgf_length
        ora sgf_length+1
        bne :+
        warn ::SGF_EMPTY
:       lda #0
        ldx from_here
        bne :+
        lda strange
        ora sgf_warnings + ::SGF_KOMI_CHANGED
        ora sgf_warnings + ::SGF_HANDICAP_PLACED
:       sta sgf_foreign
        rts
.endproc

; Refuse the file if a move is off the board, whose size is now known.
; uses: A, X, Y
.proc check_moves
        jsr sgf_first_move
next:   lda sgf_move
        sta sgf_cell
        lda sgf_move+1
        sta sgf_cell+1
        jsr sgf_next_move
        bcs done
        and #::SGF_ROW
        cpx #::GO_PASS
        beq next
        cpx sgf_size
        beq corner
        bcs off
        cmp sgf_size
        bcc next
off:    lda #::SGF_OFF_BOARD
        jmp refuse_move
corner: cmp sgf_size                    ; some programs pass just beyond the corner, as tt does on 19x19
        bne off
        warn ::SGF_CORNER_PASS
        lda #::GO_PASS
        jsr sgf_set
        jmp next
done:   rts
.endproc

; Decide who plays first, and whether the handicap stones are still to be placed: some servers write HA alone.
.proc settle_start
        ldx #::GO_WHITE
        lda sgf_length
        ora sgf_length+1
        beq no_moves
        bit sgf_moves+1
        bmi :+
        dex
        bne :+
no_moves:
        lda sgf_first
        bne settled
        lda sgf_handicap
        bne :+
        dex
:       stx sgf_first
settled:
        lda sgf_first
        eor #::GO_WHITE
        ora set_up
        bne done
        lda sgf_handicap
        beq done
        lda go_size                     ; the rules know the limit, but only for the board in use
        pha
        lda sgf_size
        sta go_size
        jsr go_max_handicap
        cmp sgf_handicap
        pla
        sta go_size
        lda #::SGF_NO_HANDICAP
        jcc refuse
        warn ::SGF_HANDICAP_PLACED
done:   rts
.endproc
