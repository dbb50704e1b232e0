; What a game against the computer does to the player's rank. Part of the referee's overlay.

.scope game_rating

.include "skill.s"

anchors:        .incbin "generated/rank/anchors.bin"
point_worths:   .incbin "generated/rank/point_worths.bin"

; Take the finished game into account, unless it is Capture Go or the player had help.
; in:   carry set if the player has won
; uses: A, X, Y
.proc rate
        ror skill::won
        lda game_goal
        bne done
        lda game_counts
        bne counts
done:   rts
counts: ldx #0
        jsr skill::count
        lda #::RANK_GAME_WEIGHT
        ldx go_size
        cpx #::RANK_FULL_SIZE
        bcs :+
        lda #::RANK_SMALL_GAME_WEIGHT
:       sta skill::weight

        ldy go_handicap                 ; Black's advantage, in half points
        beq :+
        dey
:       lda #::RANK_STONE_WORTH
        jsr skill::multiply
        lda skill::value
        clc
        adc #::RANK_FAIR_KOMI
        bcc :+
        inc skill::value+1
:       sec
        sbc go_komi
        tay
        lda skill::value+1
        sbc go_komi+1
        tax
        tya
        ldy #::GO_BLACK
        sty favoured+1
        cpx #0
        bpl :+
        inc favoured+1
        .assert ::GO_WHITE = ::GO_BLACK + 1, error, "one up"
        jsr negate
:       cpx #0
        beq :+
        lda #::RANK_MOST_ADVANTAGE
:       ldx go_size
        ldy a:point_worths - ::ENGINE_MIN_SIZE,x
        jsr skill::multiply
        ldx #4
        jsr skill::shift_down

        ldax skill::value
favoured:
        ldy #0                          ; patched above
        cpy human_colour
        bne :+
        jsr negate
:       ldy strength
        clc
        adc anchors,y
        bcc :+
        inx
:       jmp skill::bout
.endproc

.endscope

rate_game = game_rating::rate
