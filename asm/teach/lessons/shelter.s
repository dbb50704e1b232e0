; Keeping the player's game safe while a lesson or a problem uses the board. An overlay includes this in its own code
; segment, within a scope, and gives `shelter` SHELTER_SIZE bytes among its variables.

.include "go/game_aside.s"

kept_column      = shelter
kept_row         = shelter + 1
kept_coordinates = shelter + 2
kept_game        = shelter + 3
SHELTER_SIZE     = 3 + GAME_SIZE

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
