; Everything of the interface's that Q saves. records/settings_file.s reads and writes it.

COUNT_MARK_BYTES = (19 * 19 + 7) / 8

FINISHED_COUNTED   = 1
FINISHED_UNCOUNTED = 2                  ; by resignation or with no result

.enum
RESIGNS_ABOVE_GENTLE
RESIGNS_ALWAYS
RESIGNS_NEVER
.endenum

; One byte of a column of the table below: 0 the settings themselves, 1 their least values, 2 their greatest.
.macro setting column, name, default, least, greatest
    .if column = 0
name:   .byte default
    .elseif column = 1
        .byte least
    .else
        .byte greatest
    .endif
.endmacro

; To add a setting, add a row at the end: it is then saved, restored and kept in range, and an older file leaves it at
; its default. Never move or remove a row, or change what a value means.
.macro settings_column column
        setting column, level,            4, 0, 9       ; as the key that starts a game
        setting column, contestants,      HUMAN_V_COMPUTER, 0, 2
        setting column, human_colour,     GO_BLACK, GO_BLACK, GO_WHITE
        setting column, strength,         2, 0, engine::LAST_STEP       ; as engine_strength
        setting column, coach_on,         0, 0, 1
        setting column, preferred_rules,  GO_MICROGO, 0, GO_RULE_SETS - 1
        setting column, preferred_size,   9, 2, 19
        setting column, extra_handicap,   1, 1, 9       ; stones when two people play; 1 leaves it to the level
        setting column, coordinates_on,   1, 0, 1
        setting column, colour_scheme,    0, 0, SCHEME_COUNT - 1
        setting column, sound_on,         1, 0, 1
        setting column, last_move_marked, 1, 0, 1
        setting column, game_on,          0, 0, 1       ; 0 until a game is started, and after it is abandoned
        setting column, game_finished,    0, 0, FINISHED_UNCOUNTED
        setting column, game_rated,       0, 0, 1       ; 1 while the game's result is still to go into the streak
        setting column, resigning,        RESIGNS_ABOVE_GENTLE, 0, RESIGNS_NEVER
        setting column, preferred_goal,   0, 0, 3       ; 0 for Go; 1, 2, 3 for Capture Go to 1, 3, 5 stones
        setting column, game_goal,        0, 0, 3       ; the same, of the game on the board
        setting column, game_counts,      0, 0, 1       ; 1 while the player has had no help: the game may count for the rank
        setting column, path_game,        0, 0, 8 * PATH_STEP_BYTES - 1 ; the number of the step that began the game, or 0
        setting column, preferred_clock,  CLOCK_OFF, 0, CLOCK_FISCHER
        setting column, preferred_minutes, 10, 0, 180
        setting column, preferred_period, 30, 1, 90     ; seconds, or Canadian minutes; Fischer's increment
        setting column, preferred_periods, 5, 1, 30     ; or Canadian stones
.endmacro

.segment "UI_RAM"
settings:
        settings_column 0
RANGED_SETTINGS = * - settings

; These have no range. The file fixes their number too.
free_settings:
streak:           .byte 0               ; wins in a row at this level, or minus the losses
preferred_komi:   .word 0               ; for even games, in half points
game_number:      .word 0
count_marks:      .res COUNT_MARK_BYTES ; a finished game's dead stones and neutral points, a bit each
game_adopted:     .byte 0               ; 1 if the game was set up or loaded, not started at a level
settings_end:

.segment "UI_CODE"
setting_lows:
        settings_column 1
setting_highs:
        settings_column 2

; in:   A = a colour
; out:  carry set if the computer plays it
; uses: A
.proc computer_plays
        cmp human_colour
        beq humans_colour
.endproc                                ; falls through

; out:  carry set if the computer plays either colour, which it does on the engine's sizes only
; uses: A
.proc computer_takes_part
        lda contestants
        cmp #HUMAN_V_HUMAN
        jne engine_plays
        clc
        rts
.endproc

; The rest of computer_plays, for the colour that a person has against the computer.
humans_colour:
        lda contestants
        cmp #COMPUTER_V_COMPUTER
        jeq engine_plays
        clc
        rts

; out:  carry set if a person plays the computer
; uses: A
.proc against_computer
        lda contestants
        .assert ::HUMAN_V_COMPUTER = 0, error, "tested as zero"
        jeq engine_plays
        clc
        rts
.endproc
