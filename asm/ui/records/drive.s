; Reading and replacing one file, and saying what went wrong. Part of the scope in files.s.

NAME_LENGTH     = 16

; The drive's status numbers
NO_DISK_TO      = 21                    ; no header, no sync
WRITE_PROTECTED = 26
FILE_NOT_FOUND  = 62
DISK_FULL       = 72
NOT_READY       = 74

.segment "FILES_BSS"
file_name:      .res NAME_LENGTH + 1
command_text:   .res 2 * NAME_LENGTH + 8
command_length: .res 1
drive_status:   .res 1                  ; of the last thing that failed; 0 if it was the file's contents
file_blocks:    .res 1

.segment "FILES_CODE"

; Commands to the drive, in which these codes stand for names.
THE_FILE = 1
NEW_FILE = 2
OLD_FILE = 3
patterns:
to_read:        .byte "0:", THE_FILE, 0
to_write:       .byte "0:", NEW_FILE, ",S,W", 0
scratch_new:    .byte "S0:", NEW_FILE, 0
scratch_old:    .byte "S0:", OLD_FILE, 0
put_aside:      .byte "R0:", OLD_FILE, "=0:", THE_FILE, 0
put_in_place:   .byte "R0:", THE_FILE, "=0:", NEW_FILE, 0
put_back:       .byte "R0:", THE_FILE, "=0:", OLD_FILE, 0
new_name:       .byte "MICROGO.NEW", 0
old_name:       .byte "MICROGO.OLD", 0

; Spell out a command.
; in:   Y = its offset in `patterns`
; out:  A = its length, X/Y = its address
.proc spell_command
        lda #0
        sta command_length
        jsr pattern
        lda command_length
        ldx #<command_text
        ldy #>command_text
done:   rts

pattern:
        lda patterns,y
        beq done
        iny
        cmp #OLD_FILE + 1
        bcc name
        jsr add
        bne pattern                     ; always
name:   sty rest+1
        ldy #old_name - patterns
        lsr
        beq the_file
        bcs :+
        ldy #new_name - patterns
:       jsr pattern
rest:   ldy #0                          ; patched above
        bne pattern                     ; always

the_file:
        tay
next:   lda file_name,y
        beq rest
        cmp #','                        ; other programs can leave one in a name, where it would begin a mode
        bne :+
        lda #'?'
:       jsr add
        iny
        bne next

add:    ldx command_length
        sta command_text,x
        inc command_length
        rts
.endproc

; in:   Y = a command's offset in `patterns`
; out:  status
.proc send_command
        jsr spell_command
        jmp disk_command
.endproc

; Open file_name for reading.
; out:  status
.proc open_file
        ldy #to_read - patterns
        jsr spell_command
        jmp file_open_read
.endproc

; Read file_name into sgf_game.
; out:  carry set if that failed: see drive_status, and if that is 0, A = why the reader refused the file
.proc read_file
        jsr disk_begin
        jsr open_file
        bcs failed
        jsr sgf_read
        php
        pha
        jsr file_close                  ; a read error looks like the end of the file until the drive is asked
        bcc :+
        tax
        pla
        plp
        txa
        sec
failed: sta drive_status
        jmp disk_end
:       lda #0
        sta drive_status
        pla
        plp
        jmp disk_end
.endproc

; Write a file so that a failure at any step leaves the old one whole. The 1541's own save-with-replace can corrupt a
; disk, so the new file is written under another name and renamed once it is complete.
; in:   file_name, file_blocks, blocks_free, A/X = a routine that writes the contents
; out:  carry set if that failed: see drive_status
.proc write_file
        stax contents+1
        lda blocks_free+1               ; a 1541 that runs out of room leaves a broken file behind
        bne room
        lda blocks_free
        cmp file_blocks
        bcs room
        lda #DISK_FULL
        sta drive_status
        sec
        rts

room:   jsr disk_begin
        ldy #scratch_new - patterns
        jsr send_command
        bcs finish
        ldy #to_write - patterns
        jsr spell_command
        jsr file_open_write
        bcs finish
contents:
        jsr $FFFF                       ; patched above
        jsr file_close
        bcs abandon
        jsr find_name
        bcs replace
        ldy #put_in_place - patterns
        jsr send_command
        bcs abandon
finish: sta drive_status
        jmp disk_end

replace:
        ldy #scratch_old - patterns
        jsr send_command
        ldy #put_aside - patterns
        jsr send_command
        bcs abandon
        ldy #put_in_place - patterns
        jsr send_command
        bcs undo
        ldy #scratch_old - patterns
        jsr send_command
        clc
        bcc finish

undo:   pha
        ldy #put_back - patterns
        jsr send_command
        pla
abandon:
        pha
        ldy #scratch_new - patterns
        jsr send_command
        pla
        sec
        bcs finish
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
        .byte ::DISK_NO_DRIVE, ::DISK_FIRST_ERROR, NO_DISK_TO, NOT_READY, WRITE_PROTECTED, DISK_FULL, FILE_NOT_FOUND
statuses_end:
messages:
        .byte 0, 1, 1, 1, 2, 3, 4, 5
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

; Print file_name.
.proc print_file_name
        ldax #file_name
        jmp print_plain
.endproc

; Copy a name into file_name.
; in:   A/X = the name, which ends in 0 or after 16 characters
; uses: A, X
.proc set_file_name
        stax read+1
        ldx #NAME_LENGTH - 1
read:   lda $FFFF,x                     ; patched above
        sta file_name,x
        dex
        bpl read
        lda #0
        sta file_name + NAME_LENGTH
        rts
.endproc

; Make file_name the game's file.
; uses: A, X
.proc keep_file_name
        ldx #NAME_LENGTH
:       lda file_name,x
        sta record_file,x
        dex
        bpl :-
        rts
.endproc
