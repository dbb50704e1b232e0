; Reading the Magic Desk's files, which follow each other through its banks.

CARTRIDGE_FILE_BANKS = CARTRIDGE_START + $100           ; by file number
CARTRIDGE_FILE_PAGES = CARTRIDGE_START + $180

.segment "SYSTEM_CODE"

; Copy the next page to the stream's buffer.
; out:  X = 0
; uses: A
.proc cartridge_block
        lda #BANK_ROMS
        sta PORT
        lda cartridge_bank
        sta CARTRIDGE_BANK
        ldx #0
from:   lda CARTRIDGE_START,x   ; the page is patched
to:     sta stream_buffer,x     ; patched while the main part is copied
        inx
        bne from
        inc from+2
        lda from+2
        cmp #>CARTRIDGE_END
        bne :+
        lda #>CARTRIDGE_START
        sta from+2
        inc cartridge_bank
:       rts
.endproc

; Open stream_file.
; out:  X = stream_file
; uses: A
.proc cartridge_open
        lda #BANK_ROMS
        sta PORT
        lda #STREAM_CARTRIDGE
        sta stream_using
        lda #0
        sta stream_ended
        sta CARTRIDGE_BANK
        ldx stream_file
        lda CARTRIDGE_FILE_PAGES,x
        sta cartridge_block::from+2
        lda CARTRIDGE_FILE_BANKS,x
        sta cartridge_bank
        rts
.endproc
