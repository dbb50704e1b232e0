; Checksums and pages, for both overlays of files. Part of the scope in files.s.

sum:    .word 0

; uses: A
.proc start_sum
        lda #1
        sta sum
        sta sum+1
        rts
.endproc

; Fletcher's checksum, with the carries brought round so that it depends on the order of the bytes.
; in:   A = byte
; uses: A
.proc add_to_sum
        clc
        adc sum
        adc #0
        sta sum
        adc sum+1
        adc #0
        sta sum+1
        rts
.endproc

; out:  A/X = the checksum of the record's moves; Z set if record_result speaks of these
; uses: Y, text_number
.proc sum_record
        jsr start_sum
        ldax go_length
        stax text_number
next:   ldax text_number
        tay
        bne :+
        dec text_number+1
        bmi ended
:       dec text_number
        jsr go_move_at
        jsr add_to_sum
        txa
        jsr add_to_sum
        inx
        beq next
        tya
        jsr add_to_sum
        jmp next
ended:  ldax sum
        cmp record_sum
        bne done
        cpx record_sum+1
done:   rts
.endproc

.include "page.s"
