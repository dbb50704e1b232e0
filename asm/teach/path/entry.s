; The resident part of the path. Its overlay shares its room with the lessons, the problems and the files, so it sends
; for them from here, and is loaded again to hear what came of it.

.segment "UI_BSS"

path_errand:    .res 1                  ; ERRAND_x: what the overlay has sent for
path_routine:   .res 2                  ; the address of that, less one
path_registers: .res 3                  ; A, X and Y: for the routine, and then from it
path_carry:     .res 1                  ; its carry, in bit 7; set, with A = 0, if its overlay was not to be had
path_verdict:   .res 1                  ; VERDICT_x: what to say of the last step
path_tally:     .res 2                  ; and its numbers
path_unsaved:   .res 1                  ; non-zero if there is something to save
path_put_off:   .res 1                  ; non-zero if the player would not turn the disk for the last save

.segment "UI_CODE"

; F: follow the path, until the player leaves it or a game begins.
; uses: A, X, Y
.proc path_screen
again:  lda #OVERLAY_PATH
        jsr overlay_load
        bcs done
        jsr path_run
        bcc done
        tax
        beq ready
        jsr overlay_load
        lda #0
        tax
        tay
        bcs back
ready:  jsr errand
back:   sta path_registers
        stx path_registers+1
        sty path_registers+2
        ror path_carry
        jmp again

errand: lda path_routine+1
        pha
        lda path_routine
        pha
        ldax path_registers
        ldy path_registers+2
done:   rts
.endproc

.include "path.s"
