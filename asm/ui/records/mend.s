; Finishing or undoing a save, whether it is under way or was cut short. replace.s has the steps. Part of the scope in
; files.s.

; `renaming`
RENAMING_UNKNOWN = 0
RENAMING_WORKS   = 1
RENAMING_FAILS   = 2

COPY_PAGES = ::SGF_ROOM / 256
copy_buffer = sgf_moves

.segment "FILES_BASE_BSS"
renaming:       .res 1
final_name:     .res NAME_LENGTH + 1    ; of the pending game
copied_pages:   .res 1
copy_ended:     .res 1                  ; non-zero once the source has run out

.segment "FILES_BASE_CODE"

; List the player's files, after mending what a power cut has left. If that cannot be done, the list is as it was.
; out:  carry set if there is no list: see drive_status
; uses: A, X, Y, sgf_moves
.proc read_directory
        ldy #to_list - patterns
.endproc                                ; falls through

; in:   Y = the request for list_files
; out:  as read_directory; drive_status also says why mending failed
.proc survey_disk
        sty request+1
        lda #RENAMING_UNKNOWN
        sta renaming
        jsr disk_begin
        jsr request
        bcs ended
        lda found
        and #UNFINISHED | LEFTOVERS
        beq ended
        jsr mend_save
        bcs :+
        jsr mend_leftovers
        lda #::DISK_FILE_EXISTS         ; the reason, if anything is left all the same
:       sta drive_status
        jsr request
        jcc disk_end
ended:  sta drive_status
        jmp disk_end
request:
        ldy #0                          ; patched above
        jmp list_files
.endproc

; Spell final_name from pending_game: the reverse of name_pending_game.
; uses: A, X, Y
.proc name_final_game
        ldy #0
next:   lda pending_game + PENDING_PREFIX_LENGTH,y
        beq ended
        cmp #'!'
        bne :+
        lda #' '
:       sta final_name,y
        iny
        bne next                        ; always
ended:  tax
:       lda suffix,x
        sta final_name,y
        iny
        inx
        cpx #SUFFIX_LENGTH + 1
        bcc :-
        rts
.endproc

; The routines below go between disk_begin and disk_end, give a status, and use A, X and Y.

; Undo or finish the save that `found` speaks of.
; out:  status
.proc mend_save
        bit found
        bmi undo
        lda found
        and #HAS_PENDING_GAME
        beq settings
        jsr name_final_game
        ldy #'S'                        ; Q's two files
        lda final_name
        cmp #'('
        beq :+
        ldy #'P'
:       sty file_kind
        ldax #final_name
        stax target
        ldax #pending_game
        jsr finish
        bcs done
settings:
        lda found
        and #HAS_PENDING_SETTINGS
        beq good
        jsr aim_at_settings
        ldax #pending_settings
finish: stax source
        jsr replace_file
        bcc done
        cmp #::DISK_FILE_EXISTS
        bne failed
        ldax source                     ; the old file is locked, so it stays
        jsr scratch
        lda #::DISK_FILE_EXISTS
failed: sec
done:   rts

undo:   lda found
        and #HAS_PENDING_GAME
        beq :+
        ldax #pending_game
        jsr scratch
        bcs done
:       lda found
        and #HAS_PENDING_SETTINGS
        beq :+
        ldax #pending_settings
        jsr scratch
        bcs done
:       ldax #draft_name
        jmp scratch
good:   clc
        rts
.endproc

; Make the settings file the target.
; uses: A, X
.proc aim_at_settings
        lda #'S'
        sta file_kind
        ldax #settings_name
        stax target
        rts
.endproc

; Move the source over the target, if there is one.
; out:  status
.proc replace_file
        jsr can_rename
        bcs copy_file
        jsr scratch_target
        bcc move_file
        rts
.endproc

; Move the source to the target, which is not there.
; out:  status
.proc move_file
        jsr can_rename
        bcs copy_file
        ldy #to_rename - patterns
        jmp send_command
.endproc

; Move the source over the target by copying it.
.proc copy_file
        jsr create_target               ; a Pi1541 just overwrites, and must never be told to delete a name with a blank
        bcc created
        cmp #::DISK_FILE_EXISTS
        bne failed
        jsr scratch_target
        jsr create_target
        bcs done
created:
        lda #0
        sta copied_pages
        sta copy_ended
piece:  jsr file_pause_write
        bcs :+
        jsr read_piece
:       pha
        php
        jsr file_resume_write
        plp
        bcs close
        jsr write_piece
        pla
        lda copy_ended
        beq piece
        jsr file_close
        bcs done
        ldax source
        jmp scratch
close:  jsr file_close
        pla
failed: sec
done:   rts
.endproc

; Fill copy_buffer with what follows the pages that have been copied. The source is opened anew for each piece, since
; a Pi1541 loses its place when it is interrupted.
; out:  letters = the end of the piece; copy_ended
.proc read_piece
        jsr open_source
        bcs copy_file::done
        ldy #0
        ldx copied_pages
        beq fill
skip:   jsr file_read
        iny
        bne skip
        dex
        bne skip
fill:   ldax #copy_buffer
        stax letters
        ldx #COPY_PAGES
next:   jsr file_read
        bcs ended
        sta (letters),y
        iny
        bne next
        inc letters+1
        inc copied_pages
        dex
        bne next
        jmp file_close
ended:  inc copy_ended
        tya
        clc
        adc letters
        sta letters
        bcc :+
        inc letters+1
:       jmp file_close
.endproc

; Write copy_buffer, up to `letters`.
; uses: A, X, Y, entry
.proc write_piece
        ldax #copy_buffer
        stax entry
        ldy #0
next:   lda entry
        cmp letters
        lda entry+1
        sbc letters+1
        bcs copy_file::done
        lda (entry),y
        jsr file_write
        inc entry
        bne next
        inc entry+1
        bne next                        ; always
.endproc

; Find out, once, whether the drive renames properly, by renaming a file that is not there: the source's name and more
; behind a blank. Kung Fu Flash calls any rename a success, and a Pi1541 stops at the blank and finds the source.
; in:   source = a file that is there
; out:  carry set if it does not
.proc can_rename
        lda renaming
        bne known
        ldx #RENAMING_WORKS
        bit stream_source
        bvs :+                          ; a true 1541
        ldy #to_try_rename - patterns
        jsr send_command
        ldx #RENAMING_WORKS
        cmp #::DISK_NOT_FOUND
        beq :+
        ldx #RENAMING_FAILS
:       stx renaming
        txa
known:  cmp #RENAMING_FAILS
        rts
.endproc
