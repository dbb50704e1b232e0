; From a file that has been read to the game on the board.

.scope sgf_board

.segment "FILES_CODE"

; Make the tree just planted the game, at the last possible move of its main line. The territory marks of sgf_game become
; the count of that position.
; uses: A, X, Y
.proc to_board
        ldx #3
:       lda sgf_size,x
        sta go_size,x
        dex
        bpl :-
        .assert go_rules = go_size + 1 && go_komi = go_size + 2, error, "size, rules and komi are copied together"
        lda sgf_handicap
        sta go_handicap
        lda sgf_warnings + ::SGF_HANDICAP_PLACED
        sta tree_handicap
        lda #0
        sta go_resigned
        sta tree_smothered
        sta sgf_marked
        jsr tree_rewind
        lda #$FF
        tax
        jsr tree::come_to_rest
        php
        jsr tree::hand_over
        lda tree_smothered
        sta sgf_warnings + ::SGF_SMOTHERED
        plp
        bcc :+
        rts
:       jsr resigner
        tax
        beq count
        jsr go_resign
.endproc                                ; falls through

; If the file has territory marks, count by them: a stone on the other colour's mark is dead.
.proc count
        jsr go_count_clear
        lda #<mark_dead
        ldx #>mark_dead
        jsr sgf_each_point
        lda sgf_marked
        beq done
        jsr go_count
        lda sgf_foreign                 ; only in our own files does a missing mark mean that the players chose so
        bne done
        lda #<mark_neutral
        ldx #>mark_neutral
        jmp sgf_each_point

mark_dead:
        lsr
        lsr
        beq done
        sta sgf_marked
        jsr go_at
        eor sgf_marked
        cmp #::GO_EDGE
        jeq go_mark_dead
done:   rts

mark_neutral:
        and #::SGF_BLACK_MARK | ::SGF_WHITE_MARK
        bne done
        jsr go_at
        bne done
        jsr go_map_at
        and #::GO_OWNER
        beq done
        jsr go_toggle
        jmp go_count
.endproc

.segment "FILES_BASE_CODE"

; out:  A = the colour that sgf_result says has resigned, or 0
; uses: X
.proc resigner
        lda sgf_result+1
        cmp #'+'
        bne nobody
        lda sgf_result+2
        ora #$20
        cmp #'r'
        bne nobody
        lda sgf_result
        ora #$20
        tax
        lda #::GO_WHITE
        cpx #'b'
        beq done
        lda #::GO_BLACK
        cpx #'w'
        beq done
nobody: lda #0
done:   rts
.endproc

.endscope

.segment "FILES_BASE_BSS"
sgf_marked:     .res 1                  ; non-zero if sgf_game has territory marks

sgf_to_board   = sgf_board::to_board
sgf_resigner   = sgf_board::resigner
