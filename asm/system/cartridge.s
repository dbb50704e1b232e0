; Starting from a cartridge, and reading its files. Its banks show from $8000 to the medium's CARTRIDGE_END.
; build/cartridge.py lays it out, in whole pages: this start-up code, the table of files, the boot code, and the
; files. The main part is stored as it is, since unpacking it would take seconds.

CARTRIDGE_START = $8000
CARTRIDGE_FILE_BANKS = CARTRIDGE_START + $100           ; by file number
CARTRIDGE_FILE_PAGES = CARTRIDGE_START + $180
CARTRIDGE_BOOT_FILE  = CARTRIDGE_START + $200

.import __CARTRIDGE_BOOT_LOAD__, __CARTRIDGE_BOOT_RUN__

KERNAL_CINT   = $ff81
KERNAL_IOINIT = $ff84
KERNAL_RESTOR = $ff8a
KERNAL_SCREEN_PAGE = $0288

.segment "SYSTEM_BSS"
cartridge_bank: .res 1          ; the one that is chosen: the register cannot be read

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
        sta cartridge_bank
        sta CARTRIDGE_BANK
        ldx stream_file
        lda CARTRIDGE_FILE_PAGES,x
        sta cartridge_block::from+2
        lda CARTRIDGE_FILE_BANKS,x
        sta cartridge_bank      ; last, since an interrupt ends by showing this bank
        rts
.endproc

.segment "CARTRIDGE_CODE"

        .word cartridge_reset, cartridge_nmi
        .byte $c3, $c2, $cd, "80"       ; what the KERNAL looks for

; Do the KERNAL's start-up without its slow memory test, and put the boot code where LOAD would.
.proc cartridge_reset
        sei
        cld
        ldx #$ff
        txs
        lda #0
        sta U64_TURBO           ; the drive needs the time that this takes: see DRIVE_START_TICKS
        sta SUPERCPU_SLOW
        tax
:       sta a:$0002,x
        sta $0200,x
        sta $0300,x
        inx
        bne :-
        lda #>BOOT_SCREEN
        sta KERNAL_SCREEN_PAGE
        jsr KERNAL_RESTOR
        jsr KERNAL_IOINIT
        jsr KERNAL_CINT
        sei
        lda #$0b                ; a black screen
        sta VIC_CONTROL
        ldx #0
        stx VIC_BORDER
:       .repeat ::BOOT_PAGES, page
        lda CARTRIDGE_BOOT_FILE + page * 256,x
        sta __BOOT_START__ + page * 256,x
        .endrepeat
        lda __CARTRIDGE_BOOT_LOAD__,x
        sta __CARTRIDGE_BOOT_RUN__,x
        inx
        bne :-
        jmp cartridge_boot
.endproc

; The KERNAL comes here for RESTORE until the program has its own vector in place.
.proc cartridge_nmi
        pla
        tay
        pla
        tax
        pla
        rti
.endproc

.segment "CARTRIDGE_BOOT"

; Copy the main part into place, and start it. This runs in RAM, since it changes banks.
.proc cartridge_boot
        jsr boot_machine
        lda #STREAM_CARTRIDGE
        sta stream_source
        jsr cartridge_open      ; file 0
        lda #>MAIN_START
        sta unpack_to+1
        jsr fetch_to_buffer
        ldy #<MAIN_START        ; the first page begins with the end of the system's room
        jmp bytes
page:   lda unpack_to+1
        and #$f0
        cmp #$d0
        beq under_io
        ldx #0
        lda unpack_to+1
        jsr fetch
        jmp next
under_io:
        jsr fetch_to_buffer
        ldy #0
bytes:  lda #BANK_RAM
        sta PORT
:       lda stream_buffer,y
        sta (unpack_to),y
        iny
        bne :-
next:   next_main_page page
        jsr fetch_to_buffer     ; only to leave cartridge_block as it was
        jmp cartridge_booted

fetch_to_buffer:
        ldx #<stream_buffer
        lda #>stream_buffer
fetch:  stx cartridge_block::to+1
        sta cartridge_block::to+2
        jmp cartridge_block
.endproc
