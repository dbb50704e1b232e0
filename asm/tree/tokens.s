; Finding the way among the tokens, with the pointer `here`. Part of the scope in tree.s.
;
; The tree is its SGF in the same order, in tokens that can be told apart from either end:
;
;   a node      0RJxxxxx 00Wyyyyy
;   a property  $80 | high, low, its name with bit 7 on the last letter, each value and a 0, low, $80 | high
;   a branch    TREE_OPEN, low, high, TREE_OPEN, nodes and branches, TREE_CLOSE, low, high, TREE_CLOSE
;
; `high` and `low` are the size of the whole. Each child of a node that has several is a branch, and so is the tree.

.segment "TREE_ZP" : zeropage
here:           .res 2
there:          .res 2

.segment "ZEROPAGE"
index:          .res 1                  ; of a node among its siblings, at most 255

.segment "TREE_BSS"
column_byte:    .res 1                  ; of the node last read
row_byte:       .res 1

.segment "TREE_CODE"

; Aim `here` at the node on the board.
; uses: A, X
.proc aim_at_node
        ldax tree_node
.endproc                                ; falls through

; in:   A/X = an address for `here`
; uses: nothing
.proc aim
        stax here
        rts
.endproc

; out:  Z set if `here` is the root; carry set if it is no earlier
; uses: A
.proc test_root
        lda here+1
        cmp #>TREE_ROOT
        bne done
        lda here
        cmp #<TREE_ROOT
done:   rts
.endproc

; Compare `here` with one of the pointers.
; in:   X = its offset from tree_pointers
; out:  Z and the carry as from CMP
; uses: A
.proc compare_with
        lda here+1
        cmp tree_pointers+1,x
        bne done
        lda here
        cmp tree_pointers,x
done:   rts
.endproc

; Move `here` over a bracket.
; out:  as peek
.proc pass_bracket
        lda #TREE_BRACKET
        ldx #0
.endproc                                ; falls through

; Move `here` on.
; in:   A/X = by how much
; out:  as peek
.proc advance
        clc
        adc here
        sta here
        txa
        adc here+1
        sta here+1
.endproc                                ; falls through

; out:  A = the byte at `here`, with N set from it; carry set if it is a bracket, and then Z set if TREE_OPEN
; uses: Y
.proc peek
        ldy #0
        jsr fetch
        tay
        bpl node
        cmp #TREE_OPEN
        bcs done
        ora #0
done:   rts
node:   clc
        rts
.endproc

; in:   Y = an offset from `here`
; out:  A = the byte there, with N and Z set from it
; uses: nothing
.proc fetch
        arena_in
        lda (here),y
        arena_out
        ora #0
        rts
.endproc

; in:   A = a byte, Y = its offset from `here`
; uses: nothing
.proc store
        arena_in
        sta (here),y
        arena_out
        rts
.endproc

; Move `here` over the node, the property or the whole branch at it.
; out:  as peek
; uses: X, Y
.proc skip
        jsr token_size
        jmp advance
.endproc

; out:  A/X = the size of the node, the property or the whole branch at `here`
; uses: Y
.proc token_size
        jsr peek
        bcs branch
        bpl node
        and #$7F
        bpl high                        ; always
branch: ldy #2
        jsr fetch
high:   tax
        ldy #1
        bne fetch                       ; always
node:   lda #TREE_NODE
        ldx #0
        rts
.endproc

; Move `here` over a node and its properties.
; out:  as peek
; uses: X, Y
.proc pass_node
        lda #TREE_NODE
        ldx #0
        ldy #0
        arena_in
next:   clc
        adc here
        sta here
        txa
        adc here+1
        sta here+1
        lda (here),y
        bpl passed
        cmp #TREE_OPEN
        bcs passed
        and #$7F
        tax
        iny
        lda (here),y
        dey
        beq next                        ; always
passed: arena_out
        jmp peek
.endproc

; Move `here` from a node to its first child.
; out:  carry set if it has none; index = 0
; uses: A, X, Y
.proc first_child
        lda #0
        sta index
        jsr pass_node
        bcc done
        bne done
        jmp pass_bracket
done:   rts
.endproc

; Move `here` from a node that is not the root to its next sibling.
; out:  carry set if it has none, and then `here` is behind its branch if it has one; else `index` is one more
; uses: A, X, Y
.proc next_sibling
        jsr to_bracket
        bcs done
        jsr skip
        bne done
        inc index
        bne :+
        dec index
:       jmp pass_bracket
done:   rts
.endproc

; If the node at `here` begins a branch, move to its opening bracket.
; out:  carry set if it does not
; uses: A, X, Y
.proc to_bracket
        jsr behind
        cmp #TREE_OPEN
        sec
        bne done
        lda #TREE_BRACKET
        ldx #0
        jsr retreat
        clc
done:   rts
.endproc

; Move `here` back.
; in:   A/X = by how much
; out:  as `behind`
.proc retreat
        eor #$FF
        sec
        adc here
        sta here
        txa
        eor #$FF
        adc here+1
        sta here+1
.endproc                                ; falls through

; out:  A = the byte before `here`, with N set from it
; uses: Y
.proc behind
        ldy #$FF
at:     dec here+1
        jsr fetch
        inc here+1
        ora #0
        rts
.endproc

; Move `here` back over the property or the whole branch that ends at it.
; in:   A = the byte before it
; out:  as `behind`
; uses: X, Y
.proc skip_back
        ldy #$FE
        cmp #TREE_CLOSE
        bne :+
        jsr behind::at
        dey
:       and #$7F
        tax
        jsr behind::at
        jmp retreat
.endproc

; If the node at `here` begins a branch, move to the bracket of its eldest sibling.
; out:  index = its own; A = the byte before `here`
; uses: X, Y
.proc to_eldest
        lda #0
        sta index
        jsr to_bracket
        jsr behind
elder:  cmp #TREE_CLOSE
        bne done
        inc index
        bne :+
        dec index
:       jsr skip_back
        jmp elder
done:   rts
.endproc

; Move `here` from a node that is not the root to its parent.
; out:  index = the node's own
; uses: A, X, Y
.proc parent
        jsr to_eldest
        ora #0
        bpl node
property:
        jsr skip_back
        bmi property
node:   lda #TREE_NODE
        ldx #0
        jmp retreat
.endproc

; Move `here` from a node to its child on the line: the last that begins no later than tree_via.
; out:  carry set if it has none; else `index`
; uses: A, X, Y, there
.proc line_child
        lda #0
        sta index
        jsr pass_node
        bcc done
        bne done
branch: ldax here
        stax there
        jsr skip
        bne found
        ldx #tree_via - tree_pointers
        jsr compare_with
        beq later
        bcs found
later:  inc index
        bne branch
        dec index
        bne branch                      ; always
found:  ldax there
        stax here
        jmp pass_bracket
done:   rts
.endproc

; Move `here` from a node to the closing bracket behind all its descendants.
; uses: A, X, Y
.proc to_end
next:   jsr skip
        cmp #TREE_CLOSE
        bne next
        rts
.endproc

; Read the node at `here`.
; out:  A = the colour of its move with Z clear, or 0; X, Y = the point, or X = GO_PASS; column_byte, row_byte
; uses: nothing
.proc read_move
        ldy #1
        arena_in
        lda (here),y
        sta row_byte
        dey
        lda (here),y
        arena_out
        sta column_byte
        and #TREE_COORDINATE
        tax
        cpx #TREE_NO_MOVE
        bcc point
        ldx #GO_PASS
        eor #TREE_NO_MOVE
        beq done
point:  lda row_byte
        and #TREE_COORDINATE
        tay
        lda row_byte
        cmp #TREE_WHITE
        lda #GO_BLACK
        adc #0
done:   rts
.endproc

; The two bytes of a node.
; in:   A = colour, X, Y = point or pass
; out:  A/X = the bytes
; uses: Y
.proc spell_move
        cpx #GO_PASS
        bne :+
        ldx #TREE_PASS
        ldy #0
:       lsr
        tya
        bcs :+
        ora #TREE_WHITE
:       pha
        txa
        tay
        pla
        tax
        tya
        rts
.endproc
