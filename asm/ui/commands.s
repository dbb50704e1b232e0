; The one table of the game's keys. It also gives the menu, the panel's list and the page of keys in the instructions.

; A command's flags.
IN_PLAY    = $80                        ; needs a game in progress
QUIET      = $40                        ; the engine and the coach carry on; it sets carry if it has ended the turn
TIMED      = $08                        ; of use only on the clock
REFEREED   = $04                        ; its routine is in the referee's overlay
ENGINE     = $02                        ; of use only on a board that the computer plays
OWN_SCREEN = $01                        ; the game is drawn again afterwards

.macro command key, flags, routine, words
        .byte key, flags
        .word routine, words
.endmacro
COMMAND_SIZE = 6

.segment "UI_BSS"
keys_listed:    .res 1                  ; which of key_lists the panel shows, or 0
listed_key:     .res 1

.segment "UI_CODE"

.include "generated/text/commands.inc"

; '0' stands for every digit.
commands:
        command 'P', IN_PLAY | QUIET, pass_turn, words_key_pass
        command 'U', 0, undo, words_key_undo
        command 'Y', 0, redo, words_key_redo
        command 'H', IN_PLAY | ENGINE, hint, words_key_hint
        command 'T', 0, count_game, words_key_count
        command ' ', QUIET, to_last_move, words_key_last
        command 'X', IN_PLAY, resign, words_key_resign
        command KEY_STOP, IN_PLAY | QUIET | TIMED, pause_game, words_key_pause
        command 'A', REFEREED, abandon, words_key_abandon
        command '0', REFEREED, start_level, words_key_level
        command 'W', REFEREED, rematch, words_key_rematch
        command 'C', ENGINE, cycle_contestants, words_key_contestants
        command 'B', 0, toggle_coach, words_key_beginner
        command 'L', OWN_SCREEN, options_screen, words_key_options
        command 'D', OWN_SCREEN, teach_demonstration, words_key_demonstration
        command 'G', OWN_SCREEN, teach_menu, words_key_learn
        command 'I', OWN_SCREEN, pages_instructions, words_key_instructions
        command 'V', ENGINE, review, words_key_review
        command 'R', OWN_SCREEN, replay, words_key_replay
        command 'E', OWN_SCREEN, set_up, words_key_set_up
        command 'O', OWN_SCREEN, load_screen, words_key_open
        command 'S', OWN_SCREEN, save_screen, words_key_save
        command 'Q', OWN_SCREEN, quit_screen, words_key_quit
        command 'J', OWN_SCREEN, solve_problems, words_key_solve
        command 'F', OWN_SCREEN, path_screen, words_key_path
MENU_COMMANDS = (* - commands) / COMMAND_SIZE
        command 'N', REFEREED, nigiri, words_key_nigiri
        command 'M', QUIET, menu, words_key_menu
        command 'K', IN_PLAY | QUIET, type_move, words_key_type
        command KEY_RETURN, QUIET, play_here, words_key_play
command_count = (* - commands) / COMMAND_SIZE
COMMANDS_SIZE = * - commands

; The keys that the panel lists, by turn_kind.
key_lists:
        .byte 0
no_game_keys:
        .byte "F0DGIOLM", 0
game_over_keys:
        .byte "W0VRSTM", 0
playing_keys:
        .byte KEY_RETURN, "KPUHTLM", 0
key_list_starts:
        .byte no_game_keys - key_lists, game_over_keys - key_lists, playing_keys - key_lists, playing_keys - key_lists

; in:   A = a key
; out:  X = its command's offset in the table; carry set if it has none
; uses: A
.proc find_command
        cmp #'?'
        bne :+
        lda #'I'
:       cmp #'9' + 1
        bcs :+
        cmp #'0'
        bcc :+
        lda #'0'
:       ldx #0
next:   cmp commands,x
        clc
        beq done
        pha
        txa
        adc #COMMAND_SIZE
        tax
        pla
        cpx #COMMANDS_SIZE
        bcc next
done:   rts
.endproc

.segment "UI_RAM"

; Do what a key does.
; in:   A = the key, which the command's routine also gets
; out:  carry set if the turn must begin anew
; uses: A, X, Y
.proc run_command
        cmp #KEY_LEVELS
        jeq levels_menu
        sta key + 1
        jsr find_command
        bcs ignore
        lda commands + 2,x
        sta jump + 1
        lda commands + 3,x
        sta jump + 2
        lda commands + 1,x
        bpl allowed
        ldx turn_kind
        cpx #TURN_HUMAN
        bcc ignore
allowed:
        asl
        bmi call
        pha
        lsr clock_running
        jsr engine_cancel
        jsr coach_clear
        pla
        pha
        and #REFEREED << 1
        beq ready
        jsr fetch_referee
        bcs called
ready:  jsr call
called: pla
        and #OWN_SCREEN << 1
        beq :+
        jsr engine_cancel
        jsr draw_game_screen
:       sec
        rts
ignore: clc
        rts
call:
key:    lda #0                          ; patched above
jump:   jmp $FFFF                       ; patched above
.endproc

.segment "UI_CODE"

; Print a command's key and name.
; in:   A = its place in the table
; uses: A, X, Y
.proc print_command
        jsr command_offset
.endproc                                ; falls through

; in:   X = a command's offset
.proc print_command_at
        lda commands,x
        cmp #'A'
        bcc :+                          ; the words name a key that is not a letter
        lda #TEXT_KEY
        jsr print_char
        lda commands,x
        jsr print_char
        lda #' '
        jsr print_char
        lda #' '
        jsr print_char
:       lda commands + 4,x
        pha
        lda commands + 5,x
        tax
        pla
        jmp print_text
.endproc

.segment "UI_RAM"

; in:   A = a command's place in the table
; out:  X = its offset
; uses: A
.proc command_offset
        sta once + 1
        asl
once:   adc #0                          ; patched above
        asl
        .assert ::COMMAND_SIZE = 6, error, "multiplies by 6"
        tax
        rts
.endproc

.segment "UI_CODE"

; in:   X = a command's offset
; out:  carry set if it would do anything now
; uses: A
.proc command_applies
        lda commands + 1,x
        bpl :+
        lda turn_kind
        cmp #TURN_HUMAN
        bcc done
:       lda commands + 1,x
        and #TIMED
        beq :+
        lda clock_state
        cmp #CLOCKS_WANTED
        rts
:       lda commands + 1,x
        and #ENGINE
        jne engine_plays
        sec
done:   rts
.endproc

; List the keys that matter now, unless they are there already.
; uses: A, X, Y
.proc list_keys
        ldx turn_kind
        lda key_list_starts,x
        cmp keys_listed
        beq done
        sta keys_listed
        sta listed_key
        lda #WINDOW_KEYS
        jsr open_window
next:   ldx listed_key
        lda key_lists,x
        jeq finish_window
        jsr find_command
        jsr command_applies
        bcc :+
        jsr print_command_at
        jsr print_newline
:       inc listed_key
        bne next                        ; always
done:   rts
.endproc
