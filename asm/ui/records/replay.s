; The replay overlay: stepping through the record, correcting it, and setting up a position.

REPLAY_BEGIN    = 0
REPLAY_SET_UP   = 1
REPLAY_COUNTED  = 2

; Why the replay ends for a moment
WANTS_COUNT     = $FE

.scope replay_overlay

.segment "REPLAY_BSS"
entered_at:     .res 2
edited:         .res 1
playing_on:     .res 1                  ; 1, or WANTS_COUNT
stuck:          .res 1                  ; why the next move could not be played just now, or 0
complained:     .res 1                  ; non-zero if the message window is to be left as it is
digits:         .res 1
menu_choice:    .res 1
menu_table:     .res 2
draft:          .res ::RECORD_TEXT_SIZE
result_holds:   .res 1                  ; non-zero while record_result speaks of this record

.segment "REPLAY_CODE"
.include "generated/text/replay.inc"
.include "shared.s"
.include "view.s"
.include "steps.s"
.include "details.s"
.include "correct.s"
.include "set_up.s"

.segment "REPLAY_CODE"

; In the order of words_menu, and then the keys that the menu leaves out.
keys:   on_key 'B', to_start
        on_key 'E', to_end
        on_key 'G', to_number
        on_key ' ', autoplay
        on_key 'C', draw_keys
        on_key 'T', count
        on_key 'P', play_from_here
        on_key KEY_RETURN, change_move
        on_key 'I', insert_move
        on_key 'D', delete_move
        on_key 'K', cut_moves
        on_key 'L', show_details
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
        .byte 0

; in:   Y = the job
; out:  carry set with A = 0 to play on, or with A = WANTS_x to have that done and come back
.proc run
        dey
        jeq set_up_position
        ldax #print_player_name
        stax label_player + 1
        jsr show_record
        ldx #<print_contestant
        stx label_player + 1
        ldx #>print_contestant
        stx label_player + 2
        rts
.endproc

; in:   Y = the job - 1
; out:  as `run`
.proc show_record
        lda #0
        sta playing_on
        dey
        bne :+
        jsr draw_keys
        jmp show
:       sta edited
        sta result_holds
        jsr sum_record
        bne :+
        lda record_result
        sta result_holds
:       ldax go_number
        stax entered_at
        jsr draw_screen
        jsr go_at_end                   ; a record that stops short says why at once
        bcs :+
        jsr next_move
        jsr go_try_colour
        bcs found
:       lda #0
found:  sta stuck
show:   jsr show_status
key:    jsr wait_key
        ldx #0
        stx stuck
        stx complained
        jsr dispatch_key
        .word keys
        bcs left
        lda complained
        beq show
        bne key
left:   lda playing_on
        bmi done
        lsr
done:   rts
.endproc

; Say why something cannot be done.
; in:   A/X = the words
; out:  carry clear
.proc complain
        jsr show_message
        lda #SOUND_REFUSED
        jsr play_sound
        inc complained
        clc
        rts
.endproc

; T: have the position counted. That runs the engine, which may need this overlay's room.
.proc count
        lda #WANTS_COUNT
        sta playing_on
        sec
        rts
.endproc

; Let the game go on from this position, after asking who is to play it.
.proc play_from_here
        jsr go_at_end
        bcs players
        ldax #words_lose_later_moves
        jsr ask
        bcc stay
players:
        lda go_size
        cmp #9
        bne play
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
play:   jsr go_cut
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
        jsr go_goto
        jsr adopt_game
        sec
        rts
restore:
        jsr go_goto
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

replay_run = replay_overlay::run
