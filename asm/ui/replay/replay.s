; The replay: walking the game tree, changing it, and setting up a position. Its tools are two more overlays, which share
; the room below it and call it: WRITING has the editor of comments and details, and FIGURES the diagrams and the marking.
;
; The tree is entered while the replay runs, so go_record has the line only up to the board.

REPLAY_BEGIN    = 0
REPLAY_RETURNED = 1
REPLAY_SET_UP   = 2

; Leave the replay for a resident routine, which may use the engine and any overlay. It finds the line in go_record, and
; the replay then goes on at move go_number of it. If it sets replay_offer, that point is tried as a variation.
.macro run_errand routine
        ldax #routine - 1
        jmp replay_overlay::leave_for_errand
.endmacro

.scope replay_overlay

.segment "REPLAY_KEPT"                  ; these outlast an errand
entered_at:     .res 2
edited:         .res 1                  ; non-zero once the main line has changed
menu_choice:    .res 1
errand:         .res 2                  ; its address less one, as RTS wants it
offer:          .res 2                  ; a column, or GO_PASS for none, and a row

.segment "REPLAY_BSS"
playing_on:     .res 1
stuck:          .res 1                  ; why the next move could not be played just now, or 0
complained:     .res 1                  ; non-zero if the message window is to be left as it is
menu_table:     .res 2
tool_loaded:    .res 1                  ; the overlay that is in the tools' room, or 0

.segment "REPLAY_CODE"
.include "generated/text/replay.inc"
.include "ui/records/page.s"
.include "ui/labels.s"
.include "view.s"
.include "marks.s"
.include "comments.s"
.include "steps.s"
.include "variations.s"
.include "details.s"
.include "correct.s"
.include "set_up.s"

.segment "WRITING_CODE"
.include "generated/text/writing.inc"
.include "editor.s"
.include "edit_details.s"

.segment "FIGURES_CODE"
.include "generated/text/figures.inc"
.include "edit_board.s"
.include "figures.s"

.segment "REPLAY_CODE"

; In the order of words_menu, and then the keys that the menu leaves out.
keys:   on_key 'B', to_start
        on_key 'E', to_end
        on_key 'G', to_number
        on_key ' ', autoplay
        on_key '+', to_next_note
        on_key '-', to_last_note
        on_key 'C', read_comment
        on_key 'R', read_beside
        on_key 'J', list_variations
        on_key 'H', to_main_line
        on_key 'Y', try_moves
        on_key 'U', promote_variation
        on_key 'X', delete_variation
        on_key 'W', comment_tool
        on_key 'Q', board_tool
        on_key 'F', figures_tool
        on_key 'Z', analyse
        on_key 'V', review_line
        on_key 'T', count
        on_key 'P', play_from_here
        on_key KEY_RETURN, change_move
        on_key 'I', insert_move
        on_key 'D', delete_move
        on_key 'K', cut_moves
        on_key 'L', show_details
        on_key 'O', details_tool
        on_key 'N', name_players
        on_key 'A', leave
MENU_ITEMS = (* - keys) / 3
        on_key KEY_RIGHT, forward
        on_key KEY_LEFT, back
        on_key KEY_DOWN, leap_forward
        on_key KEY_UP, leap_back
        on_key KEY_HOME, to_start
        on_key KEY_STOP, leave
        on_key 'M', replay_menu
    .repeat 9, index
        on_key '1' + index, enter_by_digit
    .endrepeat
        .byte 0

; in:   Y = the job; the tree is entered, unless that is REPLAY_SET_UP
; out:  carry set to play on; errand + 1 = 0 unless that routine is to be called, and the replay entered again
.proc run
        lda #0
        sta errand+1
        cpy #REPLAY_SET_UP
        jeq set_up_position
        ldax #print_player_name
        stax label_player + 1
        jsr show_record
        ldax #print_contestant
        stax label_player + 1
        lsr playing_on
        rts
.endproc

; in:   Y = REPLAY_BEGIN or REPLAY_RETURNED
.proc show_record
        tya
        bne :+
        sta edited
        ldax go_number
        stax entered_at
        lda #GO_PASS
        sta offer
:       jsr measure_main_line
        jsr draw_screen
        bit offer
        bmi :+
        jsr try_offer
        jmp obeyed
:       jsr next_node                   ; a record that stops short says why at once
        beq show
        jsr go_try_colour
        bcc show
        sta stuck
show:   jsr show_status
key:    jsr wait_key
        ldx #0
        stx stuck
        stx complained
        jsr dispatch_key
        .word keys
        bcs done
obeyed: lda complained
        beq show
        bne key
done:   rts
.endproc

; Say that the tree has no room for an edit, or why the rules refuse it.
; in:   A = the reason
; out:  carry clear
.proc refuse
        cmp #TREE_FULL
        beq full
        jsr say_refusal
        jmp hold_message
full:   ldax #words_tree_full
.endproc                                ; falls through

; Say why something cannot be done.
; in:   A/X = the words
; out:  carry clear
.proc complain
        jsr show_message
        lda #SOUND_REFUSED
        jsr play_sound
.endproc                                ; falls through

; Leave the message on the screen until the next key.
; out:  carry clear
.proc hold_message
        lda #1
        sta complained
        clc
        rts
.endproc

; The keys of the tools.
.macro run_tool overlay, routine
        ldy #overlay
        jsr fetch_tool
        jcc routine
        clc
        rts
.endmacro

comment_tool:
        run_tool OVERLAY_WRITING, write_comment
details_tool:
        run_tool OVERLAY_WRITING, edit_details
board_tool:
        run_tool OVERLAY_FIGURES, edit_board
figures_tool:
        run_tool OVERLAY_FIGURES, show_figures

; Have a tool in its room. Nothing else writes there while the replay runs.
; in:   Y = its overlay
; out:  carry set if the player has given up
.proc fetch_tool
        cpy tool_loaded
        clc
        beq done
        tya
        ldy #0
        sty tool_loaded
        jsr overlay_load
        bcs done
        lda overlay_loaded
        sta tool_loaded
done:   rts
.endproc

; Z: have the position analysed.
.proc analyse
        jsr engine_plays
        bcc refused
        run_errand analyse_position
refused:
        ldax #words_engine_sizes
        jmp complain
.endproc

; V: have the line reviewed, for the side to move.
.proc review_line
        jsr engine_plays
        bcc analyse::refused
        jsr tree_fill
        lda go_length
        lsr
        ora go_length+1
        bne :+
        ldax #words_nothing_to_review
        jmp complain
:       run_errand review_record
.endproc

; T: have the position counted.
.proc count
        ldax #count_position - 1
.endproc                                ; falls through

; See run_errand.
; in:   A/X = the routine's address, less one
; out:  carry set
.proc leave_for_errand
        stax errand
        lda #GO_PASS
        sta offer
        jsr tree_leave
        sec
        rts
.endproc

; Let the game go on from this position, after asking who is to play it.
.proc play_from_here
        jsr next_move
        beq players
        ldax #words_lose_later_moves
        ldy tree_kept
        beq :+
        ldax #words_branch_off
:       jsr ask
        bcc stay
players:
        jsr engine_plays
        bcc play
        say words_who_plays
        lda #WINDOW_KEYS
        jsr open_window
        ldx go_turn
        dex
        stx choice
        ldax #words_sides
        ldy #3
        jsr choose_text
        jcs draw_keys
        ldx #HUMAN_V_HUMAN
        cmp #2
        beq :+
        adc #GO_BLACK
        sta human_colour
        ldx #HUMAN_V_COMPUTER
:       stx contestants
play:   jsr note_promotion
        jsr tree_play_on
        jsr go_cut
        lda edited
        beq :+
        jsr coach_new_game
:       inc playing_on
        sec
stay:   rts
.endproc

; Go back to the game as it was left or, after a correction, to its end with a person to move.
.proc leave
        ldax entered_at
        ldy edited
        beq restore
        lda #$FF
        tax
        jsr tree_exit
        jsr adopt_game
        sec
        rts
restore:
        jsr tree_exit
        sec
        rts
.endproc

; M: offer the keys as a list, and obey the one picked.
.proc replay_menu
        lda menu_choice
        sta choice
        ldax #keys
        stax menu_table
        lda #WINDOW_PANEL
        jsr open_window
        ldax #words_menu
        ldy #MENU_ITEMS
        jsr pick_key
        pha
        lda choice
        sta menu_choice
        jsr draw_keys
        pla
        jsr dispatch_key
        .word keys
        rts
.endproc

; Offer the first keys of a table as a list in the open window. The keys themselves work there too.
; in:   A/X = their words, Y = how many, menu_table, choice
; out:  A = the key picked, or 0
.proc pick_key
        stax choice_strings
        ldax #print_choice_string
        jsr begin_list
again:  jsr step_list
        bcc again
        pha
        jsr clear_list_arrows
        pla
        cmp #'A'
        beq done
        jsr list_verdict
        bne done
        lda #0
        bcs done
        ldax menu_table
        stax read+1
        lda choice
        asl
        adc choice
        tax
read:   lda $FFFF,x                     ; patched above
done:   rts
.endproc

.endscope

replay_run    = replay_overlay::run
replay_errand = replay_overlay::errand
replay_offer  = replay_overlay::offer
