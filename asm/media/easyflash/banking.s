; How this medium's program banks its memory. The rules and the interface run from one bank of the cartridge, so the
; ROMs are normally in. They hide the arena, at $8000-$BFFF, and the RAM from $E000 on, though writes reach both.

BANK_PROGRAM = BANK_ROMS        ; how the program runs
BANK_KERNAL  = BANK_ROMS        ; and while it calls the KERNAL

ENGINE_BANK  = 0
PROGRAM_BANK = 1

; Between these two all memory is RAM, so they serve only code in RAM. One more than BANK_ROMS clears the port's three
; banking bits. They change N and Z.
.macro video_in
        inc PORT
.endmacro

.macro video_out
        dec PORT
.endmacro

; For the interrupt: call resident code, whichever bank of the cartridge was chosen.
.macro call_in_program_bank routine
        lda #PROGRAM_BANK
        sta CARTRIDGE_BANK
        jsr routine
        lda cartridge_bank
        sta CARTRIDGE_BANK
.endmacro

; While the cartridge copies the main part: step unpack_to to its next page, and branch unless there is none. The
; arena and the bitmap are not stored.
.macro next_main_page again
        ldx unpack_to+1
        inx
        cpx #>CARTRIDGE_START
        bne :+
        ldx #>CARTRIDGE_END
:       stx unpack_to+1
        cpx #>MAIN_END
        bne again
.endmacro
