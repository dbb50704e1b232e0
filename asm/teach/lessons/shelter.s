; Keeping the player's game safe while the course uses the board.

GAME_SIZE = ::go_state_end - ::go_state

.segment "TEACH_BSS"
kept_game:      .res GAME_SIZE
kept_column:    .res 1
kept_row:       .res 1
kept_coordinates: .res 1

.segment "TEACH_CODE"

; Put the game aside, and show coordinates: the lessons name points.
.proc shelter_game
        lda cursor_column
        sta kept_column
        lda cursor_row
        sta kept_row
        lda coordinates_on
        sta kept_coordinates
        lda #1
        sta coordinates_on
.endproc                        ; falls through

; Exchange the game on the board with the one put aside.
.proc swap_games
        ldax #go_state
        stax source
        ldax #kept_game
        stax target
        ldy #0
        ldx #>GAME_SIZE
@page:  jsr @swap
        bne @page
        inc source+1
        inc target+1
        dex
        bne @page
@rest:  cpy #<GAME_SIZE
        beq @done
        jsr @swap
        bne @rest               ; always

@swap:  lda (source),y
        pha
        lda (target),y
        sta (source),y
        pla
        sta (target),y
        iny
@done:  rts
.endproc

; Undo shelter_game.
.proc restore_game
        jsr clear_screen
        jsr clear_marks
        jsr swap_games
        lda kept_coordinates
        sta coordinates_on
        ldx kept_column
        ldy kept_row
        jmp cursor_move
.endproc
