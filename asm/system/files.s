; The player's files, one at a time: read with the fast loader where there is one, and otherwise through the KERNAL.
; An overlay includes this in its own code segment, and calls it between disk_begin and disk_end.
;
; "status" is A = the drive's status number or DISK_NO_DRIVE, with the carry set if that is an error.

FILE_READ_ERROR = 23

; file_mode, which BIT tells apart
FILE_READING = 0
FILE_FAST    = $40
FILE_WRITING = $80

file_mode:      .byte 0
file_status:    .byte 0         ; of a fast read
file_index:     .byte 0         ; of its next byte in stream_buffer
file_end:       .byte 0
file_closer:    .byte 0         ; the secondary address that closes the file
file_saved_x:   .byte 0
file_saved_y:   .byte 0

; Open a file to read. It is closed again if that fails.
; in:   A = length of the name, X/Y = its address; the name starts with "0:"
; out:  status
; uses: X, Y
.proc file_open_read
        sta length+1
        jsr file_enter
        bit stream_source
        bvc length
        sec
        sbc #2
        inx
        bne :+
        iny
:       inx
        bne :+
        iny
:       jsr serial_set_text
        jsr fast_open
        bcs length
        jsr file_next_block
        lda #FILE_FAST
        bcc opened              ; else the DOS must say what is wrong, or match a pattern
length: lda #0                  ; patched above
        ldx file_saved_x
        ldy file_saved_y
        jsr file_open
        bcs file_leave
        lda #SERIAL_DATA + SERIAL_FILE_CHANNEL
talk:   jsr serial_talk
        lda #FILE_READING
opened: sta file_mode
        lda #0
        clc
.endproc                        ; falls through

; Go back to the usual banking.
; uses: X
.proc file_leave
        ldx #BANK_PROGRAM
        stx $01
        rts
.endproc

; Open a file to write, as file_open_read does.
.proc file_open_write
        jsr serial_set_text
        lda #SERIAL_WRITE_CHANNEL
        jsr file_open_channel
        bcs file_leave
.endproc                        ; falls through

; Go on writing, after file_pause_write.
; out:  A = 0, carry clear
; uses: X, Y
.proc file_resume_write
        jsr file_enter
        lda #SERIAL_CLOSE + SERIAL_WRITE_CHANNEL
        sta file_closer
        lda #SERIAL_DATA + SERIAL_WRITE_CHANNEL
        jsr serial_listen
        lda #FILE_WRITING
        bne file_open_read::opened
.endproc

; Leave the file that is being written open, so that another can be read.
; out:  status
; uses: X, Y
.proc file_pause_write
        jsr file_enter
        jsr serial_unlisten
        jsr serial_status
        jmp file_leave
.endproc

; Open the directory, which reads as a BASIC listing. Only channel 0 gives that form.
; in:   A = length of the request, X/Y = its address
; out:  status
; uses: X, Y
.proc file_open_directory
        jsr serial_set_text
        lda #0
        jsr file_open_channel
        bcs file_leave
        lda #SERIAL_DATA
        bne file_open_read::talk
.endproc

; in:   A, X/Y = the name
; out:  status, with the KERNAL banked in
.proc file_open
        jsr serial_set_text
        lda #SERIAL_FILE_CHANNEL
.endproc                        ; falls through

; in:   A = channel
.proc file_open_channel
        ldx #BANK_KERNAL
        stx $01
        ora #SERIAL_CLOSE
        sta file_closer
        ora #SERIAL_OPEN
        jsr serial_request
        bcc done
        pha
        lda file_closer
        jsr serial_close_channel
        pla
        sec
done:   rts
.endproc

; Receive a sector from the fast loader.
; out:  carry set on failure, which also ends the file
; uses: A, X, Y
.proc file_next_block
        lda #0
        sta stream_ended
        sta file_status
        jsr disk_progress
        jsr fast_block
        ldx #2                  ; behind the link
        stx file_index
        bcc :+
        lda #FILE_READ_ERROR
        sta file_status
        bne ends
:       ldx #0
        lda stream_buffer
        bne ends
        ldx stream_buffer+1     ; in the last sector, the index of the last byte
        inx
ends:   stx file_end
        rts
.endproc

; out:  A = the next byte, or carry set if there is none
; uses: nothing
.proc file_read
        bit file_mode
        bvs fast
        lda SERIAL_STATUS
        cmp #1
        bcs done
        jsr file_enter
        jsr serial_get
        tay
        lda SERIAL_STATUS
        and #%10000010
        cmp #1
        tya
restore:
        jsr file_leave
        ldx file_saved_x
        ldy file_saved_y
done:   rts

fast:   jsr file_enter
again:  ldx file_index
        cpx file_end
        beq block
        inc file_index
        lda stream_buffer,x
        clc
        bcc restore
block:  lda stream_ended
        bne restore             ; with the carry set
        jsr file_next_block
        jmp again
.endproc

; Write a byte. A failure shows in the status from file_close.
; in:   A = the byte
; uses: A
.proc file_write
        jsr file_enter
        ldx SERIAL_STATUS
        bne file_read::restore  ; the drive has stopped listening
        jsr serial_put
        jmp file_read::restore
.endproc

; Bank the KERNAL in, keeping X and Y for file_read::restore.
; uses: nothing
.proc file_enter
        stx file_saved_x
        sty file_saved_y
        ldx #BANK_KERNAL
        stx $01
        ldx file_saved_x
        rts
.endproc

; Close the open file.
; out:  status
; uses: X, Y
.proc file_close
        jsr file_enter
        bit file_mode
        bvc :+
        jsr fast_close
        lda file_status
        cmp #DISK_FIRST_ERROR
        jmp file_leave
:       bpl @read
        jsr serial_unlisten
        jmp @ask
@read:  jsr serial_untalk
@ask:   jsr serial_status       ; closing would wipe out an error that came before
        pha
        lda file_closer
        jsr serial_close_channel
        pla
        cmp #DISK_FIRST_ERROR
        bcs :+
        jsr serial_status
:       jmp file_leave
.endproc

; Send a command, such as "S0:NAME".
; in:   A = its length, X/Y = its address
; out:  status
; uses: X, Y
.proc disk_command
        jsr file_enter
        jsr serial_command
        jmp file_leave
.endproc
