; Lists and questions, all of which the joystick alone, or the mouse, can answer.

.segment "CELL_BUFFERS"
choice_key:     .res 1                  ; the key that ended the list
choice_count:   .res 1
choice_row:     .res 1                  ; the window's row where the list begins
choice_first:   .res 1                  ; the item that is shown there
choice_drawn:   .res 1
choice_strings: .res 2

.segment "UI_BSS"
answer:         .res 1                  ; the one that `ask` offers: 1 for yes

.segment "UI_CODE"

; As `choose`, from strings that follow each other.
; in:   A/X = the first string, Y = how many, choice
.proc choose_text
        stax choice_strings
        ldax #print_choice_string
.endproc                                ; falls through

; Let the player pick from a list, which fills the open window from the pen's row down and scrolls.
; in:   A/X = a routine that prints item A on one line, Y = how many items, choice = the one to start on
; out:  A = choice; carry set if the player backed out, with the key in choice_key
; uses: X, Y
.proc choose
        jsr begin_list
again:  jsr step_list
        bcc again
        jsr list_verdict
        bne again
        lda choice
        rts
.endproc

; in:   A = a key
; out:  zero set if it ends a list: with carry clear to pick, set to back out
; uses: X
.proc list_verdict
        ldx #5
next:   cmp keys,x
        beq found
        dex
        bpl next
        rts
found:  cpx #2
        ldx #0
        rts
keys:   .byte KEY_RETURN, KEY_RIGHT, KEY_LEFT, KEY_STOP, "MA"
.endproc

; Set up a list for step_list, and hide the cursor.
; in:   as for `choose`
; uses: A, X
.proc begin_list
        stax print_list_item + 1
        sty choice_count
        jsr cursor_hide
        sta choice_first
        cpy choice
        beq :+
        bcs :++
:       sta choice
:       lda pen_row
        sta choice_row
        rts
.endproc

.segment "UI_RAM"

; The open list's routine that prints item A.
print_list_item:
        jmp $FFFF                       ; patched by begin_list

.segment "UI_CODE"

; That routine for choose_text.
.proc print_choice_string
        tay
        ldax choice_strings
        jmp print_item
.endproc

; Draw the list and wait for a key. Up and down move the choice, round the ends. So does the pointer, and a click on the
; choice comes as RETURN.
; out:  carry set if it was another key: A = choice_key
; uses: X, Y
.proc step_list
        lda choice
        cmp choice_first
        bcc scroll
        adc choice_row                  ; the carry adds one
        sec
        sbc window_height
        bcc draw
        cmp choice_first
        bcc draw
scroll: sta choice_first

draw:   ldx #0
        ldy choice_row
        jsr move_pen
        lda #STYLE_PLAIN
        jsr set_style
        lda choice_first
        sta choice_drawn
item:   ldx choice_drawn
        cpx choice_count
        bcs drawn
        cpx choice
        bne :+
        lda #STYLE_SELECTED
        jsr set_style
:       txa
        jsr print_list_item
        jsr print_newline
        inc choice_drawn
        lda pen_row
        cmp window_height
        bcc item
drawn:  jsr finish_window
        jsr mark_more

wait:   jsr wait_pointing
        cmp #KEY_HOVER + 1
        bcs key
        pha
        jsr pointed_item
        pla
        bcs outside
        cpx choice
        stx choice
        bne hovered
        cmp #KEY_HOVER
        beq wait
        bne pick                        ; always
hovered:
        cmp #KEY_HOVER
        beq moved
        cpx choice_first                ; a click just beyond an end only scrolls
        bcc moved
        cpx choice_drawn
        bcs moved
pick:   lda #KEY_RETURN
        bne key                         ; always
outside:
        cmp #KEY_HOVER
        beq wait
        jsr clicked_key
        cmp #KEY_CLICK
        beq wait

key:    sta choice_key
        ldx choice
        cmp #KEY_UP
        beq up
        cmp #KEY_DOWN
        sec
        bne done
        inx
        cpx choice_count
        bcc moved
        ldx #1
up:     txa
        bne :+
        ldx choice_count
:       dex
moved:  stx choice
        clc
done:   rts
.endproc

; Find the item at click_x, click_y. The lines just above and below the list count, so pointing there scrolls it.
; out:  X = the item; carry set if there is none
; uses: A
.proc pointed_item
        lda click_x
        lsr
        sec
        sbc window_left
        cmp window_width
        bcs done
        lda click_y
        lsr
        sec
        sbc window_top
        sec
        sbc choice_row
        tax
        inx
        bmi none
        clc
        adc choice_first
        tax
        cpx choice_drawn
        beq :+
        bcs done
:       cpx choice_count
done:   rts
none:   sec
        rts
.endproc

; Put an arrow in the margin at each end of the list beyond which it goes on.
; uses: A, X, Y
.proc mark_more
        lda choice_drawn
        sec
        sbc choice_first
        cmp choice_count
        beq pointed_item::done
        lda plain_colour
        sta glyph_colour
        ldx #39                         ; every list ends at the margin
        lda window_top
        clc
        adc choice_row
        tay
        lda choice_first
        cmp #1
        lda #GLYPH_MORE_UP
        jsr mark
        lda window_top
        clc
        adc window_height
        tay
        dey
        lda choice_drawn
        eor choice_count
        cmp #1
        lda #GLYPH_MORE_DOWN
mark:   bcs :+
        lda #' '
:       jmp put_glyph
.endproc

; Ask a question in the message window. No is offered first, so that a stray FIRE does no harm.
; in:   A/X = the question, at most two lines
; out:  carry set for yes
; uses: A, X, Y
.proc ask
        jsr show_message
        lda cursor_visible
        pha
        jsr cursor_hide
show:   sta answer
        ldx #0
        ldy #2
        jsr move_pen
        ldy answer
        ldax #words_answers
        jsr print_item
wait:   jsr wait_pointing
        cmp #KEY_HOVER + 1
        bcs key
        tay
        lda click_y
        cmp #2 * 24
        bcc wait
        lda click_x
        cmp #2 * 11
        bcs wait
        cmp #2 * 5 + 1
        lda #0
        rol
        tax
        cpy #KEY_CLICK
        beq done
        cmp answer
        beq wait
        bne show                        ; always
key:    ldx #1
        cmp #'Y'
        beq done
        ldx answer
        cmp #KEY_RETURN
        beq done
        ldx #0
        cmp #'N'
        beq done
        cmp #'M'
        beq done
        cmp #KEY_STOP
        beq done
        and #$7F
        cmp #KEY_DOWN
        beq other
        cmp #KEY_RIGHT
        beq other
        inx
other:  txa
        eor answer
        eor #1
        bpl show                        ; always
done:   pla
        sta cursor_visible
        txa
        pha
        jsr clear_message
        pla
        lsr
        rts
.endproc
