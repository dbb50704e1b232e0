; Numbered diagrams of a range of the line's moves. Part of the scope in replay.s, in the overlay FIGURES.

USUAL_FIGURE    = 50                    ; moves

.segment "FIGURES_BSS"
figure_first:   .res 2                  ; the number of the first move of the diagram on the screen
figure_last:    .res 2                  ; and of the range's last
figure_node:    .res 2                  ; where the board stood
figure_note:    .res 1

.segment "FIGURES_CODE"
.include "ui/diagram.s"

; F: ask for a range, and show it in as many diagrams as it needs.
.proc show_figures
        jsr tree_fill
        ldax go_length
        stax figure_last
        ora go_length+1
        bne :+
        ldax #words_no_moves
        jmp complain
:       jsr ask_for_range
        bcc done
        jsr tree_where
        stax figure_node
figure: jsr show_figure
        bcs last
        say words_next_figure
        jsr wait_key
        cmp #KEY_RIGHT
        beq figure
        cmp #KEY_RETURN
        beq figure
        bne back                        ; always
last:   jsr print_credits
        jsr wait_key
back:   ldax figure_node
        jsr tree_seek
        jsr clear_marks
        jmp draw_keys
done:   clc
        rts
.endproc

; The offer is the fifty that the board is in, up to its move.
; out:  carry set and figure_first, figure_last, unless the player backed out
.proc ask_for_range
        lda go_number
        ora go_number+1
        beq :+
        ldax go_number
        stax figure_last
:       lda #1
        ldx #0
fifty:  stax text_number
        clc
        adc #USUAL_FIGURE
        bcc :+
        inx
:       stax figure_first
        lda go_number
        cmp figure_first
        lda go_number+1
        sbc figure_first+1
        ldax figure_first
        bcs fifty
        ldax #words_figure_from
        jsr ask_number
        bcc done
        jsr within_line
        stax figure_first
        jsr beyond_range
        ldax figure_last
        bcc :+
        ldax go_length
:       stax text_number
        ldax #words_figure_to
        jsr ask_number
        bcc done
        jsr within_line
        stax figure_last
        jsr beyond_range
        bcc :+
        ldax figure_first
        stax figure_last
:       sec
done:   rts
.endproc

; in:   A/X = a number
; out:  A/X = the nearest that a move of the line has
; uses: Y
.proc within_line
        tay
        bne :+
        cpx #0
        bne :+
        iny
:       cpy go_length
        txa
        sbc go_length+1
        tya
        bcc done
        ldax go_length
done:   rts
.endproc

; out:  carry set if figure_first is beyond figure_last
; uses: A
.proc beyond_range
        clc
        lda figure_first
        sbc figure_last
        lda figure_first+1
        sbc figure_last+1
        rts
.endproc

; Draw the diagram that begins with figure_first, and move that on to the next.
; out:  carry set if it was the last, or an impossible move is in the way of another
.proc show_figure
        jsr before_first
        jsr tree_goto
        bcs impossible
        jsr tree_fill
        jsr before_first
hundreds:
        sec
        sbc #100
        bcs hundreds
        dex
        bpl hundreds
        adc #100 + 1
        pha
        lda figure_last
        sec
        sbc figure_first
        tay
        lda figure_last+1
        sbc figure_first+1
        bne many
        iny
        bne :+
many:   ldy #MOST_NUMBERS
:       pla
        jsr draw_record_diagram
        lda #WINDOW_PANEL
        jsr open_window
        ldax figure_first
        stax text_number
        print words_figure
        lda diagram_count
        clc
        adc figure_first
        sta figure_first
        bcc :+
        inc figure_first+1
:       jsr before_first
        stax text_number
        print words_figure_end
        lda #0
        sta figure_note
note:   lda figure_note
        cmp diagram_noted
        bcs noted
        jsr print_diagram_note
        jsr print_newline
        inc figure_note
        bne note                        ; always
noted:  jsr finish_window
        jmp beyond_range

impossible:
        sta stuck
        jsr draw_panel
        sec
        rts

before_first:
        ldax figure_first
        sec
        sbc #1
        bcs :+
        dex
:       rts
.endproc

; Name the players and the result under the last diagram, so that a picture of it needs no caption.
.proc print_credits
        lda stuck
        jne show_status
        lda #WINDOW_MESSAGE
        jsr open_window
        jsr print_players
        lda record_result
        beq :+
        print words_figure_result
        ldax #record_result
        jsr print_plain
:       jmp finish_window
.endproc
