; A numbered file of the program as a stream of bytes. A file starts with the two bytes of this build's stamp, so
; that an overlay from another release is never run.

; Where the files come from. BIT tells them apart.
STREAM_KERNAL    = 0
STREAM_FAST      = $40
STREAM_CARTRIDGE = $80

; What the start saw in the directory
SESSION_KNOWN    = $80
SESSION_UNTIDY   = $01          ; some name that may be of an unfinished save
SESSION_SETTINGS = $02

.segment "SYSTEM_BSS"
; The rules make no list while a file is being read, so go_list and the file's block share this.
shared_buffer:  .res 2 * 19 * 19 - 256
stream_buffer:  .res 256        ; the unread bytes are at its end
shared_buffer_end:
stream_source:  .res 1          ; the best that this machine has
stream_using:   .res 1          ; for the open file
stream_stamp:   .res 2
stream_file:    .res 1
stream_stack:   .res 1          ; the stack pointer of stream_load, for a failure in any depth
stream_ended:   .res 1
disk_session:   .res 1          ; SESSION_x bits, or 0 if the start has not read the directory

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
fetch:  jsr stream_block        ; patched by stream_fetch_with
        bcs stream_fail
        lda #BANK_RAM
        sta $01
        pla
        tay
        plp
        rts
.endproc

; Undo stream_fetch_with.
; uses: X, Y
.proc stream_fetch_plainly
        ldx #<stream_block
        ldy #>stream_block
.endproc                        ; falls through

; Have the blocks fetched by a routine that calls stream_block and does something besides.
; in:   X/Y = the routine
; uses: nothing
.proc stream_fetch_with
        stx stream_refill::fetch+1
        sty stream_refill::fetch+2
        rts
.endproc

; Open stream_file, or fail.
; uses: A, X, Y
.proc stream_open
        lda stream_source
        jmi cartridge_open
        lda stream_file
        ldx #'0' - 1
        sec
:       inx
        sbc #10
        bcs :-
        adc #'0' + 10
        stx name+3
        sta name+4
        lda #BANK_KERNAL
        sta PORT
        lda stream_source
        sta stream_using
        beq slowly
        jsr set_name
        jsr fast_open
        lda #0
        sta stream_ended
        bcc done                ; the fast loader reports a missing file only with its first block
slowly: jsr set_name
        jsr stream_open_slowly
        bcs stream_fail
done:   rts

set_name:
        lda #5
        ldx #<name
        ldy #>name
        jmp serial_set_text
name:   .byte "MG.00"           ; the digits are patched above
.endproc

; Open a file through the KERNAL.
; in:   its name, as serial_set_text left it
; out:  as serial_status
; uses: X, Y
.proc stream_open_slowly
        lda #BANK_KERNAL
        sta PORT
        lda #STREAM_KERNAL
        sta stream_using
        sta stream_ended
        lda #SERIAL_OPEN + SERIAL_FILE_CHANNEL
        jsr serial_request
        bcs failed
        lda #SERIAL_DATA + SERIAL_FILE_CHANNEL
        jsr serial_talk
        clc
        rts
failed: inc stream_ended
        rts
.endproc

; Look for a file.
; in:   A = length of the name, which may end in *, X/Y = its address
; out:  carry set if it is not there
; uses: A, X, Y
.proc disk_lacks_file
        jsr serial_set_text
        jsr disk_begin
        jsr stream_open_slowly
        bcs status
        jsr serial_get          ; a Pi1541 looks only now
        jsr stream_end
        bcc close
status: eor #DISK_FILE_OPEN     ; such a file is there, and may hide a later match
        cmp #1
close:  php
        jsr stream_close
        plp
        jmp disk_end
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
        jsr disk_progress
        jsr fast_block
        ldx #2                  ; behind the link
        rts
cartridge:
        jsr cartridge_block
        clc
        rts
kernal: lda #0
@next:  pha
        jsr serial_get
        tay
        pla
        tax
        tya
        sta stream_buffer,x
        lda SERIAL_STATUS
        bne stream_end
        inx
        txa
        bne @next
        clc
        rts
.endproc

; Stop reading through the KERNAL. A read error ends a file too, and then its last bytes must not be unpacked.
; out:  as serial_status; X = 0
; uses: Y
.proc stream_end
        inc stream_ended
        jsr serial_untalk
        jsr serial_status
        ldx #0
        rts
.endproc

; uses: A, X, Y
.proc stream_close
        lda #BANK_KERNAL
        sta $01
        bit stream_using
        bmi done
        jvs fast_close
        lda stream_ended
        bne :+
        jsr serial_untalk
:       jmp serial_close
done:   rts
.endproc
