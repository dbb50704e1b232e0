; Keeping the player's game safe while the course uses the board.

.segment "TEACH_CODE"
.include "go/game_aside.s"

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
        ldx #<kept_game
        ldy #>kept_game
        jmp game_aside
.endproc

; Undo shelter_game.
.proc restore_game
        jsr clear_screen
        jsr clear_marks
        jsr game_back
        lda kept_coordinates
        sta coordinates_on
        ldx kept_column
        ldy kept_row
        jmp cursor_move
.endproc
