; Solving one's own problems: the tree of an opened file answers the player's moves.
;
; The overlay stays in memory together with FILES and TREE, so a disk of problems never has to be swapped for the
; program's. That leaves no room for TREE_EDITS, and nothing here changes the tree.

.segment "UI_CODE"

; J: open a problem, and solve it and those that follow. The last one is then the game on the board.
; uses: A, X, Y
.proc solve_problems
        jsr tree_make_safe              ; on the disk the overlay lies in the engine's room
        bcs done
        jsr arena_claim
        lda #OVERLAY_SOLVER
        jsr overlay_load
        jcc solver_run
done:   rts
.endproc

.scope solver

; Where a tree that is being read must end: a little earlier than usual, if this overlay lies in the arena.
USUAL_END = ARENA_START + sgf_reader::READ_ROOM
OVERLAP   = USUAL_END + sgf_reader::RESERVE - ARENA_SHARED_END
READ_END  = USUAL_END - OVERLAP * (OVERLAP > 0)

.segment "SOLVER_CODE"
.include "generated/text/solver.inc"
.include "ui/labels.s"
.include "verdicts.s"
.include "branches.s"
.include "attempt.s"
.include "view.s"
.include "bookmark.s"
.include "sequence.s"

.segment "SOLVER_BSS"
menu_choice:    .res 1

.segment "SOLVER_CODE"

; In the order of words_menu, and then the key that the menu leaves out. A routine sets the carry to leave the solver.
keys:   on_key 'S', show_right_move
        on_key 'U', take_back
        on_key 'R', try_again
        on_key 'P', pass
        on_key 'C', read_comment
        on_key 'N', next_problem
        on_key 'B', previous_problem
        on_key 'L', list_problems
        on_key 'A', leave
MENU_ITEMS = (* - keys) / 3
        on_key KEY_STOP, leave
        on_key KEY_RETURN, fire
        on_key 'M', menu
        .byte 0

; Load the other two overlays, and obey the player's keys.
; uses: A, X, Y
.proc run
        lsr overlay_intact + OVERLAY_SOLVER - 1         ; the engine or a tree will overwrite it unannounced
        lda #OVERLAY_TREE
        jsr overlay_load
        bcs done
        lda #OVERLAY_FILES
        jsr overlay_load
        bcs done
        ldax #READ_END
        stax sgf_reader::most
        jsr first_problem
        bcs done
key:    jsr wait_key
        jsr dispatch_key
        .word keys
        bcc key
        jsr drop_bookmark
        lda tree_size+1
        ora tree_size
        beq done
        jsr tree_rewind
        lda #0
        tax
        jsr tree::come_to_rest
        jsr tree::hand_over
        jmp adopt_game
done:   rts
.endproc

; out:  carry set
.proc leave
        sec
        rts
.endproc

; RETURN: play the stone or, once the problem has ended, do what comes naturally.
; out:  carry set to leave
.proc fire
        lda outcome
        cmp #SOLVED
        jcc play_at_cursor
        cmp #FAILED
        jcc next_problem
        jmp try_again
.endproc

; M: offer the keys as a list, and obey the one picked. The keys themselves work there too.
; out:  carry set to leave
.proc menu
        lda menu_choice
        sta choice
        lda #WINDOW_PANEL
        jsr open_window
        ldax #words_menu
        stax choice_strings
        ldax #print_choice_string
        ldy #MENU_ITEMS
        jsr begin_list
        jsr pick_in_panel
        sta menu_choice
        bcs typed
        asl
        adc menu_choice
        tax
        lda keys,x
        sta pending_key
typed:  jsr draw_panel
        lda pending_key
        ldx #0
        stx pending_key
        cmp #KEY_STOP                   ; this and M only close the menu
        beq closed
        cmp #'M'
        beq closed
        jsr dispatch_key
        .word keys
        rts
closed: clc
        rts
.endproc

.endscope

solver_run = solver::run
