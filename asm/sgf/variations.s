; The SGF reader: all that follows the main line. Nothing here refuses a file: what cannot be read is left out, with a
; warning. Part of the scope in read.s.

.segment "FILES_CODE"

; A branch has ended. Go on with the next, or leave the reader.
.proc after_branch
        ldx stack
        txs
        lda sgf_crowded
        bne finished
        lda sgf_warnings + ::SGF_TOO_LARGE
        bne close_all
next:   lda open_at
        cmp built_from
        bne inner
        lda open_at+1
        cmp built_from+1
        beq whole
inner:  jsr get_sign
        cmp #'('
        beq sibling
        tax
        beq close_all
        eor #')'
        bne salvage
        clc
        jsr close_branch
        jmp next

sibling:
        jsr test_room
        bcc :+
        warn ::SGF_TOO_LARGE
        bne close_all                   ; always
:       sec
        jsr close_branch
        lda #::TREE_OPEN
        jsr open_branch
        jmp read::first_node

whole:  jsr look_past_the_end
.endproc                                ; falls through

; End every branch, and leave the reader.
.proc close_all
        lda sgf_crowded
        bne finished
        sta frozen
:       clc
        jsr close_branch
        bne :-
.endproc                                ; falls through

; Leave the reader with the file accepted.
.proc finished
        ldx stack
        txs
        clc
        rts
.endproc

; Give up in the middle of a variation. Leaves the reader.
.proc salvage
        lda sgf_warnings + ::SGF_TOO_LARGE
        bne :+
        warn ::SGF_DAMAGED
:       lda node_open
        beq close_all
        lda property_open
        bpl :+
        jsr drop_value
:       jsr end_node
        jmp close_all
.endproc

; See what follows the game: another, a signature, or what may have been meant as more of this one.
; uses: A, X, Y
.proc look_past_the_end
        lda #>::SGF_MAX_PREAMBLE
        sta letters
        ldy #0
next:   jsr get_sign
        tax
        beq done
        cmp #';'
        beq damaged
        cmp #']'
        beq damaged
        cmp #'('
        bne :+
        jsr sgf_follows
        beq another
:       dey
        bne next
        dec letters
        bne next
damaged:
        warn ::SGF_DAMAGED
done:   rts
another:
        inc sgf_more
        rts
.endproc
