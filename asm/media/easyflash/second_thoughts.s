; What `normal` does with the time that the expert net leaves over: see the reference's look_ahead.py.

.segment "ENGINE_CODE"

; If the two best moves are close, let the small net count the board after each.
; in:   X = chosen = the best worthwhile point; the judgement of the position
; out:  chosen
; uses: everything
.proc second_thoughts
        jsr start_lines
        jsr pick_line
        bcs done
        lda work
        cmp #CLOSE_CALL
        bcs done
        lda #2
        sta line_count
        lda #0
        sta root_worth          ; it would be the same for both
        sta root_worth+1
        jsr follow_line
        inc line
        jsr follow_line
        jmp choose_line
done:   rts
.endproc
