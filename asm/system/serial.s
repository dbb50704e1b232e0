; The serial bus, through the KERNAL's lowest calls. They need no table of open files, and mean the same on
; Commodore's KERNAL, JiffyDOS and Open ROMs. For a drive that is not on the bus, each has a twin in vectors.s.

KERNAL_REVISION = $ff80
OPEN_ROMS     = $f0             ; what that byte is in the free KERNAL

KERNAL_SECOND = $ff93
KERNAL_TKSA   = $ff96
KERNAL_ACPTR  = $ffa5
KERNAL_CIOUT  = $ffa8
KERNAL_UNTLK  = $ffab
KERNAL_UNLSN  = $ffae
KERNAL_LISTEN = $ffb1
KERNAL_TALK   = $ffb4

SERIAL_STATUS = $90             ; bit 7: no such device, bit 6: that was the last byte, bit 1: nothing came
SERIAL_HELD_BYTE = $95
SERIAL_SHIFTER = $a4

; A secondary address is one of these plus a channel.
SERIAL_DATA  = $60
SERIAL_CLOSE = $e0
SERIAL_OPEN  = $f0
SERIAL_FILE_CHANNEL    = 2
SERIAL_WRITE_CHANNEL   = 3
SERIAL_COMMAND_CHANNEL = 15

DISK_FIRST_ERROR = 20           ; the drive's lower status numbers are good news
DISK_NO_SYNC     = 21
DISK_FILE_OPEN   = 60           ; it was never closed
DISK_NOT_FOUND   = 62
DISK_FILE_EXISTS = 63
DISK_NOT_READY   = 74
DISK_NO_DRIVE    = 255

KERNAL_OPEN_VECTOR = $031a

; Jump if a cartridge serves the KERNAL's file calls.
; uses: X
.macro if_vectored routine
        ldx KERNAL_OPEN_VECTOR+1
        cpx #>CARTRIDGE_BANK
        jeq routine
.endmacro

.segment "ZEROPAGE"
serial_text:    .res 2

.segment "SYSTEM_BSS"
disk_device:    .res 1
serial_length:  .res 1
serial_drives_left: .res 1
disk_stale:     .res 1          ; 1 if the drive must be initialised before its next request
disk_sprites:   .res 1
disk_irq_mask:  .res 1
disk_flags:     .res 1

.segment "SYSTEM_CODE"

; Make the machine quiet enough for the bus: sprites steal cycles, and the KERNAL would take over any interrupt.
; The bus is timed by counting cycles, so a faster machine slows down. On any other, those registers do nothing.
; uses: A
.proc disk_begin
        php
        sei
        pla
        sta disk_flags
        lda VIC_SPRITES_ON
        sta disk_sprites
        lda VIC_IRQ_MASK
        sta disk_irq_mask
        lda #0
        sta VIC_SPRITES_ON
        sta VIC_IRQ_MASK
        sta U64_TURBO
        sta SUPERCPU_SLOW
        rts
.endproc

; Undo disk_begin, go back to the usual banking, and go as fast as the machine can. Every start comes here.
; out:  A and the carry as they came
.proc disk_end
        pha
        lda #BANK_PROGRAM
        sta PORT
        lda #U64_FASTEST
        sta U64_TURBO
        sta SUPERCPU_FAST
        lda disk_sprites
        sta VIC_SPRITES_ON
        lda #$0f                ; an interrupt that fell due meanwhile would now come on the wrong line
        sta VIC_IRQ_FLAGS
        lda disk_irq_mask
        sta VIC_IRQ_MASK
        sei
        lda disk_flags
        and #%100
        bne :+
        cli
:       pla
        rts
.endproc

; The routines below need the KERNAL banked in, and use A, X and Y.

; Make the drive listen.
; in:   A = secondary address
.proc serial_listen
        ldx #0
        stx SERIAL_STATUS
        if_vectored vectors_listen
        pha
        lda disk_device
        jsr KERNAL_LISTEN
        pla
        jmp KERNAL_SECOND
.endproc

; Make the drive talk. The KERNAL hangs if there is none, so send it something first.
; in:   A = secondary address
.proc serial_talk
        ldx #0
        stx SERIAL_STATUS
        if_vectored vectors_talk
        pha
        lda disk_device
        jsr KERNAL_TALK
        pla
        jmp KERNAL_TKSA
.endproc

; Count a byte, and call disk_progress for every 256.
; uses: A, X, Y
.proc serial_count
        dec serial_bytes
        beq disk_progress
        rts
.endproc

; A block has come or gone. The interface, once it is there, shows that.
; uses: A, X, Y
.proc disk_progress
        jmp done                ; patched by start_interrupt
done:   rts
.endproc

serial_bytes:   .byte 0

; Take a byte from the talker.
; out:  A = the byte
.proc serial_get
        jsr serial_count
        if_vectored KERNAL_CHRIN
        jmp KERNAL_ACPTR
.endproc

; Release the talker.
.proc serial_untalk
        if_vectored KERNAL_CLRCHN
        jmp KERNAL_UNTLK
.endproc

; Send a byte to the listener. The KERNAL holds each byte back until the next call, to mark the last one; Open ROMs
; holds it in one place and then sends it from another, which on other KERNALs is only scratch.
; in:   A = the byte
.proc serial_put
        pha
        jsr serial_count
        pla
        if_vectored KERNAL_CHROUT
        ldx SERIAL_HELD_BYTE
        stx SERIAL_SHIFTER
        jmp KERNAL_CIOUT
.endproc

; Close the channel on which files are read.
.proc serial_close
        lda #SERIAL_CLOSE + SERIAL_FILE_CHANNEL
.endproc                        ; falls through

; in:   A = SERIAL_CLOSE + a channel
.proc serial_close_channel
        if_vectored vectors_close
        jsr serial_listen
.endproc                        ; falls through

; Send the byte held back, and release the listener.
.proc serial_unlisten
        if_vectored KERNAL_CLRCHN
        ldx SERIAL_HELD_BYTE
        stx SERIAL_SHIFTER
        jmp KERNAL_UNLSN
.endproc

; Choose the text for serial_send.
; in:   A = its length, X/Y = its address
.proc serial_set_text
        sta serial_length
        stx serial_text
        sty serial_text+1
        rts
.endproc

; Send a file name or a command.
; in:   A = secondary address
; out:  carry set if no drive took it
.proc serial_send
        if_vectored vectors_send
listen: jsr serial_listen
        ldx #40                 ; time for the other devices to let go
:       dex
        bne :-
        lda KERNAL_REVISION     ; Open ROMs waits for ever if only some other device is on the bus
        cmp #OPEN_ROMS
        bne :+
        lda CIA2_PORT_A               ; a listener holds DATA low
        and #$80
        ora SERIAL_STATUS
        sta SERIAL_STATUS
:       ldy #0
@next:  bit SERIAL_STATUS
        bmi @done
        tya
        pha
        lda (serial_text),y
        jsr serial_put
        pla
        tay
        iny
        cpy serial_length
        bne @next
@done:  jsr serial_unlisten
        lda SERIAL_STATUS
        asl
        rts
.endproc

; Open the file channel on a name.
; in:   A = length of the name, X/Y = its address
; out:  as serial_status
.proc serial_open
        jsr serial_set_text
        lda #SERIAL_OPEN + SERIAL_FILE_CHANNEL
        bne serial_request
.endproc

; Send a command.
; in:   A = its length, X/Y = its address
; out:  as serial_status
.proc serial_command
        jsr serial_set_text
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
.endproc                        ; falls through

; Send the text, and ask how that went. No drive has loaded the cartridge, so that tries each of 8 to 11.
; in:   A = secondary address
; out:  as serial_status
.proc serial_request
        pha
        jsr serial_refresh
        pla
        sta again+1
        ldx #0
        stx fast_installed      ; the drive may need its buffers
        ldx #4
        stx serial_drives_left
again:  lda #0                  ; patched above
        jsr serial_send
        bcc serial_status
        bit stream_source
        bpl none
        lda disk_device
        adc #0                  ; the carry is set
        and #%1011
        sta disk_device
        dec serial_drives_left
        bne again
none:   lda #DISK_NO_DRIVE
        sec
        rts
.endproc

; If the drive is stale, initialise it, keeping the text. The fast loader may have overwritten a 1541's map of free
; blocks, and a Pi1541 repeats an error until it gets a command.
.proc serial_refresh
        lsr disk_stale
        bcc done
        lda serial_length
        pha
        lda serial_text
        pha
        lda serial_text+1
        pha
        lda #2
        ldx #<initialise
        ldy #>initialise
        jsr serial_command
        pla
        tay
        pla
        tax
        pla
        jmp serial_set_text
done:   rts
initialise:
        .byte "I0"
.endproc

; Read the drive's status line.
; out:  A = its number, carry set if that is an error
.proc serial_status
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr serial_talk
        jsr serial_get
        and #$0f
        sta serial_length
        asl
        asl
        adc serial_length
        asl
        sta serial_length
        jsr serial_get
        and #$0f
        clc
        adc serial_length
        ldx SERIAL_STATUS
        beq :+
        lda #DISK_NO_DRIVE
:       pha
@rest:  lda SERIAL_STATUS
        bne @done
        jsr serial_get
        cmp #13
        bne @rest
@done:  jsr serial_untalk
        pla
        cmp #DISK_NO_SYNC + 1
        bcc :+
        cmp #DISK_NOT_READY     ; with no disk, initialising would only knock the head
        bcs :+
        ldx #1
        stx disk_stale
:       cmp #DISK_FIRST_ERROR
        rts
.endproc

.include "vectors.s"
