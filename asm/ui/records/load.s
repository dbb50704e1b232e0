; Opening a game: the list of files, and what the reader has to say. Part of the scope in files.s.

TOO_MANY_BLOCKS = 5 * 1024 * 1024 / 254 / 256 + 1       ; as a high byte
EXTRA_ITEMS     = 3                     ; after the files: type a name, another disk, back

.segment "FILES_CODE"

; out:  carry set if a game was put on the board
.proc load_game
again:  ldax #words_open
        jsr open_page
        say words_reading_disk
        jsr read_directory
        bcc listed
        jsr ask_to_retry
        bcs again
        rts

listed: lda #0
        sta choice
list:   say words_list_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy #3
        jsr move_pen
        lda file_count
        bne :+
        print words_no_games
:       lda file_count
        clc
        adc #EXTRA_ITEMS
        tay
        ldax #print_entry
        jsr choose
        bcs back
        sec
        sbc file_count
        bcc picked
        beq typed
        lsr
        bcs again
back:   clc
        rts

typed:  lda #0
        sta file_name
        ldax #words_type_name
        jsr begin_message
        ldax #file_name
        ldy #NAME_LENGTH
        jsr input_line
        bcs list
        lda file_name
        beq list
        jsr find_listed
        bcs confirm
        jsr name_length
        cpy #NAME_LENGTH - 3
        bcs confirm
        jsr add_suffix                  ; but only if that finds a file
        jsr find_listed
        bcs confirm
        jsr drop_suffix
        jmp confirm

picked: lda choice
        jsr aim_entry
        ldax entry
        jsr set_file_name
        ldx choice
        lda sizes_high,x
        cmp #TOO_MANY_BLOCKS
        bcc confirm
        jsr open_refusal
        print words_too_large
        jmp refused

confirm:
        jsr game_begun
        bcc read
        ldax #words_replace_game
        jsr ask
        jcc list
read:   ldax #words_reading
        jsr begin_message
        jsr print_file_name
        jsr finish_window
        jsr read_file
        bcc accepted
        pha
        jsr open_refusal
        pla
        jsr print_refusal
refused:
        print words_game_kept
        jsr wait_for_reader
        jmp again

accepted:
        jsr take_game
        inc record_opened
        inc record_saved
        jsr adopt_game
        lda sgf_marked
        beq :+
        jsr remember_count
:       jsr show_warnings
        sec
        rts
.endproc

; Read file_name into sgf_game.
; out:  carry set if that failed: see drive_status, and if that is 0, A = why the reader refused the file
.proc read_file
        ldax #file_name
.endproc                                ; falls through

; As read_file.
; in:   A/X = the name
.proc read_named
        stax source
        jsr disk_begin
        jsr open_source
        bcs failed
        jsr sgf_read
        php
        pha
        jsr file_close                  ; a read error looks like the end of the file until the drive is asked
        bcc :+
        tax
        pla
        plp
        txa
        sec
failed: sta drive_status
        jmp disk_end
:       lda #0
        sta drive_status
        pla
        plp
        jmp disk_end
.endproc

; in:   A = an item of the list
.proc print_entry
        cmp file_count
        bcc file
        sbc file_count
        tay
        ldax #words_extra_items
        jmp print_item
file:   pha
        jsr aim_entry
        ldax entry
        jsr set_file_name
        jsr print_file_name
        pla
        tay
        lda sizes_low,y
        ldx sizes_high,y
        stax text_number
        ldy #0
        cmp #1
        bne :+
        txa
        bne :+
        iny
:       ldax #words_blocks
        jmp print_item
.endproc

; out:  carry set if the board has moves or stones that would be lost
.proc game_begun
        lda go_length
        ora go_length+1
        sta stones+1
        ldax #look
        jsr for_each_point
stones: lda #0                          ; patched above and below
        cmp #1
        rts
look:   jsr go_at
        ora stones+1
        sta stones+1
        rts
.endproc

; Put the file just read on the board, and keep what else it says.
.proc take_game
        jsr sgf_to_board
        jsr record_forget
        jsr sgf_adopt_details
        ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda sgf_black_name,x
        sta record_black_name,x
        dex
        bpl :-
        jsr sum_record
        stax record_sum
        jsr keep_file_name
        lda sgf_lossy
        sta record_lossy
        lda sgf_marked
        sta record_marked
        beq keep_comments
        ldax go_lead
        jsr sgf_spell_result
        ldx #$FF
:       inx
        lda sgf_result,x
        cmp record_result,x
        bne keep_comments
        cmp #0
        bne :-
        inc record_counted
.endproc                                ; falls through

; Note whether the file just read had comments, and their checksum.
.proc keep_comments
        lda comments
        beq :+
        lda #::COMMENTS_IN_FILE
:       sta record_comments
        jsr sum_comments
        stax comments_sum
        rts
.endproc

; Read the game's file again for its comments, which another overlay has overwritten.
.proc load_comments
        ldax #record_file
        jsr set_file_name
again:  ldax #words_open
        jsr open_page
        jsr read_file
        bcc keep_comments
        lda drive_status
        beq give_up
        jsr ask_to_retry
        bcs again
give_up:
        lda #::COMMENTS_NONE
        sta record_comments
        rts
.endproc

; Start the page that says why a file cannot be opened.
.proc open_refusal
        lda #SOUND_REFUSED
        jsr play_sound
        ldax #words_not_opened
        jmp open_file_page
.endproc

; in:   A = why the reader refused the file, unless drive_status says that the drive failed
.proc print_refusal
        ldx drive_status
        jne print_drive_fault
        tay
        ldax sgf_number
        stax text_number
        ldax #words_refusals
        jmp print_item
.endproc

; List the reader's warnings, if it has any.
.proc show_warnings
        ldy #::SGF_WARNING_COUNT - 1
:       lda sgf_warnings,y
        bne some
        dey
        bpl :-
        rts

some:   ldax #words_opened
        jsr open_file_page
        ldy #0
next:   sty which+1
        lda sgf_warnings,y
        beq which
        ldax sgf_length
        cpy #::SGF_KOMI_CHANGED
        bcc :+
        ldax sgf_komi
:       stax text_number
        ldax #words_warnings
        jsr print_item
        jsr print_newline
        lda pen_row                     ; part them while there is room
        cmp #12
        bcs :+
        jsr print_newline
:       lda pen_row
        cmp #20
        bcc which
        jsr wait_for_reader
        ldax #words_opened
        jsr open_file_page
which:  ldy #0                          ; patched above
        iny
        cpy #::SGF_WARNING_COUNT
        bcc next
        jmp wait_for_reader
.endproc
