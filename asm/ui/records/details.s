; The game's details, and naming its players. Part of the scope in replay.s.

.segment "REPLAY_CODE"

; L: show the players, rules, komi, result and file, until a key is pressed.
.proc show_details
        ldax #words_details
        jsr open_page
        jsr print_players
        lda go_size
        jsr set_number
        print words_board
        jsr print_rules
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

; N: ask for Black's name, then White's.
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
        ldx offset+1
        ldy #0
same:   lda draft,y
        cmp record_black_name,x
        bne renamed
        inx
        iny
        cmp #0
        bne same
        beq kept
renamed:
offset: ldx #0                          ; patched above
        ldy #0
:       lda draft,y
        sta record_black_name,x
        inx
        iny
        cpy #RECORD_TEXT_SIZE
        bcc :-
        lsr record_saved
kept:   clc
back_out:
        rts
.endproc
