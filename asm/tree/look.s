; Looking at nodes without moving the board. Part of the scope in tree.s.

.segment "TREE_EDITS_BSS"
sought:         .res 2                  ; a move, as a node's bytes

.segment "TREE_EDITS_CODE"

; Look at a child of the node that is looked at.
; in:   A = its index
; out:  carry set if there is none
.proc look_child
        jsr nth_child
        jcc look_at_here
        rts
.endproc

; Look at the next node in the file's order, below the one that `look` or look_child was given.
; out:  carry set if there is none
.proc look_on
        jsr aim_at_looked
        jsr pass_node
token:  bcc found
        bne close
        inc look_depth
        bne bracket
        inc look_depth+1
        bne bracket                     ; always
close:  lda look_depth
        bne :+
        lda look_depth+1
        beq done
        dec look_depth+1
:       dec look_depth
bracket:
        jsr pass_bracket
        jmp token
found:  ldax here
        stax tree_looked
done:   rts
.endproc

; Aim `here` at a child of the node that is looked at.
; in:   A = its index
; out:  carry set if there is none
; uses: A, X, Y
.proc nth_child
        sta wanted+1
        jsr aim_at_looked
        jsr first_child
next:   bcs done
        lda index
wanted: eor #0                          ; patched above
        beq done
        jsr next_sibling
        jmp next
done:   rts
.endproc

; The move of the node that is looked at.
; out:  A = its colour, or 0 with Z set if it has none; X, Y = the point, or X = GO_PASS; carry clear
.proc move
        jsr aim_at_looked
read:   jsr read_move
        clc
        rts
.endproc

; The move of a child of the node that is looked at.
; in:   A = its index
; out:  as `move`; or carry set if there is no such child
.proc child
        jsr nth_child
        bcc move::read
        rts
.endproc

; out:  A = how many children the node that is looked at has, at most 255, with Z set if none; X = the index of the
;       one on the line
.proc children
        jsr aim_at_looked
        jsr line_child
        lda #0
        tax
        bcs done
count:  lda index
        pha
:       jsr next_sibling
        bcc :-
        pla
        tax
        lda index
        cmp #255
        adc #1
        bcc done
        lda #255
done:   ora #0
        rts
.endproc

; out:  A = how many siblings the node that is looked at has, itself included; X = its index
.proc siblings
        jsr aim_at_looked
        jsr test_root
        bne :+
        lda #1
        ldx #0
        rts
:       jsr to_eldest
        jsr aim_at_looked
        jmp children::count
.endproc

; Find the child with a move, of the node that is looked at.
; in:   A = colour, X, Y = point or pass
; out:  carry set if there is none; else A = its index
.proc find_child
        jsr spell_move
        stax sought
        jsr aim_at_looked
.endproc                                ; falls through

; Move `here` from a node to its child with the move `sought`.
; out:  as find_child
; uses: X, Y
.proc find_sought
        jsr first_child
next:   bcs done
        jsr test_sought
        beq found
        jsr next_sibling
        jmp next
found:  lda index
        clc
done:   rts
.endproc

; out:  Z set if the node at `here` has the move `sought`
; uses: A, X, Y
.proc test_sought
        jsr read_move
        lda row_byte
        eor sought+1
        bne done
        lda column_byte
        eor sought
        and #TREE_COORDINATE
done:   rts
.endproc
