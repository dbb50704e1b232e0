; Saving a game under a name of the player's choice. Part of the scope in files.s.

STEM_LENGTH = NAME_LENGTH - 4

.segment "FILES_BSS"
stem_end:       .res 1

.segment "FILES_CODE"

suffix: .byte ".SGF"

; S: ask for a name, and save the game under it.
.proc save_game
        jsr describe_game
again:  jsr open_save_page
        say words_reading_disk
        jsr read_directory
        bcc listed
        jsr ask_to_retry
        bcs again
        rts

listed: jsr offer_name
        jsr describe_game               ; again, since the directory took its room
name:   jsr open_save_page
        jsr would_lose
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
        bcs done
        jsr trim_name
        beq done
        jsr add_suffix

write:  say words_saving
        jsr read_blocks_free            ; the player may have changed the disk
        bcs failed
        jsr disk_begin
        jsr find_name
        jsr disk_end
        bcc free
        ldax #words_replace_file
        jsr ask
        bcs replace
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
        lda #0
        sta record_lossy
        lda sgf_marked
        sta record_marked
        lda record_comments
        beq :+
        lda #::COMMENTS_KEPT
        sta record_comments
:       ldax #words_saved
        jsr open_file_page
        jsr print_summary
        jmp wait_for_reader
done:   clc
        rts
.endproc

; Write sgf_game as file_name.
; out:  as write_file
.proc write_game
        jsr sgf_measure
        sta file_blocks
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

; Fill sgf_game from the game in memory, with its players and its result.
.proc describe_game
        jsr sgf_from_board
        ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda record_black_name,x
        sta sgf_black_name,x
        dex
        bpl :-
        lda #::GO_BLACK
        ldx #0
        jsr name_player
        lda #::GO_WHITE
        ldx #::SGF_TEXT_SIZE
        jsr name_player

        jsr sum_record
        beq :+
        lda #0
        sta sgf_result
:       lda sgf_result                  ; someone else's result is not ours to recount
        beq ours
        lda record_lossy
        bne done
ours:   ldx go_resigned
        beq not_resigned
        lda winners-1,x
        ldy #resigned - names
        bne ended                       ; always
not_resigned:
        jsr go_at_end
        bcc uncounted
        lda #'V'
        ldy #void - names
        ldx go_status
        cpx #::GO_OVER_REPEATED
        beq ended
        lda sgf_marked
        beq uncounted
        txa
        ora game_finished
        beq uncounted
        ldax go_lead
        jmp sgf_spell_result

ended:  sta sgf_result
        ldx #2 * ::SGF_TEXT_SIZE + 1
        jsr copy_name
        jmp unmark
uncounted:
        lda sgf_result
        bne done
unmark: lda #0                          ; a count along the way is not the game's
        sta sgf_marked
        lda #::SGF_STONE
        jmp sgf_mask_grid
done:   rts

; A = colour, X = offset of the name
name_player:
        ldy sgf_black_name,x
        bne done
        stx offset+1
        sta colour+1
        jsr computer_plays
        ldy #computer - names
        bcs offset
        jsr computer_takes_part
        ldy #player - names
        bcs offset
colour: ldx #0                          ; patched above
        ldy colour_names-1,x
offset: ldx #0                          ; patched above
copy_name:
        lda names,y
        sta sgf_black_name,x
        beq done
        inx
        iny
        bne copy_name

winners:
        .byte "WB"
colour_names:
        .byte black - names, white - names
names:
computer:
        computer_name_bytes
player: .byte "Player", 0
black:  .byte "Black", 0
white:  .byte "White", 0
resigned:
        .byte "+R", 0
void:   .byte "oid", 0
.endproc

; out:  Z clear if saving over the game's file would lose something that it holds
.proc would_lose
        lda sgf_marked
        bne :+
        jsr sum_record
        bne :+
        lda record_marked
        bne done
:       lda record_lossy
done:   rts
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
own:    jsr would_lose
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

; out:  Y = the length of file_name
; uses: A
.proc name_length
        ldy #$FF
:       iny
        lda file_name,y
        bne :-
        rts
.endproc

; Take a typed suffix and the blanks off the end of file_name.
; out:  Z set if nothing is left
.proc trim_name
        jsr drop_suffix
        jsr name_length
next:   tya
        beq done
        dey
        lda file_name,y
        eor #' '
        bne done
        sta file_name,y
        beq next
done:   rts
.endproc

; uses: A, X, Y
.proc add_suffix
        jsr name_length
        ldx #0
:       lda suffix,x
        sta file_name,y
        iny
        inx
        cpx #4
        bne :-
        lda #0
        sta file_name,y
        rts
.endproc

; Take .SGF off file_name, if it ends so.
; uses: A, X, Y
.proc drop_suffix
        jsr name_length
        ldx #3
next:   dey
        bmi done
        lda file_name,y
        and #$7F
        cmp suffix,x
        bne done
        dex
        bpl next
        lda #0
        sta file_name,y
done:   rts
.endproc
