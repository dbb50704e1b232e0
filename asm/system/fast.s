; The fast loader's half in the C64. The protocol is described in drive.s.

FAST_VERSION = $b4              ; of the protocol: the drive's half must have the same
FAST_NAME_END = $a0             ; pads a name in the directory
FAST_DIRECTORY_TRACK = 18

; Until the title is left, some files are found without a search, since the start has read the directory. A hint is the
; fourth and fifth letters of a name, and a track and a sector. They lie where the stack is not yet deep enough to reach.
FAST_HINT_SIZE = 4
FAST_MOST_HINTS = 10
fast_hints = $0118

SERIAL_PORT     = CIA2_PORT_A   ; bit 6 reads CLK and bit 7 DATA; the lowest two choose the video bank
SERIAL_PULL_CLK = $10
SERIAL_PULL_DATA = $20

.segment "ZEROPAGE"
fast_clk_low:   .res 1          ; values for the port
fast_clk_high:  .res 1

.segment "SYSTEM_BSS"
fast_installed: .res 1          ; non-zero if no other file has been opened in the drive since
fast_hints_end: .res 1          ; an offset into fast_hints

; A command that runs its own tail in the drive. A drive that has been switched off meanwhile just returns. What the
; directory's name must start with follows it, and then a 0.
.macro fast_command_bytes
        .byte "M-E"
        .word $0205
        lda fast_drive_version
        cmp #FAST_VERSION
        beq * + 3
        rts
        jmp fast_drive_serve
.endmacro

; Release the bus, and see whether the drive takes up a request by pulling CLK within 50 ms.
; out:  carry set if it does not
; uses: A, X, Y
.macro fast_await_answer
        .local look, done
        lda SERIAL_PORT
        and #%111
        sta SERIAL_PORT
        tax                     ; any count will do
        ldy #18
        clc
look:   bit SERIAL_PORT
        bvc done
        dex
        bne look
        dey
        bne look
        sec
done:
.endmacro

; Wait for a sector, and receive it. Nothing may steal a cycle from a byte: interrupts and sprites must be off, the
; first file has disabled RESTORE, and no byte begins on the line before a bad line. One that begins on the bad line
; itself is held up before it pulls CLK.
; out:  X = 0
; uses: A, Y
.macro fast_receive buffer
        .local wait, byte
wait:   bit SERIAL_PORT
        bvc wait
        lda SERIAL_PORT
        and #%111
        sta fast_clk_high
        ora #SERIAL_PULL_CLK
        sta fast_clk_low
        ldx #0
byte:   lda VIC_RASTER
        and #7
        cmp #2
        beq byte
        ldy fast_clk_low
        sty SERIAL_PORT
        ldy fast_clk_high
        bit fast_clk_high
        sty SERIAL_PORT
        bit fast_clk_high
        lda SERIAL_PORT
    .repeat 3
        eor fast_clk_high       ; leaves just the two lines
        lsr
        lsr
        nop
        eor SERIAL_PORT
    .endrepeat
        eor fast_clk_high
        sta buffer,x
        bit fast_clk_high       ; 93 cycles in all
        nop
        nop
        inx
        bne byte
.endmacro

; Have the drive start on the directory, if the loader is in it.
; in:   A = 0 to begin with the map of free blocks, else 1
; out:  carry set if the drive does not answer
; uses: A, X, Y
.macro fast_open_directory
        .local absent
        sta fast_name+2
        lda #::FAST_DIRECTORY_TRACK
        sta fast_name+1
        lda #0
        sta fast_name
        sta stream_ended
        cmp fast_installed
        bcs absent
        lda #1
        jsr fast_request
absent:
.endmacro

.segment "SYSTEM_CODE"

fast_command:   fast_command_bytes
fast_name:      .res 18
FAST_NAME_OFFSET = fast_name - fast_command

fast_file_name: .byte "&MG"

; Have the drive start on a file.
; in:   its name, as serial_set_text left it
; out:  carry set if the drive does not answer
; uses: A, X, Y
.proc fast_open
        ldy serial_length
        lda #0
        sta fast_name+1,y
        cpy #16
        bcs :+
        lda #FAST_NAME_END
:       sta fast_name,y
        dey
        bmi named
        lda (serial_text),y
        jmp :-
named:  ldx fast_hints_end
hint:   txa
        beq ask
        .repeat ::FAST_HINT_SIZE
        dex
        .endrepeat
        lda fast_name+3
        cmp fast_hints,x
        bne hint
        lda fast_name+4
        eor fast_hints+1,x
        bne hint
        sta fast_name
        lda fast_hints+2,x
        sta fast_name+1
        lda fast_hints+3,x
        sta fast_name+2
ask:    lda fast_installed
        beq install
        lda serial_length
        jsr fast_request
        bcc done
install:
        lda #.sizeof(::fast_file_name)
        ldx #<fast_file_name
        ldy #>fast_file_name
        jsr fast_send
        bcs done
        jsr serial_status
        lda #16                 ; the name's length is gone, and this is enough for any
        bcc fast_request
done:   rts
.endproc

; in:   A = the length of the name
; out:  carry set if the drive does not answer
; uses: A, X, Y
.proc fast_request
        ldx #1
        stx fast_installed
        stx disk_stale
        clc
        adc #FAST_NAME_OFFSET + 2
        ldx #<fast_command
        ldy #>fast_command
        jsr fast_send
        fast_await_answer
        rts
.endproc

; Send a command without asking for the status, which would disturb the drive.
; in:   A = its length, X/Y = its address
; out:  carry set if there is no drive
.proc fast_send
        jsr serial_set_text
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jmp serial_send
.endproc

; Receive a sector.
; out:  stream_ended set after the last; carry set if the drive failed
; uses: A, X, Y
.proc fast_block
        fast_receive stream_buffer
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

; Stop the drive, unless the file has ended. It may be offering a sector already, which must be taken first.
; uses: A, X, Y
.proc fast_close
        lda stream_ended
        bne done
        jsr fast_block
        lda stream_ended
        bne done
        lda fast_clk_high
        ora #SERIAL_PULL_DATA
        sta SERIAL_PORT
:       bit SERIAL_PORT
        bvc :-
        lda fast_clk_high
        sta SERIAL_PORT
done:   rts
.endproc
