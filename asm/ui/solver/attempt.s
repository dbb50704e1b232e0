; An attempt at a problem: the player's moves, the tree's replies and the outcome. Part of the scope in solver.s.
; Each key's routine clears the carry.

REPLY_TICKS = 25

; Outcomes, in the order of words_outcomes. From SOLVED on, no stone can be played.
TO_PLAY     = 0
NO_ANSWER   = 1                         ; the file has none, so the player plays both sides
SOLVED      = 2
SHOWN       = 3
FAILED      = 4
OFF_TREE    = 5

.segment "SOLVER_BSS"
outcome:        .res 1
astray:         .res 1                  ; the player's moves since the last right one
heard:          .res 1                  ; what the nodes have said since the player's last move
was_shown:      .res 1                  ; non-zero if the program has played for the player in this attempt
part:           .res 1                  ; which problem of the tree it is, if each branch sets one up
more_parts:     .res 1                  ; non-zero if another follows
successes:      .res 1                  ; at this problem
scored:         .res 1                  ; non-zero once the problem has been counted in `tried`
tried:          .res 2
solved:         .res 2                  ; at the first try

.segment "SOLVER_CODE"

; Set the problem `part` of the tree, with the cursor amid its stones.
; out:  carry clear
.proc set_problem
        lda #0
        sta successes
        sta scored
        jsr go_to_start
        jsr centre_cursor
        jmp draw_screen
.endproc

; R: back to the start.
.proc try_again
        jsr go_to_start
        jmp show_state
.endproc

; Go to the position that the player is to solve.
; uses: A, X, Y
.proc go_to_start
        jsr tree_rewind
        lda #0
        sta astray
        sta was_shown
        sta more_parts
        sta outcome
        jsr forget_comment
        jsr add_comment
        jsr pass_remarks
        jsr tree::aim_at_node
        jsr tree::first_child
        bcs ready
        jsr tree::sets_up
        bcs ready
seek:   ldax tree::here
        stax tree_via
        lda tree::index
        pha
        jsr tree::next_sibling
        pla
        bcs last
        cmp part
        bne seek
        inc more_parts
last:   sta part
        jsr forget_comment
        jsr follow_line
ready:  lda go_turn
        sta player
        jsr list_branches
        lda branch_count
        bne :+
        inc outcome
        rts
:       lda branch_colours
        cmp player
        sta player
        jne list_branches               ; what is right depends on who solves
        rts
.endproc

; RETURN: play on the cursor's point.
.proc play_at_cursor
        ldx cursor_column
        jmp try_move
.endproc

; P: pass.
.proc pass
        ldx #GO_PASS
.endproc                                ; falls through

; in:   X = the cursor's column, or GO_PASS
; out:  carry clear
.proc try_move
        stx text_column
        ldy cursor_row
        sty text_row
        lda outcome
        cmp #SOLVED
        bcs done
        jsr find_branch
        bcc play_branch
        lda outcome
        bne :+
        lda player
        sta go_turn
:       ldx text_column
        ldy text_row
        jsr go_play
        bcs refused
        jsr forget_comment
        jsr show_played
        lda outcome
        jne show_state
        lda #OFF_TREE
        jmp conclude
refused:
        jsr say_refusal
done:   clc
        rts
.endproc

; S: play the next right move for the player, after taking back any wrong ones.
.proc show_right_move
        lda outcome
        beq :+
        cmp #FAILED
        bcc try_move::done
        jsr step_back
:       lda astray
        beq on_track
        jsr step_back
        jmp :-
on_track:
        jsr right_branch
        jcs show_state
        jsr score
        sec
        ror was_shown
.endproc                                ; falls through

; Play a branch of the player's, and the tree's reply.
; in:   X = the branch
; out:  carry clear
.proc play_branch
        txa
        pha
        lda astray
        bne wrong
        jsr is_right
        bcs :+
wrong:  inc astray
        jsr score
:       lda #0
        sta heard
        jsr forget_comment
        pla
        tax
play:   jsr follow_branch
        bcs ended
        jsr show_played
        jsr list_branches
        lda astray
        bne go_on
        bit any_worth
        bmi go_on
        bvc ended
        lda heard
        and #CONCLUDES
        bne ended
go_on:  lda go_last_colour
        cmp player
        bne theirs
        jsr choose_reply
        bcc reply
theirs: lda heard
        and #SAYS_WRONG
        beq :+
        lda astray
        bne ended
:       lda player
        ldy #0
        jsr best_branch
        jcc show_state
        jsr choose_reply
        bcs ended
reply:  txa
        pha
        jsr cursor_hide
        lda #REPLY_TICKS
        jsr wait_frames
        pla
        tax
        jmp play

ended:  lda #FAILED
        ldx astray
        bne conclude
        lda #SHOWN
        ldx was_shown
        bne conclude
        inc successes
        lda scored
        bne :+
        inc solved
        bne :+
        inc solved+1
:       lda #SOLVED
.endproc                                ; falls through

; in:   A = the outcome, from SOLVED on
; out:  carry clear
.proc conclude
        sta outcome
        cmp #FAILED
        lda #SOUND_GOOD
        bcc :+
        lda #SOUND_REFUSED
:       jsr play_sound
        jsr score
        jmp show_state
.endproc

; Count the problem as tried, once. From then on it cannot be solved at the first try.
; uses: A
.proc score
        lda scored
        bne done
        inc scored
        inc tried
        bne done
        inc tried+1
done:   rts
.endproc

; Choose among the opponent's best branches. Each time that the problem is solved, the next of them gets its turn.
; out:  carry set if it has none; else X = the branch
; uses: A, Y
.proc choose_reply
        ldy #CHOSEN | SHUNNED
        lda astray
        bne :+
        ldy #CHOSEN | SHUNNED | PROSPECTS
:       lda player
        eor #GO_BLACK ^ GO_WHITE
        jsr best_branch
        bcs done
        ldy successes
        beq done
next:   inx
        cpx branch_count
        bcc :+
        ldx #0
:       jsr rank_branch
        bcs next
        cmp worth
        bne next
        dey
        bne next
        clc
done:   rts
.endproc

; U: take back the player's last move, and the reply.
.proc take_back
        lda go_number
        ora go_number+1
        beq done
        jsr step_back
        jsr show_state
done:   clc
        rts
.endproc

; The same, without showing it.
; uses: A, X, Y
.proc step_back
        ldx outcome
        cpx #NO_ANSWER
        jeq go_undo
        lda #TO_PLAY
        sta outcome
        cpx #OFF_TREE
        bne node
        jsr go_undo
        jmp arrived
node:   jsr tree::aim_at_node
        jsr tree::read_move
        pha
        jsr tree_back
        pla
        bcs arrived
        cmp player
        bne node
        lda astray
        beq remarks
        dec astray
remarks:                                ; those with which its branch began
        jsr tree::aim_at_node
        jsr tree::sets_up
        bcc arrived
        jsr tree::read_move
        bne arrived
        jsr tree_back
        bcc remarks
arrived:
        jsr forget_comment
        jsr add_comment
        jsr pass_remarks
        jmp list_branches
.endproc

; Go to the first move of a branch, and on over any remarks.
; in:   X = the branch
; out:  carry set if the move is impossible
; uses: A, X, Y
.proc follow_branch
        lda branch_lows,x
        sta tree_via
        lda branch_highs,x
        sta tree_via+1
.endproc                                ; falls through

; The same for tree_via.
.proc follow_line
again:  jsr hear_next
        bcs done
        lda tree_node
        cmp tree_via
        lda tree_node+1
        sbc tree_via+1
        bcc again
        jsr pass_remarks
        clc
done:   rts
.endproc

; Go on while there is only one way, and it has no move.
; uses: A, X, Y
.proc pass_remarks
again:  jsr tree::aim_at_node
        jsr tree::first_child
        bcs done
        jsr tree::read_move
        bne done
        jsr tree::next_sibling
        bcc done
        jsr hear_next
        bcc again
done:   rts
.endproc

; Go to the next node on the line, and note what it says. Problems take a ko back at once, as if after a threat.
; out:  carry set if its move is impossible
; uses: A, X, Y
.proc hear_next
        lda #GO_PASS
        sta go_ko_x
        jsr tree_next
        bcs done
        jsr read_verdict
        ldx go_number
        cpx #2
        bcs :+
        and #<~CONCLUDES                ; a book names the right line at its first move
:       ora heard
        sta heard
        jsr add_comment
        clc
done:   rts
.endproc
