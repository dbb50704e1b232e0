; Loading overlays and data files while the program runs, with a word to the player if the disk is not there.

.segment "UI_CODE"

; Bring an overlay into its room, with its variables zeroed, unless it is still there. Loading cancels the engine.
; in:   A = OVERLAY_xxx
; out:  carry set if the player gave up
; uses: A, X, Y
.proc overlay_load
        jsr overlay_begin
        bcc done
        jsr engine_cancel
        lda overlay_loaded
        jsr data_load
        jcc overlay_end
done:   rts
.endproc

; Load a file, asking for the program's disk until it is there.
; in:   A = FILE_xxx, X/Y = where to
; out:  carry set if the player gave up
; uses: A, X, Y
.proc data_load
        sta stream_file
        stx load_address
        sty load_address+1
again:  jsr ui_loading
        jsr file_fetch
        bcc done
        jsr ui_ask_for_disk
        bcc again
done:   rts
.endproc

; Something is about to be loaded: say so, unless it comes from the cartridge and takes no time.
; uses: A, X, Y
.proc ui_loading
        jsr hide_title
        bit stream_source
        bmi done
        say words_loading
        jmp switch_screen_on
done:   rts
.endproc

; The disk that an overlay is on is not in the drive: ask for it.
; out:  carry set if the player gives up
; uses: A, X, Y
.proc ui_ask_for_disk
        say words_insert_disk
        lda cursor_visible
        pha
        jsr cursor_hide
again:  jsr wait_key
        jsr list_verdict
        bne again
        pla
        sta cursor_visible
        php
        jsr clear_message
        plp
        rts
.endproc
