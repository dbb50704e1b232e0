; The start of the disk's first file: a line of BASIC, the choice of a loader, and the screen that shows while it loads.

BOOT_BAR_WIDTH = 24
BOOT_BAR = BOOT_SCREEN + 13 * 40 + (40 - BOOT_BAR_WIDTH) / 2

.segment "BOOT_CODE"

        .word :+, 64            ; 64 SYS 2061
        .byte $9e, "2061", 0
:       .word 0

; The start from disk: set up the machine, choose a loader and load the resident part.
.proc boot
        .assert * = 2061, error, "the line of BASIC must call this"
        jsr boot_machine
        jsr boot_show_screen
        jsr boot_choose_loader
        lda #$20                ; JSR
        sta stream_refill::progress
        ldx #<MAIN_START
        ldy #>MAIN_START
        jsr stream_load
        bcs boot_failed
        lda #$2c                ; BIT
        sta stream_refill::progress
        jmp boot_finish
.endproc

boot_sum:       .byte 0
boot_column:    .byte 0

; Say that loading failed, and stop.
.proc boot_failed
        ldx #boot_error_text - boot_texts
        jsr boot_print
:       jmp :-
.endproc

; Take the fast loader only if the processor runs at its usual speed, the drive proves to be a 1541 by running a
; little code, and SPACE is not held. Reading the drive's ROM is not proof: an SD2IEC imitates that.
; uses: A, X, Y
.proc boot_choose_loader
        lda #100
:       cmp VIC_RASTER
        bne :-
        ldx #0
:       dex                     ; 20 raster lines
        bne :-
        lda VIC_RASTER
        cmp #100 + 19
        bcc done
        ldx #read_model - commands
        jsr ask
        cmp #'4'
        bne done
        ldx #prove - commands
        jsr tell
        ldx #read_proof - commands
        jsr ask
        cmp #PROOF
        bne done
        ldx #boot_space_text - boot_texts
        jsr boot_print
        jsr fast_install
        lda #$7f                ; the row of SPACE
        sta CIA1_PORT_A
        ldy #0                  ; watch it for the second that the drive needs anyway
watch:  ldx #0
:       lda CIA1_PORT_B
        and #$10
        beq done
        dex
        bne :-
        dey
        bne watch
        lda #STREAM_FAST
        sta stream_source
        sta fast_installed
done:   rts

ask:    jsr tell
        lda #0
        bcs done
        lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr serial_talk
        jsr KERNAL_ACPTR
        pha
        jsr KERNAL_UNTLK
        pla
        rts

tell:   lda commands,x
        pha
        txa
        sec
        adc #<commands
        tax
        lda #0
        adc #>commands
        tay
        pla
        jmp fast_send

PROOF_CELL = $0500
PROOF = $5a
commands:                       ; each behind its length
read_model:
        .byte 5, "M-R"
        .word $e5c6             ; the third digit of "1541" in the start-up message
read_proof:
        .byte 5, "M-R"
        .word PROOF_CELL
prove:  .byte end - prove - 1, "M-E"
        .word $0205
        lda $f8a0 + %01111      ; the tables that the loader needs are in their places: this is $50
        ora $f8c0 + %11010      ; and this $0a
        sta PROOF_CELL
        rts
end:
.endproc

; The name, and an empty bar.
; uses: A, X, Y
.proc boot_show_screen
        ldx #0
        stx VIC_BORDER
        stx VIC_BACKGROUND
:       lda #' '
        .repeat 4, page
        sta BOOT_SCREEN + page * 256,x
        .endrepeat
        lda #15
        .repeat 4, page
        sta COLOUR_RAM + page * 256,x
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
boot_space_text:
        boot_text 22, "IF THIS STOPS: HOLD SPACE AFTER RUN"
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
