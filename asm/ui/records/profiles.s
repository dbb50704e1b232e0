; The profiles in the settings file. Memory has only the present player's, so a save reads the others and writes them
; back. Part of the scope in files.s.
;
; A profile's *place* is 0 for chunk P, whose player was the last at the machine, and 1 to 3 for the others.

PLACES       = OTHER_PLAYERS + 1
NAME_OFFSET  = ::player_name - ::profile        ; from here on, a profile is the same in the file as in memory
STATE_OFFSET = ::path_step - ::profile

; The list of files is done with before they are read, and a save copies no file until they are written.
other_profiles = sgf_moves
.assert OTHER_PLAYERS * ::PROFILE_LENGTH <= ::SGF_ROOM, error, "the profiles must fit"

.segment "SAVE_BSS"
wanted_name:    .res ::PLAYER_NAME_LENGTH + 1   ; padded with 0

.segment "SAVE_CODE"

place_chunks:   .byte PROGRESS_CHUNK, OTHERS_CHUNK, OTHERS_CHUNK + 1, OTHERS_CHUNK + 2
        .assert * - place_chunks = PLACES, error, "a chunk for each place"

; Empty the other places, and have read_settings fill all four.
; uses: A, X, Y
.proc expect_others
        ldx #OTHER_PLAYERS
next:   lda #::PROFILE_LENGTH
        sta chunk_lengths + PROGRESS_CHUNK
        sta chunk_lengths + OTHERS_CHUNK - 1,x
        jsr aim_place
        jsr clear_profile
        dex
        bne next
        rts
.endproc

; in:   X = a place
; out:  image = its profile; A = its name's first letter, with Z set if the place is free; Y = NAME_OFFSET
; uses: nothing
.proc aim_place
        ldy place_chunks,x
        lda chunks_low,y
        sta image
        lda chunks_high,y
        sta image+1
        ldy #NAME_OFFSET
        lda (image),y
        rts
.endproc

; Have write_settings write the places that are taken, each without the zeros at its end.
; out:  A = the blocks that the settings file then needs
; uses: X, Y
.proc measure_settings
        ldx #PLACES - 1
place:  jsr aim_place
        cpx #0
        beq :+
        sta chunks_found + OTHERS_CHUNK - 1,x
:       ldy #::PROFILE_LENGTH
trim:   dey
        lda (image),y
        bne trimmed
        cpy #RELEASED_BITS + SKIPPED_LENGTH
        bcs trim
trimmed:
        iny
        tya
        ldy place_chunks,x
        sta chunk_lengths,y
        dex
        bpl place

        ldy #1
        lda #254 - SIGNATURE_LENGTH - 3
        sta room
        ldx #CHUNK_COUNT - 1
chunk:  lda chunks_found,x
        beq next
        lda chunk_lengths,x
        clc
        adc #2
        .assert ::PROFILE_LENGTH + 2 <= 254, error, "a chunk adds at most one block"
        eor #$FF
        sec
        adc room
        bcs :+
        iny
        adc #254
:       sta room
next:   dex
        bpl chunk
        tya
        rts
room:   .byte 0                         ; left in the last block
.endproc

; out:  X = the place of wanted_name; carry set if it has none
; uses: A, Y
.proc find_player
        ldx #0
place:  jsr aim_place
letter: lda (image),y
        cmp a:wanted_name - NAME_OFFSET,y
        bne other
        iny
        cpy #NAME_OFFSET + ::PLAYER_NAME_LENGTH
        bcc letter
        clc
        rts
other:  inx
        cpx #PLACES
        bcc place
        rts
.endproc

; out:  X = a free place; carry set if there is none
; uses: A, Y
.proc find_free_place
        ldx #1
next:   jsr aim_place
        clc
        beq done
        inx
        cpx #PLACES
        bcc next
done:   rts
.endproc

; Exchange a place's profile with that of place 0. A game that Q saved is then not this player's, and counts for nothing.
; in:   X = the place
; uses: A, X, Y
.proc bring_forward
        txa
        beq done
        jsr aim_place
        ldy #::PROFILE_LENGTH
next:   dey
        ldx saved_progress,y
        lda (image),y
        sta saved_progress,y
        txa
        sta (image),y
        tya
        bne next
        sta settings_image + ::game_rated - ::settings
        .assert ::game_rated - ::settings < FIRST_RANGED, error, "its offset in the file"
done:   rts
.endproc

; Make the player's own name the wanted one.
; uses: A, X
.proc want_own_name
        ldx #::PLAYER_NAME_LENGTH
:       lda player_name,x
        sta wanted_name,x
        dex
        bpl :-
        rts
.endproc

; Join the player's profile with the disk's of that name, both in place 0 and in memory, since this disk may not have
; been in the drive at the start. A profile with no name is anybody's.
; out:  carry set if the disk has no place for the player: see drive_status
; uses: A, X, Y
.proc join_profiles
        lda player_name
        beq join
        lda saved_progress + NAME_OFFSET
        beq join
        jsr want_own_name
        jsr find_player
        bcc placed
        jsr find_free_place
        lda #NO_PLACE_FOR_PLAYER
        sta drive_status
        bcs done
placed: jsr bring_forward

join:   ldy #0
bits:   tya                             ; X = the offset in memory of the byte that the file has at Y
        cpy #RELEASED_BITS
        bcc offset
        cpy #::problems_missed - ::profile
        bcs offset
        sbc #SKIPPED_LENGTH - 1         ; the carry is clear
        cmp #RELEASED_BITS
        bcs offset
        adc #LATER_BITS + SKIPPED_LENGTH
offset: tax
        lda saved_progress,y
        ora profile,x
        sta saved_progress,y
        sta profile,x
        iny
        cpy #STATE_OFFSET
        bcc bits

        ldx #0                          ; of the rest, the disk's copy counts if it has more games or problems
        jsr disk_knows_more
        bcs take
        ldx #::rank_problems - ::rank_games
        jsr disk_knows_more
        bcc give
take:   lda saved_progress,y
        sta profile,y
        iny
        cpy #::PROFILE_LENGTH
        bcc take
        clc
done:   rts
give:   lda profile,y
        sta saved_progress,y
        iny
        cpy #::PROFILE_LENGTH
        bcc give
        clc
        rts

; X = the offset of a count from rank_games
disk_knows_more:
        clc
        lda saved_progress + ::rank_games - ::profile,x
        sbc rank_games,x
        lda saved_progress + ::rank_games - ::profile + 1,x
        sbc rank_games+1,x
        rts
.endproc
