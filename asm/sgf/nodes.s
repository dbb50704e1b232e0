; The SGF reader: what each property of a node does to sgf_game. Part of the scope in read.s.

.segment "FILES_CODE"

; Act on the value just read.
.proc take_value
        lda property
        cmp #COMMENT
        bcs other
        jsr simplify_value
        ldx property
        cpx #ADD_EMPTY
        jcc take_move
        cpx #PLAYER
        jcc take_points
        cpx #RESUMED
        beq resumed
        jsr end_value
        jsr check_letters
        bit in_variations
        bmi done
        ldx property
        cpx #PLAYER
        beq player
        bne take_info                   ; always

other:  cmp #CHARSET
        bne :+
        bit wide                        ; it is no longer that
        jmi drop_value
:       cmp #FIRST_UNREAD
        beq :+
        cmp #CHARSET
        beq :+
        sta strange
:       jsr end_value
        jmp check_letters

resumed:
        stx node_resumes
        ldx node_move
        dex
        bne :+
        ldx raw+1
        bne :+
        ldx raw
        cpx #'1'
        jeq drop_value                  ; the pass has a bit for it
:       jmp end_value

player: lda sgf_length
        ora sgf_length+1
        bne done
        ldx #::GO_WHITE
        lda value
        cmp #'w'
        beq :+
        cmp #'2'
        beq :+
        dex
:       stx sgf_first
done:   rts
.endproc

; Keep a fact about the game. These may stand in any node and in any order; of a repeated one the first counts.
; in:   X = property
.proc take_info
        ldy value_length
        beq done
        lda value-1,y
        cmp #' '
        bne :+
        lda #0
        sta value-1,y
:       cpx #APPLICATION
        jeq application
        jsr slot_of
        ldy #$FF
        lda info,x
        dex
        cmp #0
        bne compare
copy:   inx
        iny
        lda value,y
        sta info,x
        bne copy
        lda property
        cmp #RULES
        beq rules
        cmp #SIZE                       ; these two can end a long read at once
        jeq take_size
        cmp #GAME
        jeq take_game
done:   rts

rules:  lda raw_length
        cmp #RAW_SIZE - 1
        jcc sgf_read_rules
        warn ::SGF_RULES_UNKNOWN
        rts

compare:
        inx
        iny
        lda value,y
        cmp info,x
        bne differs
        cmp #0
        bne compare
        rts
differs:
        warn ::SGF_REPEATED
        lda property
        cmp #SIZE
        bne done
        lda #::SGF_BAD_SIZE
        jmp refuse

application:
        ldx #from_here - from_fox
        ldy #programs_end - programs - 1
        jsr is_program
        dex
        ldy #2
is_program:
        lda value+2
        cmp programs,y
        bne done
        lda value+1
        cmp programs-1,y
        bne done
        lda value
        cmp programs-2,y
        bne done
        sta from_fox,x
        rts
programs:
        .byte "fox", "mic"
programs_end:
.endproc

; in:   X = a property from FIRST_INFO to RESULT
; out:  X = its place in `info`
; uses: A
.proc slot_of
        lda #<-::SGF_TEXT_SIZE
:       clc
        adc #::SGF_TEXT_SIZE
        dex
        cpx #FIRST_INFO
        bcs :-
        tax
        rts
.endproc

; Put a kept fact back into `value`.
; in:   X = property
; out:  Z set if the file did not give it
.proc recall
        jsr slot_of
        ldy #0
:       lda info,x
        sta value,y
        inx
        iny
        cpy #::SGF_TEXT_SIZE
        bcc :-
        lda value
        rts
.endproc

; Record the move in `value`. Whether it is on the board is known only at the main line's end, since SZ may still come.
; In a variation, one that cannot be the node's move stays a property.
.proc take_move
        ldx #0
        stx row
        lda value
        beq pass
        ldy #4
:       lda value,y
        cmp pass_word,y
        bne :+
        dey
        bpl :-
        bmi pass
:       jsr parse_point
        bcs no_point
        lda value,x
        bne no_point
        lda column
        cmp #'t' - 'a'
        bne parsed
        eor row
        bne parsed
        sta row
pass:   lda #::GO_PASS
        sta column
parsed: lda property
        lsr
        ror
        ora row
        sta row                         ; now with SGF_WHITE_MOVE
        bit in_variations
        bmi variation
        jsr forget_value
        lda row
        ldx node_move
        beq fresh
        eor move+1
        bmi unparted
        and #::SGF_ROW
        bne twice
        lda column
        cmp move
        bne twice
        rts                             ; the same move again
twice:  lda #::SGF_TWO_POINTS
        jmp refuse

no_point:
        bit in_variations
        bmi no_move
        jsr add_move
        lda #::SGF_OFF_BOARD
        jmp refuse

unparted:
        warn ::SGF_MENDED
        lda property
        pha
        jsr end_node
        jsr open_node
        pla
        sta property
fresh:  jsr drop_old_marks
        jsr take
        jmp add_move

variation:
        and #::SGF_ROW
        ldx node_move
        bne no_move
        ldx column
        bmi on_board
        cpx sgf_size
        bne :+
        cmp sgf_size
        beq on_board
        sec
:       bcs no_move
        cmp sgf_size
        bcs no_move
on_board:
        jsr forget_value
take:   ldx column
        stx move
        inx
        inx
        stx node_move
        lda row
        sta move+1
        rts
no_move:
        jmp end_value

pass_word:
        .byte "pass", 0
.endproc

; Keep nothing of the value, whether it has fitted or not.
; uses: A
.proc forget_value
        lda #0
        sta value_lost
        jmp drop_value
.endproc

; Add `move` to the record.
; uses: A, Y
.proc add_move
        lda sgf_length
        cmp #<::GO_MAX_MOVES
        lda sgf_length+1
        sbc #>::GO_MAX_MOVES
        lda #::SGF_TOO_LONG
        jcs refuse
        ldy #1
:       lda move,y
        sta (sgf_move),y
        dey
        bpl :-
        inc sgf_length
        bne :+
        inc sgf_length+1
:       jmp sgf_skip_move
.endproc

; Take the last move off the record.
; uses: A
.proc drop_move
        lda sgf_length
        bne :+
        dec sgf_length+1
:       dec sgf_length
        lda sgf_move
        sec
        sbc #2
        sta sgf_move
        bcs :+
        dec sgf_move+1
:       rts
.endproc

; Keep the point or rectangle in `value` in its usual form. Before the first move, set it up in sgf_grid; in the main
; line, mark it there.
; in:   X = property
.proc take_points
        cpx #BLACK_AREA
        bcs :+
        stx node_sets_up
:       jsr parse_rectangle
        php
        bcs as_it_is
        jsr forget_value
        ldx #left - corners
        jsr keep_corner
        lda two_corners
        beq as_it_is
        lda #':'
        jsr keep
        ldx #column - corners
        jsr keep_corner
as_it_is:
        jsr end_value
        plp
        ror malformed
        bit in_variations
        bmi done
        ldx property
        cpx #BLACK_AREA
        bcs marks
        lda sgf_length+1                ; a node's set-up comes before its move, so that of move 1 is in time
        bne done
        lda node_move
        cmp #1
        lda sgf_length
        beq stones
        bcc done
        cmp #1
        beq stones
done:   rts

stones: lda #<~::SGF_STONE
        dex
        dex
        bpl paint                       ; always
marks:  jsr drop_old_marks
        lda #1
        sta marks_age
        lda #$FF
        ldx property
        cpx #WHITE_AREA
        ldx #::SGF_BLACK_MARK
        bcc paint
        ldx #::SGF_WHITE_MARK
paint:  sta mask+1
        stx add+1
        lda value
        beq done
        bit malformed
        bmi off
        txa
        and #::SGF_STONE
        ora set_up
        sta set_up
        ldx #1
:       lda column,x
        cmp reach
        bcc :+
        sta reach
        inc reach
:       dex
        bpl :--
        lda reach
        cmp #20
        bcs off
        ldy top
line:   ldx left
point:  jsr sgf_at
mask:   and #0                          ; patched above
add:    ora #0                          ; patched above
        jsr sgf_set
        cpx column
        inx
        bcc point
        cpy row
        iny
        bcc line
        rts
off:    lda #::SGF_STONE_OFF
        jmp refuse

keep_corner:
        lda corners+1,x
        pha
        lda corners,x
        jsr letter
        pla
letter: clc
        adc #'a'
        jmp keep

malformed:
        .byte 0
.endproc

; Read `value` as a point, or as any two opposite corners.
; out:  carry set if it is neither; else left, top, column, row and two_corners
; uses: A, X, Y
.proc parse_rectangle
        ldx #0
        jsr parse_point
        bcs done
        lda column
        sta left
        lda row
        sta top
        lda value,x
        sta two_corners
        beq ordered
        inx
        cmp #':'
        bne neither
        jsr parse_point
        bcs done
        lda value,x
        bne neither
ordered:
        ldx #1
:       lda column,x
        cmp left,x
        bcs :+
        ldy left,x
        sta left,x
        tya
        sta column,x
:       dex
        bpl :--
        clc
        rts
neither:
        sec
done:   rts
.endproc

; A move, or new marks, put an earlier node's marks out of date.
; uses: A, X
.proc drop_old_marks
        lda marks_age
        cmp #2
        bcc done
        lda #::SGF_STONE
        jsr sgf_mask_grid
        stx marks_age
        sec
        ror strange
done:   rts
.endproc

; Store the node's move and its RS, and make ready for the next node.
; uses: A, X, Y
.proc end_node
        jsr close_node
        sec
        ror past_root
        bit in_variations
        bmi ended
        ldx node_move
        dex
        bne :+                          ; play can be resumed only after a pass
        lda node_resumes
        beq :+
        jsr drop_move
        lda move+1
        ora #::SGF_RESUMED
        sta move+1
        jsr add_move
:       asl marks_age
        beq ended
        lda #2
        sta marks_age
ended:  lda #0
        sta node_open
        sta node_move
        sta node_resumes
        rts
.endproc
