; What is known of the tree while it sleeps, and the clocks' times for the moves that it has yet to hear of.
;
; The arena holds the tree and then the times: TREE_TIME bytes for each move of go_record. They are the seconds left, and
; one more than the periods or stones left, or 0 if the move was not timed.

TREE_TIME = 3

.segment "UI_BSS"

tree_state:                             ; a new game zeroes it
tree_size:      .res 2                  ; 0 if there is no tree
tree_times:     .res 2                  ; in bytes
tree_pointers:                          ; these follow their nodes through edits
tree_node:      .res 2                  ; whose position is on the board
tree_via:       .res 2                  ; the line leads through it
tree_base:      .res 2                  ; the node whose set-up stones are move 0 of go_record
tree_looked:    .res 2                  ; whose properties are read and changed
tree_pointers_end:
tree_left_at:   .res 2                  ; go_number at tree_node
tree_away:      .res 1                  ; 1 if it has given way to the engine, and is only in record_file
tree_sum:       .res 2                  ; of the tree as its file has it, to know it again
tree_walking:   .res 1                  ; non-zero from tree_enter until go_record is handed back
tree_handicap:  .res 1                  ; non-zero if the root has a handicap without its stones
tree_state_end:

.segment "UI_CODE"

; Have the tree's overlays in memory, and the tree itself if it has given way to the engine.
; out:  carry set if the player has given up
; uses: A, X, Y
.proc tree_fetch
        lda tree_away
        beq present
        ldy #FILES_FETCH
        jsr run_with_tree
        bcc refused
present:
        lda #OVERLAY_TREE
        jsr overlay_load
        bcs refused
        lda #OVERLAY_TREE_EDITS
        jmp overlay_load
refused:
        sec
        rts
.endproc

; The same, and tree_enter. Call it before loading an overlay that walks the tree.
; out:  carry set if that could not be done
; uses: A, X, Y
.proc tree_begin
again:  jsr tree_fetch
        bcs done
        jsr tree_enter
        bcc done
        ldy #FILES_OVERFLOW
        jsr run_files
        bcs again
        sec
done:   rts
.endproc

; Clear the engine's room. A tree that reaches into it is left to its file, after the player has saved any changes.
; out:  carry set if the player would not
; uses: A, X, Y
.proc tree_make_safe
        lda tree_size
        clc
        adc tree_times
        tay
        lda tree_size+1
        adc tree_times+1
        cpy #<(ARENA_KEPT_END - ARENA_START)
        sbc #>(ARENA_KEPT_END - ARENA_START)
        bcc done
        lda tree_changed
        ora tree_times
        ora tree_times+1
        beq safe
        ldy #FILES_SHELTER
        jsr run_with_whole_tree
        php
        jsr draw_game_screen
        plp
        bcc tree_fetch::refused
safe:   inc tree_away
        lda #0
        ldx #tree_pointers - tree_size
:       sta tree_size-1,x
        dex
        bne :-
        clc
done:   rts
.endproc
