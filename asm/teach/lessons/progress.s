; Which lessons have been read and which problems solved.

.segment "TEACH_BSS"
progress_changed: .res 1
done_so_far:    .res 1

.segment "TEACH_CODE"

; in:   X = index into script_bits
; out:  A = the bit's mask, Y = its byte of progress
; uses: nothing
.proc find_bit
        lda script_bits,x
        and #7
        tay
        lda bit_masks,y
        pha
        lda script_bits,x
        lsr
        lsr
        lsr
        tay
        pla
        rts
.endproc

; in:   A = a script of the loaded book
; out:  Z clear if it is done; X = its index into script_bits
; uses: A, Y
.proc is_done
        ldx book
        clc
        adc first_script,x
        tax
        jsr find_bit
        and progress,y
        rts
.endproc

; in:   A = a script of the loaded book
.proc set_done
        jsr is_done
        bne @done
        jsr find_bit
        ora progress,y
        sta progress,y
        lda #1
        sta progress_changed
@done:  rts
.endproc

; in:   X = a book that is one lesson
; out:  Z clear if it has been read to its end with a task skipped; X = its first script
; uses: A, Y
.proc was_skipped
        lda first_script,x
        tax
        jsr find_bit
        and progress_skipped,y
        rts
.endproc

; Record that the loaded lesson was read to its end with a task skipped.
; uses: A, X, Y
.proc set_skipped
        ldx book
        jsr was_skipped
        bne @done
        jsr find_bit
        ora progress_skipped,y
        sta progress_skipped,y
        lda #1
        sta progress_changed
@done:  rts
.endproc

; in:   X = book
; out:  A = how many of its scripts are done, X = how many it has
; uses: Y, source
.proc count_done
        lda #0
        sta done_so_far
        lda first_script+1,x
        sta source
        sec
        sbc first_script,x
        pha
        lda first_script,x
        tax
@script:
        jsr find_bit
        and progress,y
        beq @next
        inc done_so_far
@next:  inx
        cpx source
        bne @script
        pla
        tax
        lda done_so_far
        rts
.endproc
