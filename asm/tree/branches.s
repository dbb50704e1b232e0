; Adding, removing and reordering branches, with no regard for the board. Part of the scope in tree.s.

.segment "TREE_EDITS_BSS"
nodes_writer:   .res 2
elder:          .res 2                  ; the first child of the node that gets another

.segment "TREE_EDITS_CODE"

; uses: A, X
.proc note_elder
        ldax here
        stax elder
        rts
.endproc

; uses: A, X
.proc aim_at_elder
        ldax elder
        jmp aim
.endproc

; Give the node at `here` another child, as its last, and let the line lead through that.
; in:   A/X = a writer of the child and its descendants
; out:  carry set and A = TREE_FULL if there is no room
; uses: X, Y
.proc add_child
        stax nodes_writer
        jsr note_elder
        ldax nodes_writer
        jsr measure
        ldy #4 * TREE_BRACKET
        jsr check_room
        bcs done
        jsr aim_at_elder
        jsr pass_node
        bcs :+
        jsr note_elder                  ; an only child becomes a branch
        jsr to_end
        ldax #emit_close
        jsr insert_here
        jsr aim_at_elder
        ldax #emit_open
        jsr insert_here
        jsr measure_branches
        jsr aim_at_elder
        jsr peek
:       cmp #TREE_CLOSE
        beq leaf
        jsr to_end
        ldax #write_branch
        bne put_in                      ; always
leaf:   ldax nodes_writer
put_in: jsr insert_here
        jsr aim_at_place
        jsr peek
        bcc :+
        jsr pass_bracket
:       ldax here
        stax tree_via
        jmp finish_edit
done:   rts

write_branch:
        jsr emit_open
        ldax nodes_writer
        stax nodes+1
nodes:  jsr $FFFF                       ; patched above
        jmp emit_close
.endproc

; Remove the node at `here`, which is a child of tree_node, with all its descendants.
; out:  carry clear
; uses: A, X, Y
.proc remove_branch
        jsr to_bracket
        bcc branch
        jsr mark_place
        jsr to_end
        jsr take_out
        jmp finish_edit
branch: jsr take_out_token
        jsr aim_at_node
        jsr first_child
        jsr next_sibling
        bcc :+
        jsr aim_at_node
        jsr pass_node
        jsr unwrap
:       jmp finish_edit
.endproc

; Take the brackets off the branch at `here`.
; out:  `here` is where it began
; uses: A, X, Y
.proc unwrap
        lda here
        pha
        lda here+1
        pha
        jsr skip
        lda #TREE_BRACKET
        ldx #0
        jsr retreat
        jsr bracket
        pla
        sta here+1
        pla
        sta here
bracket:
        jsr mark_place
        jsr pass_bracket
        jmp take_out
.endproc

; Make the way to the node that is looked at the main line. Every pointer must be on the line through it.
; out:  carry clear
; uses: A, X, Y
.proc promote_looked
        jsr aim_at_looked
node:   jsr test_root
        beq done
        jsr note_elder
        jsr to_eldest
        lda index
        beq up
        jsr mark_place
        jsr aim_at_elder
        jsr to_bracket
        jsr note_elder
        jsr distance_back
        jsr shift_pointers
        jsr skip
        lda here
        pha
        ldy here+1
        jsr aim_at_elder
        tya
        tax
        pla
        jsr exchange
        sec
        ror moved
        jsr aim_at_place
        jsr pass_bracket
        jmp :+
up:     ldax elder
        stax here
:       jsr parent
        jmp node
done:   lda moved
        clc
        beq :+
        lda #0
        sta moved
        jmp finish_edit
:       rts
moved:  .byte 0
.endproc
