; Reading the EasyFlash's files. A file is a list of pages, which may lie in any bank and belong to several files:
; build/media/flash_pages.py lays them out. The directory has the address of each file's list, and then the lists. A list
; is the number of pages, or 0 if the file is packed, and then the bank and the high address of each.

DIRECTORY_BANK  = 9
DIRECTORY_LOWS  = CARTRIDGE_START       ; by file number
DIRECTORY_HIGHS = CARTRIDGE_START + $80

.segment "SYSTEM_CODE"

; Copy the next page to the stream's buffer.
; out:  X = 0
; uses: A
.proc cartridge_block
        jsr cartridge_list_byte
        tax
        jsr cartridge_list_byte
        sta from+2
        txa
        jsr rom_select
        ldx #0
from:   lda CARTRIDGE_START,x   ; the page is patched above
to:     sta stream_buffer,x     ; patched for a file that is not packed
        inx
        bne from
        rts
.endproc

; Open stream_file.
; out:  A = its pages, or 0 if it is packed, with the flags; X = stream_file
; uses: nothing
.proc cartridge_open
        lda #STREAM_CARTRIDGE
        sta stream_using
        lda #0
        sta stream_ended
        jsr show_directory
        ldx stream_file
        lda DIRECTORY_LOWS,x
        sta list_read+1
        lda DIRECTORY_HIGHS,x
        sta list_read+2
.endproc                        ; falls through

; out:  A = the next byte of the open file's list, with the flags
; uses: nothing
.proc cartridge_list_byte
        jsr show_directory
next:   lda $ffff               ; patched
        inc next+1
        bne :+
        inc next+2
:       ora #0
        rts
.endproc

list_read = cartridge_list_byte::next

; uses: A
.proc show_directory
        lda #BANK_ROMS
        sta PORT
        lda #DIRECTORY_BANK
        jmp rom_select
.endproc
