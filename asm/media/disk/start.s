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

; What a name starts with, a 0, and then its SESSION_x bits. SESSION_KNOWN among them asks for a hint.
.proc boot_kinds
        .byte "MICROGO.CFG", FAST_NAME_END, 0, SESSION_KNOWN | SESSION_SETTINGS
        .byte "(LAST GAME).SGF", FAST_NAME_END, 0, SESSION_KNOWN
        .byte "MICROGO.", 0, SESSION_UNTIDY
        .byte "MI!", 0, SESSION_UNTIDY
        .byte "MG.", 0
program:
        .byte SESSION_KNOWN
end:
.endproc

; With the fast loader, read the directory once, for disk_session and for fast_hints.
; uses: A, X, Y
.proc boot_scan_directory
        lda #1
        fast_open_directory
        bcs failed
sector: jsr fast_block
        bcs failed
        ldx #0
entry:  lda stream_buffer+2,x
        beq next                ; deleted
        jsr boot_note_file
next:   txa
        clc
        adc #32
        tax
        bne entry
        lda #0                  ; the files that the start loads are in the first sector
        sta boot_kinds::program
        lda stream_ended
        beq sector
        lda boot_seen
        sta disk_session
        and #SESSION_UNTIDY
        beq done                ; or else files are about to move
failed: lda #0
        sta fast_hints_end
done:   rts
.endproc

boot_seen:      .byte SESSION_KNOWN

; in:   X = the offset of a directory entry in stream_buffer
; uses: A, Y
.proc boot_note_file
        stx entry+1
        ldy #0
letter: lda boot_kinds,y
        beq found
        iny
        inx
        cmp stream_buffer+5-1,x
        beq letter
:       iny
        lda boot_kinds-1,y
        bne :-
        iny
entry:  ldx #0                  ; patched above
        cpy #boot_kinds::end - boot_kinds
        bcc letter
        rts

found:  ldx entry+1
        lda boot_kinds+1,y
        tay
        ora boot_seen
        sta boot_seen
        tya
        bpl done
        ldy fast_hints_end
        cpy #FAST_MOST_HINTS * FAST_HINT_SIZE
        bcs done
        lda stream_buffer+5+3,x
        sta fast_hints,y
        lda stream_buffer+5+4,x
        sta fast_hints+1,y
        lda stream_buffer+3,x
        sta fast_hints+2,y
        lda stream_buffer+4,x
        sta fast_hints+3,y
        tya
        adc #FAST_HINT_SIZE
        sta fast_hints_end
done:   rts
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
