; The clocks in the panel, and the page of a pause. Part of the scope in clock.s.

PANEL_WIDTH = 16
PEN_STATE   = window_height + 1 - pen_column

.segment "CLOCK_BSS"
dividend:       .res 2
divisor:        .res 1

.segment "CLOCK_CODE"

; uses: A, X, Y
.proc draw_both
        ldx #GO_BLACK
        jsr draw
        ldx #GO_WHITE
.endproc                                ; falls through

; Draw a clock under its player's label. A name that stands there leaves it a lower row.
; in:   X = its colour
; uses: A, X, Y
.proc draw
        stx text_colour
        ldy #0
        lda #0
        cpx #GO_BLACK
        beq :+
        ldy #record_white_name - record_black_name
        lda #PLAYER_ROWS
:       sta window + 1
        ldx #0
letter: lda record_black_name,y
        beq measured
        iny
        inx
        bne letter                      ; always
measured:
        lda #1
        cpx #0
        beq row
        lda #PLAYER_ROWS - 1
        cpx #PANEL_WIDTH + 1
        bcc row
        lda #2                          ; in the place of its second line
row:    clc
        adc window + 1
        sta window + 1
        ldax #window
        jsr set_window
        lda #' '
        jsr print_char
        jsr print_clock
        jmp print_newline
window: .byte PANEL_LEFT, 0, PANEL_WIDTH, 1     ; the row is patched above
.endproc

; Draw the running clock, and leave the pen as it was: a move may be half typed.
; uses: A, X, Y
.proc redraw
        jsr print_flush
        ldx #PEN_STATE - 1
:       lda pen_column,x
        pha
        dex
        bpl :-
        ldx side
        jsr draw
        ldx #0
:       pla
        sta pen_column,x
        inx
        cpx #PEN_STATE
        bne :-
        rts
.endproc

; Name the key that pauses, below the others. Wipe out the drive's arrow, which loading leaves behind a notice.
; uses: A, X, Y
.proc draw_pause_key
        lda #WINDOW_PROMPT
        jsr open_window
        print words_key_pause
        lda loaded
        bne done
        inc loaded
        lda #' '
        ldx #DISK_ARROW_COLUMN
        ldy #DISK_ARROW_ROW
        jmp put_glyph
done:   rts
loaded: .byte 0
.endproc

; uses: A, X, Y
.proc draw_pause_page
        jsr cursor_hide
        jsr clear_screen
        lda #WINDOW_PAGE
        jsr open_window
        print words_paused
        lda #GO_BLACK
        jsr player
        lda #GO_WHITE
        jsr player
        lda go_turn
        sta text_colour
        say words_go_on
        rts

player: sta text_colour
        jsr print_stone
        print words_whose
        jsr print_clock
        jsr print_newline
        jmp print_newline
.endproc

; Print text_colour's time, and what it has besides.
; uses: A, X, Y
.proc print_clock
        ldx text_colour
        jsr time_left
        beq alert
        cpx side
        bne plain
        lda clock_running
        beq plain
        jsr time_is_short
        bcc plain
alert:  lda #STYLE_ALERT
        jsr set_style
plain:  jsr print_time
        lda #STYLE_PLAIN
        jsr set_style

        ldx text_colour
        jsr time_left
        beq done
        lda count,x
        bne overtime
        lda clock_system
        cmp #CLOCK_ABSOLUTE
        beq done
        print words_plus
        lda clock_system
        cmp #CLOCK_FISCHER
        beq seconds
        lda clock_periods
        ldx #0
        jsr print_digits
        lda clock_system
        cmp #CLOCK_CANADIAN
        beq minutes
        lda #'x'
        jsr print_char
seconds:
        lda #'s'
        bne period                      ; always
minutes:
        lda #'/'
        jsr print_char
        lda #'m'
period: pha
        lda clock_period
        ldx #0
        jsr print_digits
        pla
        jmp print_char
done:   rts

overtime:
        jsr set_number
        cmp #2
        lda clock_system
        and #CLOCK_BYO_YOMI ^ CLOCK_CANADIAN
        rol
        tay
        ldax #words_overtime
        jmp print_item
.endproc

; Print text_colour's seconds as 9:05 or 1:09:05.
; uses: A, X, Y
.proc print_time
        ldx text_colour
        jsr take_seconds
        lda #60
        jsr divide
        pha
        lda #60
        jsr divide
        ldx dividend
        beq short
        pha
        txa
        ldx #0
        jsr print_digits
        pla
        jsr part
        jmp last
short:  jsr print_digits
last:   pla
part:   pha
        lda #':'
        jsr print_char
        pla
        cmp #10
        bcs :+
        pha
        lda #'0'
        jsr print_char
        pla
:       ldx #0
        jmp print_digits
.endproc

; in:   X = a colour
; out:  dividend = its seconds
; uses: A
.proc take_seconds
        lda seconds_low,x
        sta dividend
        lda seconds_high,x
        sta dividend + 1
        rts
.endproc

; in:   A = a divisor from 1 to 127, dividend
; out:  dividend = the quotient, A = the remainder
; uses: Y
.proc divide
        sta divisor
        lda #0
        ldy #16
shift:  asl dividend
        rol dividend + 1
        rol
        cmp divisor
        bcc :+
        sbc divisor
        inc dividend
:       dey
        bne shift
        rts
.endproc
