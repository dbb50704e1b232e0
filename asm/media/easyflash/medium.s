; What is particular to the EasyFlash cartridge: 64 banks of 16 KB, which hold code as well as files.
;
; The cartridge is switched off except between rom_in and rom_out, since in its 16 KB mode even BANK_KERNAL would show
; it at $A000. While it is in, so is the KERNAL, and RAM is hidden at $8000-$BFFF and from $E000 on.

CARTRIDGE_END = $c000
EASYFLASH_OFF = 4
EASYFLASH_16K = 7
ENGINE_BANK   = 0
DRIVE_START_TICKS = 45          ; 1.5 s after a reset

; An overlay is stored as it is, without the zeros at its end. By overlay number, in the table of files:
STORED_PAGES = CARTRIDGE_START + $100 + 100
ZEROED_PAGES = CARTRIDGE_START + $180 + 100

.include "arena.s"
.include "reset.s"

.segment "BOOT_CODE"

; The last step of a start from the cartridge.
.proc cartridge_booted
        lda #<rom_interrupt
        sta KERNAL_IRQ_VECTOR
        lda #>rom_interrupt
        sta KERNAL_IRQ_VECTOR+1
        jsr rom_out
        jmp boot_finish
.endproc

.segment "SYSTEM_BSS"
rom_bank:       .res 1          ; the bank that rom_in shows

.segment "SYSTEM_CODE"

; Show rom_bank at $8000-$BFFF. The caller must lie below that, or at $C000-$CFFF.
; uses: A
.proc rom_in
        lda #BANK_ROMS
        sta PORT
        lda #EASYFLASH_16K
        sta EASYFLASH_MODE
        lda rom_bank
.endproc                        ; falls through

; Choose the bank, while the cartridge is in.
; in:   A = the bank
; uses: nothing
.proc rom_select
        sta rom_bank
        sta CARTRIDGE_BANK
        rts
.endproc

; Switch the cartridge off, and go back to the usual banking.
; out:  the carry as it came
; uses: A
.proc rom_out
        lda #BANK_IO
        sta PORT
        lda #EASYFLASH_OFF
        sta EASYFLASH_MODE
        rts
.endproc

; The KERNAL brings an interrupt here, with A, X and Y pushed. Hide the ROMs, and let the usual handler have it.
.proc rom_interrupt
        lda PORT
        pha
        lda #BANK_IO
        sta PORT
        lda #>back
        pha
        lda #<back
        pha
        php
        jmp (IRQ_VECTOR)
back:   pla
        sta PORT
        pla
        tay
        pla
        tax
        pla
        rti
.endproc

; Load one of the program's files. Data files are packed as on the disk, to leave the ROM to the nets.
; in:   stream_file, load_address
; out:  carry set on failure
; uses: A, X, Y
.proc file_fetch
        jsr rom_in
        ldx stream_file
        cpx #OVERLAY_COUNT + 1
        bcs packed
        jsr copy_overlay
        clc
        bcc rom_out             ; always
packed: ldx load_address
        ldy load_address+1
        jsr stream_load
        jmp rom_out
.endproc

; Copy an overlay into its room, and zero its variables.
; in:   stream_file, load_address; the cartridge is in
; uses: A, X, Y
.proc copy_overlay
        jsr cartridge_open
        lda ZEROED_PAGES,x
        pha
        ldy STORED_PAGES,x
        ldx load_address
        stx cartridge_block::to+1
        stx zero+1
        ldx load_address+1
        stx cartridge_block::to+2
copy:   jsr cartridge_block
        inc cartridge_block::to+2
        dey
        bne copy
        lda cartridge_block::to+2
        sta zero+2
        lda #<stream_buffer
        sta cartridge_block::to+1
        lda #>stream_buffer
        sta cartridge_block::to+2
        pla
        beq done
        tay
        txa
zero:   sta $ff00,x             ; patched
        inx
        bne zero
        inc zero+2
        dey
        bne zero
done:   rts
.endproc

; The engine's job runs from ROM.
job_memory_in  = rom_in
job_memory_out = rom_out
