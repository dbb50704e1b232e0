; Saving the session: Q, and the progress in the lessons. docs/formats.md describes both files. Part of the scope in
; files.s.

.segment "SAVE_CODE"

; Q: save the board and the settings, and say what the next start will do.
.proc quit
        lda game_on
        beq again
        jsr describe_or_part
        bcc again
        clc
        rts
again:  ldax #words_quit
        jsr open_page
        say words_saving
        jsr save_session
        bcs failed
        ldax #words_quit
        jsr open_page
        bit stream_source               ; a cartridge reads whichever disk is in the drive
        bmi promise
        lda found
        and #HAS_PROGRAM
        bne promise
        print words_saved_elsewhere
        lda game_on
        beq ended
        print words_way_back
        jmp ended
promise:
        print words_will_return
ended:  print words_switch_off
        say words_play_on
        jsr wait_key
leave:  jsr tree_release
        clc
        rts

failed: jsr ask_to_retry
        bcs again
        bcc leave                       ; always
.endproc

; Write the board, if there is a game, and the settings, which describe that game. Call describe_game first.
; out:  carry set if that failed: see drive_status
; uses: A, X, Y
.proc save_session
        jsr prepare_session
        jcs prepare_session_done
        jsr image_memory
        lda game_on
        beq save_settings
        sta chunks_found + GAME_CHUNK
        sta chunks_found + BOARD_CHUNK
        ldax #board_name
        jsr set_file_name
        jsr measure_settings
        sta file_blocks
        jsr sgf_measure
        clc
        adc file_blocks
        sta file_blocks
        ldax #sgf_write
        jsr begin_save
        bcs failed
        lda found
        ora #HAS_PENDING_SETTINGS
        sta found
        ldax #pending_settings
        stax target
        ldax #write_settings
        jsr write_target
        jcc commit_game
failed: jmp end_save
.endproc

; Save the progress without being asked. If the disk has a game that Q saved, it and its settings stay as they are.
; uses: A, X, Y
.proc save_progress
        jsr prepare_session
        bcs prepare_session_done
        lda chunks_found + GAME_CHUNK
        bne save_settings
        jsr image_memory
.endproc                                ; falls through

; Write settings_image as the settings file.
; out:  carry set if that failed: see drive_status
.proc save_settings
        jsr measure_settings
        sta file_blocks
        ldax #write_settings
        jsr begin_save
        bcs save_session::failed
        lda #HAS_PENDING_SETTINGS
        ldx #<pending_settings
        ldy #>pending_settings
        jmp commit
.endproc

prepare_session_done:
        rts

; Make the disk ready, and read its settings into settings_image. The player's profile there joins the one in memory.
; out:  carry set if that failed: see drive_status
; uses: A, X, Y
.proc prepare_session
        jsr prepare_to_write
        bcs prepare_session_done
        lda #'S'
        sta file_kind
        lda found
        and #HAS_SETTINGS
        beq none
        jsr expect_others
        ldax #settings_name
        jsr read_settings
        jcc join_profiles
        sta drive_status
        cmp #::DISK_NO_DRIVE
        beq prepare_session_done
none:   jsr image_memory
        jsr expect_others
        jmp join_profiles
.endproc

; Write settings_image to the open file.
; uses: A, X, Y
.proc write_settings
        jsr start_sum
        ldx #0
:       lda signature,x
        jsr put
        inx
        cpx #SIGNATURE_LENGTH
        bcc :-
        ldx #0
chunk:  lda chunks_found,x
        beq skip
        jsr aim_chunk
        lda chunk_tags,x
        jsr put
        lda chunk_lengths,x
        jsr put
        ldy #0
:       lda (image),y
        jsr put
        iny
        tya
        cmp chunk_lengths,x
        bcc :-
skip:   inx
        cpx #CHUNK_COUNT
        bcc chunk
        lda #0
        jsr put
        lda sum
        jsr file_write
        lda sum+1
        jmp file_write

put:    pha
        jsr add_to_sum
        pla
        jmp file_write
.endproc
