; What is particular to the EasyFlash cartridge: 64 banks of 16 KB, which hold code as well as files.
; It stays switched on; banking.s says what it hides.

CARTRIDGE_END = $c000
.import __BITMAP_START__
MAIN_END      = __BITMAP_START__        ; of what start-up copies
EASYFLASH_OFF = 4
EASYFLASH_16K = 7
DRIVE_START_TICKS = 58          ; 1.5 s after a reset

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

; Load one of the program's files: copy its pages, or unpack it.
; in:   stream_file, load_address
; out:  carry set on failure
; uses: A, X, Y
.proc file_fetch
        jsr cartridge_open
        beq packed
        tay
        ldx load_address
        lda load_address+1
        jsr copy_to
copy:   jsr cartridge_block
        inc cartridge_block::to+2
        dey
        bne copy
        ldx #<stream_buffer
        lda #>stream_buffer
        jsr copy_to
        clc
        bcc rom_show_program    ; always
packed: ldx load_address
        ldy load_address+1
        jsr stream_load
        jmp rom_show_program

copy_to:
        stx cartridge_block::to+1
        sta cartridge_block::to+2
        rts
.endproc
