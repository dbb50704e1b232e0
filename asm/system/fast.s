; The fast loader's half in the C64. The protocol is described in drive.s.

FAST_VERSION = $b2              ; of the protocol: the drive's half must have the same
FAST_NAME_END = $a0             ; pads a name in the directory

SERIAL_PORT     = $dd00         ; bit 6 reads CLK and bit 7 DATA; the lowest two choose the video bank
SERIAL_PULL_CLK = $10
SERIAL_PULL_DATA = $20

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
fast_name:      .res 18         ; what the directory's name must start with, and a 0
FAST_NAME_OFFSET = fast_name - fast_command
FAST_COMMAND_LENGTH = * - fast_command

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
:       dey
        lda (serial_text),y
        cmp #'*'
        bne :+
        lda #0
:       sta fast_name,y
        tya
        bne :--
        lda fast_installed
        beq install
        jsr fast_request
        bcc done
install:
        jsr fast_install
        bcs done
        jsr serial_status
        bcc fast_request
done:   rts
.endproc

; Have the drive load its half. That takes it a second, which this does not wait for.
; out:  carry set if there is no drive
.proc fast_install
        lda #.sizeof(::fast_file_name)
        ldx #<fast_file_name
        ldy #>fast_file_name
        bne fast_send
.endproc

; out:  carry set if the drive does not pull CLK within 50 ms
.proc fast_request
        lda #FAST_COMMAND_LENGTH
        sta fast_installed
        ldx #<fast_command
        ldy #>fast_command
        jsr fast_send
        lda #1
        sta disk_stale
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

; Send a command without asking for the status, which would disturb the drive.
; in:   A = its length, X/Y = its address
; out:  carry set if there is no drive
.proc fast_send
        jsr serial_set_text
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jmp serial_send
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
