; The end of a game: the final count, resumed play, the result, and the offer of another level.
; Part of the referee's overlay.

STREAK_FOR_OFFER = 3

.segment "UI_BSS"
path_ended:     .res 1                  ; 1 once path_game is lost, 2 once it is won, until the path has heard

.segment "REFEREE_CODE"

.include "generated/text/ending.inc"
.include "teach/path/rate_game.s"

; T has shown the count. Under Free rules, offer to end the game with it.
; uses: A, X, Y
.proc offer_to_end
        lda turn_kind
        cmp #TURN_HUMAN
        bcc back
        lda go_rules
        cmp #GO_FREE
        bne back
        ldax #words_end_here
        jsr ask
        bcc back
        jsr stand_firm
        bcc accept_count
back:   jmp show_game
.endproc

; Let the players settle the dead stones, and do as they say.
; in:   carry set if the marks have just been proposed
; uses: A, X, Y
.proc final_count
        lda #0
        sta game_finished
        sta message_kept
        jsr settle_count
        cmp #'U'
        jeq undo
        cmp #'R'
        bne accept_count
        lda go_status
        beq free
        jsr go_resume
        notice words_resumed
        jmp show_game
free:   lda contestants
        eor #COMPUTER_V_COMPUTER
        bne :+
        sta contestants                 ; a person takes a side, or the two computers would stop again at once
        .assert ::HUMAN_V_COMPUTER = 0, error, "stored as zero"
:       jmp show_game
.endproc

; Finish the game with the count as it stands.
; uses: A, X, Y
.proc accept_count
        jsr remember_count
        lda #FINISHED_COUNTED
.endproc                                ; falls through

; Close the game and rate it. The path takes over after one of its own; else three wins or losses in a row bring the offer
; of the next level.
; in:   A = FINISHED_x
; uses: A, X, Y
.proc finish_game
        sta game_finished
        jsr cursor_hide
        sta keys_listed
        lsr game_rated
        bcc done
        jsr against_computer
        bcc done
        jsr find_winner
        jeq settled                     ; a draw ends the streak
        cmp human_colour
        php
        beq :+
        clc
:       jsr rate_game
        ldx #1
        plp
        bne :+
        lda #SOUND_GOOD
        jsr play_sound
        ldx #2
:       lda path_game
        beq own
        stx path_ended
        lda #'F'
        sta pending_key
        rts
own:    dex
        beq lost
        ldx streak
        bpl :+
        ldx #0
:       inx
        stx streak
        ldy #1
        cpx #STREAK_FOR_OFFER
        bcs offer
done:   rts

lost:   ldx streak
        bmi :+
        ldx #0
:       dex
        stx streak
        ldy #$FF
        cpx #<(1 - STREAK_FOR_OFFER)
        bcs done

offer:  tya
        clc
        adc level
        cmp #10
        bcs no_offer
        pha
        lda #TURN_OVER
        sta turn_kind
        jsr show_turn
        pla
        pha
        jsr set_number
        ldax #words_offer_up
        bit streak
        bpl :+
        ldax #words_offer_down
:       jsr ask
        pla
        bcc no_offer
        sta level
        lda #'W'
        cmp pending_key
        beq no_offer
        lda #0                          ; the key that accepted the count was meant for the old level
        sta pending_key
no_offer:
        lda #0
settled:
        sta streak
        rts
.endproc

; out:  A = the winner of the finished game, or 0 with the zero flag set
.proc find_winner
        lda game_finished
        cmp #FINISHED_COUNTED
        beq leader
        lda go_status
        eor #GO_OVER_REPEATED
        beq done
        lda go_resigned
        eor #3
done:   rts
.endproc

; out:  A = the colour that the count puts ahead, or 0 with the zero flag set
; uses: nothing
.proc leader
        lda go_lead + 1
        bmi white
        ora go_lead
        beq done
        lda #GO_BLACK
done:   rts
white:  lda #GO_WHITE
        rts
.endproc

; Print how the game ended, and what W will do.
; uses: A, X, Y
.proc print_result
        lda game_finished
        cmp #FINISHED_COUNTED
        bne uncounted
        ldy #VERDICT_WINS
        jsr print_sums
        jmp next
uncounted:
        jsr find_winner
        sta text_colour
        bne resigned
        print words_no_result
        jmp next
resigned:
        jsr goal_reached
        bcc :+
        print words_goal_reached
        jmp next
:       ldax #words_resignation
        ldy clock_state
        cpy #CLOCKS_RUN_OUT
        bne :+
        ldax #words_on_time
:       jsr print_text
next:   lda level
        jsr set_number
        print words_game_over
        rts
.endproc
