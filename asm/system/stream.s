; A numbered file of the program as a stream of bytes. A file starts with the two bytes of this build's stamp, so
; that an overlay from another release is never run.

; Where the files come from. BIT tells them apart.
STREAM_KERNAL    = 0
STREAM_FAST      = $40
STREAM_CARTRIDGE = $80

.segment "SYSTEM_BSS"
stream_source:  .res 1          ; the best that this machine has
stream_using:   .res 1          ; for the open file
stream_buffer:  .res 256        ; the unread bytes are at its end
stream_stamp:   .res 2
stream_file:    .res 1
stream_stack:   .res 1          ; the stack pointer of stream_load, for a failure in any depth
stream_ended:   .res 1

.segment "SYSTEM_CODE"

; Load and unpack stream_file. It may go anywhere in RAM.
; in:   X/Y = where to, after disk_begin
; out:  carry set if the file is missing, unreadable or of another release; any bank
; uses: A, X, Y
.proc stream_load
        sty unpack_to+1
        txa
        tsx
        stx stream_stack
        pha
        jsr stream_open
        ldx #0
        jsr stream_byte
        cmp stream_stamp
        bne stream_fail
        jsr stream_byte
        cmp stream_stamp+1
        bne stream_fail
        pla
        tay
        jsr unpack
        jsr stream_close
        clc
        rts
.endproc

; Leave stream_load with the carry set.
.proc stream_fail
        ldx stream_stack
        txs
        jsr stream_close
        sec
        rts
.endproc

; in:   X = index in the buffer, 0 if it is used up
; out:  A = the next byte, X advanced; the carry and Y stay
.proc stream_byte
        txa
        bne :+
        jsr stream_refill
:       lda stream_buffer,x
        inx
        rts
.endproc

; Fetch the next block.
; out:  X = index of its first byte; all RAM banked in; the carry and Y stay
.proc stream_refill
        php
        tya
        pha
        lda stream_ended
        bne stream_fail
        jsr stream_block
        bcs stream_fail
progress:
        bit boot_progress       ; a JSR while the boot screen is up
        lda #BANK_RAM
        sta $01
        pla
        tay
        plp
        rts
.endproc

; uses: A, X, Y
.proc stream_open
        lda #0
        sta stream_ended
        lda stream_source
        sta stream_using
        jmi cartridge_open
        lda #BANK_KERNAL
        sta $01
        lda stream_file
        ldx #'0' - 1
        sec
:       inx
        sbc #10
        bcs :-
        adc #'0' + 10
        stx stream_digits
        sta stream_digits+1
        bit stream_using
        bvc kernal
        jsr fast_open
        bcs kernal
        rts
kernal: lda #STREAM_KERNAL
        sta stream_using
        lda #STREAM_NAME_LENGTH
        ldx #<stream_name
        ldy #>stream_name
        jsr serial_open
        lda #SERIAL_DATA + SERIAL_FILE_CHANNEL
        jcc serial_talk
        sta stream_ended
        bcs stream_fail
.endproc

; Fill the buffer.
; out:  X = index of the first byte; carry set on failure
; uses: A, Y
.proc stream_block
        lda #BANK_KERNAL
        sta $01
        bit stream_using
        bmi cartridge
        bvc kernal
        jsr fast_block
        ldx #2                  ; behind the link
        rts
cartridge:
        jsr cartridge_block
        clc
        rts
kernal: lda #0
@next:  pha
        jsr KERNAL_ACPTR
        tay
        pla
        tax
        tya
        sta stream_buffer,x
        lda SERIAL_STATUS
        bne @ended
        inx
        txa
        bne @next
        clc
        rts
@ended: sta stream_ended
        jsr KERNAL_UNTLK
        jsr serial_status       ; a read error ends a file too, and its last bytes must not be unpacked
        ldx #0
        rts
.endproc

; uses: A, X, Y
.proc stream_close
        lda #BANK_KERNAL
        sta $01
        lda stream_ended
        bit stream_using
        bmi done
        bvc kernal
        tax
        bne done
        jsr fast_block          ; the drive cannot be stopped, so hear it out
        jmp stream_close
kernal: tax
        bne :+
        jsr KERNAL_UNTLK
:       jmp serial_close
done:   rts
.endproc
