; The page of the options on which the clocks of the next games are chosen. Part of the options' overlay.
;
; Its rows are the first few of preferred_clock's bytes, as many as the system uses, and then Done.

.scope clock_terms_page

; The kinds of row, in the order of their words
.enum
SYSTEM
ALL_TIME
MAIN_TIME
BYO_YOMI_PERIOD
PERIODS
CANADIAN_PERIOD
STONES
INCREMENT
DONE
.endenum

END_OF_VALUES = $FF

.segment "OPTIONS_BSS"
kind:           .res 1

.segment "OPTIONS_CODE"

.include "generated/text/clock_terms.inc"

; By system
first_rows:     .byte off - rows, absolute - rows, byo_yomi - rows, canadian - rows, fischer - rows, rows_end - rows
usual_periods:  .byte 30, 30, 30, 10, 10
usual_counts:   .byte 5, 5, 5, 25, 5

rows:
off:            .byte SYSTEM, DONE
absolute:       .byte SYSTEM, ALL_TIME, DONE
byo_yomi:       .byte SYSTEM, MAIN_TIME, BYO_YOMI_PERIOD, PERIODS, DONE
canadian:       .byte SYSTEM, MAIN_TIME, CANADIAN_PERIOD, STONES, DONE
fischer:        .byte SYSTEM, ALL_TIME, INCREMENT, DONE
rows_end:

; By kind: the values that a row steps through, rising
first_values:   .byte systems - values, minutes + 1 - values, minutes - values, seconds - values, periods - values
                .byte period_minutes - values, stones - values, increments - values
values:
systems:        .byte CLOCK_OFF, CLOCK_ABSOLUTE, CLOCK_BYO_YOMI, CLOCK_CANADIAN, CLOCK_FISCHER, END_OF_VALUES
minutes:        .byte 0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 120, 150, 180, END_OF_VALUES
seconds:        .byte 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, END_OF_VALUES
periods:        .byte 1, 2, 3, 4, 5, 10, END_OF_VALUES
period_minutes: .byte 1, 2, 3, 5, 7, 10, 15, 20, 30, END_OF_VALUES
stones:         .byte 5, 10, 15, 20, 25, 30, END_OF_VALUES
increments:     .byte 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 45, 60, END_OF_VALUES

; Print the system, as the options list it.
; uses: A, X, Y
.proc show
        ldy preferred_clock
        ldax #words_systems
        jmp print_item
.endproc

; Show the page, and change its rows until a key leaves it.
; uses: A, X, Y
.proc change
        lda choice
        pha
        lda #0
        sta choice
        jsr draw_page_frame
        print words_clock_heading
        ldax #print_row
        ldy #1
        jsr begin_list
again:  ldx preferred_clock
        lda first_rows + 1,x
        sec
        sbc first_rows,x
        sta choice_count
        ldax #help_window
        jsr set_window
        ldy preferred_clock
        ldax #words_system_helps
        jsr print_item
        jsr finish_window
        jsr open_options
        jsr step_list
        bcc again
        jsr find_step
        bne leave
        stx option_step
        lda choice
        jsr find_kind
        cmp #DONE
        beq leave
        jsr step
        jsr start_changed
        jmp again
leave:  pla
        sta choice
        jmp draw_options_page
.endproc

; in:   A = a row
; out:  A = kind
; uses: X
.proc find_kind
        ldx preferred_clock
        clc
        adc first_rows,x
        tax
        lda rows,x
        sta kind
        rts
.endproc

; in:   A = a row
; uses: A, X, Y
.proc print_row
        pha
        jsr find_kind
        cmp #DONE
        pla
        pha
        jsr draw_arrows_unless
        lda #' '
        jsr print_char
        ldy kind
        ldax #words_row_names
        jsr print_item
        lda #TEXT_TAB
        jsr print_char
        pla
        tax
        ldy kind
        jeq show
        cpy #DONE
        beq done
        lda preferred_clock,x
        jsr set_number
        cmp #0
        beq :+
        tya
:       tay
        ldax #words_row_values
        jmp print_item
done:   rts
.endproc

; Give the chosen row the next value above or below its own, round the ends. A new system gets its usual overtime.
; in:   kind, option_step
; uses: A, X, Y
.proc step
        ldx kind
        ldy first_values,x
        ldx choice
        bit option_step
        bmi down
        lda values,y
        pha
above:  lda values,y
        iny
        cmp #END_OF_VALUES
        beq round
        cmp preferred_clock,x
        bcc above
        beq above
        tay
        pla
        tya
        pha
round:  pla
        jmp store

down:   lda preferred_clock,x
        cmp values,y
        beq :+
        bcs below
:       lda #END_OF_VALUES
below:  iny
        cmp values,y
        beq :+
        bcs below
:       lda values - 1,y

store:  sta preferred_clock,x
        cpx #SYSTEM
        bne done
        tay
        lda usual_periods,y
        sta preferred_period
        lda usual_counts,y
        sta preferred_periods
        lda preferred_minutes
        bne done
        inc preferred_minutes
done:   rts
.endproc

.endscope
