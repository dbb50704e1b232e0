; What a save by release 1.0 leaves behind when the power fails. It wrote MICROGO.NEW, renamed the old file to
; MICROGO.OLD and the new one into its place, and recorded nowhere which file that was. So each is judged by what it
; holds, and no game is deleted. Part of the scope in files.s; all of it goes between disk_begin and disk_end.

.segment "FILES_BASE_BSS"
leftover:       .res 2                  ; the name of the one in hand

.segment "FILES_BASE_CODE"

rescued_name:   .byte "RESCUED-"
rescued_number: .byte "1.SGF", 0

; Put the leftovers where they belong. The old one goes first, since Q's settings still describe the old game.
; uses: A, X, Y
.proc mend_leftovers
        lda found
        and #HAS_LEFTOVER_OLD
        beq :+
        ldax #leftover_old
        jsr mend_leftover
:       lda found
        and #HAS_LEFTOVER_NEW
        beq mend_leftover_done
        lda found
        and #<~HAS_SETTINGS             ; the new settings are the ones that go with the game
        sta found
        ldax #leftover_new
.endproc                                ; falls through

; in:   A/X = its name; HAS_SETTINGS if the disk's settings are to stay
.proc mend_leftover
        stax leftover
        jsr peek_file
        bcc :+
        cmp #::DISK_FILE_OPEN
        beq rubbish
        rts                             ; it cannot be read now, which proves nothing
:       cpy #'('
        beq game
        jsr read_source_settings
        bcc settings
        cmp #::DISK_FIRST_ERROR
        bcs mend_leftover_done
rubbish:
        ldax leftover
        jmp scratch

settings:
        lda found
        and #HAS_SETTINGS
        bne rubbish
        jsr aim_at_settings
        jmp replace_file

game:   lda #'S'
        sta file_kind
        ldax #settings_name
        jsr read_named_settings
        bcs rescue
        lda chunks_found + GAME_CHUNK
        beq rescue
        ldax #board_name
        jsr move_if_free
        bcc mend_leftover_done
rescue: lda #'P'
        sta file_kind
        lda #'1'
next:   sta rescued_number
        ldax #rescued_name
        jsr move_if_free
        bcc mend_leftover_done
        lda rescued_number
        adc #0                          ; the carry is set
        cmp #'9' + 1
        bcc next
.endproc
mend_leftover_done:
        rts

; Move the leftover to a name, unless that is taken.
; in:   A/X = the name
; out:  carry set if it is
; uses: A, X, Y
.proc move_if_free
        stax target
        jsr peek_file
        eor #::DISK_NOT_FOUND
        cmp #1
        bcs done
        ldax leftover
        stax source
        jsr move_file
        clc
done:   rts
.endproc
