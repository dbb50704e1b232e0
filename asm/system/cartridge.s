; Starting from a cartridge. Its banks show from $8000 to the medium's CARTRIDGE_END. build/cartridge.py lays out the
; first, in whole pages: this start-up code, a page for a table of files, and the boot code. The main part is stored as
; it is, since unpacking it would take seconds.

CARTRIDGE_START = $8000
CARTRIDGE_BOOT_FILE  = CARTRIDGE_START + $200

.import __CARTRIDGE_BOOT_LOAD__, __CARTRIDGE_BOOT_RUN__

KERNAL_CINT   = $ff81
KERNAL_IOINIT = $ff84
KERNAL_RESTOR = $ff8a
KERNAL_SCREEN_PAGE = $0288

.segment "SYSTEM_BSS"
cartridge_bank: .res 1          ; the one that is chosen: the register cannot be read

.include "medium/cartridge_files.s"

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
