; Knowing a file, a tree or a game's terms again. Part of the scope in files.s.

.segment "FILES_BASE_CODE"

; out:  A/X = a checksum of file_name, never 0
; uses: Y
.proc sum_name
        jsr start_sum
        ldy #0
:       lda file_name,y
        beq sum_tree_done
        jsr add_to_sum
        iny
        bne :-                          ; always
.endproc

; out:  A/X = a checksum of the tree, in an edition where it may have to give way to the engine
; uses: Y
.proc sum_tree
        jsr start_sum
        lda #>(ARENA_END - ARENA_KEPT_END)
        beq sum_tree_done
        ldax #ARENA_START
        stax tree::here
        jsr tree::skip
next:   lda #1
        ldx #0
        jsr tree::retreat
        ora #::TREE_JOINED              ; a save may part such a node from its parent
        jsr add_to_sum
        jsr tree::test_root
        bne next
.endproc                                ; falls through

sum_tree_done:
        ldax sum
        rts

; Note the rules and the komi as those that the tree has.
; uses: A, X
.proc note_terms
        ldx #2
:       lda go_rules,x
        sta record_terms,x
        dex
        bpl :-
        rts
.endproc
