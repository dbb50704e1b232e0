; The fast loader's half in the C64. The protocol is described in drive.s.

FAST_VERSION = $b1              ; of the protocol: the drive's half must have the same

SERIAL_PORT     = $dd00         ; bit 4 pulls CLK, bit 6 reads CLK, bit 7 reads DATA; the lowest choose the video bank
SERIAL_PULL_CLK = $10

.segment "ZEROPAGE"
fast_byte:      .res 1
fast_clk_low:   .res 1          ; values for the port
fast_clk_high:  .res 1

.segment "SYSTEM_BSS"
fast_installed: .res 1          ; non-zero if no other file has been opened in the drive since

.segment "SYSTEM_CODE"

; A command that runs its own tail in the drive. A drive that has been switched off meanwhile just returns.
.proc fast_command
        .byte "M-E"
        .word $0205
        lda fast_drive_version
        cmp #FAST_VERSION
        beq :+
        rts
:       jmp fast_drive_serve
.endproc
stream_name:    .byte "MG."
stream_digits:  .byte "00"
STREAM_NAME_LENGTH = * - stream_name
        .byte $a0               ; pads a name in the directory
FAST_NAME_OFFSET = stream_name - fast_command
FAST_NAME_LENGTH = * - stream_name

fast_file_name: .byte "&MG"

; Have the drive start on the file.
; out:  carry set if it does not answer
; uses: A, X, Y
.proc fast_open
        lda fast_installed
        beq install
        jsr fast_request
        bcc done
install:
        lda #.sizeof(::fast_file_name)
        ldx #<fast_file_name
        ldy #>fast_file_name
        jsr serial_command
        bcc fast_request
done:   rts
.endproc

; out:  carry set if the drive does not pull CLK within 50 ms
.proc fast_request
        lda #FAST_NAME_OFFSET + FAST_NAME_LENGTH
        sta fast_installed
        ldx #<fast_command
        ldy #>fast_command
        jsr serial_set_text
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr serial_send
        lda SERIAL_PORT
        and #%111
        sta SERIAL_PORT
        sta fast_clk_high
        ora #SERIAL_PULL_CLK
        sta fast_clk_low
        ldy #18
        clc
:       bit SERIAL_PORT
        bvc done
        dex
        bne :-
        dey
        bne :-
        sec
done:   rts
.endproc

; Receive a sector. From an edge to the next reading there must be 16 cycles or more.
; out:  stream_ended set after the last; carry set if the drive failed
; uses: X, Y
.proc fast_block
        ldx #0
:       bit SERIAL_PORT
        bvc :-
        ldy fast_clk_low
byte:   lda #$80                ; falls out of fast_byte behind the eighth bit
        sta fast_byte
pair:   lda SERIAL_PORT
        sty SERIAL_PORT
        asl
        ror fast_byte
        ldy fast_clk_high
        nop
        lda SERIAL_PORT
        sty SERIAL_PORT
        asl
        ror fast_byte
        ldy fast_clk_low
        bcc pair
        lda fast_byte
        sta stream_buffer,x
        inx
        bne byte
        ldy stream_buffer       ; the link to the next sector
        beq last
        bmi failed
        bit SERIAL_PORT         ; CLK is high if the drive was switched off, and then the block is rubbish
        bvs failed
        clc
        rts
last:   bit SERIAL_PORT
        clc
        bvc ended
failed: sec
ended:  inc stream_ended
        rts
.endproc
