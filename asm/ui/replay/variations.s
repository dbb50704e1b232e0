; Choosing, trying, promoting and deleting variations. Part of the scope in replay.s.

.segment "REPLAY_BSS"
extending:      .res 1                  ; non-zero if tried moves may lengthen the main line

.segment "REPLAY_CODE"

; 1 to 9: step into that variation.
; in:   A = the digit
.proc enter_by_digit
        sec
        sbc #'1'
        ldx fork_count
        cpx #2
        bcs enter_variation
        rts
.endproc

; in:   A = the index of a child of the node on the board
; out:  carry clear
.proc enter_variation
        jsr tree_choose
        bcs none
        lda #1
        sta line_turns
        jsr tree_next
        jcc forward::made
        jsr forward::stopped
        jmp draw_step
none:   clc
        rts
.endproc

; J: list the variations that begin here or, inside one, those where it began, and step into the one picked.
.proc list_variations
        lda fork_count
        cmp #2
        bcs list
        jsr tree_on_main
        bcc climb
        ldax #words_no_variations
        jmp complain
climb:  jsr tree_back
        jsr tree_children
        cmp #2
        bcc climb
        jsr draw_step
list:   jsr show_status
        ldax #words_variations
        jsr begin_keys
        lda fork_chosen
        sta choice
        ldax #print_variation
        ldy fork_count
        jsr choose
        php
        jsr draw_keys
        plp
        lda choice
        bcc enter_variation
        clc
        rts
.endproc

; in:   A = the index of a child of the node on the board
.proc print_variation
        pha
        clc
        adc #1
        jsr print_byte
        lda #4
        jsr pad_to
        pla
        jsr tree_child
        stx text_column
        sty text_row
        tax
        bne move
        ldax #words_no_move
        jmp print_text
move:   jsr print_stone
        lda #TEXT_POINT
        jsr print_char
        jmp print_flush
.endproc

; H: back to where the variation left the main line.
.proc to_main_line
        jsr tree_to_main
        jmp draw_step
.endproc

; U: make the way here the main line.
.proc promote_variation
        jsr tree_on_main
        bcs outside
        jsr tree_promote
        jsr note_new_main_line
        jsr draw_panel
        say words_promoted
        jmp hold_message
outside:
        ldax #words_not_in_variation
        jmp complain
.endproc

; The way here is about to become the main line: note it if that is a change.
.proc note_promotion
        jsr tree_on_main
        jcc note_new_main_line
        rts
.endproc

; X: delete the variation that the board is in, from where it last branched off, after asking.
.proc delete_variation
        jsr tree_on_main
        bcs promote_variation::outside
        jsr to_branching
        jsr draw_step
        ldax #words_delete_variation
        ldy #1
        jsr confirm
        bcc done
        jsr tree_cut
        jmp draw_panel
done:   rts
.endproc

; Go back to where the line last took another child than the first. The board must be in a variation.
.proc to_branching
next:   jsr tree_back
        jsr tree_children
        txa
        beq next
        rts
.endproc

; In the order of words_trying_menu, and then the keys that the menu leaves out.
trying_keys:
        on_key 'U', take_back
        on_key 'P', try_pass
        on_key ' ', swap_stone
        on_key 'A', stop_placing
TRYING_ITEMS = (* - trying_keys) / 3
        on_key KEY_RETURN, try_stone
        on_key KEY_DELETE, take_back
        on_key 'Y', stop_placing
        on_key KEY_STOP, stop_placing
        .byte 0

; Y: play moves for both sides, as a variation. In a record that has no move yet they are the main line.
.proc try_moves
        lda main_length
        ora main_length+1
        bne :+
        inc extending
:       jsr take_turn
again:  ldax #words_trying_keys
        jsr print_keys
        lsr complained
        bcs wait
        jsr find_comment
        bcs :+
        jsr show_status
        jmp wait
:       say words_trying
wait:   lda stone
        jsr cursor_show
        ldax #trying_keys
        stax menu_table
        ldax #words_trying_menu
        ldy #TRYING_ITEMS
        jsr key_or_menu
        jsr dispatch_key
        .word trying_keys
        bcc again
        lsr extending
        jmp draw_keys
.endproc

; Try the point that an errand has offered.
.proc try_offer
        jsr take_turn
        ldx offer
        ldy offer+1
        jmp try_at
.endproc

; U: one node back. What was tried stays in the tree.
.proc take_back
        jsr back
.endproc                                ; falls through

; Take a stone of the side to move.
; out:  carry clear
.proc take_turn
        lda go_turn
        sta stone
        clc
        rts
.endproc

; P: try a pass.
; out:  carry clear
.proc try_pass
        ldy #0
        ldx #GO_PASS
        bne try_at                      ; always
.endproc

; RETURN: try the cursor's point.
; out:  carry clear
.proc try_stone
        ldx cursor_column
        ldy cursor_row
.endproc                                ; falls through

; Play the stone in hand: along the tree if it has that move, or else as a new variation.
; in:   X, Y = point or pass
; out:  carry clear
.proc try_at
        stx text_column
        sty text_row
        lda stone
        jsr tree_find_child
        bcc play
        jsr take_point
        jsr go_try_colour
        jcs refuse
        jsr close_main_line
        jcs refuse
play:   jsr take_point
        jsr tree_play
        bcs refused
        lda #1
        sta line_turns
        lda extending
        beq :+
        jsr note_new_main_line
:       jsr forward::made
        jmp take_turn
refused:
        pha
        jsr draw_step
        pla
        jmp refuse

take_point:
        lda stone
        ldx text_column
        ldy text_row
        rts
.endproc

; A new child of the main line's last node would be one more move of the game. So give that node an empty child first.
; out:  carry set and A = TREE_FULL if there is no room
.proc close_main_line
        lda fork_count
        ora extending
        bne open
        jsr tree_on_main
        bcc done
        lda go_resigned
        pha
        jsr tree_add_node
        pla
        sta go_resigned
        lda #TREE_FULL
        bcs done
        jmp tree_back
open:   clc
done:   rts
.endproc
