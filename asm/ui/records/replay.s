; The replay overlay: stepping through the record, correcting it, and setting up a position.

REPLAY_BEGIN    = 0
REPLAY_SET_UP   = 1

.scope replay_overlay

AUTOPLAY_TICKS  = 50
LEAP            = 10                    ; moves
NAME_WIDTH      = 14                    ; in the panel

.segment "REPLAY_BSS"
entered_at:     .res 2
edited:         .res 1
playing_on:     .res 1
stuck:          .res 1                  ; why the next move could not be played just now, or 0
complained:     .res 1                  ; non-zero if the message window is to be left as it is
digits:         .res 1
letters_left:   .res 1
menu_choice:    .res 1
menu_table:     .res 2
draft:          .res ::RECORD_TEXT_SIZE
result_holds:   .res 1                  ; non-zero while record_result speaks of this record

.segment "REPLAY_CODE"
.include "generated/text/replay.inc"
.include "shared.s"
.include "comments.s"
.include "correct.s"
.include "set_up.s"

.segment "REPLAY_CODE"

; In the order of words_menu, and then the keys that the menu leaves out.
keys:   on_key 'B', to_start
        on_key 'E', to_end
        on_key 'G', to_number
        on_key ' ', autoplay
        on_key 'C', read_comment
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
; out:  carry set with A = 0 to play on, or with A = $FF to have the comments read again and come back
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

; out:  as `run`
.proc show_record
        lda #0
        sta edited
        sta playing_on
        sta result_holds
        jsr sum_record
        bne :+
        lda record_result
        sta result_holds
:       ldax go_number
        stax entered_at
        jsr draw_screen
        jsr check_comments
        lda #$FF
        bcs done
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

; Draw everything but the message.
; out:  carry clear
.proc draw_screen
        jsr clear_marks
        jsr draw_board_screen
.endproc                                ; falls through

; out:  carry clear
.proc draw_keys
        jsr cursor_hide
        ldax #words_keys
        jsr print_keys
.endproc                                ; falls through

; out:  carry clear
.proc draw_position
        jsr show_position
.endproc                                ; falls through

.proc draw_panel
        jsr draw_players
        clc
        rts
.endproc

; Print text_colour's stone and as much of its player's name as the panel holds. An opened game that names nobody
; was not the computer's either.
.proc print_player_name
        ldx #0
        lda text_colour
        cmp #GO_BLACK
        beq :+
        ldx #RECORD_TEXT_SIZE
:       lda record_black_name,x
        bne named
        lda game_adopted
        jeq print_contestant
        print words_colour
        rts
named:  lda text_colour
        jsr print_stone
        lda #NAME_WIDTH
        sta letters_left
next:   lda record_black_name,x
        beq done
        jsr print_plain_char
        inx
        dec letters_left
        bne next
done:   rts
.endproc

; in:   A/X = what to list in the keys' window
.proc print_keys
        stax text_pointer
        lda #WINDOW_KEYS
        jsr open_window
        ldax text_pointer
        jsr print_text
        jmp finish_window
.endproc

; The next move of the record, which there must be.
; out:  A = colour, X, Y = point or pass; also for {number}, {colour} and {point}
.proc next_move
        ldax go_number
        clc
        adc #1
        bcc :+
        inx
:       stax text_number
        jsr go_move_at
        sta text_colour
        stx text_column
        sty text_row
        rts
.endproc

; Fill the message window: with why the replay has stopped, or this move's comment, or else where the record stands.
.proc show_status
        lda #WINDOW_MESSAGE
        jsr open_window
        lda stuck
        beq moving
        jsr next_move
        print words_impossible
        ldy stuck
        dey
        ldax #words_reasons
        jsr print_item
        print words_mend_it
        jmp finish_window

moving: jsr find_comment
        jcc print_short_comment
        lda go_last_colour
        bne :+
        jsr print_players
:       ldax go_number
        stax text_number
        print words_move_number
        ldax go_length
        stax text_number
        print words_of
        jsr go_at_end
        bcc :+
        print words_the_end
        jsr print_known_result
:       jmp finish_window
.endproc

; Print a line for each player that has a name.
.proc print_players
        ldy #GO_BLACK
        ldax #record_black_name
        jsr player
        ldy #GO_WHITE
        ldax #record_white_name
player: stax text_string
        stax first+1
first:  lda $FFFF                       ; patched above
        beq done
        sty text_colour
        print words_name_of
        ldax text_string
        jsr print_plain
        jmp print_newline
done:   rts
.endproc

; Print the file's result, if it has one. Corrections keep it; playing on does not.
.proc print_known_result
        lda result_holds
        beq done
        print words_result
        ldax #record_result
        jmp print_plain
done:   rts
.endproc

; A step by hand shows at once. Only autoplay takes the time to listen for atari and to let captures fade.
.proc forward
        jsr go_redo
        bcs stopped
        lda go_last_x
        bmi shown
        ldx #SOUND_STONE
        lda go_captured
        beq :+
        ldx #SOUND_CAPTURE
:       txa
        jsr play_sound
shown:  jmp draw_position
stopped:
        cmp #GO_NO_MOVE
        beq done
        sta stuck
        lda #SOUND_REFUSED
        jsr play_sound
done:   clc
        rts
.endproc

.proc back
        jsr go_undo
        jmp draw_position
.endproc

.proc leap_back
        lda go_number
        ldx go_number+1
        sec
        sbc #LEAP
        bcs jump
        dex
        bpl jump
.endproc                                ; falls through

.proc to_start
        lda #0
        tax
        beq jump
.endproc

.proc leap_forward
        ldax go_number
        clc
        adc #LEAP
        bcc jump
        inx
        bne jump
.endproc

.proc to_end
        lda #$FF
        tax
.endproc                                ; falls through

; in:   A/X = a move number
.proc jump
        jsr go_goto
        bcc :+
        sta stuck
:       jmp draw_position
.endproc

; Ask for a move number: typed, or turned with the joystick.
.proc to_number
        ldax go_number
        stax text_number
        lda #0
        sta digits                      ; how many have been typed
show:   say words_go_to
        jsr wait_key
        cmp #KEY_RETURN
        beq go
        ldx #3
:       cmp turn_keys,x
        beq turn
        dex
        bpl :-
        cmp #KEY_DELETE
        beq clear
        eor #'0'
        cmp #10
        bcs forward::done
        ldx digits
        beq first
        cpx #3
        bcc append
first:  ldx #0
        stx digits
        stx text_number
        stx text_number+1
append: inc digits
        ldx text_number                 ; below 100, and now times ten
        sta text_number
:       txa
        beq show
        lda #10
        ldy #0
        jsr add
        dex
        bpl :-                          ; always

clear:  lda #0
        sta text_number
        sta text_number+1
        beq turned                      ; always

turn:   lda turns,x
        ldy #0
        cmp #0
        bpl :+
        dey
:       jsr add
        bmi clear
        lda go_length
        cmp text_number
        lda go_length+1
        sbc text_number+1
        bcs turned
        ldax go_length
        stax text_number
turned: lda #0
        sta digits
        jmp show

go:     ldax text_number
        jmp jump

add:    clc
        adc text_number
        sta text_number
        tya
        adc text_number+1
        sta text_number+1
        rts

turn_keys:
        .byte KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP
turns:  .byte 1, <-1, LEAP, <-LEAP
.endproc

; Replay by itself, from the start if it stands at the end, until a key is pressed. A comment is given longer.
.proc autoplay
        jsr go_at_end
        bcc :+
        jsr to_start
:       ldax #words_autoplay_keys
        jsr print_keys
next:   jsr go_redo
        bcc :+
        jsr forward::stopped
        bcc done                        ; always
:       jsr show_move
        jsr draw_panel
        jsr go_at_end
        bcs done
        jsr show_status
        jsr find_comment
        bcs :+
        jsr pause
        bne done
        jsr pause
        bne done
:       jsr pause
        beq next
done:   jmp draw_keys

; out:  Z clear if a key was pressed
pause:  lda #AUTOPLAY_TICKS
        jsr start_timer
:       jsr poll_key
        bne :+
        jsr idle                        ; watching is waiting for the player, as far as a driver of keys can tell
        jsr timer_running
        bmi :-
        lda #0
:       rts
.endproc

.proc count
        jsr count_position
        jmp draw_keys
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

.proc show_details
        ldax #words_details
        jsr open_page
        jsr print_players
        lda go_size
        jsr set_number
        print words_board
        ldy go_rules
        ldax #words_rule_sets
        jsr print_item
        ldax go_komi
        stax text_number
        print words_komi
        lda go_handicap
        jsr set_number
        print words_handicap
        ldax go_length
        stax text_number
        print words_length
        jsr print_known_result
        lda record_file
        beq :+
        print words_file
        ldax #record_file
        jsr print_plain
:       say words_any_key
        jsr wait_key
        jmp draw_screen
.endproc

.proc name_players
        lda #GO_BLACK
        ldx #0
        jsr name
        bcs done
        lda #GO_WHITE
        ldx #RECORD_TEXT_SIZE
        jsr name
done:   jmp draw_panel

; A = colour, X = the name's offset. A name is typed into `draft`, so backing out leaves it as it was.
name:   sta text_colour
        stx offset+1
        ldy #0
:       lda record_black_name,x
        cmp #'z' + 1
        bcc :+
        lda #'-'
:       sta draft,y
        inx
        iny
        cpy #RECORD_TEXT_SIZE
        bcc :--
        say words_name_keys
        ldx #0
        ldy #0
        jsr move_pen
        print words_name_of
        ldax #draft
        ldy #RECORD_TEXT_SIZE - 1
        jsr input_line
        bcs back_out
offset: ldx #0                          ; patched above
        ldy #0
:       lda draft,y
        sta record_black_name,x
        inx
        iny
        cpy #RECORD_TEXT_SIZE
        bcc :-
        clc
back_out:
        rts
.endproc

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
