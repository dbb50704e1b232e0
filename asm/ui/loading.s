; Loading overlays and data files while the program runs, with a word to the player if the disk is not there.

.segment "UI_CODE"

; Bring an overlay into its room, with its variables zeroed, unless it is still there. Loading cancels the engine.
; in:   A = OVERLAY_xxx
; out:  carry set if the player gave up
; uses: A, X, Y
.proc overlay_load
again:  jsr overlay_try
        bcc done
        jsr ui_ask_for_disk
        lda overlay_loaded
        bcc again
done:   rts
.endproc

; The same, without asking for the disk.
; in:   A = OVERLAY_xxx
; out:  carry set if it is not to be had
; uses: A, X, Y
.proc overlay_try
        jsr overlay_begin
        bcc done
        jsr engine_cancel
        lda overlay_loaded
        jsr data_try
        jcc overlay_end
done:   rts
.endproc

; Try once to load a file.
; in:   A = FILE_xxx, X/Y = where to
; out:  carry set on failure
; uses: A, X, Y
.proc data_try
        sta stream_file
        stx load_address
        sty load_address+1
again:  jsr ui_loading
        jmp file_fetch
.endproc

; Load a file, asking for the program's disk until it is there.
; in:   A = FILE_xxx, X/Y = where to
; out:  carry set if the player gave up
; uses: A, X, Y
.proc data_load
        jsr data_try
        bcc done
ask:    jsr ui_ask_for_disk
        bcs done
        jsr data_try::again
        bcs ask
done:   rts
.endproc

; Something is about to be loaded: say so, unless it comes from the cartridge and takes no time, or a notice is to stay.
; uses: A, X, Y
.proc ui_loading
        jsr hide_title
        bit stream_source
        bmi done
        lda message_kept
        bne done
        say words_loading
        jmp switch_screen_on
done:   rts
.endproc

; A file is not on the disk in the drive: ask for a side that has it. Side 1 has all the code, and side 2 all the data.
; Only side 1 has what saves, so that is where the progress goes.
; in:   stream_file
; out:  carry set if the player gives up
; uses: A, X, Y
.proc ui_ask_for_disk
        lda #1
        ldx stream_file
        cpx #OVERLAY_COUNT + 1
        bcc :+
        cpx #DATA_FILES_END
        bcs :+
        asl
:       jsr set_number
        lda #WINDOW_MESSAGE
        jsr open_window
        lda stream_file
        cmp #OVERLAY_SAVE
        bne :+
        print words_to_save
:       print words_insert_disk
        jsr finish_window
        lda cursor_visible
        pha
        jsr cursor_hide
asked:  jsr wait_key                    ; the harness turns the disk here, to side text_number
        jsr list_verdict
        bne asked
        pla
        sta cursor_visible
        php
        jsr clear_message
        plp
        rts
.endproc
