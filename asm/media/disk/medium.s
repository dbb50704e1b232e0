; What is particular to the disk, and to the Magic Desk cartridge that carries the same program.
; That has banks of 8 KB, and is visible only with BANK_ROMS, so it is never switched off.

CARTRIDGE_END = $a000
DRIVE_START_TICKS = 12          ; 1.5 s after a reset: no tick passes while the title is unpacked

cartridge_booted = boot_finish

.import ENGINE_START, VIDEO
LATE_START = ENGINE_START       ; see late.s
LATE_FILE  = 98
VIDEO_START = VIDEO             ; for the build

.segment "SYSTEM_BSS"
late_missing:   .res 1          ; 1 until the late part has come, and while the arena has its room

.include "arena.s"
.include "first_file.s"
.include "start.s"

.segment "SYSTEM_CODE"

; Try once to load one of the program's files.
; in:   stream_file, load_address
; out:  carry set on failure
; uses: A, X, Y
.proc file_fetch
        jsr disk_begin
        ldx load_address
        ldy load_address+1
        jsr stream_load
        jmp disk_end
.endproc

; Bank in what the engine's job needs: the nets lie under the I/O chips.
; uses: A
.proc job_memory_in
        lda #BANK_RAM
        sta PORT
        rts
.endproc

; uses: A
.proc job_memory_out
        lda #BANK_IO
        sta PORT
        rts
.endproc
