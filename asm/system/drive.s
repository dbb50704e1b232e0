; The fast loader's half inside the 1541. It finds a file in the directory, and sends its sectors.
;
; The build makes this the disk's file "&MG". The command of the same name has the drive load it by itself, so it
; costs the C64 neither memory nor a slow upload. It stays in the drive until some other file is opened.
;
; Each byte is sent by the clock, so that the C64 needs no ATN and other drives may stay on the bus. The C64 pulls CLK
; for 10 cycles. The drive notices within 7, and 6 later starts to put out two bits at a time, lowest first, on CLK and
; DATA, 13 cycles apart. The C64 reads them 17 cycles after its pull and then every 13, which suits both PAL and NTSC
; with about two cycles to spare on either side. It must leave 89 microseconds from one pull to the next.
; Between sectors the drive holds CLK low, and the C64 can stop it by holding DATA low.
;
; The disk is read directly: the DOS needs several sectors' time to start a job and decode.

.scope drive

BUS       = $1800               ; bit 1 pulls DATA, bit 2 reads CLK, bit 3 pulls CLK, bits 5 and 6 are the drive's number
MECHANISM = $1c00               ; bits 0 and 1 step, 2 motor, 3 light, 5 and 6 bit rate, 7 is low during a sync mark
HEAD      = $1c01               ; the overflow flag is set when a byte is ready
CONTROL   = $1c0c
PULL_DATA = 2
PULL_CLK  = 8

GCR_HIGH = $f8a0                ; the ROM's tables from five bits on the disk to four
GCR_LOW  = $f8c0
DOS_ZONE = $f24b                ; track in A to X = 3 for the outermost zone, down to 0

DOS_STATE        = $20
DOS_TRACK        = $22          ; where the head is
DOS_ACTIVE_DRIVE = $3e
DOS_MOTOR_TIMER  = $48
DOS_COMMAND      = $0200

track  = $06                    ; the headers of jobs 0 to 2, which are idle
sector = $07
tries  = $08
nibble = $09
spare  = $0a
stack  = $0b
index  = nibble                 ; while sending
idle   = spare                  ; the most that BUS reads while CLK is high
tail   = $86                    ; 4 bytes of the DOS's scratch

; On the disk a sector is 65 groups of five bytes, which stand for a mark, 256 bytes of data, a checksum and two
; zeros. Four bytes of each group are kept where their decoded form will be, and the fifth in another page.
fifths = $0500 - 3               ; indexed by 4 times the group, plus 3
data   = $0600
groups = data - 1
LAST_GROUP = 252

.segment "DRIVE_CODE"

        rts                     ; the DOS calls a file that it has loaded
version:
        .byte ::FAST_VERSION

; A nibble as BUS wants it: bits 3 and 1 pull the lines for its low pair, and bits 2 and 0 do so after a shift.
wires:  .repeat 16, value
        .byte (~value & 1) << 3 | (~value & 2) | (~value & 4) | (~value & 8) >> 3
        .endrepeat

; Send the 256 bytes at data. Each store to BUS in the loop is timed.
; uses: A, X, Y
.proc send
        lda BUS
        lsr
        bcc :+
        jmp finish              ; the C64 holds DATA low: it wants no more
:       asl
        and #%01100000
        ora #%00000011
        sta idle
        ldy #0
        sty index
        lda data
        and #15
        tax
        sty BUS
byte:   lda data,y
        lsr
        lsr
        lsr
        lsr
        tay
        lda wires,x
        ldx idle
:       cpx BUS
        bcs :-
        sta BUS
        asl
        and #15
        inc index
        sta BUS
        lda wires,y
        ldy index
        nop
        sta BUS
        asl
        and #15
        bit index
        nop
        sta BUS
        lda data,y
        and #15
        tax
        lda #0
        sta BUS
        tya
        bne byte
        lda #PULL_CLK
        sta BUS
        rts
        .assert >wires = >*, error, "a branch or an index across pages would make the drive late"
.endproc

; Send the file whose name ends the command or, for an empty name, the one at the track and sector behind that.
; The last sector has 0 as its link, and a failure has 255.
.proc serve
        sei
        tsx
        stx stack
        lda #PULL_CLK
        sta BUS
        jsr start_motor
        ldx DOS_COMMAND + ::FAST_NAME_OFFSET + 1
        ldy DOS_COMMAND + ::FAST_NAME_OFFSET + 2
        lda DOS_COMMAND + ::FAST_NAME_OFFSET
        beq next
        ldx #::FAST_DIRECTORY_TRACK
        ldy #1
directory:
        jsr read_sector
        lda #0
entry:  pha
        tax
        lda data+2,x
        bpl other               ; deleted, or never closed
        ldy #0
letter: lda DOS_COMMAND + ::FAST_NAME_OFFSET,y
        beq found
        cmp data+5,x
        bne other
        inx
        iny
        bne letter              ; always
found:  pla
        tay
        ldx data+3,y
        lda data+4,y
        tay
next:   jsr read_sector
deliver:
        jsr send
        ldy data+1
        ldx data
        beq done
        bpl next
done:   jmp finish

other:  pla
        clc
        adc #32
        bne entry
        ldy data+1
        ldx data
        bne directory
fail:   lda #255
        sta data
        bne deliver
.endproc

; in:   X = track, Y = sector
.proc read_sector
        stx track
        sty sector
        dex
        cpx #35
        bcs serve::fail
        jsr seek
        lda #0                  ; 256 marks are six turns of the disk
        sta tries
again:  dec tries
        beq serve::fail
        ldx #LAST_GROUP
        jsr read_groups
        ldx #LAST_GROUP
        jsr decode_groups
        lda groups+LAST_GROUP
        eor #8                  ; the mark of a header
        bne again
        tax
        lda groups+LAST_GROUP+2
        cmp sector
        bne again
        lda groups+LAST_GROUP+3
        cmp track
        bne again

        jsr read_groups
:       bvc :-
        clv
        lda HEAD
        sta tail,x
        inx
        cpx #3
        bne :-
        ldx #0
        jsr decode_groups
        jsr swap_tail
        ldx #LAST_GROUP
        jsr decode_groups
        jsr swap_tail
        lda tail
        sta data+255
        lda tail+1
        ldx #0
:       eor data,x
        inx
        bne :-
        tax
        bne again
        lda groups
        cmp #7                  ; the mark of data
        bne again
        rts
.endproc

; Turn aaaaabbb bbcccccd ddddeeee efffffgg ggghhhhh into four bytes, group after group.
; in:   X = 4 times the first group
.proc decode_groups
        lda groups,x
        lsr
        lsr
        lsr
        tay
        lda GCR_HIGH,y
        sta nibble
        lda groups+1,x
        asl
        sta spare
        lda groups,x
        rol
        asl spare
        rol
        and #31
        tay
        lda GCR_LOW,y
        ora nibble
        sta groups,x

        lda groups+1,x
        lsr
        and #31
        tay
        lda GCR_HIGH,y
        sta nibble
        lda groups+2,x
        ror
        lsr
        lsr
        lsr
        tay
        lda GCR_LOW,y
        ora nibble
        sta groups+1,x

        lda groups+3,x
        asl
        lda groups+2,x
        rol
        and #31
        tay
        lda GCR_HIGH,y
        sta nibble
        lda groups+3,x
        lsr
        lsr
        and #31
        tay
        lda GCR_LOW,y
        ora nibble
        sta groups+2,x

        lda groups+3,x
        lsr
        sta spare
        lda fifths+3,x
        ror
        lsr spare
        ror
        lsr
        lsr
        lsr
        tay
        lda GCR_HIGH,y
        sta nibble
        lda fifths+3,x
        and #31
        tay
        lda GCR_LOW,y
        ora nibble
        sta groups+3,x
        inx
        inx
        inx
        inx
        beq :+
        jmp decode_groups
:       rts
.endproc

; Go back to the drive's DOS, from any depth.
.proc finish
        ldx stack
        txs
        jmp stop_motor
.endproc

bit_rates:
        .byte $00, $20, $40, $60

; The DOS loads a file through the buffers above DRIVE_CODE, so the rest must lie in the free part of the stack's page.
; Reading a sector overwrites the end of that page, but by then the DOS has read the file's last sector.
.segment "DRIVE_LOW_CODE"

; Wait for a sync mark, and read the groups behind it.
; in:   X = 4 times the first group
; out:  X = 0
.proc read_groups
        ldy #0
        sty spare
wait:   bit MECHANISM
        bpl found
        dey
        bne wait
        dec spare
        bne wait
        jmp serve::fail         ; no disk
found:  lda HEAD
        clv
group:  ldy #4
:       bvc :-
        clv
        lda HEAD
        sta groups,x
        inx
        dey
        bne :-
        dex
:       bvc :-
        clv
        lda HEAD
        sta fifths,x
        inx
        bne group
        rts
.endproc

; Exchange the 65th group with the one before it, where it can be decoded.
.proc swap_tail
        ldx #3
:       lda groups+LAST_GROUP,x
        ldy tail,x
        sta tail,x
        tya
        sta groups+LAST_GROUP,x
        dex
        bpl :-
        rts
.endproc

; Move the head to the track, and choose its bit rate.
.proc seek
step:   lda #1
        ldx track
        cpx DOS_TRACK
        beq there
        inc DOS_TRACK
        bcs :+
        dec DOS_TRACK
        dec DOS_TRACK
        lda #3
:       sta spare
        jsr half_step
        jsr half_step
        beq step
there:  txa
        jsr DOS_ZONE
        lda MECHANISM
        and #%10011111
        ora bit_rates,x
        sta MECHANISM
        rts
.endproc

; in:   spare = 1 inwards, 3 outwards
.proc half_step
        lda MECHANISM
        clc
        adc spare
        eor MECHANISM
        and #3
        eor MECHANISM
        sta MECHANISM
        ldx #4
.endproc                        ; falls through

; in:   X = time, in units of 1.3 ms
; out:  X = 0 and the zero flag set
.proc pause
        ldy #0
:       dey
        bne :-
        dex
        bne :-
        rts
.endproc

; Turn the motor on, and wait if it was off.
.proc start_motor
        lda #$ee                ; bytes from the head set the overflow flag
        sta CONTROL
        lda MECHANISM
        tax
        ora #%1100
        sta MECHANISM
        txa
        and #%100
        tax
        beq pause               ; a third of a second, to come up to speed
        rts
.endproc

; Return to the DOS, which lets the motor run on for some seconds.
.proc stop_motor
        ldx #1
        jsr pause               ; the C64 looks for CLK after every sector
        stx BUS
        stx DOS_ACTIVE_DRIVE
        dex
        stx DOS_MOTOR_TIMER
        lda #$30
        sta DOS_STATE
        lda #$ec
        sta CONTROL
        cli
        rts
.endproc

.endscope
