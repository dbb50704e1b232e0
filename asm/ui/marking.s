; The counting screen: dead stones, neutral points and the sums, recounted at every change. Part of the referee's overlay.

.enum                                   ; words_count_notes
NOTE_LEGEND
NOTE_GAP
NOTE_ALIVE
NOTE_DEAD
NOTE_DISPUTED_ALIVE
NOTE_DISPUTED_DEAD
NOTE_COUNTED
NOTE_NEUTRAL
.endenum

.segment "REFEREE_BSS"
count_verdict:  .res 1
count_note:     .res 1                  ; what the last RETURN did, or NOTE_LEGEND
own_winner:     .res 1                  ; by the computer's own marks
disputable:     .res 1                  ; non-zero if a person plays the computer, and the count began with its marks

.segment "REFEREE_CODE"

.include "generated/text/marking.inc"

; T in play and in the replay: the estimate or the count.
; out:  carry set if the count was shown
; uses: A, X, Y
.proc count_in_play
        jsr note_proposal
        lda go_rules
        cmp #GO_FREE
        beq count                       ; there T is how a game is ended
        jsr offer_estimate
        bcc done
count:  ldy #VERDICT_LEADS
        jsr count_screen
        sec
done:   rts
.endproc

; Let the players settle the dead stones. A key that has a use after a game accepts the count and is left pending; the
; rest, such as one pass too many, do nothing.
; in:   carry set if the marks have just been proposed
; out:  A = 'T' if the count is accepted, 'R' to play on, or 'U' to take moves back
; uses: X, Y
.proc settle_count
        lda #0
        sta disputable
        bcc again
        jsr note_proposal
again:  ldy #VERDICT_WINS
        jsr count_screen
        cmp #'M'
        bne chosen
        lda #WINDOW_KEYS
        jsr open_window
        lda #0
        sta choice
        ldax #words_final_menu
        ldy #3
        jsr choose_text
        bcs again
        tax
        lda menu_keys,x
chosen: cmp #'U'
        beq done
        cmp #'R'
        beq resume
        ldy #0
        cmp #'T'
        beq accept
        tay
        jsr find_command
        bcs again
        lda commands + 1,x
        and #IN_PLAY | QUIET
        bne again
accept: sty pending_key
        jsr stand_firm
        lda #'T'
        bcc done
        lda #0
        sta pending_key
resume: lda go_status
        cmp #GO_OVER_FULL
        beq again
        lda #'R'
done:   rts

menu_keys:
        .byte "TRU"
.endproc

; Keep the computer's own view of the result.
; in:   its marks
; uses: A, X, Y
.proc note_proposal
        jsr go_count
        jsr leader
        sta own_winner
        jsr engine_is_away              ; then the marks are not its own
        lda #0
        bcs :+
        jsr against_computer
        lda #0
        rol
:       sta disputable
        rts
.endproc

; If the person's marks have changed the winner, offer to play on. Otherwise the game does not count for the level.
; out:  carry set to play on
; uses: A, X, Y
.proc stand_firm
        lda disputable
        beq agreed
        jsr leader
        cmp own_winner
        beq agreed
        jsr name_computer
        ldax #words_disagrees
        ldy game_rated
        bne :+
        ldax #words_disagrees_unrated
:       jsr ask
        bcs done
        lsr game_rated
agreed: clc
done:   rts
.endproc

; out:  text_colour = the computer's
; uses: A
.proc name_computer
        lda human_colour
        eor #GO_BLACK ^ GO_WHITE
        sta text_colour
        rts
.endproc

; Show the count with the marks as they are, and toggle them at RETURN.
; in:   Y = VERDICT_LEADS during a game, or VERDICT_WINS at its end, which lists other keys
; out:  A = the first other key
; uses: X, Y
.proc count_screen
        sty count_verdict
        lda #WINDOW_KEYS
        jsr open_window
        ldax #words_count_keys
        ldy count_verdict
        jsr print_item
        jsr finish_window
        lda #0
        jsr cursor_show
        jsr label_totals
        lda #NOTE_LEGEND
again:  sta count_note
        jsr go_count
        jsr show_count
        jsr update_totals
        lda #WINDOW_MESSAGE
        jsr open_window
        ldy count_verdict
        jsr print_sums
:       jsr print_newline
        lda pen_row
        cmp #2
        bcc :-
        jsr name_computer
        ldy count_note
        bne :+
        lda go_gaps
        beq :+
        ldy #NOTE_GAP
:       ldax #words_count_notes
        jsr print_item
        jsr finish_window
        jsr wait_key
        cmp #KEY_RETURN
        bne done
        jsr toggle_here
        jmp again
done:   rts
.endproc

; RETURN: toggle the group or the area under the cursor. Taking an area from its owner needs a yes.
; out:  A = NOTE_x
; uses: X, Y
.proc toggle_here
        jsr map_here
        and #GO_OWNER | GO_CHOSEN | GO_DEAD
        beq toggle
        cmp #GO_CHOSEN
        bcs toggle
        sta text_colour
        ldax #words_make_neutral
        jsr ask
        lda #NOTE_LEGEND
        bcc done
toggle: ldx cursor_column
        ldy cursor_row
        lsr record_saved
        jsr go_toggle
        jsr map_here
        jsr go_at
        bne stone
        jsr map_here
        and #GO_CHOSEN
        cmp #GO_CHOSEN
        lda #NOTE_COUNTED
        adc #0
done:   rts

stone:  jsr map_here
        asl
        .assert ::GO_DEAD = $80, error, "shifted into the carry"
        lda #NOTE_ALIVE
        adc #0
        sta count_note
        lda disputable
        beq said
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        bne :+                          ; then no stone is dead
        txa
        jsr point_number
        lda engine_dead,y
:       and #ENGINE_DEAD
        cmp #ENGINE_DEAD
        lda #NOTE_ALIVE
        adc #0
        cmp count_note
        beq said
        lda count_verdict
        beq said
        inc count_note
        inc count_note
said:   lda count_note
        rts
        .assert ::ENGINE_DEAD & ::ENDING_PLAYED_OUT = 0, error, "that flag must not look like a dead stone"

map_here:
        ldx cursor_column
        ldy cursor_row
        jmp go_map_at
.endproc
