; The disk's first file: a line of BASIC, this code, and the system's resident code. It lies in the engine's scratch
; room, which is free until the first game.

BOOT_SCREEN = $0400
BOOT_BAR_WIDTH = 24
BOOT_BAR = BOOT_SCREEN + 13 * 40 + (40 - BOOT_BAR_WIDTH) / 2

.segment "SYSTEM_BSS"
system_ntsc:    .res 1          ; 0 on PAL, 1 on NTSC

.segment "SYSTEM_CODE"

; RESTORE does nothing.
system_nmi:
        rti

.segment "BOOT_CODE"

        .word :+, 64            ; 64 SYS 2061
        .byte $9e, "2061", 0
:       .word 0

.proc boot
        .assert * = 2061, error, "the line of BASIC must call this"
        jsr boot_machine
        jsr boot_show_screen
        lda #$20                ; JSR
        sta stream_refill::progress
        ldx #<MAIN_START
        ldy #>MAIN_START
        jsr stream_load
        bcs boot_failed
        lda #$2c                ; BIT
        sta stream_refill::progress
.endproc                        ; falls through

; Hand the machine to the interface, with the video chip on bank 3 and the screen blank.
.proc boot_finish
        sei
        lda #BANK_IO
        sta $01
        lda #$0b
        sta $d011
        lda $dd00
        and #%11111100
        sta $dd00
        ldx #$ff
        txs
        inx
        stx $c6                 ; forget keys typed while loading
        jmp ui_start
.endproc

; Filled in by the build.
boot_facts:
boot_stamp:     .res 2
boot_blocks:    .res 1          ; the length of file 0

boot_sum:       .byte 0
boot_column:    .byte 0

.proc boot_failed
        ldx #boot_error_text - boot_texts
        jsr boot_print
:       jmp :-
.endproc

; Silence the interrupts, put the system's code in its room, and clear its variables and zero page.
; uses: A, X, Y
.proc boot_machine
        sei
        cld
        lda #<system_nmi
        ldx #>system_nmi
        sta $fffa
        stx $fffb
        lda #$7f
        sta $dc0d
        sta $dd0d
        lda $dc0d
        lda $dd0d
        lda #0
        sta $d01a
        sta $d015
        ldx #$90 - 2
:       sta $01,x
        dex
        bne :-

        ldy #>__SYSTEM_SIZE__
@clear: sta __SYSTEM_START__,x  ; the page is patched below
        inx
        bne @clear
        inc @clear+2
        dey
        bne @clear
@copy:  lda __SYSTEM_CODE_LOAD__,x      ; both pages are patched below
@store: sta __SYSTEM_START__,x
        inx
        bne :+
        inc @copy+2
        inc @store+2
        iny
:       cpx #<__SYSTEM_CODE_SIZE__
        bne @copy
        cpy #>__SYSTEM_CODE_SIZE__
        bne @copy

        lda #<system_nmi        ; the KERNAL's vector, for when it is banked in
        sta $0318
        lda #>system_nmi
        sta $0319
        lda boot_stamp
        sta stream_stamp
        lda boot_stamp+1
        sta stream_stamp+1
        lda $ba                 ; the drive that loaded us
        cmp #8
        bcs :+
        lda #8
:       sta disk_device

:       bit $d011               ; PAL's last raster line is 311, NTSC's is 261 or 262
        bpl :-
@line:  lda $d012
        bit $d011
        bpl @top
        tax
        jmp @line
@top:   cpx #<280
        bcs :+
        inc system_ntsc
:       rts
.endproc

; The name, an empty bar, and how to load without the fast loader.
; uses: A, X, Y
.proc boot_show_screen
        ldx #0
        stx $d020
        stx $d021
:       lda #' '
        .repeat 4, page
        sta BOOT_SCREEN + page * 256,x
        .endrepeat
        lda #15
        .repeat 4, page
        sta $d800 + page * 256,x
        .endrepeat
        inx
        bne :-
        ldx #BOOT_BAR_WIDTH - 1
:       lda #$2b                ; an empty point of the board
        sta BOOT_BAR,x
        dex
        bpl :-
        ldx #0
.endproc                        ; falls through

; in:   X = offset in boot_texts of a screen address and a text that ends with 0
; uses: A, X, Y
.proc boot_print
        lda boot_texts,x
        sta serial_text
        lda boot_texts+1,x
        sta serial_text+1
        ldy #0
:       lda boot_texts+2,x
        beq :+
        and #$3f                ; ASCII capitals to screen codes
        sta (serial_text),y
        inx
        iny
        bne :-
:       rts
.endproc

.macro boot_text row, words
        .word BOOT_SCREEN + row * 40 + (40 - .strlen(words)) / 2
        .byte words, 0
.endmacro

boot_texts:
        boot_text 10, "MICROGO 64"
boot_error_text:
        boot_text 16, "CANNOT READ THE DISK"

; Move the bar on by one block's share.
; uses: A, Y
.proc boot_progress
        lda boot_sum
        sec
        sbc #BOOT_BAR_WIDTH
        bcs done
stone:  pha
        ldy boot_column
        cpy #BOOT_BAR_WIDTH
        bcs :+
        inc boot_column
        lda #$51                ; a ball
        sta BOOT_BAR,y
:       pla
        clc
        adc boot_blocks
        bcc stone
done:   sta boot_sum
        rts
.endproc
