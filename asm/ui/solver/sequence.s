; From one problem to another: the branches of a tree that each set one up, the games of a file, and the files of a
; disk. Part of the scope in solver.s. Each key's routine sets the carry if no problem is left on the board.

.segment "SOLVER_BSS"
direction:      .res 1                  ; 1 or -1
has_problem:    .res 1                  ; non-zero once one has been opened

.segment "SOLVER_CODE"

; Let the player pick a file. A collection begins with its first problem, as listing it means reading it all.
; out:  carry set if there is no problem on the board
.proc first_problem
again:  jsr drop_bookmark
        ldax #words_pick_file
        jsr files::choose_file
        bcs stay
        lda has_problem
        bne read
        jsr files::game_begun
        bcc read
        ldax #files::words_replace_game
        jsr ask
        bcc again
read:   lda #0
        sta sgf_wanted
        sta sgf_wanted+1
chosen: jsr read_problem
        bcc take_problem
        jsr files::say_refused
        jmp again
.endproc

; L: pick another problem of this file or, failing that, of the disk.
.proc list_problems
        jsr in_collection
        beq first_problem
        jsr drop_bookmark
        jsr files::want_own_game
        jsr files::choose_game
        bcc first_problem::chosen
        bcs first_problem               ; always
.endproc

; Go back to the problem on the board, whose lists the reader has overwritten.
; out:  carry set if there is none
.proc stay
        lda tree_size
        ora tree_size+1
        beq none
        lda has_problem
        beq none
        jsr go_to_start
        jmp draw_screen
none:   sec
        rts
.endproc

; Set the problem that has just been read: the first of its tree, or the last if the player is going back.
; out:  carry clear
.proc take_problem
        jsr files::open_read_game
        lda direction
        bmi :+
        lda #0
:       sta part
        lda #1
        sta has_problem
        sta direction
        jmp set_problem
.endproc

; Read game sgf_wanted of file_name.
; out:  as files::read_file
.proc read_problem
        jsr cursor_hide
        ldax #files::words_reading
        jsr begin_message
        jsr files::print_file_name
        jsr finish_window
        jsr read_game
        bcs done
        lda sgf_crowded
        beq done
        jsr drop_bookmark
        jmp files::make_room
done:   rts
.endproc

; out:  Z clear if the problem's file has others
; uses: A
.proc in_collection
        lda record_game
        ora record_game+1
        ora record_more
        rts
.endproc

; Go to another problem of the same tree.
; in:   A = the direction
.proc neighbour_branch
        clc
        adc part
        sta part
        jmp set_problem
.endproc

; N: the next problem.
.proc next_problem
        lda #1
        ldx more_parts
        bne neighbour_branch
        beq neighbour                   ; always
.endproc

; B: the one before.
.proc previous_problem
        lda #<-1
        ldx part
        bne neighbour_branch
.endproc                                ; falls through

; Go to the nearest problem in another tree. A collection ends with its file; single problems follow the disk's order.
; in:   A = the direction
.proc neighbour
        sta direction
        jsr files::want_own_game
        jsr in_collection
        beq file
        bit direction
        bmi game
        lda record_more
        beq at_end
game:   ldx #0
        lda direction
        bpl :+
        jsr drop_bookmark
        ldax #$FFFF
:       clc
        adc sgf_wanted
        sta sgf_wanted
        txa
        adc sgf_wanted+1
        sta sgf_wanted+1
        bmi at_end
        jsr read_or_pass
        jcc take_problem
        bmi stop
        beq at_end
        bne game                        ; always

file:   jsr neighbour_file
        bmi stop
        bcs at_end
        jsr read_or_pass
        bmi stop
        bcs file
        lda sgf_reader::set_up          ; a game that was played here is no problem
        bne :+
        lda sgf_reader::from_here
        bne file
:       jmp take_problem

stop:   lda #1
        sta direction
        jmp stay
at_end: lda direction
        pha
        jsr stop
        pla
        bcs done
        asl
        ldax #words_last
        bcc :+
        ldax #words_first
:       jsr show_message
        clc
done:   rts
.endproc

; Read a problem on the way. The player is told of one that is refused.
; out:  carry clear and plus if it was read; else minus if the drive failed and the player gave up, or Z set if there
;       is no game there
; uses: A, X, Y
.proc read_or_pass
again:  jsr read_problem
        bcc read
        ldx files::drive_status
        bne fault
        eor #::SGF_NOT_SGF
        beq done
        eor #::SGF_NOT_SGF
        jsr files::say_refused
        sec
read:   lda #1
done:   rts
fault:  jsr ask_to_retry
        bcs again
.endproc                                ; falls through

; out:  minus, and carry set
; uses: A
.proc given_up
        lda #$FF
        sec
        rts
.endproc

; Say what the drive's fault is, on a page of its own.
; out:  carry set to try again
; uses: A, X, Y
.proc ask_to_retry
        ldax #words_pick_file
        jsr files::open_file_page
        jmp files::ask_to_retry
.endproc

; Make file_name that of its neighbour on the disk.
; out:  carry set if it has none, or minus if the drive failed and the player gave up
; uses: A, X, Y
.proc neighbour_file
again:  jsr cursor_hide
        say files::words_reading_disk
        jsr files::read_directory
        bcs fault
        jsr files::find_listed
        bcs listed
        lda #::DISK_NOT_FOUND
        sta files::drive_status
fault:  jsr ask_to_retry
        bcs again
        bcc given_up                    ; always
listed: txa
        clc
        adc direction
        cmp files::file_count
        bcs done
        jsr files::aim_entry
        ldax files::entry
        jsr files::set_file_name
        clc
done:   lda #0
        rts
.endproc
