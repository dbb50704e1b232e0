; What is particular to the EasyFlash cartridge: 64 banks of 16 KB, which hold code as well as files.
; It stays switched on; banking.s says what it hides.

CARTRIDGE_END = $c000
.import __BITMAP_START__
MAIN_END      = __BITMAP_START__        ; of what start-up copies
EASYFLASH_OFF = 4
EASYFLASH_16K = 7
DRIVE_START_TICKS = 45          ; 1.5 s after a reset

; An overlay is stored as it is, without the zeros at its end. By overlay number, in the table of files:
STORED_PAGES = CARTRIDGE_START + $100 + 100
ZEROED_PAGES = CARTRIDGE_START + $180 + 100

.include "arena.s"
.include "reset.s"

.segment "BOOT_CODE"

; The last step of a start from the cartridge.
.proc cartridge_booted
        lda #<program_interrupt
        sta KERNAL_IRQ_VECTOR
        lda #>program_interrupt
        sta KERNAL_IRQ_VECTOR+1
        jsr rom_show_program
        jmp boot_finish
.endproc

.segment "SYSTEM_BSS"
job_bank:       .res 1          ; the bank in which the engine's job goes on

.segment "SYSTEM_CODE"

; Show the bank that the engine's job needs.
; uses: A
.proc job_memory_in
        lda job_bank
        jmp rom_select
.endproc

; uses: A
.proc job_memory_out
        lda cartridge_bank
        sta job_bank
.endproc                        ; falls through

; Go back to the usual banking.
; out:  the carry as it came
; uses: A
.proc rom_show_program
        lda #BANK_PROGRAM
        sta PORT
        lda #PROGRAM_BANK
.endproc                        ; falls through

; Choose the bank. The caller must be in RAM.
; in:   A = the bank
; uses: nothing
.proc rom_select
        sta cartridge_bank      ; first, since an interrupt ends by showing this bank
        sta CARTRIDGE_BANK
        rts
.endproc

; Load one of the program's files. Data files are packed as on the disk, to leave the ROM to the nets.
; in:   stream_file, load_address
; out:  carry set on failure
; uses: A, X, Y
.proc file_fetch
        ldx stream_file
        cpx #OVERLAY_COUNT + 1
        bcs packed
        jsr copy_overlay
        clc
        bcc rom_show_program    ; always
packed: ldx load_address
        ldy load_address+1
        jsr stream_load
        jmp rom_show_program
.endproc

; Copy an overlay into its room, and zero its variables.
; in:   X = stream_file, load_address
; uses: A, X, Y
.proc copy_overlay
        lda #0
        jsr rom_select
        lda ZEROED_PAGES,x
        pha
        ldy STORED_PAGES,x
        jsr cartridge_open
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
