; Single requests to the drive, and saying what went wrong. Part of the scope in files.s.

; The drive's status numbers
NO_DISK_TO      = 21                    ; no header, no sync
WRITE_PROTECTED = 26
DISK_FULL       = 72
NOT_READY       = 74
NO_PLACE_FOR_PLAYER = 254               ; our own

.segment "FILES_ZP"
letters:        .res 2                  ; the part of a command that is being spelt

.segment "FILES_BASE_BSS"
command_text:   .res 2 * NAME_LENGTH + 8
command_length: .res 1
drive_status:   .res 1                  ; of the last thing that failed; 0 if it was the file's contents

; The names that a command speaks of, by their addresses. Each ends in 0.
operands:
source:         .res 2
target:         .res 2

.segment "FILES_BASE_CODE"

; Commands to the drive, in which these codes stand for the operands. A rename gives no drive number for its second
; name, since VICE's host folder would take that as part of it.
SOURCE = 1
TARGET = 3
patterns:
to_read:        .byte "0:", SOURCE, 0
to_write:       .byte "0:", TARGET, ","
file_kind:      .byte "P,W", 0          ; P or S, as the caller sets it
to_scratch:     .byte "S0:", TARGET, 0
to_rename:      .byte "R0:", TARGET, "=", SOURCE, 0
to_try_rename:  .byte "R0:", SOURCE, " X=", SOURCE, " X", 0
to_list:        .byte $24, 0
to_list_ours:   .byte $24, "0:MI*", 0

; Spell out a command. Other programs can leave signs in a name that would end it there; each becomes a wildcard.
; in:   Y = its offset in `patterns`
; out:  A = its length, X/Y = its address
.proc spell_command
        lda #0
        sta command_length
next:   lda patterns,y
        beq ended
        iny
        cmp #TARGET + 1
        bcc name
        jsr add
        bne next                        ; always
ended:  lda command_length
        ldx #<command_text
        ldy #>command_text
        rts

name:   sty rest+1
        tax
        lda operands-SOURCE,x
        sta letters
        lda operands-SOURCE+1,x
        sta letters+1
        ldy #0
letter: lda (letters),y
        beq rest
        ldx #signs_end - signs
:       cmp signs-1,x
        bne :+
        lda #'?'
:       dex
        bne :--
        jsr add
        iny
        bne letter                      ; always
rest:   ldy #0                          ; patched above
        bne next                        ; always

add:    ldx command_length
        sta command_text,x
        inc command_length
        rts

signs:  .byte ",=:", 13, $8D
signs_end:
.endproc

; The routines from here to peek_file go between disk_begin and disk_end, and use A, X and Y.

; Delete a file, if it is there. It becomes the target.
; in:   A/X = its name
; out:  status
.proc scratch
        stax target
.endproc                                ; falls through

; Delete the target.
; out:  status
.proc scratch_target
        ldy #to_scratch - patterns
.endproc                                ; falls through

; in:   Y = a command's offset in `patterns`
; out:  status
.proc send_command
        jsr spell_command
        jmp disk_command
.endproc

; Open the source for reading.
; out:  status
.proc open_source
        ldy #to_read - patterns
        jsr spell_command
        jmp file_open_read
.endproc

; Open the target for writing, as a file of file_kind.
; out:  status
.proc create_target
        ldy #to_write - patterns
        jsr spell_command
        jmp file_open_write
.endproc

; Look for a file, which becomes the source. A Pi1541 looks only when it is asked for a byte.
; in:   A/X = its name
; out:  status; Y = its first byte
.proc peek_file
        stax source
        jsr open_source
        bcs done
        jsr file_read
        sta first+1
        jsr file_close
first:  ldy #0                          ; patched above
done:   rts
.endproc

; Print what drive_status means.
; uses: A, X, Y
.proc print_drive_fault
        lda drive_status
        ldx #0
        stax text_number
        ldy #0
next:   cmp statuses,y
        beq found
        iny
        cpy #statuses_end - statuses
        bcc next
found:  ldx messages,y
        txa
        tay
        ldax #words_drive_faults
        jmp print_item

statuses:
        .byte ::DISK_NO_DRIVE, ::DISK_FIRST_ERROR, NO_DISK_TO, NOT_READY, WRITE_PROTECTED, DISK_FULL, ::DISK_NOT_FOUND
        .byte ::DISK_FILE_EXISTS, NO_PLACE_FOR_PLAYER
statuses_end:
messages:
        .byte 0, 1, 1, 1, 2, 3, 4, 5, 6, 7
.endproc

; Say what drive_status means, and offer to try again.
; out:  carry set for yes
.proc ask_to_retry
        lda #SOUND_REFUSED
        jsr play_sound
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy #17
        jsr move_pen
        jsr print_drive_fault
        jsr finish_window
        ldax #words_retry
        jmp ask
.endproc

; Wait until the player has read the page.
; out:  carry clear
.proc wait_for_reader
        say words_any_key
        jsr wait_key
        clc
        rts
.endproc
