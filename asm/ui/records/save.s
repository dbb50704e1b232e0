; Saving a game under a name of the player's choice. Part of the scope in files.s.

.segment "SAVE_BSS"
stem_end:       .res 1

.segment "SAVE_CODE"

; S: ask for a name, and save the game under it.
; out:  carry set if it was saved
.proc save_game
        jsr describe_or_part
        bcc :+
        clc
        rts
:       jsr save_tree
        php
        jsr tree_release
        plp
        rts
.endproc

; The same for the tree as it stands.
; out:  as save_game
.proc save_tree
again:  jsr open_save_page
        say words_reading_disk
        jsr read_directory
        bcc listed
        jsr ask_to_retry
        bcs again
        rts

listed: jsr offer_name
name:   jsr open_save_page
        lda record_lossy
        beq :+
        print words_would_lose
:       say words_name_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy #12
        jsr move_pen
        print words_name
        ldax #file_name
        ldy #STEM_LENGTH
        jsr input_line
        jcs done
        jsr trim_name
        jeq done
        jsr add_suffix

write:  say words_saving
        jsr prepare_to_write            ; the player may have changed the disk
        bcs failed
        jsr find_name
        sta replacing
        beq free
        jsr sum_name
        cmp record_guarded
        bne :+
        cpx record_guarded+1
        bne :+
        say words_never_replaced
        jsr wait_key
        jmp another
:       ldax #words_replace_file
        jsr ask
        bcs replace
another:
        jsr drop_suffix
        jmp name
replace:
        say words_saving
free:   jsr write_game
        bcc saved
failed: jsr ask_to_retry
        bcc done
        jsr open_save_page
        jmp write

saved:  jsr keep_file_name
        lda #1
        sta record_saved
        lda #0
        sta record_lossy
        sta tree_changed
        sta record_game
        sta record_game+1
        sta record_more
        lda sgf_marked
        sta record_marked
        jsr sum_tree
        stax tree_sum
        ldax #words_saved
        jsr open_file_page
        jsr print_summary
        jsr wait_for_reader
        sec
        rts
done:   clc
        rts
.endproc

; Look for file_name, after prepare_to_write.
; out:  A = 0 with Z set if the disk has no such file
; uses: X, Y
.proc find_name
        lda list_whole
        beq ask_drive
        jsr find_listed
        lda #0
        rol
        rts
ask_drive:
        jsr disk_begin
        ldax #file_name
        jsr peek_file
        jsr disk_end
        eor #::DISK_NOT_FOUND
        rts
.endproc

; Write the tree as file_name.
; out:  as write_file
.proc write_game
        jsr sgf_measure
        sta file_blocks
        lda #'P'                        ; an SD2IEC would wrap any other type in a container
        sta file_kind
        ldax #sgf_write
        jmp write_file
.endproc

; Start the page on which a game is saved.
.proc open_save_page
        ldax #words_save
        jsr open_page
.endproc                                ; falls through

; Print what the file will hold.
.proc print_summary
        lda sgf_size
        ldx #0
        stax text_number
        print words_size
        ldax sgf_length
        stax text_number
        print words_moves
        ldax #sgf_black_name
        jsr print_plain
        print words_white
        ldax #sgf_white_name
        jsr print_plain
        lda sgf_result
        beq :+
        print words_result
        ldax #sgf_result
        jsr print_plain
:       jsr print_newline
        jmp print_newline
.endproc

; Put a sensible name, without its suffix, in file_name: the game's own if that loses nothing, else a numbered new one.
.proc offer_name
        ldax #record_file
        jsr set_file_name
        jsr drop_suffix
        ldx #STEM_LENGTH
        lda #0
        sta file_name,x
clean:  lda file_name-1,x               ; leave only what could have been typed
        beq :+
        and #$7F
        jsr input_line::allowed
        bcc :+
        lda #'-'
:       sta file_name-1,x
        dex
        bne clean
        jsr trim_name
        bne own
        ldax #new_game
        jsr set_file_name
        lda #'0'
        bne numbered                    ; always
own:    lda record_lossy
        beq done
        lda #'1'

numbered:
        pha
        jsr name_length
        cpy #STEM_LENGTH - 3
        bcc :+
        ldy #STEM_LENGTH - 3
:       sty stem_end
        lda #' '
        sta file_name,y
        pla
        sta units+1
        lda #'0'
        sta tens+1
next:   inc units+1
        ldy stem_end
        lda units+1
        cmp #'9' + 1
        bcc tens
        lda #'0'
        sta units+1
        inc tens+1
tens:   lda #0                          ; patched above
        cmp #'9' + 1
        bcs done
        cmp #'0'
        beq units
        iny
        sta file_name,y
units:  lda #0                          ; patched above
        sta file_name+1,y
        lda #0
        sta file_name+2,y
        jsr add_suffix
        jsr find_listed
        php
        jsr drop_suffix
        plp
        bcs next
done:   rts

new_game:
        .byte "GAME", 0
.endproc
