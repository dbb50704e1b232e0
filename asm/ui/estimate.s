; T while the borders are still open: who is likely to get what, by the engine's judgement. Part of the referee's overlay.

SURE_OWNER   = 20                       ; of the engine's 32
LIKELY_OWNER = 8

.segment "REFEREE_BSS"
unclaimed:      .res 1

.segment "REFEREE_CODE"

; Show the estimate, or say that it is too early, unless a count already makes sense.
; in:   the position has been counted, and unless it is too early or not of its sizes the engine has just judged it
; out:  carry set if the count is wanted
; uses: A, X, Y
.proc offer_estimate
        jsr too_early
        ldax #words_too_early
        bcs show
        jsr engine_plays
        bcc count
        jsr engine_is_away
        bcs count
        lda #0
        sta unclaimed
        ldax #count_unclaimed
        jsr for_each_point
        lda go_size
        cmp unclaimed
        bcc estimate
count:  sec
        rts

estimate:
        ldax #show_owner
        jsr for_each_point
        ldy #GO_BLACK
        sty text_colour
        ldax engine_lead
        cpx #0
        bpl :+
        inc text_colour
        jsr negate
:       tay                             ; from half points to whole ones
        txa
        lsr
        sta text_number + 1
        tya
        ror
        sta text_number
        ora text_number + 1
        cmp #1
        ldax #words_estimate
        bcs show
        ldax #words_estimate_even
show:   jsr show_message
        lda #WINDOW_KEYS
        jsr open_window
        print words_estimate_keys
        jsr finish_window
        jsr cursor_hide
        jsr wait_key
        cmp #KEY_RETURN
        beq count
        clc
        rts

count_unclaimed:
        jsr go_at
        bne done
        jsr go_map_at
        and #GO_OWNER
        bne done
        inc unclaimed
done:   rts
.endproc

; Mark a dead stone, or an empty point's likely owner.
; in:   X, Y = the point
; out:  Y = the same row
; uses: A
.proc show_owner
        sty point_row
        txa
        jsr point_number
        lda engine_dead,y
        bne dead
        lda engine_owner,y
        pha
        ldy point_row
        jsr go_at
        cmp #1
        pla
        bcs done                        ; a living stone
        ldy go_turn
        cmp #$80
        bcc :+
        eor #$FF
        adc #0
        pha
        tya
        eor #GO_BLACK ^ GO_WHITE
        tay
        pla
:       cmp #LIKELY_OWNER
        bcc done
        cmp #SURE_OWNER
        tya
        .assert ::MARK_BLACK_SHADE = ::GO_BLACK, error, "a colour is its own shade"
        bcc mark
        adc #MARK_BLACK_AREA - GO_BLACK - 1
        bne mark                        ; always
dead:   lda #MARK_BLACK_AREA            ; on a stone either area shows it as dead
mark:   ldy point_row
        jsr set_mark
done:   ldy point_row
        rts
.endproc
