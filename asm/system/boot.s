; What every start does. The boot code lies in the engine's scratch room, which is free until the first game, and
; carries the system's resident code with it.

.segment "SYSTEM_BSS"
system_ntsc:    .res 1          ; 0 on PAL, 1 on NTSC

.segment "SYSTEM_CODE"

; RESTORE does nothing.
system_nmi:
        rti

.segment "BOOT_CODE"

; Hand the machine to the interface, with the video chip on bank 3 and the screen blank.
.proc boot_finish
        sei
        lda #BANK_PROGRAM
        sta PORT
        lda #$0b
        sta VIC_CONTROL
        lda CIA2_PORT_A
        and #%11111100
        sta CIA2_PORT_A
        ldx system_ntsc
        lda boot_tick_low,x
        sta CIA2_TIMER_A
        lda boot_tick_high,x
        sta CIA2_TIMER_A+1
        lda #TIMER_COUNTS_CYCLES
        sta CIA2_CONTROL_A
        ldx #$ff
        stx CIA2_TIMER_B
        stx CIA2_TIMER_B+1
        lda #TIMER_COUNTS_A
        sta CIA2_CONTROL_B
        txs
        lda #<system_nmi        ; the main part may have covered the vector
        sta NMI_VECTOR
        lda #>system_nmi
        sta NMI_VECTOR+1
        inx
        stx $c6                 ; forget keys typed while loading
        jmp program_start
.endproc

; For the players' clocks, timer A runs out CLOCK_RATE times a second, and timer B counts that.
CLOCK_RATE = 16
.define TICK_CYCLES 985248 / CLOCK_RATE - 1, 1022727 / CLOCK_RATE - 1
boot_tick_low:  .lobytes TICK_CYCLES
boot_tick_high: .hibytes TICK_CYCLES

; Filled in by the build.
boot_facts:
boot_stamp:     .res 2
boot_blocks:    .res 1          ; the length of file 0
boot_late_blocks: .res 1

; Silence the interrupts, put the system's code in its room, and clear its variables and zero page.
; uses: A, X, Y
.proc boot_machine
        sei
        cld
        lda #BANK_KERNAL
        sta PORT
        lda #<system_nmi
        ldx #>system_nmi
        sta NMI_VECTOR
        stx NMI_VECTOR+1
        lda #$7f
        sta CIA1_INTERRUPTS
        lda CIA1_INTERRUPTS
        lda #0
        sta VIC_IRQ_MASK
        sta VIC_SPRITES_ON
        ldx #$90 - 2
:       sta PORT,x
        dex
        bne :-

        ldy #>(__SYSTEM_LAST__ - __SYSTEM_START__ + 255)
@clear: sta __SYSTEM_START__,x  ; the page is patched below
        inx
        bne @clear
        inc @clear+2
        dey
        bne @clear
@copy:  lda __SYSTEM_CODE_LOAD__,x      ; both pages are patched below
@store: sta __SYSTEM_START__,x
        inx
        bne :+
        inc @copy+2
        inc @store+2
        iny
:       cpx #<__SYSTEM_CODE_SIZE__
        bne @copy
        cpy #>__SYSTEM_CODE_SIZE__
        bne @copy

        lda #<system_nmi        ; the KERNAL's vector, for when it is banked in
        sta KERNAL_NMI_VECTOR
        lda #>system_nmi
        sta KERNAL_NMI_VECTOR+1
        lda boot_stamp
        sta stream_stamp
        lda boot_stamp+1
        sta stream_stamp+1
        lda $ba                 ; the drive that loaded us
        cmp #8
        bcs :+
        lda #8
:       sta disk_device

:       bit VIC_CONTROL         ; PAL's last raster line is 311, NTSC's is 261 or 262
        bpl :-
@line:  lda VIC_RASTER
        bit VIC_CONTROL
        bpl @top
        tax
        jmp @line
@top:   cpx #<280
        bcs :+
        inc system_ntsc
:       rts
.endproc

.assert __BOOT_LAST__ - __BOOT_START__ <= BOOT_PAGES * 256, error, "the boot room outgrows BOOT_PAGES"
