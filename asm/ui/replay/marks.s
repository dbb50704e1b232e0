; Showing a node on the board: its marks and labels, and the variations that begin there. Part of the scope in replay.s.

MARK_KINDS     = 4                      ; from MARK_CIRCLE on
MOST_NUMBERED  = 9                      ; variations

.segment "REPLAY_BSS"
mark_kind:      .res 1
annotated:      .res 1                  ; non-zero if the node has any property

.segment "REPLAY_CODE"

; The properties of the marks, in the order of their MARK_x, and of the labels.
mark_firsts:    .byte "CTMSL"
mark_seconds:   .byte "RRAQB"

; Draw the position with all that its node puts on it. The marks of the last move and the ko give way to the node's own
; of their shape.
.proc show_node
        jsr survey_node
        jsr mark_position
        lda annotated
        beq marked
        ldy #0
        jsr find_marks
        bcc own
        bit go_ko_x
        bmi marked
        ldy #MARK_SQUARE - MARK_CIRCLE
        jsr find_marks
        bcs marked
own:    jsr clear_marks
marked: lda points_shrunk
        beq over_board
        .assert ::POINT_MEDIUM = 1, error, "that is what points_shrunk holds"
        jsr resize_points
over_board:
        ldax #put_annotations
        jmp draw_labelled
.endproc

; Note what the node on the board has: fork_count, fork_chosen and annotated.
.proc survey_node
        jsr tree_children
        sta fork_count
        stx fork_chosen
        beq :+
        lda #GO_PLAYING                 ; go_record may end here, but the line does not
        sta go_status
:       jsr tree::aim_at_node
        jsr tree::next_property
        lda #0
        rol
        eor #1
        sta annotated
        rts
.endproc

; in:   Y = a kind of mark from 0, or MARK_KINDS for the labels
; out:  as tree_find
.proc find_marks
        jsr name_marks
        jmp tree_find
.endproc

; in:   Y = a kind of mark from 0, or MARK_KINDS for the labels
; out:  A, X = its property's letters
; uses: nothing
.proc name_marks
        lda mark_firsts,y
        ldx mark_seconds,y
        rts
.endproc

; The routine for draw_labelled. The node's own labels come last, because its comment may speak of them.
.proc put_annotations
        lda annotated
        jeq put_variations
        ldy #MARK_KINDS - 1
kind:   sty mark_kind
        jsr find_marks
        bcs other
mark:   jsr tree_next_point
        bcs other
        lda mark_kind
        adc #MARK_CIRCLE
        jsr label_mark
        jmp mark
other:  ldy mark_kind
        dey
        bpl kind
        jsr put_variations
        ldy #MARK_KINDS
        jsr find_marks
        bcs done
label:  jsr tree_next_label
        bcs done
        jsr read_letter
        beq label
        sta label_text
        jsr read_letter
        jsr label_second
        jmp label
done:   rts
.endproc

; Read a character of a label.
; out:  A = it, or ? if the font has none like it; or 0 with Z set at the end of a word
; uses: nothing
.proc read_letter
        jsr tree_char
        cmp #' ' + 1
        bcs :+
        lda #0
        rts
:       stx keep+1
        ldx #print_plain_char::stand_ins - print_plain_char::missing - 1
:       cmp print_plain_char::missing,x
        beq missing
        dex
        bpl :-
        bmi keep                        ; always
missing:
        lda #'?'
keep:   ldx #0                          ; patched above
        ora #0
        rts
.endproc

; Where several moves may follow, put on each the digit that goes there.
.proc put_variations
        ldx fork_count
        cpx #2
        bcc done
        cpx #MOST_NUMBERED
        bcc :+
        ldx #MOST_NUMBERED
:       stx fork_index
        dec label_style
next:   lda fork_index
        sec
        sbc #1
        jsr tree_child
        cpx #GO_PASS
        beq :+
        cpx go_size
        bcs :+
        cpy go_size
        bcs :+
        lda fork_index
        jsr label_number
:       dec fork_index
        bne next
        inc label_style
done:   rts
.endproc
