; A drive that is not on the bus. Kung Fu Flash serves a disk image only to the KERNAL's file calls, whose vectors it
; points at its RAM in the cartridge's I/O page. These routines stand in for those of serial.s, with the same inputs.
; The logical file of a channel is SERIAL_DATA plus that channel.

KERNAL_SETLFS = $ffba
KERNAL_SETNAM = $ffbd
KERNAL_OPEN   = $ffc0
KERNAL_CLOSE  = $ffc3
KERNAL_CHKIN  = $ffc6
KERNAL_CHKOUT = $ffc9
KERNAL_CLRCHN = $ffcc
KERNAL_CHRIN  = $ffcf
KERNAL_CHROUT = $ffd2

.segment "SYSTEM_CODE"

; As serial_listen.
.proc vectors_listen
        tax
        jsr KERNAL_CHKOUT
        ror SERIAL_STATUS       ; a failure reads as "no such device"
        rts
.endproc

; As serial_talk.
.proc vectors_talk
        tax
        jsr KERNAL_CHKIN
        ror SERIAL_STATUS
        rts
.endproc

; As serial_close_channel.
.proc vectors_close
        eor #SERIAL_CLOSE ^ SERIAL_DATA
        jmp KERNAL_CLOSE
.endproc

; As serial_send. The command channel is never closed, as that would close every file, so opening it again just fails.
.proc vectors_send
        pha
        lda #0
        ldy #SERIAL_COMMAND_CHANNEL
        jsr open
        pla
        cmp #SERIAL_OPEN
        jcc serial_send::listen
        and #15
        tay
        lda serial_length
open:   pha
        tya
        ora #SERIAL_DATA
        ldx disk_device
        jsr KERNAL_SETLFS
        pla
        ldx serial_text
        ldy serial_text+1
        jsr KERNAL_SETNAM
        jmp KERNAL_OPEN
.endproc
