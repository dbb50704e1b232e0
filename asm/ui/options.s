; L: the options and their present values. All but the way in is an overlay.

LARGEST_KOMI = 2 * 99                   ; half points, either way

; A row's `show` gets A = its setting less the lowest value. `changed` runs after left or right has
; stepped the setting, with option_step = -1 or 1. The rows with no setting of their own do it all in those two.
.macro option setting, show, changed
        .byte <(setting - settings)
        .word show, changed
.endmacro

OPTION_SIZE = 5
NO_SETTING  = settings + $FF

.segment "UI_CODE"

; L: show the options. The pages on the rules take their room, so the options are left for those, and opened again.
; uses: A, X, Y
.proc options_screen
        lda #0
again:  pha
        lda #OVERLAY_OPTIONS
        jsr overlay_load
        pla
        bcs done
        jsr change_options
        bcc done
        pha
        txa
        jsr pages_rules
        pla
        bne again                       ; always
done:   rts
.endproc

.segment "OPTIONS_BSS"
option_step:    .res 1
option_digits:  .res 6
board_changed:  .res 1                  ; non-zero once an option has changed how a game starts
old_terms:      .res 3                  ; the game's rules and komi when the options were opened
        .assert go_komi = go_rules + 1, error, "rules and komi are copied together"

.segment "OPTIONS_CODE"

.include "generated/text/options.inc"
scheme_names:
        .incbin "generated/scheme_names.bin"

; In the order of their words. A `show` that is not among option_routines is a list of names.
options:
        option level, show_level, level_changed
        option contestants, words_contestants, contestants_changed
        option human_colour, words_black, contestants_changed
        option strength, show_strength, strength_changed
        option coach_on, words_off_on, no_change
        option NO_SETTING, show_rules, change_rules
EXPLAIN_ROW = (* - options) / OPTION_SIZE
        option NO_SETTING, no_change, no_change
        option NO_SETTING, show_komi, change_komi
        option preferred_size, show_size, start_changed
        option extra_handicap, show_handicap, start_changed
        option coordinates_on, words_off_on, no_change
        option colour_scheme, scheme_names, scheme_changed
        option sound_on, words_off_on, sound_changed
        option last_move_marked, words_off_on, no_change
        option resigning, words_resignings, no_change
        option preferred_goal, words_goals, start_changed
CLOCK_ROW = (* - options) / OPTION_SIZE
        option NO_SETTING, show_clocks, change_clocks
        option NO_SETTING, show_game_number, type_game_number
OPTION_COUNT = (* - options) / OPTION_SIZE

OPTIONS_TOP = 2                         ; the row of the first

; List the options, and change them until a key leaves.
; in:   A = the row to start on
; out:  carry set to have rule set X explained, and to come back to row A
; uses: Y
.proc change_options
        sta choice
        lda #0
        sta board_changed
        ldx #2
:       lda go_rules,x
        sta old_terms,x
        dex
        bpl :-
        lda game_finished               ; then the rows show the next game's, until settle_terms
        beq :+
        lda preferred_rules
        sta go_rules
        ldax preferred_komi
        stax go_komi
:       jsr draw_options_page
again:  ldax #help_window
        jsr set_window
        ldy choice
        ldax #words_option_helps
        jsr print_item
        jsr finish_window
        jsr open_options
        jsr step_list
        bcc again
        jsr find_step
        beq step
        tax
        eor #'0'
        cmp #10
        bcs leave
        stx pending_key                 ; a digit starts a game from here too
        bcc leave                       ; always
step:   stx option_step
        lda choice
        cmp #OPTION_COUNT
        beq leave
        cmp #EXPLAIN_ROW
        beq explain
        jsr change_option
        jmp again

explain:
        lda go_rules
        bpl :+
        lda #GO_RULE_SETS               ; the page on custom rules
:       pha
        jsr apply_options
        pla
        tax
        lda #EXPLAIN_ROW
        sec
        rts
leave:  jsr apply_options
        clc
        rts
.endproc

; Put the changes into effect. A game that has not begun takes a new level, size or handicap at once.
; uses: A, X, Y
.proc apply_options
        jsr settle_terms
        lda board_changed
        beq done
        lda game_on
        jeq empty_board
        lda go_length
        ora go_length + 1
        ora game_adopted
        bne done
        inc game_number_fixed
        jmp start_game
done:   rts
.endproc

; Put new rules into effect by playing the game through again under them. A finished game keeps its own rules and komi,
; and so does one with a move that the new rules forbid.
; uses: A, X, Y
.proc settle_terms
        lda game_finished
        bne keep
        lda go_rules
        cmp old_terms
        beq done
        ldax go_number
        stax quotient
        lda #0
        tax
        jsr go_goto
        ldax quotient
        jsr go_goto
        jcc go_update
        jsr keep
        ldax quotient
        jsr go_goto
        ldax #words_rules_kept
        ldy go_rules
        cpy #GO_FREE
        beq :+
        ldax #words_suicide_kept
:       jsr show_message
        jmp wait_key

keep:   ldx #2
:       lda old_terms,x
        sta go_rules,x
        dex
        bpl :-
done:   rts
.endproc

; uses: A, X, Y
.proc draw_options_page
        jsr draw_page_frame
        print words_options_heading
        ldax #print_option
        ldy #OPTION_COUNT + 1
        jmp begin_list
.endproc

; Clear the screen, name the keys, and open the page for its heading.
; uses: A, X, Y
.proc draw_page_frame
        jsr clear_screen
        ldax #keys_window
        jsr set_window
        print words_options_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy #21
        jsr move_pen
        jsr print_rule
        lda #WINDOW_PAGE
        jmp open_window
.endproc

; in:   A = a key
; out:  Z set if it steps a value: by X, which is -1 or 1
; uses: nothing
.proc find_step
        ldx #$FF
        cmp #KEY_LEFT
        beq done
        cmp #GLYPH_LESS                 ; a click on one of the arrows
        beq done
        ldx #1
        cmp #GLYPH_MORE
        beq done
        cmp #KEY_RIGHT
        beq done
        cmp #KEY_RETURN
done:   rts
.endproc

; Put arrows in the margins of the row at the pen if it is chosen and has values to step through, or else blanks.
; in:   A = the row
; uses: A, X, Y
.proc draw_arrows
        cmp #EXPLAIN_ROW
        beq draw_arrows_unless
        cmp #CLOCK_ROW
.endproc                                ; falls through

; The same for any page.
; in:   A = the row; carry set if it has no values
; uses: A, X, Y
.proc draw_arrows_unless
        ldx key_colour
        stx glyph_colour
        ldy pen_row
        bcs none
        cmp choice
        bne none
        lda #GLYPH_LESS
        ldx #0
        jsr put_glyph
        lda #GLYPH_MORE
        bne right                       ; always
none:   lda #' '
        ldx #0
        jsr put_glyph
        lda #' '
right:  ldx #39
        jmp put_glyph
.endproc

help_window:
        .byte 1, 22, 38, 2
keys_window:
        .byte 1, 24, 38, 1

; Open the window of the list.
; uses: A, X, Y
.proc open_options
        ldax #window
        jmp set_window
window: .byte 1, 0, 38, OPTIONS_TOP + OPTION_COUNT + 1
.endproc

; in:   A = a row
; out:  Y = its offset in `options`, X = its setting's offset, with the minus flag if it has none
; uses: A
.proc find_option
        sta once + 1
        asl
        asl
once:   adc #0                          ; patched above
        .assert ::OPTION_SIZE = 5, error, "multiplies by 5"
        tay
        ldx options,y
done:   rts
.endproc

; in:   A = a row
; uses: A, X, Y
.proc print_option
        pha
        jsr draw_arrows
        pla
        pha
        tay
        lda #' '
        jsr print_char
        ldax #words_option_names
        jsr print_item
        lda #TEXT_TAB
        jsr print_char
        pla
        cmp #OPTION_COUNT
        beq find_option::done
        jsr find_option
        lda settings,x
        sec
        sbc setting_lows,x
        pha
        lda options + 1,y
        ldx options + 2,y
        stax jump + 1
        pla
        tay
        lda jump + 1
        cmp #<option_routines
        txa
        sbc #>option_routines
        cmp #>(__OPTIONS_LAST__ - option_routines) + 1
        lda jump + 1
        jcs print_item
        tya
jump:   jmp $FFFF                       ; patched above
.endproc

; Step a row's setting, round the ends.
; in:   A = the row, option_step
; uses: A, X, Y
.proc change_option
        jsr find_option
        bmi tell
        lda settings,x
        clc
        adc option_step
        bmi highest
        cmp setting_lows,x
        bcc highest
        cmp setting_highs,x
        bcc store
        beq store
        lda setting_lows,x
        bpl store                       ; always
highest:
        lda setting_highs,x
store:  sta settings,x
tell:   lda options + 4,y
        sta jump + 2
        lda options + 3,y
        sta jump + 1
jump:   jmp $FFFF                       ; patched above
.endproc

; The rows' `show` and `changed` routines. All use A, X and Y.
option_routines:

; A new level starts a new streak.
.proc level_changed
        lda #0
        sta streak
.endproc                                ; falls through

; Note that games now start differently.
.proc start_changed
        lda #1
        sta board_changed
.endproc                                ; falls through

; The game in progress no longer counts towards the streak.
.proc contestants_changed
        lda #0
        sta game_rated
.endproc                                ; falls through
no_change:
        rts

; A game against two strengths says nothing of the player's rank.
.proc strength_changed
        lda go_length
        lsr
        ora go_length+1
        beq no_change
        lsr game_counts
        rts
.endproc

; Show the new colours at once.
.proc scheme_changed
        jsr set_video
        jmp draw_options_page
.endproc

; Let the new setting be heard.
.proc sound_changed
        lda #SOUND_STONE
        jmp play_sound
.endproc

; Print the level, and what it gives on the size for new games.
; in:   A = the level
.proc show_level
        jmp print_level
.endproc

; Print the strength's name, or the step's number.
; in:   A = the strength
.proc show_strength
        tay
        sec
        sbc #engine::FIRST_STEP - 1
        beq named
        bcc named
        jsr set_number
        print words_step
        rts
named:  ldax #words_strengths
        jmp print_item
.endproc

; Print the board size for new games.
.proc show_size
        lda preferred_size
        jsr set_number
        print words_size
        rts
.endproc

; Print the handicap of two people's games.
; in:   Z set if it is left to the level
.proc show_handicap
        beq by_level
        lda extra_handicap
        jmp print_byte
by_level:
        print words_by_level
        rts
.endproc

; Step to another rule set, and to its usual komi. Rules and komi are those of the game on the board, and a change is
; also kept for the games to come.
.proc change_rules
        jsr go_rule_row
        clc
        adc option_step
        bpl :+
        lda #GO_RULE_SETS - 1
:       cmp #GO_RULE_SETS
        bcc :+
        lda #0
:       sta go_rules
        sta preferred_rules
        ldy #0
        sty preferred_komi + 1
        sty go_komi + 1
        jsr go_even_komi
        sta preferred_komi
        jsr has_handicap
        beq :+
        jsr go_handicap_komi
:       sta go_komi
        rts
.endproc

; Print the rule set.
.proc show_rules
        jmp print_rules
.endproc

; Print the komi.
.proc show_komi
        ldax go_komi
        jmp print_half
.endproc

; Step the komi by half a point, up to LARGEST_KOMI either way.
.proc change_komi
        lda option_step
        ldx #0
        cmp #0
        bpl :+
        dex
:       clc
        adc go_komi
        sta quotient
        txa
        adc go_komi + 1
        sta quotient + 1
        eor option_step
        bmi change                      ; towards zero
        ldax quotient
        cpx #0
        bpl :+
        jsr negate
:       cmp #LARGEST_KOMI + 1
        txa
        sbc #0
        bcs done
change: ldax quotient
        stax go_komi
        jsr has_handicap
        bne done
        stax preferred_komi
done:   rts
.endproc

; out:  zero flag clear if the komi on show is that of a handicap game
; uses: Y
.proc has_handicap
        ldy game_finished
        beq :+
        ldy #0
        rts
:       ldy go_handicap
        rts
.endproc

; Print the game number.
.proc show_game_number
        ldax game_number
        jmp print_number
.endproc

; Let a game number be typed. It holds for the game on the board and for the next one started.
.proc type_game_number
        ldx #TAB_STOP
        ldy #OPTIONS_TOP + OPTION_COUNT - 1
        jsr move_pen
        lda #0
        sta option_digits
        ldax #option_digits
        ldy #5
        jsr input_line
        bcs done
        ldy option_digits
        beq done
        ldy #0
        sty quotient
        sty quotient + 1
digit:  lda option_digits,y
        beq typed
        eor #'0'
        cmp #10
        bcs refuse
        sta text_number
        lda #0
        sta text_number + 1
        ldx #10
add:    lda text_number
        adc quotient
        sta text_number
        lda text_number + 1
        adc quotient + 1
        sta text_number + 1
        bcs refuse
        dex
        bne add
        ldax text_number
        stax quotient
        iny
        bne digit                       ; always
typed:  ldax quotient
        stax game_number
        sty game_number_fixed
done:   rts
refuse: lda #SOUND_REFUSED
        jsr play_sound
        say words_bad_number
        jsr open_options
        jmp type_game_number
.endproc

.include "clock/terms.s"
show_clocks   = clock_terms_page::show
change_clocks = clock_terms_page::change
