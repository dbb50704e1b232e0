; The end of a game: passes, resignation, repetition, a full record, and resuming after a dispute.

.segment "GO_CODE"

; Remove all the moves after those on the board.
.proc go_cut
        lda #0
        ; falls through
.endproc

; Resign, at the position on the board.
; in:   A = colour
.proc go_resign
        sta go_resigned
        jsr go_end_record_here
        ; falls through
.endproc

; Derive the last two moves, the ko, go_passes and go_status from the record.
; out:  carry clear
.proc go_update
        lda #0
        sta go_counted
        jsr go_find_ko
        jsr go_read_earlier
        sta go_prior_colour
        stx go_prior_x
        sty go_prior_y
        jsr go_count_passes
        lda go_resigned
        beq passes
        jsr go_at_end
        lda #GO_OVER_RESIGNED
        bcs found
passes: jsr go_passed_out
        lda #GO_OVER_PASSES
        bcs found
        jsr go_third_repetition
        lda #GO_OVER_REPEATED
        bcs found
        jsr go_check_room
        lda #GO_OVER_FULL
        bcs found
        lda #GO_PLAYING
found:  sta go_status
        clc
        rts
.endproc

; out:  go_passes = passes in a row since play last resumed, at most 255
.proc go_count_passes
        lda #0
        sta go_passes
        jsr go_read_last
loop:   bcs done
        inx
        bne done
        bit go_move_flags
        bmi done
        jsr go_read_earlier
        inc go_passes
        bne loop
        dec go_passes
done:   rts
.endproc

; Have the passes ended the game? With pass stones, White must be the last to pass. Where only
; those in a dispute cost a prisoner, both sides must have had the same number of turns in it.
; out:  carry set if so
.proc go_passed_out
turns = go_tally
        lda go_passes
        beq no
        jsr go_ending_flags
        tax
        and #ENDING_PASSES
        beq no
        sta turns
        lda go_passes
        cmp turns
        bcc done
        txa
        .assert ENDING_PASS_STONES = $80, error, "ENDING_PASS_STONES must land in the N flag"
        bpl dispute
        lda go_last_colour
        cmp #GO_WHITE
        rts
dispute:
        lda go_resumed
        beq yes
        jsr go_counts_area
        bne yes
        sta turns
        jsr go_read_last
earlier:
        inc turns
        jsr go_read_earlier
        inx
        bne earlier
        bit go_move_flags
        bpl earlier
        lsr turns
        bcs no
yes:    sec
        rts
no:     clc
done:   rts
.endproc

; Go on after the passes, to settle a dispute.
; out:  carry set and A = GO_NO_MOVE unless passes had ended the game
.proc go_resume
        lda go_status
        cmp #GO_OVER_PASSES
        beq resume
        lda #GO_NO_MOVE
        sec
        rts
resume: jsr go_seek_last
        ldy #0
        lda (go_entry),y
        ora #GO_RESUMES
        sta (go_entry),y
        iny
        sty go_resumed
        jmp go_update
.endproc
