; Bringing back, at the start, what quit.s saved. Part of the scope in files.s.

.segment "FILES_CODE"

; Restore the settings, and then the game if there is one. A file that is damaged, or of a later version, is ignored.
; out:  carry set if a game was restored
.proc restore
        lda #HAS_SETTINGS
        sta found
        lda disk_session
        cmp #::SESSION_KNOWN | ::SESSION_SETTINGS
        beq listed
        ldy #to_list_ours - patterns
        jsr survey_disk
        jcs none
        lda found
        bpl listed                      ; no draft
        and #<~UNFINISHED
        sta found
listed: jsr find_settings
        jcs none
        ldx #PROGRESS_PIECE + 1
        jsr take_pieces
        jsr apply_settings
        lda chunks_found + GAME_CHUNK
        beq none
        lda #OVERLAY_TREE
        jsr overlay_load
        bcs none
        jsr find_board
        bcs none
        jsr take_game
        jsr settings_fit_game
        jne another
        ldx #GAME_PIECE + 1
        jsr take_pieces
        jsr apply_settings
        lda chunks_found + BOARD_CHUNK
        bne :+
        lda go_size                     ; in release 1.0 the computer played only 9x9, whatever the setting said
        cmp #9
        beq :+
        lda #::HUMAN_V_HUMAN
        sta contestants
:       lda #0
        sta record_black_name + ::RECORD_TEXT_SIZE - 1
        sta record_white_name + ::RECORD_TEXT_SIZE - 1
        sta record_result + ::RECORD_TEXT_SIZE - 1
        sta record_file + NAME_LENGTH
        lda record_opened
        ora tree_kept
        sta tree_kept
        lda sgf_result
        beq stale
        jsr sum_record
        beq :+
        lda #0
stale:  sta record_result
:       lda clock_state
        beq :+
        lda #OVERLAY_TIMES
        jsr overlay_load
        bcs :+
        jsr restore_clocks
:       lda tree_kept
        bne :+
        sta tree_size                   ; go_record has it all
        sta tree_size+1
:       sec
        rts
none:   clc
        rts

another:                                ; so it comes back as O would open it
        lda #$FF
        tax
        jsr go_to_move
        inc tree_changed
        jsr adopt_game
        jsr take_old_side
        lda #0
        sta record_file
        sec
        rts
.endproc

; Read the settings. On a disk that could not be mended, they may be under another name.
; out:  carry set if there are none
; uses: A, X, Y
.proc find_settings
        ldy #0
next:   sty which+1
        lda bits,y
        and found
        beq which
        lda names_low,y
        ldx names_high,y
        jsr read_settings
        bcc done
which:  ldy #0                          ; patched above
        iny
        cpy #names_high - names_low
        bcc next
done:   rts

bits:   .byte HAS_PENDING_SETTINGS, HAS_LEFTOVER_NEW, HAS_SETTINGS, HAS_LEFTOVER_OLD
names_low:
        .lobytes pending_settings, leftover_new, settings_name, leftover_old
names_high:
        .hibytes pending_settings, leftover_new, settings_name, leftover_old
.endproc

; Read the board's file into sgf_game, likewise.
; out:  carry set if there is none
; uses: A, X, Y
.proc find_board
        lda found
        and #HAS_PENDING_GAME
        beq usual
        lda pending_game + PENDING_PREFIX_LENGTH
        cmp board_name
        bne usual
        ldax #pending_game
        jmp read_named
usual:  ldax #board_name
        jsr read_named
        bcc done
        lda found
        and #HAS_LEFTOVER_OLD
        beq done
        ldax #leftover_old
        jmp read_named
done:   rts
.endproc

; Go to the move that the settings name, and see whether they describe this game. Those of release 1.0 have no
; checksum of it, but there the file names the computer's side.
; out:  Z set if they do
; uses: A, X, Y
.proc settings_fit_game
        ldax saved_game + record_position - record_info
        jsr go_to_move
        lda chunks_found + BOARD_CHUNK
        beq released
        jsr sum_board
        cmp saved_board_sum
        bne done
        cpx saved_board_sum+1
done:   rts

released:
        ldax saved_game + record_position - record_info
        cmp go_number
        bne done
        cpx go_number+1
        bne done
        jsr against_computer
        bcc fits
        ldx #0
        lda human_colour
        cmp #::GO_BLACK
        beq :+
        ldx #record_white_name - record_black_name
:       lda saved_game + record_black_name - record_info,x
        bne fits
        jsr take_old_side::is_computer
        lda #0
        rol
        rts
fits:   lda #0
        rts
.endproc

; Go to a move of the main line.
; in:   A/X = its number
; uses: A, X, Y
.proc go_to_move
        stax text_number
        lda tree_skipped                ; else the tree is still as take_game left it
        ora tree_skipped+1
        beq :+
        jsr tree_rewind
:       ldax saved_game + tree_skipped - record_info
        stax tree_skipped
        ldax text_number
        jsr tree::come_to_rest
        jmp tree::hand_over
.endproc

; Put the settings into effect. One that is out of range, as from a damaged file or a later version, is corrected.
; uses: A, X, Y
.proc apply_settings
        ldx #RANGED_SETTINGS - 1
next:   lda setting_highs,x
        cmp settings,x
        bcc correct
        lda setting_lows,x
        cmp settings,x
        bcc :+
correct:
        sta settings,x
:       dex
        bpl next
        jmp set_video
.endproc
