; The way into a count during play.

.segment "UI_BSS"
stones_wanted:  .res 1

.segment "UI_CODE"

; Estimate or count the position in memory, and let the player change what is dead. Any key but RETURN leaves.
; This may run the engine, so the caller must not have borrowed its scratch room.
; out:  carry set if the count was shown
; uses: A, X, Y
.proc count_position
        jsr go_count_clear
        jsr too_early
        bcs :+
        jsr judge_position
        jsr judge_corners
:       jsr fetch_referee
        jcc count_in_play
        clc
        rts
.endproc

; Are there so few stones, beside a handicap, that a count or an estimate would be nonsense?
; out:  carry set if so
; uses: A, X, Y
.proc too_early
        lda go_size
        cmp #ENGINE_MIN_SIZE
        bcc done
        clc
        adc go_handicap
        sta stones_wanted
        ldax #stone
        jsr for_each_point
        lda stones_wanted
        cmp #1
done:   rts
stone:  lda stones_wanted
        beq done
        jsr go_at
        beq done
        dec stones_wanted
        rts
.endproc
