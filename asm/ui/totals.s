; Showing a count: the marks on the board, the table in the panel, and the sentence. Part of the referee's overlay.

VERDICT_LEADS = 0
VERDICT_WINS  = 1

.segment "REFEREE_CODE"

.include "generated/text/count.inc"

; Show go_count's findings on the board.
; uses: A, X, Y
.proc show_count
found = inline_pointer                  ; a row of the owner map
        lda #0
        sta fading
        ldy board_last
row:    jsr find_row
        lda cell_pointer
        clc
        adc #GO_MAP
        sta found
        lda cell_pointer + 1
        adc #0
        sta found + 1
        ldy board_last
point:  lda (found),y
        and #GO_GAP
        bne gap
        lda (cell_pointer),y
        beq empty
        lda (found),y
        and #GO_DEAD
        beq show
        lda #MARK_BLACK_AREA            ; on a stone either area shows it as dead
show:   asl
        asl
        ora (cell_pointer),y
        cmp (state_pointer),y
        beq :+
        ora #STALE
        sta (state_pointer),y
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        jmp draw_board

empty:  lda (found),y
        and #GO_OWNER
        beq nobodys
        clc
        adc #MARK_BLACK_AREA - GO_BLACK
        bne show                        ; always
nobodys:
        lda (found),y
        and #GO_NEUTRAL | GO_SEKI | GO_FILL
        beq show
        lda #MARK_SQUARE
        bne show                        ; always
gap:    lda #MARK_CROSS
        bne show                        ; always
.endproc

; Draw both sides' points in rows 0 to 12 of the panel.
; uses: A, X, Y
.proc draw_totals
        jsr label_totals
.endproc                                ; falls through

; Fill in the figures beside the labels, and light the name of the side that leads.
; uses: A, X, Y
.proc update_totals
        lda #WINDOW_PANEL
        jsr open_window
        lda #GO_BLACK
        jsr side
        lda #GO_WHITE
side:   sta text_colour
        ldx #STYLE_PLAIN
        jsr leader
        cmp text_colour
        bne :+
        ldx #STYLE_SELECTED
:       txa
        jsr set_style
        jsr widen
        print words_colour
        jsr print_newline
        jsr narrow
        jsr fetch_territory
        jsr figure
        jsr fetch_extra
        jsr figure
        jsr fetch_bonus
        beq :+
        ldax text_number
        jsr print_half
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
        tay
        lda quotient + 1
        adc text_number + 1
        tax
        tya
        jsr print_half
        jsr print_newline
        inc pen_row
        rts

widen:  lda #PANEL_LEFT
        ldx #16
        bne :+                          ; always
narrow: lda #PANEL_LEFT + 11
        ldx #5
:       sta window_left
        stx window_width
        rts

figure: jsr print_digits
        jmp print_newline
.endproc

; uses: A, X, Y
.proc label_totals
        lda #WINDOW_PANEL
        jsr open_window
        lda #GO_BLACK
        jsr side
        lda #GO_WHITE
        jsr side
        jmp print_rule

side:   sta text_colour
        print words_side
        jsr go_counts_area
        tay
        ldax #words_extra_prisoners
        cpy #0
        beq :+
        ldax #words_extra_stones
:       jsr print_text
        jsr fetch_bonus
        beq :+
        print words_bonus
:       print words_total
        rts
.endproc

; Print the count as a sentence: "White 18 + 2, Black 15 + 5: a draw".
; in:   Y = VERDICT_x
; uses: A, X, Y
.proc print_sums
        sty verdict + 1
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
        bne verdict
        print words_draw
        rts
verdict:
        ldy #0                          ; patched above
        ldax #words_leads_by
        jmp print_item

side:   sta text_colour
        jsr fetch_territory
        print words_first_term
        jsr fetch_extra
        print words_term
        jsr fetch_bonus
        beq done
        txa
        bpl plus
        lda text_number
        jsr negate
        stax text_number
        print words_half_less
        rts
plus:   print words_half_term
done:   rts
.endproc

; Make text_colour's territory the number to print.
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

; Likewise the prisoners, or the living stones.
.proc fetch_extra
        jsr fetch_territory
        lda go_extra,y
        ldx go_extra + 1,y
        stax text_number
        rts
.endproc

; Likewise the komi, with the handicap points of Chinese rules, in half points.
; out:  X = its high byte; zero flag set if there is none
; uses: A, Y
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
