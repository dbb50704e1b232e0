; Reading the properties of the node that is looked at. Part of the scope in tree.s.

NAME_AT = 2                             ; in a property

.segment "TREE_BSS"
name:           .res 2                  ; as a property has it; the second byte is 0 if it has one letter
property:       .res 2                  ; the one being read
value:          .res 2                  ; where its present value begins
unparsed:       .res 1                  ; bit 7: next_point has yet to read that value
corners:                                ; of the rectangle that the value names
left:           .res 1
top:            .res 1
right:          .res 1
bottom:         .res 1
column:         .res 1                  ; its point last given
row:            .res 1

.segment "TREE_CODE"

; in:   A, X = a property's letters, with X = 0 if it has one
; uses: A
.proc set_name
        sta name
        txa
        beq short
        ora #$80
        sta name+1
        rts
short:  sta name+1
        lda name
        ora #$80
        sta name
        rts
.endproc

; Find a property, and make ready to read its first value.
; in:   A, X = its letters, with X = 0 if it has one
; out:  carry set if the node has none
.proc find
        jsr set_name
.endproc                                ; falls through

; The same for `name`.
.proc find_named
        ldax tree_looked
        stax here
next:   jsr next_property
        bcs done
        ldy #NAME_AT
        jsr fetch
        cmp name
        bne next
        tax
        bmi open_property
        iny
        jsr fetch
        cmp name+1
        bne next
        beq open_property               ; always
done:   rts
.endproc

; Move `here` from a node or a property to the property behind it.
; out:  carry set if there is none, and then `here` is where one would go
; uses: A, X, Y
.proc next_property
        jsr skip
        bmi done
        sec
done:   rts
.endproc

; Make ready to read the property at `here`.
; in:   Y = the offset of its name's last letter
; out:  carry clear
; uses: A, X
.proc open_property
        ldax here
        stax property
        tya
        sec
        adc here
        bcc :+
        inx
:       stax tree_at
        lda #$80
        sta unparsed
.endproc                                ; falls through

; out:  value = tree_at; carry clear
; uses: A, X
.proc open_value
        ldax tree_at
        stax value
        clc
        rts
.endproc

; out:  A = the byte at tree_at, with Z set at the value's end
; uses: nothing
.proc peek_value
        sty keep+1
        ldy #0
        arena_in
        lda (tree_at),y
        arena_out
keep:   ldy #0                          ; patched above
        ora #0
        rts
.endproc

; Read a byte of the value, as the file has it.
; out:  A = the byte; or 0 with Z set at the end, again and again
; uses: nothing
.proc value_byte
        jsr peek_value
        beq done
pass:   inc tree_at
        bne :+
        inc tree_at+1
:       ora #0
done:   rts
.endproc

; Move tree_at behind the value's closing 0.
; uses: A
.proc pass_value
next:   jsr value_byte
        bne next
        beq value_byte::pass            ; always
.endproc

; Go on to the next value, which may be in a property of the same name.
; out:  carry set if there is none
.proc next_value
        jsr pass_value
        jsr aim_at_trailer
        lda here
        cmp tree_at
        bne open_value
        lda here+1
        cmp tree_at+1
        bne open_value
        jsr aim_at_property
        jmp find_named::next
.endproc

; uses: A, X
.proc aim_at_property
        ldax property
        jmp aim
.endproc

; Aim `here` behind the property's last value.
; uses: A, X, Y
.proc aim_at_trailer
        jsr aim_at_property
        jsr skip
        lda #2
        ldx #0
        jmp retreat
.endproc

; The next point of a list, after `find`. What is no point of the board is passed over. For LB, the label is read next.
; out:  X, Y = the point; or carry set if there are no more
.proc next_point
        asl unparsed
        bcs parse
onward: lda column
        inc column
        cmp right
        bcc check
        lda left
        sta column
        lda row
        inc row
        cmp bottom
        bcc check
other:  jsr next_value
        bcs done
        asl unparsed
parse:  ldx #left - corners
        jsr read_corner
        bcs other
        lda left
        sta right
        sta column
        lda top
        sta bottom
        sta row
        jsr value_byte
        beq check
        cmp #':'
        bne other
        lda name
        cmp #'L'                        ; no list of points begins so
        beq check
        jsr read_corner
        bcs other
check:  ldx column
        ldy row
        cpx go_size
        bcs onward
        cpy go_size
        bcs onward
done:   rts

read_corner:
        jsr letter
        bcs done
letter: jsr value_byte
        ora #$20
        sec
        sbc #'a'
        sta corners,x
        inx
        cmp #26
        rts
.endproc

; Is the property at `here` AB, AW or AE?
; out:  carry clear and A = the colour or GO_EMPTY if so, with Y = the offset of its last letter
; uses: X
.proc test_set_up
        ldy #NAME_AT
        jsr fetch
        cmp #'A'
        bne other
        iny
        jsr fetch
        ldx #GO_WHITE
:       eor #$80
        cmp letters,x
        beq found
        eor #$80
        dex
        bpl :-
other:  sec
        rts
found:  txa
        clc
        rts
letters:
        .byte "EBW"
.endproc

; Move `here` from a node or a property to the next property that sets up stones.
; out:  as test_set_up; if there is none, `here` is behind the node's properties
; uses: X, Y
.proc next_set_up
next:   jsr next_property
        bcs done
        jsr test_set_up
        bcs next
done:   rts
.endproc

; Does the node at `here` set up stones? Only one without a move can.
; out:  carry clear if so; `here` is kept
; uses: A, X, Y
.proc sets_up
        jsr read_move
        sec
        bne done
        lda here
        pha
        lda here+1
        pha
        jsr next_set_up
        pla
        sta here+1
        pla
        sta here
done:   rts
.endproc
