; Putting marks, labels and set-up stones on the node on the board. Part of the scope in replay.s, in the overlay FIGURES.

TOOL_LETTER     = MARK_KINDS            ; the tools before it are the kinds of mark
TOOL_NUMBER     = TOOL_LETTER + 1
TOOL_BLACK      = TOOL_NUMBER + 1
TOOLS           = TOOL_BLACK + 2

.segment "FIGURES_BSS"
tool:           .res 1
last_label:     .res 1
new_label:      .res 3

.segment "FIGURES_CODE"

; In the order of words_marking_menu, and then the keys that the menu leaves out.
marking_keys:
        on_key ' ', next_tool
        on_key 'D', clear_point
        on_key 'T', give_turn
        on_key 'A', stop_placing
MARKING_ITEMS = (* - marking_keys) / 3
        on_key KEY_RETURN, use_tool
        on_key KEY_DELETE, clear_point
        on_key 'Q', stop_placing
        on_key KEY_STOP, stop_placing
    .repeat TOOLS, index
        on_key '1' + index, take_tool
    .endrepeat
        .byte 0

; Q: change what the node puts on the board.
.proc edit_board
again:  ldax #words_marking
        jsr begin_keys
        ldy tool
        ldax #words_tools
        jsr print_item
        print words_marking_keys
        jsr finish_window
        lsr complained
        bcs wait
        ldax #words_marking_help
        ldy tool
        cpy #TOOL_BLACK
        bcc :+
        ldax #words_stones_help
:       jsr show_message
wait:   jsr tool_stone
        jsr cursor_show
        ldax #marking_keys
        stax menu_table
        ldax #words_marking_menu
        ldy #MARKING_ITEMS
        jsr key_or_menu
        jsr dispatch_key
        .word marking_keys
        bcc again
        jmp draw_keys
.endproc

; out:  A = the colour that the tool places, or 0 with Z set
; uses: nothing
.proc tool_stone
        lda tool
        sec
        sbc #TOOL_BLACK - GO_BLACK
        bcs :+
        lda #0
:       rts
.endproc

; out:  carry clear
.proc next_tool
        lda tool
        clc
        adc #'2'
.endproc                                ; falls through

; in:   A = its digit
; out:  carry clear
.proc take_tool
        sec
        sbc #'1'
        and #TOOLS - 1
        .assert TOOLS = 8, error, "the mask goes round them"
        sta tool
        clc
        rts
.endproc

; T: say that the other side is to play.
; out:  carry clear
.proc give_turn
        lda go_turn
        eor #GO_EDGE
        jsr tree_set_turn
        jmp show_edit
.endproc

; RETURN: put the tool's mark, label or stone on the cursor's point, or take it off. A point has one mark or label.
; out:  carry clear
.proc use_tool
        jsr tool_stone
        bne toggle_set_up
        ldy tool
        cpy #TOOL_NUMBER
        bcc :+
        dey
:       sty mark_kind
        jsr find_marks
        bcs add
point:  jsr tree_next_point
        bcs add
        cpx cursor_column
        bne point
        cpy cursor_row
        bne point
        beq clear_point                 ; always
add:    lda #0
        sta tree_text+1
        lda mark_kind
        cmp #TOOL_LETTER
        bne :+
        jsr spell_next_label
:       jsr aim_at_cursor
        ldy mark_kind
        jsr name_marks
        jsr tree_put_point
        bcs show_edit
        lda mark_kind
        bpl clear_others                ; always
.endproc

; D: take any mark or label off the cursor's point.
; out:  carry clear
.proc clear_point
        lda #$FF
.endproc                                ; falls through

; in:   A = the kind that stays
; out:  carry clear
.proc clear_others
        sta kept+1
        jsr aim_at_cursor
        ldy #MARK_KINDS
kind:   sty mark_kind
kept:   cpy #0                          ; patched above
        clc
        beq :+
        jsr name_marks
        jsr tree_remove_point
        bcs show_edit
:       ldy mark_kind
        dey
        bpl kind
.endproc                                ; falls through

; in:   carry set if the tree had no room for the edit
; out:  carry clear
.proc show_edit
        php
        jsr draw_panel
        plp
        lda #TREE_FULL
        jcs refuse
        rts
.endproc

; in:   A = the colour in hand
; out:  carry clear
.proc toggle_set_up
        sta stone
        ldx cursor_column
        ldy cursor_row
        jsr go_at
        eor stone
        beq :+
        lda stone
:       ldx #0
        stx tree_smothered
        ldx cursor_column
        jsr tree_set_stone
        bcs show_edit
        jsr tree_on_main
        ror on_main_line
        jsr note_correction
        lda tree_smothered
        beq done
        ldax #words_smothered
        jmp complain
done:   rts
.endproc

; out:  tree_point
; uses: A, X
.proc aim_at_cursor
        ldax cursor_column
        .assert ::cursor_row = ::cursor_column + 1, error, "they are copied together"
        stax tree_point
        rts
.endproc

; Spell the letter or the number that follows the node's highest. After Z and 99 they begin again.
; out:  tree_text
.proc spell_next_label
        lda #0
        sta last_label
        ldy #MARK_KINDS
        jsr find_marks
        bcs spell
label:  jsr tree_next_label
        bcs spell
        jsr read_label_value
        bcs label
        cmp last_label
        bcc label
        sta last_label
        bcs label                       ; always

spell:  ldax #new_label
        stax tree_text
        ldx #0
        lda last_label
        ldy tool
        cpy #TOOL_NUMBER
        beq number
        cmp #26
        bcc :+
        lda #0
:       clc
        adc #'A'
        bne last                        ; always
number: cmp #99
        bcc :+
        lda #0
:       clc
        adc #1
        ldy #'0'
tens:   cmp #10
        bcc units
        sbc #10
        iny
        sty new_label
        ldx #1
        bne tens                        ; always
units:  ora #'0'
last:   sta new_label,x
        lda #0
        sta new_label+1,x
        rts
.endproc

; Read a label as the tool's kind of count: a letter from 1 to 26, or a number of one or two digits.
; out:  A = the count; carry set if it is another kind
; uses: X
.proc read_label_value
        jsr tree_char
        ldx tool
        cpx #TOOL_NUMBER
        beq number
        and #$5F
        sec
        sbc #'A' - 1
        cmp #26 + 1
        bcs done
        tax
ended:  jsr tree_char
        cmp #1
        txa
done:   rts
number: eor #'0'
        cmp #10
        bcs done
        tax
        jsr tree_char
        beq single
        eor #'0'
        cmp #10
        bcs done
:       dex
        bmi counted
        adc #10
        bcc :-                          ; always
counted:
        tax
single: jmp ended
.endproc
