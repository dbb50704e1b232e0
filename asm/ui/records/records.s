; Game records: the resident part. The screens themselves are in overlays: see files.s and ui/replay.

RECORD_TEXT_SIZE = 21
RECORD_RANK_SIZE = LONGEST_RANK + 1

; What a saved game calls this program.
.macro computer_name_bytes
        .byte "MicroGo 64", 0
.endmacro

.segment "UI_BSS"

; What is known about the game beyond its moves. The settings file stores this block: only ever add to its end.
record_info:
record_position:   .res 2               ; the move to come back to at the next start
record_black_name: .res RECORD_TEXT_SIZE
record_white_name: .res RECORD_TEXT_SIZE
record_result:     .res RECORD_TEXT_SIZE
record_sum:        .res 2               ; a checksum of the moves that record_result speaks of
record_file:       .res 17              ; the name it was loaded from or saved under, in PETSCII
record_lossy:      .res 1               ; non-zero if that file holds things that saving would leave out or change
record_marked:     .res 1               ; non-zero if that file has territory marks
                   .res 1               ; no longer used
record_opened:     .res 1               ; non-zero if the game came from a file, so that it is given no names
record_saved:      .res 1               ; 1 if the game has ended as record_file has it
record_guarded:    .res 2               ; the checksum of a name that the game must never be saved under, or 0
record_game:       .res 2               ; which game of record_file it is, from 0
record_more:       .res 1               ; non-zero if another follows it there
tree_kept:         .res 1               ; non-zero if the tree holds more than was played: it was opened or edited
tree_changed:      .res 1               ; non-zero if such a tree holds something that record_file has not
tree_skipped:      .res 2               ; the moves of the line before go_record's first
clock_state:       .res 1               ; CLOCKS_x; ui/clock/time.s describes the rest
clock_terms:                            ; as from preferred_clock on
clock_system:      .res 1
clock_minutes:     .res 1
clock_period:      .res 1
clock_periods:     .res 1
CLOCK_TERMS = * - clock_terms
clock_seconds_low: .res 2               ; Black's and White's
clock_seconds_high: .res 2
clock_spent:       .res 2
clock_count:       .res 2
record_info_end:
record_black_rank: .res RECORD_RANK_SIZE
record_white_rank: .res RECORD_RANK_SIZE
record_terms:      .res 3               ; the rules and the komi that the tree's root has
record_counted:    .res 1               ; non-zero if record_result is what the file's marks count, and so follows them
record_end:
overlay_job:       .res 1

.segment "UI_CODE"

computer_name:
        computer_name_bytes

; Forget the tree, the names, the result and the file. Call it when a new game starts.
; out:  A = 0
; uses: X
.proc record_forget
        lda #0
        ldx #record_end - record_info
:       sta record_info-1,x
        dex
        bne :-
        ldx #tree_state_end - tree_state
:       sta tree_state-1,x
        dex
        bne :-
        rts
.endproc

; Open a game from the disk, and replay it.
.proc load_screen
        jsr pick_file
        bcc done
        jsr take_old_side
        jmp replay
done:   rts
.endproc

; Open a game from the list of files, at the end of its main line.
; out:  carry set if one was opened
.proc pick_file
        ldy #FILES_LOAD
        jmp run_with_tree
.endproc

; The same from the list of record_file's games.
.proc pick_game
        ldy #FILES_PICK
        jmp run_with_tree
.endproc

; The same for game record_game of record_file, with no question asked.
.proc open_game
        ldy #FILES_OPEN
        jmp run_with_tree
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
        jsr tree_begin
        bcs stay
        ldy #REPLAY_BEGIN
again:  sty overlay_job
        lda #OVERLAY_REPLAY
        jsr overlay_load
        bcs missing
        ldy overlay_job
        jsr replay_run
        lda replay_errand+1
        beq done
        jsr errand
        jsr tree_begin
        ldy #REPLAY_RETURNED
        bcc again
adopt:  jsr adopt_game                  ; it stands in mid-record, where a move by the computer would cut off the rest
stay:   clc
done:   rts

missing:
        jsr tree_leave
        lda overlay_job
        bne adopt
        beq stay                        ; always

errand: pha
        lda replay_errand
        pha
        rts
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
        bne run_with_whole_tree
.endproc

; Save the board and the settings for the next start.
.proc quit_screen
        ldy #FILES_QUIT
.endproc                                ; falls through

; As run_files, after tree_fetch.
.proc run_with_whole_tree
        tya
        pha
        jsr tree_fetch
        jmp run_if_fetched
.endproc

; As run_files, with OVERLAY_TREE in memory.
.proc run_with_tree
        tya
        pha
        lda #OVERLAY_TREE
        jsr overlay_load
.endproc                                ; falls through

run_if_fetched:
        pla
        tay
        bcc run_files
        clc
        rts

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
.include "ui/replay/replay.s"
