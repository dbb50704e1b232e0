; The counting screen: dead stones, neutral points and the sums, recounted at every change.

.segment "UI_BSS"
count_keys:     .res 2
mark_byte:      .res 1                  ; the place in count_marks
mark_bit:       .res 1

.segment "UI_CODE"

.include "generated/text/count.inc"

; Count the position in memory, and let the player change what is dead. Any key but RETURN leaves.
; On 9x9 this runs the engine, so a caller that has borrowed its scratch room uses count_without_engine.
; uses: A, X, Y
.proc count_position
        jsr propose_dead
        jmp look_at_count
.endproc

.proc count_without_engine
        jsr go_propose_dead
.endproc                                ; falls through

.proc look_at_count
        ldax #words_count_keys
.endproc                                ; falls through

; Show the count with the marks as they are, and toggle them at RETURN.
; in:   A/X = the keys to list
; out:  A = the first other key
; uses: X, Y
.proc count_screen
        stax count_keys
        lda #WINDOW_KEYS
        jsr open_window
        ldax count_keys
        jsr print_text
        jsr finish_window
        lda #0
        jsr cursor_show
again:  jsr go_count
        jsr show_count
        jsr draw_totals
        lda #WINDOW_MESSAGE
        jsr open_window
        jsr print_sums
        ldax #words_toggle_help
        ldy go_gaps
        beq :+
        ldax #words_open_border
:       jsr print_text
        jsr finish_window
        jsr wait_key
        cmp #KEY_RETURN
        bne done
        ldx cursor_column
        ldy cursor_row
        jsr go_toggle
        jmp again
done:   rts
.endproc

; Mark the stones that seem dead: on 9x9 by the engine's judgement, elsewhere only those that surely are.
; uses: A, X, Y
.proc propose_dead
        jsr computer_takes_part::on_9x9
        jcc go_propose_dead
        say words_judging
        jsr engine_cancel
        jsr brief_engine
        jsr engine_begin_judge
        lda go_turn
        sta thinking
        lda #0                          ; other keys wait for the count, but the cursor need not
        sta cursor_frozen
work:   jsr engine_step
        bcc work
        lda #0
        sta thinking
        jsr go_count_clear
        lda #80
        sta index + 1
        ldax #mark
        jmp for_each_point

mark:   stx point_column
index:  ldx #0                          ; patched: the points come last to first
        dec index + 1
        lda engine_dead,x
        ldx point_column
        cmp #0
        bne flag_point
        rts
.endproc

; Mark a stone dead, or an empty point's region neutral, unless it is so already.
; in:   X, Y = the point
; uses: A
.proc flag_point
        jsr go_map_at
        and #GO_DEAD | GO_CHOSEN
        bne done
        txa
        pha
        tya
        pha
        jsr go_at
        bne stone
        jsr go_toggle
        jmp restore
stone:  jsr go_mark_dead
restore:
        pla
        tay
        pla
        tax
done:   rts
.endproc

; Keep the marks of a finished game in count_marks, since the rules forget them at any step through the record.
; uses: A, X, Y
.proc remember_count
        ldax #remember
        jmp for_each_mark
remember:
        stx point_column
        jsr go_map_at
        and #GO_DEAD | GO_CHOSEN
        pha
        jsr next_mark
        ora count_marks,x
        sta count_marks,x
        pla
        bne :+
        lda mark_bit
        eor count_marks,x
        sta count_marks,x
:       ldx point_column
        rts
.endproc

; Count again with the marks that remember_count kept.
; uses: A, X, Y
.proc recall_count
        jsr go_count_clear
        ldax #recall
        jsr for_each_mark
        jmp go_count
recall: stx point_column
        jsr next_mark
        and count_marks,x
        ldx point_column
        cmp #0
        bne flag_point
        rts
.endproc

; As for_each_point, for a routine that calls next_mark once a point.
.proc for_each_mark
        ldy #$FF
        sty mark_byte
        ldy #$80
        sty mark_bit
        jmp for_each_point
.endproc

; out:  A = the next point's bit, X = its byte in count_marks
.proc next_mark
        asl mark_bit
        bcc :+
        rol mark_bit
        inc mark_byte
:       lda mark_bit
        ldx mark_byte
        rts
.endproc

; Show go_count's findings on the board.
; uses: A, X, Y
.proc show_count
        lda #0
        sta fading
        ldy board_last
row:    jsr find_row
        ldy board_last
point:  lda (cell_pointer),y
        tax
        tya
        clc
        adc #GO_MAP
        sty point_column
        tay
        jsr mark_for
        ldy point_column
        asl
        asl
        ora (cell_pointer),y
        cmp (state_pointer),y
        beq :+
        sta (state_pointer),y
        jsr paint_point
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        rts

; X = the stone there, (cell_pointer),y = what the count found. Gives A = the mark.
mark_for:
        lda (cell_pointer),y
        and #GO_GAP
        bne gap
        txa
        beq empty
        lda (cell_pointer),y
        and #GO_DEAD
        beq done
        lda #MARK_BLACK_AREA            ; on a stone either area shows it as dead
done:   rts
empty:  lda (cell_pointer),y
        and #GO_OWNER
        beq nobodys
        adc #MARK_BLACK_AREA - GO_BLACK ; carry is still clear
        rts
nobodys:
        lda (cell_pointer),y
        and #GO_NEUTRAL | GO_SEKI | GO_FILL
        beq done
        lda #MARK_SQUARE
        rts
gap:    lda #MARK_CROSS
        rts
.endproc

; Draw both sides' points in rows 0 to 12 of the panel.
; uses: A, X, Y
.proc draw_totals
        lda #WINDOW_PANEL
        jsr open_window
        lda #GO_BLACK
        jsr side
        lda #GO_WHITE
        jsr side
        jmp print_rule

side:   sta text_colour
        jsr leader
        cmp text_colour
        bne :+
        lda #STYLE_SELECTED
        jsr set_style
:       print words_side
        jsr fetch_territory
        print words_territory
        jsr fetch_extra
        ldax #words_extra_prisoners
        ldy go_rules
        cpy #GO_CHINESE
        bne :+
        ldax #words_extra_stones
:       jsr print_text
        jsr fetch_bonus
        beq :+
        print words_bonus
:       jsr print_newline
        jsr fetch_extra
        clc
        adc go_territory,y
        pha
        txa
        adc go_territory + 1,y
        sta quotient + 1
        pla
        asl
        rol quotient + 1
        pha
        jsr fetch_bonus
        pla
        clc
        adc text_number
        sta text_number
        lda quotient + 1
        adc text_number + 1
        sta text_number + 1
        print words_total
        rts
.endproc

; Print the count as a sentence: "White 18 + 2, Black 15 + 5: a draw".
; uses: A, X, Y
.proc print_sums
        lda #GO_WHITE
        jsr side
        print words_comma
        lda #GO_BLACK
        jsr side
        ldax go_lead
        cpx #0
        bpl :+
        jsr negate
:       stax text_number
        jsr leader
        sta text_colour
        bne :+
        print words_draw
        rts
:       print words_wins_by
        rts

side:   sta text_colour
        jsr fetch_territory
        print words_first_term
        jsr fetch_extra
        print words_term
        jsr fetch_bonus
        beq done
        print words_half_term
done:   rts
.endproc

; Make one of text_colour's figures the number to print.
; out:  A/X = text_number; Y = 0 for Black, 2 for White
.proc fetch_territory
        lda text_colour
        and #2
        tay
        lda go_territory,y
        ldx go_territory + 1,y
        stax text_number
        rts
.endproc

.proc fetch_extra
        jsr fetch_territory
        lda go_extra,y
        ldx go_extra + 1,y
        stax text_number
        rts
.endproc

; Likewise the komi, with the handicap points of Chinese rules, in half points.
; out:  zero flag set if there is none
; uses: A, X, Y
.proc fetch_bonus
        lda text_colour
        and #2
        tax
        beq :+
        jsr go_white_bonus
:       stax text_number
        ora text_number + 1
        rts
.endproc
