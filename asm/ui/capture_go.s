; Capture Go: the first to take one, three or five stones wins. In the record the loser resigns.

.segment "UI_CODE"

; Where a pass hands over a stone, or in a dispute, prisoners are not all captures, and the game is ordinary Go.
; out:  A = the stones that win this game, or 0, with the flags
; uses: nothing
.proc capture_goal
        jsr go_ending_flags
        and #ENDING_PASS_STONES
        ora go_resumed
        beq :+
none:   lda #0
        rts
:       lda game_goal
        beq none
        asl
        sbc #0                          ; the carry is clear
        rts
.endproc

.segment "UI_RAM"

; out:  carry set if the last move has won at Capture Go
; uses: A, X
.proc goal_reached
        jsr capture_goal
        clc
        beq done
        sta goal + 1
        lda go_last_colour
        and #2
        tax
        lda go_prisoners,x
goal:   cmp #0                          ; patched above
done:   rts
.endproc
