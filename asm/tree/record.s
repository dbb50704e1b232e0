; Giving go_record the moves of the line. Part of the scope in tree.s.

.segment "TREE_CODE"

; Make go_record the line between the set-up stones before and after tree_node.
; uses: A, X, Y
.proc hand_over
        lda #0
        sta tree_walking
        sta filled
        sta tree_left_at
        sta tree_left_at+1
        jsr aim_at_node
climb:  jsr test_root
        beq based
        jsr sets_up
        bcc based
        jsr read_move
        beq :+
        inc tree_left_at
        bne :+
        inc tree_left_at+1
:       jsr parent
        jmp climb

based:  ldax here
        stax tree_base
        lda go_number
        sec
        sbc tree_left_at
        sta tree_skipped
        tay
        lda go_number+1
        sbc tree_left_at+1
        sta tree_skipped+1
        tax
        tya
        jsr go_seek
        ldax go_entry
        stax there
        ldax #go_record - 2
        stax go_entry
        lda #0
        sta go_number
        sta go_number+1
entry:  lda go_number
        cmp tree_left_at
        lda go_number+1
        sbc tree_left_at+1
        bcs moved
        ldy #2
:       lda (there),y
        sta (go_entry),y
        inc there
        bne :+
        inc there+1
:       inc go_entry
        bne :+
        inc go_entry+1
:       lda go_entry
        eor #<go_record
        lsr
        bcs :---
        inc go_number
        bne entry
        inc go_number+1
        bne entry                       ; always
moved:  lda #1
        jsr fill_up_to
        jmp go_update
.endproc

; Give go_record the rest of the line, as far as it has room.
.proc fill
        lda filled
        beq :+
        rts
:       inc filled
.endproc                                ; falls through

; The same, whatever it has already.
; in:   A = non-zero to stop before stones are set up
.proc fill_up_to
        sta bounded+1
        jsr go_end_record_here
        jsr go_seek_last
        jsr aim_at_node
node:   jsr line_child
        bcs done
        jsr read_move
        bne entry
bounded:
        lda #0                          ; patched above
        beq node
        jsr sets_up
        bcs node
done:   rts

entry:  jsr go_check_length
        bcs done
        inc go_length
        bne :+
        inc go_length+1
:       jsr go_entry_forward
        ldy #1
        lda row_byte
        .assert TREE_WHITE = 8 * GO_BY_WHITE, error, "a node's second byte is an entry's"
        sta (go_entry),y
        dey
        lda column_byte
        asl
        and #GO_RESUMES
        sta go_bits
        lda column_byte
        and #TREE_COORDINATE
        ora go_bits
        sta (go_entry),y
        jmp node
.endproc
