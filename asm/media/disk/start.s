; The start from the disk, once first_file.s has loaded it, and the screen that shows meanwhile.

BOOT_BAR_WIDTH = 24
BOOT_BAR = BOOT_SCREEN + 13 * 40 + (40 - BOOT_BAR_WIDTH) / 2

.segment "BOOT_CODE"

; Set up the machine, and load the resident part.
; in:   A = $FF for the fast loader, else 0
.proc boot
        pha
        jsr boot_machine
        lda #0
        jsr KERNAL_SETMSG
        pla
        and #STREAM_FAST
        sta stream_source
        sta fast_installed
        jsr boot_show_screen
        jsr disk_begin
        jsr boot_scan_directory
        ldx #<boot_fetch
        ldy #>boot_fetch
        jsr stream_fetch_with
        lda disk_session
        asl
        rol late_missing        ; SESSION_KNOWN shows that the fast loader works
        bne :+
        lda boot_blocks
        adc boot_late_blocks
        sta boot_blocks
:       ldx #<MAIN_START
        ldy #>MAIN_START
        jsr stream_load
        bcs boot_failed
        jsr boot_move_video
        lda late_missing
        bne :+
        lda #LATE_FILE
        sta stream_file
        ldx #<LATE_START
        ldy #>LATE_START
        jsr stream_load
        bcs boot_failed
:       jsr stream_fetch_plainly
        jsr disk_end
        jmp boot_finish
.endproc

; File 0 has the video chip's rooms in the place of the late part: move them up. They end at the processor's vectors.
; uses: A, X, Y
.proc boot_move_video
SPARE = <(VIDEO - NMI_VECTOR)   ; bytes before them that make whole pages
        lda #BANK_RAM
        sta PORT
        ldx #0
        ldy #>(NMI_VECTOR - VIDEO + SPARE)
from:   lda LATE_START - SPARE,x        ; both pages are patched below
to:     sta VIDEO - SPARE,x
        inx
        bne from
        inc from+2
        inc to+2
        dey
        bne from
        rts
.endproc

boot_sum:       .byte 0
boot_column:    .byte 0

; Say that loading failed, and stop.
.proc boot_failed
        jsr disk_end
        ldx #boot_error_text - boot_texts
        jsr boot_print
:       jmp :-
.endproc

; With the fast loader, learn disk_session now, while the head is near the directory. The names are those that
; session_missing would look for.
; uses: A, X, Y
.proc boot_scan_directory
        lda #1
        jsr fast_open_directory
        bcs done
sector: jsr fast_block
        bcs done
        lda #0
entry:  pha
        tax
        lda stream_buffer+2,x
        beq next                ; deleted
        ldy #0
letter: lda stream_buffer+5,x
        cmp name,y
        bne differs
        inx
        iny
        cpy #name_end - name
        bne letter
        lda #SESSION_SETTINGS
        bne note                ; always
differs:
        cpy #.strlen("MICROGO.")
        bcs untidy
        cpy #.strlen("MI")
        bne next
        cmp #'!'
        bne next
untidy: lda #SESSION_UNTIDY
note:   ora seen+1
        sta seen+1
next:   pla
        clc
        adc #32
        bne entry
        lda stream_ended
        beq sector
seen:   lda #SESSION_KNOWN      ; patched above
        sta disk_session
done:   rts
name:   .byte "MICROGO.CFG", FAST_NAME_END
name_end:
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
boot_error_text:
        boot_text 16, "CANNOT READ THE DISK"

; As stream_block, and move the bar on by one block's share.
.proc boot_fetch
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
        jmp stream_block
.endproc
