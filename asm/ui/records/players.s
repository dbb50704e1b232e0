; The screen of the players on a disk: naming, adding, switching and deleting. Part of the scope in files.s.
;
; It is an overlay above SAVE, which it calls. A change is made in the file's image, and reaches memory only once it
; is saved, so a failure changes nothing.

.segment "PLAYERS_BSS"
listed_places:  .res PLACES
listed_count:   .res 1
typed_name:     .res ::PLAYER_NAME_LENGTH + 1
driveless:      .res 1                  ; non-zero if there is no drive, so that memory has the only profile

.segment "PLAYERS_CODE"

.include "generated/text/players.inc"

; Offer the players, until the player leaves or is somebody else.
; uses: A, X, Y
.proc players
        lda #::OVERLAY_SAVE
        jsr overlay_load
        bcs done
again:  ldax #words_players
        jsr open_page
        jsr fetch_players
        bcs fault
        ldax #words_players_help
        ldy driveless
        beq :+
        ldax #words_players_no_drive
:       jsr show_message
        jsr list_players
        ldax #print_player_line
        jsr choose
        bcs done
        tax
        beq done
        sec
        sbc listed_count
        bcc switch
        beq done
        tax
        dex
        beq rename
        dex
        beq delete
        jsr add_player
        jmp changed
switch: jsr switch_player
        jmp changed
delete: jsr delete_player
changed:
        bcs unchanged
        lsr game_rated                  ; the game on the board is not the new player's
done:   rts
rename: ldax #words_new_name
        jsr rename_player
        bcc again
unchanged:
        lda drive_status
        beq again
fault:  jsr ask_to_retry
        bcs again
        rts
.endproc

; Read the disk's players. This is done again before each change, since the disk may have been swapped.
; out:  carry set if that failed: see drive_status
; uses: A, X, Y
.proc fetch_players
        say words_reading_disk
        lda #0
        sta driveless
        jsr prepare_session
        bcs failed
        lda chunks_found + GAME_CHUNK   ; a game that Q saved keeps its settings
        bne done
        jsr image_memory
        clc
        rts
failed: lda drive_status
        cmp #::DISK_NO_DRIVE
        sec
        bne done
        sta driveless
        jsr image_memory
        jsr expect_others
        clc
done:   rts
.endproc

; Note the places that are taken, and put the pen where their list begins.
; out:  Y = the lines of the list
; uses: A, X
.proc list_players
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        stx choice
        ldy #2
        jsr move_pen
        ldx #1
        stx listed_count
next:   jsr aim_place
        beq :+
        ldy listed_count
        txa
        sta listed_places,y
        inc listed_count
:       inx
        cpx #PLACES
        bcc next
        lda driveless
        cmp #1
        lda #4
        bcc :+
        lda #3 - 1                      ; the carry is set
:       adc listed_count
        tay
        rts
.endproc

; in:   A = a line of the list
; uses: A, X, Y
.proc print_player_line
        tax
        sec
        sbc listed_count
        bcc player
        tay
        ldax #words_player_choices
        jmp print_item
player: lda listed_places,x
        pha
        tax
        jsr aim_place
        bne letter
        print words_nameless
        jmp rank
letter: lda (image),y
        jsr input_line::allowed
        bcs rank
        jsr print_char
        iny
        cpy #NAME_OFFSET + ::PLAYER_NAME_LENGTH
        bcc letter
rank:   ldy #::rank_evidence - ::profile
        lda (image),y
        beq ranked
        ldy #::rank_skill - ::profile
        lda (image),y
        asl                             ; to the nearest rank
        iny
        lda (image),y
        adc #0
        eor #$FF
        sec
        adc #::RANK_WEAKEST_KYU
        jsr set_number
        print words_player_rank
ranked: pla
        bne done
        jsr print_flush
        lda #30
        jsr pad_to
        print words_playing
done:   rts
.endproc

; The routines below give carry set if nothing has changed, with drive_status = 0 unless the drive was the cause.

; in:   X = a line of the list that has another player
; uses: A, X, Y
.proc switch_player
        lda listed_places,x
        tax
        jsr aim_place
:       lda (image),y
        sta a:typed_name - NAME_OFFSET,y
        iny
        cpy #NAME_OFFSET + ::PLAYER_NAME_LENGTH
        bcc :-
        jsr fetch_players
        bcs done
        jsr find_typed
        bcs unchanged
        jsr bring_forward
        jmp store_players
done:   rts
.endproc

; Give the result that nothing has changed, and that the drive is not at fault.
; out:  carry set
; uses: A
.proc unchanged
        lda #0
        sta drive_status
        sec
        rts
.endproc

; Delete the present player, after asking. Another takes their place, or else a newcomer.
; uses: A, X, Y
.proc delete_player
        ldax #words_delete_profile
        jsr ask
        bcc unchanged
        jsr fetch_players
        bcs switch_player::done
        ldx #0
        stx settings_image + ::game_rated - ::settings
        jsr aim_place
        jsr clear_profile
        ldx #OTHER_PLAYERS
next:   jsr aim_place
        bne other
        dex
        bne next
other:  jsr bring_forward
        jmp store_players
.endproc

; Add a player, who becomes the present one. The first must have a name by then, to be told from them.
; uses: A, X, Y
.proc add_player
        jsr find_free_place
        bcs full
        lda player_name
        bne :+
        ldax #words_own_name
        jsr rename_player
        bcs done
:       ldax #words_added_name
        jsr ask_name
        bcs done
        jsr find_free_place
        bcs full
        jsr bring_forward
        jmp give_name
full:   ldax #words_no_place
refuse: jsr show_message
        jsr wait_key
        jmp unchanged
done:   rts
.endproc

; in:   A/X = the words that ask for the name
; uses: A, X, Y
.proc rename_player
        jsr ask_name
        bcs add_player::done
.endproc                                ; falls through

; Give place 0 the typed name, and save.
; uses: A, X, Y
.proc give_name
        ldx #::PLAYER_NAME_LENGTH
:       lda typed_name,x
        sta saved_progress + NAME_OFFSET,x
        dex
        bpl :-
.endproc                                ; falls through

; Save the image, and make its place 0 the present player.
; uses: A, X, Y
.proc store_players
        lda driveless
        bne take
        say words_saving
        jsr save_settings
        bcs done
take:   ldy #::PROFILE_LENGTH
next:   dey
        lda saved_progress,y
        cpy #STATE_OFFSET
        bcs :+
        lda #0                          ; joining puts these in their order
:       sta profile,y
        tya
        bne next
        jmp join_profiles::join
done:   rts
.endproc

; out:  as find_player, for typed_name
; uses: A, Y
.proc find_typed
        ldx #::PLAYER_NAME_LENGTH
:       lda typed_name,x
        sta wanted_name,x
        dex
        bpl :-
        jmp find_player
.endproc

; Have a name typed that nobody on the disk has, and read the disk's players again.
; in:   A/X = the words that ask for it
; out:  typed_name, padded with 0; carry set if there is none
; uses: A, X, Y
.proc ask_name
        stax text_string
        ldx #::PLAYER_NAME_LENGTH
:       lda offer,x
        sta typed_name,x
        dex
        bpl :-
another:
        inc typed_name + ::PLAYER_NAME_LENGTH - 1
        jsr find_typed
        bcc another
        jsr clear_screen
        say words_player_name_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldax text_string
        jsr print_text
        ldax #typed_name
        ldy #::PLAYER_NAME_LENGTH
        jsr input_line
        jcs unchanged

        ldx #0                          ; blanks at the end are no part of it
        ldy #0
letter: lda typed_name,x
        beq pad
        inx
        cmp #' '
        beq letter
        txa
        tay
        bne letter                      ; always
pad:    sta typed_name,y
        iny
        cpy #::PLAYER_NAME_LENGTH
        bcc pad
        lda typed_name
        jeq unchanged
        jsr fetch_players
        bcs done
        jsr find_typed
        ldax #words_name_taken
        jcc add_player::refuse
        clc
done:   rts
offer:  .byte "PLAYER 0", 0
        .assert * - offer = ::PLAYER_NAME_LENGTH + 1, error, "its last letter is counted up"
.endproc
