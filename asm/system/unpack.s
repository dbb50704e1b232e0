; The unpacker. The format is described with the packer, in build/compress.py.

.segment "ZEROPAGE"
unpack_to:      .res 2          ; the low byte stays 0: Y is the place in the page
unpack_from:    .res 2          ; with unpack_page, the low byte is minus the last match's offset
unpack_length:  .res 2
unpack_bits:    .res 1          ; the unread control bits, then a 1, then zeros

.segment "SYSTEM_BSS"
unpack_page:    .res 1

.segment "SYSTEM_CODE"

; The next control bit, into the carry.
.macro unpack_bit
        asl unpack_bits
        bne :+
        jsr unpack_more_bits
:
.endmacro

; Read an Elias gamma number, whose first bit is in the carry.
; out:  A = its low byte, unpack_length+1 = its high byte, which must have been 0
.macro unpack_number
        lda #1
        bcc :+
        jsr unpack_long_number
:
.endmacro

; Read a number into unpack_length, for a loop in which a low byte of 0 counts as 256.
.macro unpack_count
        .local known
        unpack_bit
        lda #1
        bcc known
        jsr unpack_long_number
        cmp #0
        bne known
        dec unpack_length+1
known:  sta unpack_length
.endmacro

; Unpack the open stream.
; in:   Y and unpack_to+1 = where to, X as for stream_byte
; uses: A, X, Y
.proc unpack
        lda #$80
        sta unpack_bits
        asl
        sta unpack_to
        sta unpack_length+1
literals:
        unpack_count
literal:
        txa                     ; stream_byte, without the cost of the call
        bne :+
        jsr stream_refill
:       lda stream_buffer,x
        inx
        sta (unpack_to),y
        iny
        bne :+
        inc unpack_to+1
:       dec unpack_length
        bne literal
        lda unpack_length+1
        beq :+
        dec unpack_length+1
        jmp literal
:       unpack_bit
        bcs match
        unpack_count
        jmp copy

match:  unpack_bit
        unpack_number
        sec
        sbc #1
        bcc done                ; 256
        lsr
        eor #$FF
        sta unpack_page
        txa
        bne :+
        jsr stream_refill
:       lda stream_buffer,x
        inx
        ror
        eor #$FF
        sta unpack_from
        unpack_number
        sta unpack_length
        inc unpack_length       ; no carry: a low byte of 0 counts as 256
copy:   lda unpack_to+1
        clc
        adc unpack_page
        sta unpack_from+1
copied: lda (unpack_from),y
        sta (unpack_to),y
        iny
        bne :+
        inc unpack_from+1
        inc unpack_to+1
:       dec unpack_length
        bne copied
        lda unpack_length+1
        beq :+
        dec unpack_length+1
        jmp copied
:       unpack_bit
        bcs match
        jmp literals
done:   rts
.endproc

; The rest of unpack_number.
; in:   A = 1; X as for stream_byte
; out:  A = the number's low byte; X advanced
; uses: nothing
.proc unpack_long_number
more:   unpack_bit
        rol
        rol unpack_length+1
        unpack_bit
        bcs more
        rts
.endproc

; in:   carry set: the end marker that has just left unpack_bits; X as for stream_byte
; out:  carry = the next control bit; X advanced
; uses: nothing
.proc unpack_more_bits
        pha
        txa
        bne :+
        jsr stream_refill
:       lda stream_buffer,x
        inx
        rol
        sta unpack_bits
        pla
        rts
.endproc
