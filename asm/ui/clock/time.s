; The four systems of keeping time. Part of the scope in clock.s.
;
; A clock has whole seconds left, of which the first may be partly spent, and a count that is 0 in the main time. In
; byo-yomi it counts the periods left, this one included, and in Canadian overtime the stones still to be played.

seconds_low  = clock_seconds_low - GO_BLACK
seconds_high = clock_seconds_high - GO_BLACK
spent        = clock_spent - GO_BLACK
count        = clock_count - GO_BLACK

SHORT_TIME = 10                         ; seconds, or half a period if that is less

.segment "CLOCK_CODE"

; Set both clocks for a new game.
; uses: A, X, Y
.proc wind
        ldx #CLOCK_TERMS - 1
:       lda preferred_clock,x
        sta clock_terms,x
        dex
        bpl :-
        ldx #GO_WHITE
        jsr one
        dex
        .assert ::GO_BLACK = ::GO_WHITE - 1, error, "one down"
one:    ldy clock_minutes
        jeq begin_overtime
.endproc                                ; falls through

; Set a clock.
; in:   X = its colour, Y = minutes
; uses: A, Y
.proc set_minutes
        lda #0
        jsr set_seconds
minute: lda #60
        jsr add_seconds
        dey
        bne minute
        rts
.endproc

; in:   X = a colour, A = seconds
; uses: A
.proc set_seconds
        sta seconds_low,x
        lda #0
        sta seconds_high,x
        sta spent,x
        rts
.endproc

; A clock that is as good as full takes no more.
; in:   X = a colour, A = seconds
; uses: A
.proc add_seconds
        clc
        adc seconds_low,x
        sta seconds_low,x
        bcc done
        inc seconds_high,x
        bpl done
        dec seconds_high,x
done:   rts
.endproc

; in:   X = a colour
; out:  Z set, and A = 0, if it has no time left
; uses: A
.proc time_left
        lda seconds_low,x
        ora seconds_high,x
        rts
.endproc

; out:  carry set if a period follows the main time
; uses: A
.proc has_overtime
        lda clock_system
        lsr
        .assert CLOCK_BYO_YOMI = 2 && CLOCK_CANADIAN = 3, error, "they differ in the lowest bit"
        cmp #1
        beq :+
        clc
:       rts
.endproc

; Is a clock about to lose a period, or the game?
; in:   X = its colour
; out:  carry set if so
; uses: A
.proc time_is_short
        lda seconds_high,x
        bne no
        lda count,x
        bne overtime
        jsr has_overtime
        bcc usual
no:     clc
        rts
overtime:
        lda clock_system
        cmp #CLOCK_BYO_YOMI
        bne usual
        lda clock_period
        lsr
        cmp #SHORT_TIME
        bcc :+
usual:  lda #SHORT_TIME
:       cmp seconds_low,x
        rts
.endproc

; Take one count of the timer from the running clock.
; uses: A, X, Y
.proc spend
        ldx side
        jsr time_left
        beq done
        inc spent,x
        lda spent,x
        cmp #CLOCK_RATE
        bcc done
        lda #1
        sta changed
        lsr
        sta spent,x
        lda seconds_low,x
        bne :+
        dec seconds_high,x
:       dec seconds_low,x
        jsr time_left
        bne done

        lda count,x
        bne period
        jsr begin_overtime
        jsr time_left
        bne ring
done:   rts
period: lda clock_system
        cmp #CLOCK_BYO_YOMI
        bne done
        lda count,x
        cmp #2
        bcc done
        dec count,x
        jsr begin_period
ring:   lda #SOUND_BELL
        jmp play_sound
.endproc

; Give a clock all its periods or stones, if the system has any.
; in:   X = its colour
; uses: A, Y
.proc begin_overtime
        jsr has_overtime
        bcc spend::done
        lda clock_periods
        sta count,x
.endproc                                ; falls through

; Give a clock a whole period.
; in:   X = its colour
; uses: A, Y
.proc begin_period
        ldy clock_period
        lda clock_system
        cmp #CLOCK_CANADIAN
        jeq set_minutes
        tya
        jmp set_seconds
.endproc

; Give a clock what its player has earned by a move.
; in:   X = its colour
; uses: A, Y
.proc finish_move
        ldy clock_system
        lda clock_period
        cpy #CLOCK_FISCHER
        jeq add_seconds
        lda count,x
        beq done
        cpy #CLOCK_BYO_YOMI
        beq begin_period
        dec count,x
        beq begin_overtime
done:   rts
.endproc
