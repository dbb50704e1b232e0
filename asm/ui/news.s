; The message lines during a game.

.segment "UI_CODE"

; The `notice` macro.
.proc notice_inline
        jsr inline_word
        jsr begin_message
.endproc                                ; falls through

; Finish the message that is being printed, and have the next turn leave it standing.
; uses: A, Y
.proc keep_message
        lda #1
        sta message_kept
        jmp finish_window
.endproc

.include "generated/rule_sets/titles.inc"

; Print the name of the game's rule set.
; uses: A, X, Y
.proc print_rules
        ldy go_rules
        bpl :+
        ldy #GO_RULE_SETS
:       ldax #words_rule_sets
        jmp print_item
.endproc

; Say what has just happened and what comes next.
; uses: A, X, Y
.proc show_news
        lda #WINDOW_MESSAGE
        jsr open_window
        ldx turn_kind
        bne :+
        print words_no_game
        jmp finish_window
:       dex
        bne :+
        jsr referee_is_here
        bcs result
        print words_result_elsewhere
        jmp finish_window
result: jsr print_result
        jmp finish_window

:       lda go_last_colour
        bne moved
        jsr capture_goal
        beq :+
        jsr set_number
        print words_goal_is
        jmp stones
:       jsr print_rules
        ldax go_komi
        stax text_number
        print words_komi_is
stones: lda go_handicap
        beq prompt
        jsr set_number
        print words_handicap_is
        jmp prompt

moved:  sta text_colour
        jsr name_last_point
        ldx go_last_x
        bmi passed
        print words_played
        ldax last_captured
        stax text_number
        ora last_captured + 1
        beq :+
        print words_captured
:       print words_stop
        lda gave_atari
        beq prompt
        print words_atari
        jmp prompt
passed: print words_passed
        jsr go_ending_flags
        and #ENDING_PASS_STONES | ENDING_PASSES
        bpl :+
        lda #1
:       tay
        ldax #words_endings
        jsr print_item

prompt: jsr print_newline
        lda go_turn
        sta text_colour
        ldy #0
        jsr computer_plays
        bcs :+
        iny
        jsr against_computer
        bcs :+
        iny
:       ldax #words_prompts
        jsr print_item
        jmp finish_window
.endproc
