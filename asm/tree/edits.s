; The player's changes to the tree, at the node on the board. Part of the scope in tree.s.

SET_UP_ROOM = 40                        ; for a new node as a branch, and a point in a new property

.segment "TREE_EDITS_BSS"
given_colour:   .res 1

.segment "TREE_EDITS_CODE"

; Add a child without a move, as the last, and go to it.
; out:  carry set and A = TREE_FULL if there is no room
.proc add_node
        lda #TREE_NO_MOVE
        sta sought
        lda #0
        sta sought+1
add:    jsr aim_at_node
        ldax #write_sought
        jsr add_child
        bcs done
step_on:
        jsr line_changed
        jmp next
done:   rts
.endproc

; Go to the child that has a move. If there is none, add it as the last.
; in:   A = colour, X, Y = point or pass
; out:  go_captured; or carry set and A = refusal
.proc play
        jsr take_move
sought_move:
        jsr aim_at_node
        jsr find_sought
        bcs new
        jsr lead_through
        jmp next
new:    jsr try_move
        bcs add_node::done
        bcc add_node::add               ; always
.endproc

; A writer: the node `sought`.
.proc write_sought
        ldax sought
        jmp emit_two
.endproc

; in:   A = colour, X, Y = point or pass
; out:  sought, given_colour, tree_point
; uses: A, X, Y
.proc take_move
        sta given_colour
        stx tree_point
        sty tree_point+1
        jsr spell_move
        stax sought
        rts
.endproc

; out:  carry set and A = refusal if the rules forbid the move that was given
; uses: X, Y
.proc try_move
        lda given_colour
        ldx tree_point
        ldy tree_point+1
        jmp go_try_colour
.endproc

; Forget the line ahead. If it is the main line, the game no longer ends as it did.
; uses: A, X, Y
.proc line_changed
        jsr on_main
        bcc :+
        jsr aim_at_node
        jsr line_child
        lda index
        bne :+
        sta go_resigned
:       jmp unfill
.endproc

; Go over the nodes ahead that have no move.
; out:  carry set at the line's end; else `here` is the next node
; uses: A, X, Y
.proc pass_moveless
again:  jsr aim_at_node
        jsr line_child
        bcs done
        jsr read_move
        clc
        bne done
        jsr step
        bcc again                       ; always
done:   rts
.endproc

; Play a move in place of the next one on the line, which keeps its properties and its descendants.
; in:   as `play`
; out:  as `play`
.proc replace
        jsr begin_correction
        jcs play::sought_move
        jsr try_move
        jcs add_node::done
        jsr pass_moveless
        ldy #0
        lda sought
        jsr store
        iny
        lda sought+1
        jsr store
ended:  jsr finish_edit
        jmp add_node::step_on
.endproc

; Play a move before the next one on the line, and before its siblings.
; in:   as `play`
; out:  as `play`
.proc insert_move
        jsr begin_correction
        jsr fill
        jsr go_check_length
        bcs done
        jsr try_move
        bcs done
        ldax #write_sought
        jsr measure
        ldy #0
        jsr check_room
        bcs done
        jsr aim_at_node
        jsr pass_node
        ldax #write_sought
        jsr insert_here
        jmp replace::ended
done:   rts
.endproc

; in:   as `play`
; out:  carry set if no move is ahead
; uses: A, X, Y
.proc begin_correction
        jsr take_move
        jsr pass_moveless
        php
        jsr settle
        plp
        rts
.endproc

; Remove the next node on the line. Its children take its place.
; out:  carry set and A = GO_NO_MOVE if there is none
.proc delete
        jsr begin_removal
        bcs insert_move::done
        jsr first_child
        bcs cut
        ldx #tree_via - tree_pointers
        jsr compare_with
        bcc :+
        jsr lead_through
:       jsr to_bracket
        php
        jsr begin_removal
        plp
        bcs remove_node
        jsr to_bracket
        bcs remove_node
        jsr unwrap                      ; branches within a branch become its siblings
remove_node:
        jsr mark_place
        jsr pass_node
        jsr take_out
        jsr finish_edit
        jmp settle
.endproc

; Remove the next node on the line, with all its descendants.
; out:  carry set and A = GO_NO_MOVE if there is none
.proc cut
        jsr begin_removal
        bcs done
        jsr remove_branch
        jsr aim_at_node
        jsr lead_through
        jmp settle
done:   rts
.endproc

; out:  carry set and A = GO_NO_MOVE if the line ends here; else `here` is its next node
; uses: X, Y
.proc begin_removal
        jsr look_here
        jsr line_child
        lda #GO_NO_MOVE
        bcs cut::done
        jsr line_changed
        jsr aim_at_node
        jmp line_child
.endproc

; Make the way here the main line.
; out:  carry clear
.proc promote
        jsr on_main
        bcs :+
        lda #0
        sta go_resigned
        sta detours
        sta detours+1
:       jsr look_here
        jmp promote_looked
.endproc

; Say who is to play at this node.
; in:   A = colour
; out:  carry set and A = TREE_FULL if there is no room
.proc set_turn
        jsr put_turn
        jcc settle
        rts
.endproc

; The same, leaving the board as it is.
.proc put_turn
        asl
        adc #<(colours - 2)
        sta tree_text
        lda #>(colours - 2)
        adc #0
        sta tree_text+1
        jsr look_here
        ldname "PL"
        jmp put
colours:
        .byte "B", 0, "W", 0
.endproc

; Set up a stone at this node, or take one off. If the node has a move, a new child does it.
; in:   A = GO_EMPTY or a colour, X, Y = point
; out:  carry set and A = TREE_FULL if there is no room
.proc set_stone
        jsr take_move
        lda #0
        sta size
        sta size+1
        ldy #SET_UP_ROOM
        jsr check_room
        bcs cut::done
        jsr look_here
        jsr read_move
        beq :+
        jsr add_node
:       jsr aim_at_node
        jsr test_root
        beq root
        jsr step_back
        jsr aim_at_node
        jsr line_child
        jsr look_at_here
        ldx tree_point
        ldy tree_point+1
        jsr go_at
        jsr change_lists
        php
        jsr next
ended:  plp
        lda #TREE_FULL
        rts

root:   lda tree_handicap               ; a file that sets up stones is given no handicap
        beq :+
        jsr list_stones
        bcs done
        lsr tree_handicap
:       lda #GO_EMPTY
        jsr change_lists
        php
        jsr start_again
        jsr settle
        jmp ended

; A = what the point holds before this node
change_lists:
        sta before+1
        ldx #GO_WHITE
:       stx list+1
        jsr name_list
        jsr remove_named_point
        bcs done
list:   ldx #0                          ; patched above
        dex
        bpl :-
        ldx given_colour
before: cpx #0                          ; patched above
        clc
        beq done
        jsr name_list
        lda #0
        sta tree_text+1
        tay
        ldax #write_given_point
        jmp add_values
done:   rts
.endproc

; in:   X = GO_EMPTY or a colour
; out:  name = AE, AB or AW
; uses: A, X
.proc name_list
        lda test_set_up::letters,x
        tax
        lda #'A'
        jmp set_name
.endproc

; Add the stones on the board to AB and AW of the node that is looked at.
; out:  carry set and A = TREE_FULL if there is no room
; uses: X, Y
.proc list_stones
        ldx #GO_BLACK
        jsr list
        bcs done
        ldx #GO_WHITE
list:   stx colour+1
        jsr name_list
        ldax #write
        jmp add_points

write:  ldy #0
line:   ldx #0
point:  jsr go_at
colour: cmp #0                          ; patched above
        bne :+
        jsr emit_point_value
:       inx
        cpx go_size
        bcc point
        iny
        cpy go_size
        bcc line
done:   rts
.endproc
