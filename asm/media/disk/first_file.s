; The disk's first file. The KERNAL loads only 400 bytes a second, so this does no more than choose a loader and fetch
; the boot room with it.

KERNAL_SETMSG = $ff90
KERNAL_LOAD   = $ffd5
KERNAL_DEVICE = $ba

first_buffer = __BOOT_START__ + $1000

.segment "FIRST_CODE"

        .word :+, 64            ; 64 SYS 2061
        .byte $9e, "2061", 0
:       .word 0

; Load the boot code, with the fast loader if the drive can run it, and start it.
.proc first_file
        .assert * = 2061, error, "the line of BASIC must call this"
        lda #8
        cmp KERNAL_DEVICE       ; the drive that loaded us, if any did
        bcc :+
        sta KERNAL_DEVICE
:       lda U64_TURBO
        pha
        lda #0
        sta U64_TURBO
        sta SUPERCPU_SLOW
        jsr first_choose_loader
        bcs slowly
        dec source+1
        jsr first_load_fast
        bcc loaded
slowly: lda #$c0                ; let the KERNAL say what it does, and what goes wrong
        jsr KERNAL_SETMSG
        ldx KERNAL_DEVICE
        ldy #1
        tya
        jsr KERNAL_SETLFS
        lda #first_name_end - first_name
        ldx #<first_name
        ldy #>first_name
        jsr KERNAL_SETNAM
        lda #0
        jsr KERNAL_LOAD
loaded: pla
        sta U64_TURBO
        sta SUPERCPU_FAST
source: lda #0                  ; patched above
        jcc boot
        rts
.endproc

; Take the fast loader only if the processor runs at its usual speed, the drive proves to be a 1541 by running a
; little code, and SPACE is not held. Reading the drive's ROM is not proof: an SD2IEC imitates that.
; out:  carry set if not; otherwise the drive has its half
; uses: A, X, Y
.proc first_choose_loader
        if_vectored refuse
        sei
        lda #100
:       cmp VIC_RASTER
        bne :-
        ldx #0
:       dex                     ; 20 raster lines
        bne :-
        lda VIC_RASTER
        cmp #100 + 19
        bcc refuse
        jsr first_ask
        cmp #'4'
        bne refuse
        jsr first_tell
        jsr first_ask
        cmp #FIRST_PROOF
        bne refuse
:       jsr first_byte
        beq :+
        jsr KERNAL_CHROUT
        jmp :-
:       jsr first_ask           ; it answers once it has loaded
        sei
        lda #$7f                ; the row of SPACE
        sta CIA1_PORT_A
        lda CIA1_PORT_B
        and #$10
        clc
        bne done
refuse: sec
done:   rts
.endproc

; Load the boot room, whose file begins with its address as the KERNAL wants it.
; out:  carry set on failure
; uses: A, X, Y
.proc first_load_fast
        lda #<nothing           ; an NMI that is never acknowledged keeps RESTORE from making another
        sta KERNAL_NMI_VECTOR
        lda #>nothing
        sta KERNAL_NMI_VECTOR+1
        lda #0
        sta VIC_SPRITES_ON
        sta CIA2_TIMER_A+1
        lda #$81
        sta CIA2_INTERRUPTS
        lda #$11
        sta CIA2_CONTROL_A
        jsr first_tell
        sei
        fast_await_answer
        bcs done
sector: fast_receive first_buffer
copy:   lda first_buffer+2,x
store:  sta __BOOT_START__-2,x  ; patched below
        inx
        bne copy
        lda store+1
        sec
        sbc #2
        sta store+1
        bcc :+
        inc store+2
:       lda first_buffer        ; the link: 255 for a failure, and from a drive that was switched off
        asl
        bcs done
        bne sector
done:   rts
nothing:
        rti
.endproc

; Send the next command, and read a byte of the answer.
; out:  A = the byte, or 0 if there is no drive
; uses: X, Y
.proc first_ask
        jsr first_tell
        lda #0
        bit SERIAL_STATUS
        bmi done
        lda KERNAL_DEVICE
        jsr KERNAL_TALK
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr KERNAL_TKSA
        jsr KERNAL_ACPTR
        pha
        jsr KERNAL_UNTLK
        pla
done:   rts
.endproc

; Send the next command. serial_put explains the byte that is copied.
; uses: A, X, Y
.proc first_tell
        lda #0
        sta SERIAL_STATUS
        lda KERNAL_DEVICE
        jsr KERNAL_LISTEN
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr KERNAL_SECOND
        jsr first_byte
        sta left
next:   lda SERIAL_HELD_BYTE
        sta SERIAL_SHIFTER
        dec left
        bmi done
        jsr first_byte
        jsr KERNAL_CIOUT
        jmp next
done:   jmp KERNAL_UNLSN
left:   .byte 0
.endproc

; out:  A = the next byte of first_script, with its flags
; uses: X
.proc first_byte
place:  ldx #0                  ; patched below
        inc place+1
        lda first_script,x
        rts
.endproc

FIRST_PROOF_CELL = $0500
FIRST_PROOF = $5a

; What is sent and printed, in that order. Each command is behind its length.
first_script:
        .byte 5, "M-R"
        .word $e5c6             ; the third digit of "1541" in the start-up message
        .byte 15, "M-E"
        .word $0205
        lda $f8a0 + %01111      ; the tables that the loader needs are in their places: this is $50
        ora $f8c0 + %11010      ; and this $0a
        sta FIRST_PROOF_CELL
        rts
        .byte 5, "M-R"
        .word FIRST_PROOF_CELL
        .byte "IF THIS STOPS: HOLD SPACE AFTER RUN", 0
        .byte 3, "&MG"
        .byte FAST_NAME_OFFSET + first_name_end - first_name + 2
        fast_command_bytes
first_name:
        .byte "MG.99"
first_name_end:
        .byte FAST_NAME_END, 0
