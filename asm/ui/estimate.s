; T while the borders are still open: who is likely to get what, by the engine's judgement. Part of the referee's overlay.

.segment "REFEREE_BSS"
unclaimed:      .res 1

.segment "REFEREE_CODE"

.scope estimated
owners_shown = engine_owner
dead_shown   = engine_dead
.include "owners.s"
.endscope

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
        ldax #estimated::show_owner
        jsr for_each_point
        jsr estimated::name_lead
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
