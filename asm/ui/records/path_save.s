; What the path needs of the settings file. Part of the scope in files.s.

.segment "SAVE_CODE"

; Save the progress after a step. A game of the path that has just ended has taken the place of any that Q saved, which
; is then not brought back at the start.
; in:   A = non-zero if one has just ended
; out:  carry set if that failed, with A = the drive's status
; uses: X, Y
.proc save_path
        pha
        say words_saving
        pla
        bne ended
        jsr save_progress
        jmp done
ended:  jsr prepare_session
        bcs done
        jsr image_memory
        jsr save_settings
done:   lda drive_status
        rts
.endproc
