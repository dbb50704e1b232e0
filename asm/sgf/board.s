; Between sgf_game and the game on the board.

.scope sgf_board

.segment "FILES_CODE"

; Make sgf_game the game in memory, at its last possible move. Its territory marks become the count of that position.
; uses: A, X, Y
.proc to_board
        lda sgf_size
        ldx sgf_rules
        jsr go_new_game
        lda sgf_warnings + ::SGF_HANDICAP_PLACED
        beq :+
        lda sgf_handicap
        jsr go_fixed_handicap
:       lda #<place
        ldx #>place
        jsr sgf_each_point
        jsr lift_smothered
        lda sgf_komi
        sta go_komi
        lda sgf_komi+1
        sta go_komi+1
        lda sgf_handicap
        sta go_handicap
        lda sgf_first
        sta go_turn

        jsr sgf_first_move
next:   jsr sgf_next_move
        bcs ended
        pha
        and #::SGF_ROW
        tay
        pla
        pha
        asl
        lda #::GO_BLACK
        adc #0
        jsr go_append
        pla
        and #::SGF_RESUMED
        beq next
        jsr to_end
        bcs next
        jsr go_resume
        jmp next

ended:  lda #0
        sta sgf_marked
        jsr to_end
        bcs done
        jsr resigner
        tax
        jeq count
        jsr go_resign
        jmp count
to_end: lda #$FF
        tax
        jmp go_goto

place:  and #::SGF_STONE
        jne go_setup
done:   rts
.endproc

; Take off the set-up stones whose chains have no liberty, with a warning. Play leaves none, and the engine relies on it.
; The rules' mark for dead stones, which spreads over a chain, here means that it breathes.
; uses: A, X, Y
.proc lift_smothered
        lda #<mark
        ldx #>mark
        jsr sgf_each_point
        lda #<lift
        ldx #>lift
        jsr sgf_each_point
        jmp go_count_clear

mark:   and #::SGF_STONE
        beq done
        jsr go_aim
        sty sgf_number
        lda #::GO_EMPTY
        jsr go_touches
        bne done
        ldy sgf_number
        jmp go_mark_dead

lift:   and #::SGF_STONE
        beq done
        jsr go_map_at
        bmi done
        warn ::SGF_SMOTHERED
        jsr sgf_reader::note_loss
        lda #::GO_EMPTY
        jmp go_setup
done:   rts
.endproc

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

.segment "SAVE_CODE"

; Describe the game in memory in sgf_game, with the marks of its count if it stands counted at its end.
; The names and the result are left empty. The game is left exactly as it was.
; uses: A, X, Y
.proc from_board
        jsr sgf_clear
        ldx #3
:       lda go_size,x
        sta sgf_size,x
        dex
        bpl :-
        .assert go_rules = go_size + 1 && go_komi = go_size + 2, error, "size, rules and komi are copied together"
        lda go_handicap
        sta sgf_handicap
        lda go_turn
        sta sgf_first
        lda #0
        sta sgf_marked
        jsr go_at_end
        bcc stones
        lda go_counted
        sta sgf_marked
        beq stones
        lda #<take_mark
        ldx #>take_mark
        jsr sgf_each_point

stones: ldx #<sgf_moves                 ; the set-up stones are the board at move 0
        ldy #>sgf_moves
        jsr game_aside
        lda #0
        tax
        jsr go_goto
        lda #<take_stone
        ldx #>take_stone
        jsr sgf_each_point
        jsr game_back

moves:  lda sgf_length
        cmp go_length
        lda sgf_length+1
        sbc go_length+1
        bcs done
        inc sgf_length
        bne :+
        inc sgf_length+1
:       lda sgf_length
        ldx sgf_length+1
        jsr go_move_at
        php
        lsr
        lsr
        tya
        bcc :+
        ora #::SGF_WHITE_MOVE
:       plp
        bcc :+
        ora #::SGF_RESUMED
:       ldy #1
        sta (sgf_move),y
        dey
        txa
        sta (sgf_move),y
        jsr sgf_skip_move
        jmp moves
done:   rts

take_mark:
        jsr go_map_at
        bpl :+
        jsr go_at                       ; a dead stone is known by the other colour's mark, whoever has its region
        eor #::GO_EDGE
:       and #::GO_OWNER
        asl
        asl
        jmp sgf_set

take_stone:
        sta sgf_number
        jsr go_at
        ora sgf_number
        jmp sgf_set
.endproc

.include "go/game_aside.s"

.endscope

.segment "FILES_BASE_BSS"
sgf_marked:     .res 1                  ; non-zero if sgf_game has territory marks

sgf_to_board   = sgf_board::to_board
sgf_from_board = sgf_board::from_board
sgf_resigner   = sgf_board::resigner
