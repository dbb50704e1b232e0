; Game records: the resident part. The screens themselves are in overlays: see files.s and replay.s.

RECORD_TEXT_SIZE = 21

; What a saved game calls this program.
.macro computer_name_bytes
        .byte "MicroGo 64", 0
.endmacro

; record_comments
COMMENTS_NONE    = 0
COMMENTS_KEPT    = 1
COMMENTS_IN_FILE = 2                    ; kept, and record_file has them too

.segment "UI_BSS"

; What is known about the game beyond its moves. The settings file stores this block: only ever add to its end.
record_info:
record_position:   .res 2               ; the move to come back to at the next start
record_black_name: .res RECORD_TEXT_SIZE
record_white_name: .res RECORD_TEXT_SIZE
record_result:     .res RECORD_TEXT_SIZE
record_sum:        .res 2               ; a checksum of the moves that record_result speaks of
record_file:       .res 17              ; the name it was loaded from or saved under, in PETSCII
record_lossy:      .res 1               ; non-zero if that file holds things that saving would leave out
record_marked:     .res 1               ; non-zero if that file has territory marks
record_comments:   .res 1
record_opened:     .res 1               ; non-zero if the game came from a file, so that it is given no names
record_saved:      .res 1               ; 1 if the game has ended as record_file has it
record_info_end:
record_counted:    .res 1               ; non-zero if record_result is what the file's marks count, and so follows them
overlay_job:       .res 1
comments_sum:      .res 2               ; a larger overlay may overwrite `comments`: they count only with this checksum

.segment "UI_CODE"

computer_name:
        computer_name_bytes

; Forget the names, the result, the details, the file and the comments. Call it when a new game starts.
; out:  A = 0
; uses: X
.proc record_forget
        lda #0
        sta sgf_details
        sta record_counted
        ldx #record_info_end - record_info
:       sta record_info-1,x
        dex
        bne :-
        rts
.endproc

; Open a game from the disk, and replay it.
.proc load_screen
        ldy #FILES_LOAD
        jsr run_files
        bcc done
        jsr take_old_side
        jmp replay
done:   rts
.endproc

; If the game was played against this program, give the player the same side again. A record that stops at an
; impossible move stays with the side to move, since a move by the computer would cut off the rest.
; uses: A, X, Y
.proc take_old_side
        jsr go_at_end
        bcc done
        ldx #record_white_name - record_black_name
        jsr is_computer
        bcs black
        ldx #0
        jsr is_computer
        lda #GO_WHITE
        bcs take
done:   rts
black:  lda #GO_BLACK
take:   sta human_colour
        lda #HUMAN_V_COMPUTER
        sta contestants
        rts

; X = offset of a name; carry set if it is the computer's
is_computer:
        ldy #0
:       lda record_black_name,x
        cmp computer_name,y
        bne other
        inx
        iny
        cmp #0
        bne :-
        rts
other:  clc
        rts
.endproc

; Replay and correct the game in memory.
; out:  carry set if play is to go on from the position that it now stands at
.proc replay_screen
        ldy #REPLAY_BEGIN
again:  lda #OVERLAY_REPLAY
        jsr run_overlay
        bcc done
        tay
        bpl done
        iny
        beq comments_wanted
        jsr count_position
        lda #OVERLAY_REPLAY
        jsr overlay_load
        ldy #REPLAY_COUNTED
        bcc again
        jsr adopt_game                  ; it stands in mid-record, where a move by the computer would cut off the rest
        clc
        rts
comments_wanted:
        ldy #FILES_COMMENTS
        jsr run_files
        ldy #REPLAY_BEGIN
        beq again                       ; always
done:   rts
.endproc

; Set up a position.
; out:  carry set if a new game starts from it
.proc setup_screen
        ldy #REPLAY_SET_UP
        lda #OVERLAY_REPLAY
        bne run_overlay
.endproc

; Save the game, under a name that the player gives.
.proc save_screen
        ldy #FILES_SAVE
        bne run_files
.endproc

; Save the board and the settings for the next start.
.proc quit_screen
        ldy #FILES_QUIT
        bne run_files
.endproc

; Save the progress in the course, in silence.
.proc progress_save
        ldy #FILES_PROGRESS
        bne run_files
.endproc

; Look for what quit_screen saves, or a save that was cut short, in silence and without loading an overlay.
; out:  carry set if there is neither
; uses: A, X, Y
.proc session_missing
        lda #SESSION_KNOWN
        cmp disk_session
        bcc done
        beq done
        lda #pending - usual
        ldx #<usual
        ldy #>usual
        jsr disk_lacks_file
        bcc done
        lda #end - pending
        ldx #<pending
        ldy #>pending
        jmp disk_lacks_file
done:   rts
usual:  .byte "MICROGO.*"               ; as in own_names, in directory.s
pending:
        .byte "MI!*"
end:
.endproc

; Bring back what quit_screen saved, in silence.
; out:  carry set if there was a game
.proc session_restore
        jsr session_missing
        bcs run_overlay_failed
        ldy #FILES_RESTORE
.endproc                                ; falls through

; in:   Y = one of the FILES_ jobs
.proc run_files
        lda #OVERLAY_FILES
        cpy #FILES_SAVE
        bcc run_overlay
        lda #OVERLAY_SAVE
.endproc                                ; falls through

; in:   A = OVERLAY_FILES, OVERLAY_SAVE or OVERLAY_REPLAY, Y = the job
; out:  A and the carry as the job leaves them; carry clear if the overlay could not be had
.proc run_overlay
        sty overlay_job
        pha
        jsr overlay_load
        pla
        bcs run_overlay_failed
        ldy overlay_job
        cmp #OVERLAY_REPLAY
        jne files_run
        jmp replay_run
.endproc

run_overlay_failed:
        clc
        rts

.include "files.s"
.include "replay.s"
