; Saving so that a power cut at any moment leaves the old state or the new one. Part of the scope in files.s.
;
; The 1541's own save-with-replace can corrupt a disk, and could not change two files at once. So a save goes:
;
;   1. Write the new file as the draft. If a second file belongs with it, write that under its pending name.
;   2. Move the draft to its pending name, which spells the name that it is to have. This is the moment of saving.
;   3. Move each pending file over the old one.
;
; While a draft exists, pending files count for nothing; once it is gone, they count and the old files do not. Every
; reading of the directory acts on that, by undoing step 1 or finishing step 3. Nothing rests on whether a file looks
; whole: a 1541 closes a file before it marks its blocks as used. Nor need a move be atomic, so a drive that cannot
; rename gets a copy. A single file with a new name skips the pending name, if the drive can rename.

.segment "SAVE_BSS"
file_blocks:    .res 1                  ; that a save needs
replacing:      .res 1                  ; non-zero if file_name is on the disk

.segment "SAVE_CODE"

; Make the disk ready for a save, and learn `found` and blocks_free.
; out:  carry set if it cannot be: see drive_status
; uses: A, X, Y, sgf_moves
.proc prepare_to_write
        ldy #to_list_ours - patterns
        jsr survey_disk
        bcs done
        lda found
        and #UNFINISHED
        cmp #1
done:   rts
.endproc

; Save one game, after prepare_to_write.
; in:   file_name, file_kind, file_blocks, replacing, A/X = a routine that writes the contents
; out:  carry set if that failed: see drive_status
; uses: A, X, Y, sgf_moves
.proc write_file
        jsr begin_save
        bcs end_save
        lda replacing
        bne commit_game
        jsr aim_at_draft
        jsr can_rename
        bcs commit_game
        ldax #file_name
        stax target
        jsr move_file
        bcs end_save
        bcc saved                       ; always
.endproc

; Step 2 and step 3, for a draft that is to be file_name.
.proc commit_game
        jsr name_pending_game
        lda #HAS_PENDING_GAME
        ldx #<pending_game
        ldy #>pending_game
.endproc                                ; falls through

; in:   A = the pending file's bit, X/Y = its name
.proc commit
        stx target
        sty target+1
        ora found
        sta found
        jsr aim_at_draft
        jsr can_rename
        bcc :+
        jsr reserve_blocks              ; for the copy
        bcs end_save
:       jsr move_file
        bcs end_save
        lda found
        and #<~HAS_DRAFT
        sta found
        jsr mend_save
.endproc                                ; falls through

; in:   status
saved:  sta drive_status
        jmp disk_end

; Undo a save that has failed before its draft was moved.
; in:   A = the reason
.proc end_save
        pha
        cmp #::DISK_NO_DRIVE
        beq :+
        jsr mend_save
:       pla
        sec
        bcs saved                       ; always
.endproc

; Write the target as a new file of file_kind.
; in:   A/X = a routine that writes the contents
; out:  status
.proc write_target
        stax contents+1
again:  jsr create_target
        bcs done
contents:
        jsr $FFFF                       ; patched above
        jmp file_close
done:   rts
.endproc

; Call disk_begin, and write the draft.
; in:   file_kind, file_blocks, A/X = a routine that writes the contents
; out:  status
.proc begin_save
        stax write_target::contents+1
        jsr disk_begin
        jsr reserve_blocks
        bcs write_target::done
        lda found
        ora #HAS_DRAFT
        sta found
        ldax #draft_name
        stax target
        jmp write_target::again
.endproc

; Count file_blocks off blocks_free. Some drives say nothing when they run out of room.
; out:  status
.proc reserve_blocks
        sec
        lda blocks_free
        sbc file_blocks
        sta blocks_free
        lda blocks_free+1
        sbc #0
        sta blocks_free+1
        lda #0
        bcs :+
        lda #DISK_FULL
:       cmp #::DISK_FIRST_ERROR
        rts
.endproc

; Make the draft the source.
; uses: A, X
.proc aim_at_draft
        ldax #draft_name
        stax source
        rts
.endproc

; The pending name of file_name: a prefix, and its stem with ! for a blank, at which a Pi1541 would cut a command.
; uses: A, X, Y
.proc name_pending_game
        ldx #PENDING_PREFIX_LENGTH - 1
:       lda pending_settings,x
        sta pending_game,x
        dex
        bpl :-
        jsr name_length
        lda #0
next:   sta pending_game + PENDING_PREFIX_LENGTH - SUFFIX_LENGTH,y
        dey
        lda a:file_name - SUFFIX_LENGTH,y
        cmp #' '
        bne :+
        lda #'!'
:       cpy #SUFFIX_LENGTH
        bcs next
        rts
.endproc
