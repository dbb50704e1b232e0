; Everything of the interface's that Q saves. Saved files hold this block as it is, so only ever add to its end.

COUNT_MARK_BYTES = (19 * 19 + 7) / 8

FINISHED_COUNTED   = 1
FINISHED_UNCOUNTED = 2                  ; by resignation or with no result

.segment "UI_CODE"
settings:
level:            .byte 4               ; 0 to 9, as the key that starts a game
contestants:      .byte HUMAN_V_COMPUTER
human_colour:     .byte GO_BLACK
strength:         .byte 2               ; as engine_strength
coach_on:         .byte 0
preferred_rules:  .byte GO_MICROGO
preferred_size:   .byte 9
extra_handicap:   .byte 1               ; stones when two people play; 1 leaves it to the level
coordinates_on:   .byte 1
colour_scheme:    .byte 0
sound_on:         .byte 1
last_move_marked: .byte 1
game_on:          .byte 0               ; 0 until a game is started, and after it is abandoned
game_finished:    .byte 0               ; 0 or FINISHED_x
game_rated:       .byte 0               ; 1 while the game's result is still to go into the streak
RANGED_SETTINGS = * - settings
streak:           .byte 0               ; wins in a row at this level, or minus the losses
preferred_komi:   .word 0               ; for even games, in half points
game_number:      .word 0
count_marks:      .res COUNT_MARK_BYTES ; a finished game's dead stones and neutral points, a bit each
game_adopted:     .byte 0               ; 1 if the game was set up or loaded, not started at a level
settings_end:

; The range of each of the first settings.
setting_lows:     .byte 0, 0, GO_BLACK, 0, 0, 0,                2,  1, 0, 0,                0, 0, 0, 0, 0
setting_highs:    .byte 9, 2, GO_WHITE, 3, 1, GO_RULE_SETS - 1, 19, 9, 1, SCHEME_COUNT - 1, 1, 1, 1, 2, 1
        .assert * - setting_highs = RANGED_SETTINGS, error, "each setting needs its range"

; Put the settings into effect. One that is out of range, as from a damaged file or a later version, is corrected.
; uses: A, X, Y
.proc settings_apply
        ldx #RANGED_SETTINGS - 1
next:   lda setting_highs,x
        cmp settings,x
        bcc correct
        lda setting_lows,x
        cmp settings,x
        bcc :+
correct:
        sta settings,x
:       dex
        bpl next
        jmp set_video
.endproc

; in:   A = a colour
; out:  carry set if the computer plays it
; uses: A
.proc computer_plays
        cmp human_colour
        beq humans_colour
.endproc                                ; falls through

; out:  carry set if the computer plays either colour, which it does on 9x9 only
; uses: A
.proc computer_takes_part
        lda contestants
        cmp #HUMAN_V_HUMAN
        beq no
on_9x9: lda go_size
        cmp #9
        beq done
no:     clc
done:   rts
.endproc

; The rest of computer_plays, for the colour that a person has against the computer.
humans_colour:
        lda contestants
        cmp #COMPUTER_V_COMPUTER
        beq computer_takes_part::on_9x9
        clc
        rts

; out:  carry set if a person plays the computer
; uses: A
.proc against_computer
        lda contestants
        .assert ::HUMAN_V_COMPUTER = 0, error, "tested as zero"
        beq computer_takes_part::on_9x9
        clc
        rts
.endproc
