; The unpacker. The format is described with the packer, in build/compress.py.

.segment "ZEROPAGE"
unpack_to:      .res 2          ; the low byte stays 0: Y is the place in the page
unpack_from:    .res 2
unpack_length:  .res 2
unpack_bits:    .res 1          ; the unread control bits, then a 1, then zeros

.segment "SYSTEM_BSS"
unpack_offset:  .res 2          ; of the last match, less one

.segment "SYSTEM_CODE"

; The next control bit, into the carry.
.macro unpack_bit
        asl unpack_bits
        bne :+
        jsr unpack_more_bits
:
.endmacro

; Unpack the open stream.
; in:   Y and unpack_to+1 = where to, X as for stream_byte
; uses: A, X, Y
.proc unpack
        lda #$80
        sta unpack_bits
        asl
        sta unpack_to
literals:
        jsr unpack_count
@byte:  txa                     ; stream_byte, without the cost of the call
        bne :+
        jsr stream_refill
:       lda stream_buffer,x
        inx
        sta (unpack_to),y
        iny
        bne :+
        inc unpack_to+1
:       dec unpack_length
        bne @byte
        lda unpack_length+1
        beq :+
        dec unpack_length+1
        jmp @byte
:       unpack_bit
        bcs match
        jsr unpack_count
copy:
        lda #0
        clc
        sbc unpack_offset
        sta unpack_from
        lda unpack_to+1
        sbc unpack_offset+1
        sta unpack_from+1
@byte:  lda (unpack_from),y
        sta (unpack_to),y
        iny
        bne :+
        inc unpack_from+1
        inc unpack_to+1
:       dec unpack_length
        bne @byte
        lda unpack_length+1
        beq :+
        dec unpack_length+1
        jmp @byte
:       unpack_bit
        bcc literals
match:
        jsr unpack_gamma
        lda unpack_length
        beq done
        dec unpack_length
        lda unpack_length
        lsr
        sta unpack_offset+1
        jsr stream_byte
        ror
        sta unpack_offset
        jsr unpack_gamma_rest
        inc unpack_length       ; no carry: a low byte of 0 counts as 256
        jmp copy
done:   rts
.endproc

; Read a number for a loop in which a low byte of 0 counts as 256.
.proc unpack_count
        jsr unpack_gamma
        lda unpack_length
        bne :+
        dec unpack_length+1
:       rts
.endproc

; Read an Elias gamma number into unpack_length.
.proc unpack_gamma
        unpack_bit
.endproc                        ; falls through

; in:   carry = the number's first bit
.proc unpack_gamma_rest
        lda #0
        sta unpack_length+1
        lda #1
        sta unpack_length
        bcc done
more:   unpack_bit
        rol unpack_length
        rol unpack_length+1
        unpack_bit
        bcs more
done:   rts
.endproc

; in:   carry set: the end marker that has just left unpack_bits
; out:  carry = the next control bit
.proc unpack_more_bits
        jsr stream_byte
        rol
        sta unpack_bits
        rts
.endproc
