; Opening a game: the list of files, and what the reader has to say. Part of the scope in files.s.

TOO_MANY_BLOCKS = 5 * 1024 * 1024 / 254 / 256 + 1       ; as a high byte
EXTRA_ITEMS     = 3                     ; after the files: type a name, another disk, back

.segment "FILES_CODE"

; Let the player pick a file of the disk, or name one.
; in:   A/X = the page's heading
; out:  carry set for none; else file_name
.proc choose_file
        stax heading
again:  ldax heading
        jsr open_page
        say words_reading_disk
        jsr read_directory
        bcc listed
        jsr ask_to_retry
        bcs again
        sec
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
back:   sec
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
        bcs named
        jsr name_length
        cpy #NAME_LENGTH - 3
        bcs named
        jsr add_suffix                  ; but only if that finds a file
        jsr find_listed
        bcs named
        jsr drop_suffix
named:  clc
        rts

picked: lda choice
        jsr aim_entry
        ldax entry
        jsr set_file_name
        ldx choice
        lda sizes_high,x
        cmp #TOO_MANY_BLOCKS
        bcc named
        jsr open_refusal
        print words_too_large
        jsr say_game_kept
        jmp again

heading:
        .word 0
.endproc

; out:  carry set if a game was put on the board
.proc load_game
again:  ldax #words_open
        jsr choose_file
chosen: bcc confirm
        clc
        rts
confirm:
        jsr game_begun
        bcc read
        ldax #words_replace_game
        jsr ask
        bcs read
        jsr choose_file::list
        jmp chosen
read:   ldax #words_reading
        jsr begin_message
        jsr print_file_name
        jsr finish_window
        lda #0
        sta sgf_wanted
        sta sgf_wanted+1
        jsr read_file
        bcs unread
        lda sgf_more
        beq :+
        jsr choose_game
        jcs again
        jsr read_file
        bcs unread
:       jsr make_room
        bcc accepted
unread: jsr say_refused
        jmp again

accepted:
        jsr open_read_game
        jsr show_warnings
        sec
        rts
.endproc

; Open game record_game of record_file. Only a refusal, or a part left out, is spoken of.
; out:  carry set if it was put on the board
.proc open_game
        jsr want_own_game
wanted: jsr read_file
        bcs refused
        jsr make_room
        bcs refused
        jsr open_read_game
        jsr read_in_part
        beq :+
        jsr show_warnings
:       sec
        rts
refused:
        jmp say_refused
.endproc

; Let the player pick another game of record_file, and open it.
; out:  carry set if a game was put on the board
.proc pick_game
        ldax #record_file
        jsr set_file_name
        jsr choose_game
        bcc open_game::wanted
        clc
        rts
.endproc

; Make the game's own file and its game there the ones to read.
; uses: A, X
.proc want_own_game
        ldax record_game
        stax sgf_wanted
        ldax #record_file
        jmp set_file_name
.endproc

; Read the game's file again, for a tree that has given way to the engine. If that fails, the player may go on without.
; out:  carry set unless the player gave up
.proc fetch_tree
again:  jsr want_own_game
        ldax #words_open
        jsr open_file_page
        say words_reading_again
        jsr read_tree_again
        bcc fetched
        jsr ask_to_retry
        bcs again
        ldax #words_go_on_without
        jsr ask
        bcc done
        jsr record_forget
fetched:
        sec
done:   rts
.endproc

; Read the tree from the game's own file, and check that it is the one that was there.
; out:  carry set if that failed: see drive_status
; uses: A, X, Y
.proc read_tree_again
        jsr want_own_game
        jsr read_file
        bcs failed
        jsr sgf_plant
        jsr sum_tree
        cmp tree_sum
        bne other
        cpx tree_sum+1
        bne other
        dec tree_away
        clc
        rts
other:  lda #0
        ldx #tree_pointers - tree_size  ; the times lay behind it
:       sta tree_size-1,x
        dex
        bne :-
failed: lda drive_status
        bne :+
        lda #::DISK_NOT_FOUND
        sta drive_status
:       sec
        rts
.endproc

; If the tree in use left no room for that of the file just accepted, give it up and read the file again.
; out:  as read_file
.proc make_room
        lda sgf_crowded
        clc
        beq fetch_tree::done
        jsr record_forget
        ldax source
        jmp read_named
.endproc

; Make the file just read the game, as an opened one.
; uses: A, X, Y
.proc open_read_game
        jsr take_game
        inc record_opened
        inc record_saved
        jsr adopt_game
        lda sgf_marked
        jne remember_count
        rts
.endproc

; Read game sgf_wanted of file_name, for take_game.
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
close:  php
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
        ora tree_changed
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
        jsr record_forget
        jsr sgf_plant
        inc tree_kept
        jsr sum_tree
        stax tree_sum
        jsr sgf_to_board
        ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda sgf_black_name,x
        sta record_black_name,x
        dex
        bpl :-
        jsr note_terms
        jsr note_ranks
        jsr sum_record
        stax record_sum
        jsr keep_file_name
        ldax sgf_wanted
        stax record_game
        ldy sgf_more
        sty record_more
        jsr read_in_part
        ora record_game
        ora record_game+1
        ora record_more
        ora sgf_reader::wide
        sta record_lossy
        beq :+
        jsr sum_name
        stax record_guarded
:       lda record_lossy                ; a mended file, written again, would hide what was guessed
        ora sgf_warnings + ::SGF_LEFT_OPEN
        ora sgf_warnings + ::SGF_CORNER_PASS
        ora sgf_warnings + ::SGF_MENDED
        ora sgf_warnings + ::SGF_SKIPPED
        sta record_lossy
        lda sgf_marked
        sta record_marked
        beq done
        ldax go_lead
        jsr sgf_spell_result
        ldx #$FF
:       inx
        lda sgf_spelt,x
        cmp record_result,x
        bne done
        cmp #0
        bne :-
        inc record_counted
done:   rts
.endproc

; out:  A = non-zero, with Z clear, if some of the game just read was left out
.proc read_in_part
        lda sgf_warnings + ::SGF_TOO_LARGE
        ora sgf_warnings + ::SGF_DAMAGED
        rts
.endproc

; Copy the players' ranks from the root, for the panel.
; uses: A, X, Y
.proc note_ranks
        jsr tree_look_root
        lda #'B'
        ldy #0
        jsr rank
        lda #'W'
        ldy #::RECORD_RANK_SIZE
rank:   sty offset+1
        ldx #'R'
        jsr tree_find
        bcs done
offset: ldy #0                          ; patched above
        ldx #::RECORD_RANK_SIZE - 1
:       jsr tree_char
        sta record_black_rank,y
        iny
        dex
        bne :-
done:   rts
.endproc

; Say why the file was not opened.
; in:   A = why the reader refused it, unless drive_status says that the drive failed
; out:  carry clear
.proc say_refused
        pha
        jsr open_refusal
        pla
        jsr print_refusal
.endproc                                ; falls through

; out:  carry clear
.proc say_game_kept
        print words_game_kept
        jmp wait_for_reader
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
        ldy #::SGF_WARNING_COUNT
:       lda sgf_warnings-1,y
        bne some
        dey
        bne :-
        rts
some:   lda #OVERLAY_REMARKS
        jsr overlay_load
        jcc show_remarks
        rts
.endproc
