; How this medium's program banks its memory. It runs from RAM, and only the I/O chips hide any.

BANK_PROGRAM = BANK_IO          ; how the program runs
BANK_KERNAL  = $36              ; and while it calls the KERNAL

; Between these two, the screen and the glyphs can be read. They may change N and Z.
.macro video_in
.endmacro

.macro video_out
.endmacro

; For the interrupt: call resident code, whichever bank of the cartridge was chosen.
.macro call_in_program_bank routine
        jsr routine
.endmacro

; While a cartridge copies the main part: step unpack_to to its next page, and branch unless there is none.
.macro next_main_page again
        inc unpack_to+1
        bne again
.endmacro
