; The game's details, and naming its players. Part of the scope in replay.s.

DETAIL_COLUMN   = 12
DETAIL_RESULT   = 4                     ; its place among them

.segment "REPLAY_BSS"
detail:         .res 1
draft:          .res ::RECORD_TEXT_SIZE

.segment "REPLAY_CODE"

; The root's properties that are shown and edited, in the order of words_detail_names.
detail_firsts:  .byte "PBPWRDERP"
DETAILS = * - detail_firsts
detail_seconds: .byte "BRWRETVOC"

; Where the record has its copies of those up to the result.
detail_offsets:
        .byte record_black_name - record_info, record_black_rank - record_info
        .byte record_white_name - record_info, record_white_rank - record_info, record_result - record_info

; in:   Y = a detail's place
; out:  A, X = its letters
; uses: nothing
.proc name_detail
        lda detail_firsts,y
        ldx detail_seconds,y
        rts
.endproc

; Make ready to read a detail. The tree of a game that was only played has none, but its record may.
; in:   Y = its place; the root is looked at
; out:  carry set if it is empty
.proc find_detail
        sty detail
        jsr name_detail
        jsr find_words
        bcc done
        ldy detail
        cpy #DETAIL_RESULT + 1
        bcs done
        ldx detail_offsets,y
        txa
        adc #<record_info
        sta tree_at
        lda #>record_info
        adc #0
        sta tree_at+1
        lda #0
        cmp record_info,x
done:   rts
.endproc

; Print a detail's name, and as much of it as fits the line.
; in:   Y = its place; the root is looked at
.proc print_detail
        sty detail
        ldax #words_detail_names
        jsr print_item
        lda #DETAIL_COLUMN
        jsr pad_to
        ldy detail
        jsr find_detail
        bcs done
        ldx #WIDEST_LINE - DETAIL_COLUMN - 1
next:   jsr tree_char
        cmp #' '
        bcc done
        jsr print_plain_char
        dex
        bne next
done:   jmp print_flush
.endproc

; L: show the details, rules, komi and file, until a key is pressed.
.proc show_details
        ldax #words_details
        jsr open_page
        jsr tree_look_root
        ldy #0
next:   jsr find_detail
        bcs :+
        ldy detail
        jsr print_detail
        jsr print_newline
:       ldy detail
        iny
        cpy #DETAILS
        bne next
        jsr tree_look_here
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
        ldax main_length
        stax text_number
        print words_length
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
        ldax #draft
        stax tree_text
        jsr tree_look_root
        ldx text_colour
        lda letters - GO_BLACK,x
        tax
        lda #'P'
        jsr tree_put
        jsr tree_look_here
        bcc offset
        jsr refuse
        sec
        rts
offset: ldx #0                          ; patched above
        ldy #0
:       lda draft,y
        sta record_black_name,x
        inx
        iny
        cpy #RECORD_TEXT_SIZE
        bcc :-
kept:   clc
back_out:
        rts
letters:
        .byte "BW"
.endproc
