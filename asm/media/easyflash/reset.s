; An EasyFlash starts in Ultimax mode: the upper half of bank 0 is at $E000, and there is RAM only below $1000.

.import __RESET_STUB_LOAD__, __RESET_STUB_RUN__, __RESET_STUB_SIZE__

KERNAL_RESET_VECTOR = $fffc
LEAVING_KEYS = %11100000        ; RUN/STOP, Q and the Commodore key, all in the last row

.segment "RESET_CODE"

; Go on in RAM, since changing the mode takes this code away.
.proc easyflash_reset
        sei
        cld
        lda #BANK_ROMS
        sta PORT
        lda #$2f
        sta PORT_DIRECTION
        lda #$08                ; the video chip does not refresh RAM until this register is written
        sta VIC_COLUMNS
        ldx #<__RESET_STUB_SIZE__
:       lda __RESET_STUB_LOAD__-1,x
        sta __RESET_STUB_RUN__-1,x
        dex
        bne :-
        jmp easyflash_start
.endproc

easyflash_ignore:
        rti

.segment "RESET_STUB"

; Start the program; or BASIC, if one of the keys that every EasyFlash cartridge leaves at is held.
; in:   X = 0
.proc easyflash_start
        stx CIA1_DIRECTION_B
        dex
        stx CIA1_DIRECTION_A
        lda #$7f
        sta CIA1_PORT_A
        lda CIA1_PORT_B
        and #LEAVING_KEYS
        cmp #LEAVING_KEYS
        bne leave
        lda #EASYFLASH_16K
        sta EASYFLASH_MODE
        jmp cartridge_reset
leave:  lda #EASYFLASH_OFF
        sta EASYFLASH_MODE
        jmp (KERNAL_RESET_VECTOR)
.endproc

.segment "RESET_VECTORS"
        .word easyflash_ignore, easyflash_reset, easyflash_ignore
