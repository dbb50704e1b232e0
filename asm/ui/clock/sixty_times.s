; Minutes to seconds. Each overlay that needs it includes it in a scope of its own.

; in:   A = minutes
; out:  A/X = seconds
; uses: Y
.proc sixty_times
        tay
        lda #0
        tax
minute: cpy #0
        beq done
        dey
        clc
        adc #60
        bcc minute
        inx
        bcs minute                      ; always
done:   rts
.endproc
