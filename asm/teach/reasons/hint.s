; A hint's reason, in words and on the board: reference/coach/hints.py.

.segment "HINT_CODE"

; in:   hinted; unless it is Capture Go, hint_owners, and engine_move = the opponent's answer to a pass
; uses: A, X, Y
.proc explain_hint
        jsr sketch_game
        lda #SURELY_MINE
        ldx #0
:       sta with_move,x
        sta without,x
        inx
        bne :-
        lda engine_goal
        bne known
        ldax #hint_owners
        ldy #$FF
        jsr load_prospects
        lda engine_move
        eor hinted
known:  sta unwanted
        lda hinted
        jsr sketch_point
        stx point
        jsr find_reason
        ldax #set_mark
        jsr show_marked
        ldx point
        jsr to_board
        stx text_column
        sty text_row
        ldax #words_hint
        jsr begin_message
        jsr print_newline
        jsr print_reason
        jmp keep_message
.endproc
