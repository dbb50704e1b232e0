; Leading a newcomer from the demonstration into a first game.

.segment "TEACH_CODE"

GENTLE = 0                      ; as engine_strength
NORMAL = 2

; The first time that the demonstration is seen to its end, prepare the easiest game: level 0, gentle, in beginner mode.
; Someone who has a game on the board, or has chosen a level or a strength, keeps what they have.
; uses: A, X, Y
.proc welcome_newcomer
        .assert BOOK_DEMONSTRATION = 0, error, "tested as zero"
        lda book
        ora game_on
        bne @done
        jsr is_done
        bne @done
        lda level
        cmp #EVEN_LEVEL
        bne @done
        lda strength
        cmp #NORMAL
        bne @done
        lda #GENTLE
        sta strength
        lda #1
        sta coach_on
        lda #0
        jmp set_level
@done:  rts
.endproc
