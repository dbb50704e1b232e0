; The games of the path: their terms, starting one, and the verdict beside the board. Part of the scope in path.s.
;
; The game itself is played in the main loop like any other. When it ends, the referee sets path_ended and presses F.

HANDICAP_KOMI = 1                       ; in half points
ENDED_WON     = 2
CHOICES_ROW   = 18

.segment "PATH_BSS"
; The terms of the step's game, with the help that setbacks have earned.
handicap:       .res 1
komi:           .res 1
colour:         .res 1
goal:           .res 1
beginner:       .res 1

.segment "PATH_CODE"

; Every second loss in a row earns a stone more, and beginner mode.
; uses: A, X, Y
.proc find_terms
        ldx step
        lda step_terms3,x
        sta komi
        lda step_terms2,x
        pha
        and #$0F
        sta handicap
        pla
        ldy #0
        asl
        bcc :+
        iny
:       sty beginner
        ldy #::GO_BLACK
        asl
        bcc :+
        ldy #::GO_WHITE
:       sty colour
        .assert BEGINNER = $80 && AS_WHITE = $40, error, "shifted out in turn"
        asl
        rol
        rol
        and #3
        sta goal

        lda path_setbacks
        .assert SETBACKS_FOR_HELP = 2, error, "divided by shifting"
        lsr
        beq done
        ldy handicap
        bne :+
        iny                             ; the first move is the first stone
:       sty handicap
        clc
        adc handicap
        ldy step_terms0,x
        cpy #SMALL_SIZE + 1
        ldy #MOST_STONES
        bcs :+
        ldy #MOST_STONES_ON_SMALL
:       sty handicap
        cmp handicap
        bcs :+
        sta handicap
:       lda #HANDICAP_KOMI
        sta komi
        lda #::GO_BLACK
        sta colour
        lda goal
        bne done
        lda #1
        sta beginner
done:   rts
.endproc

; out:  A/X = the komi, signed
; uses: nothing
.proc komi_word
        ldx #0
        lda komi
        bpl done
        dex
done:   rts
.endproc

; uses: A, X, Y
.proc print_game_terms
        jsr find_terms
        ldx step
        ldy step_terms0,x
        ldax #words_terms_game
        jsr print_with_number
        lda goal
        beq territory
        asl
        tay
        dey
        ldax #words_terms_capture
        jsr print_with_number
        jmp sides
territory:
        jsr komi_word
        stax text_number
        print words_terms_go
sides:  lda colour
        sta text_colour
        print words_terms_colour
        ldy handicap
        beq :+
        ldax #words_terms_stones
        jsr print_with_number
:       print words_terms_against
        ldx step
        lda step_terms1,x
        tay
        cmp #engine::FIRST_STEP
        bcc :+
        sbc #engine::FIRST_STEP - 1
        jsr set_number
        ldy #engine::FIRST_STEP
:       ldax #words_strengths
        jmp print_item
.endproc

; out:  carry set if the game on the board is that of the player's step, and still to be decided
; uses: A
.proc game_is_steps
        lda path_game
        cmp path_step
        bne no
        lda game_finished
        bne no
        lda game_rated
        lsr
        rts
no:     clc
        rts
.endproc

; Go to the step's game, asking first if another would be lost by it. Does not return.
.proc begin_game
        jsr game_is_steps
        jcs farewell
        lda game_on
        beq start_match
        lda go_length+1
        ora game_adopted
        bne begun
        lda go_length
        cmp #2
        bcc start_match
begun:  lda game_finished
        beq after_game_save
        lda record_saved
        bne start_match
        lda path_game                   ; a game of the path has had its verdict
        beq after_game_save
        lda game_adopted
        beq start_match
.endproc                                ; falls through

; Ask what is to become of the game on the board. Does not return.
.proc after_game_save
        jsr clear_screen
        jsr say_keys
        jsr open_page
        print words_game_on_board
        lda #0
        sta choice
        ldax #words_game_choices
        ldy #3
        jsr choose_text
        jcs step_page
        tax
        jeq farewell
        dex
        bne start_match
        lda #ERRAND_SAVE_GAME
        sta path_errand
        ldax #save_screen - 1
        ldy #0
        jmp send
.endproc

; Set up the step's game, and go to the board. The options for new games stay the player's own. Does not return.
.proc start_match
        jsr find_terms
        jsr drop_game
        ldx step
        lda step_terms1,x
        sta strength
        lda step_terms0,x
        ldx #::GO_JAPANESE
        jsr go_new_game
        lda handicap
        beq :+
        jsr go_place_handicap
:       jsr komi_word
        stax go_komi
        lda colour
        sta human_colour
        lda goal
        sta game_goal
        lda beginner
        sta coach_on
        lda path_step
        sta path_game
        lda #::HUMAN_V_COMPUTER
        sta contestants
        lda #1
        sta game_on
        sta game_rated
        sta game_counts
        lsr game_number_fixed
        bcs :+
        inc game_number
        inc game_number+1
:       lda #$FF                        ; off the board, so the cursor starts in the centre
        sta cursor_column
        jmp leave
.endproc

; Take the result of a game of the path, tell it and save it. Returns only if that game is no longer on the board.
; uses: A, X, Y
.proc settle_game
        ldy path_ended
        lda #0
        sta path_ended
        lda game_finished
        beq gone
        lda path_game
        bne ours
gone:   rts
ours:   jsr find_step
        jsr move_to
        lda strength
        cmp step_terms1,x
        bne changed
        lda go_komi
        cmp #HANDICAP_KOMI
        beq :+
        cmp step_terms3,x
        bne changed
:       cpy #ENDED_WON
        beq won
        jsr note_setback
        lda #VERDICT_LOST
        bne tell                        ; always
won:    jsr set_done
        lda #0
        sta path_setbacks
        jsr advance
        lda #VERDICT_WON
        bne tell                        ; always
changed:
        lda #VERDICT_CHANGED
tell:   sta path_verdict
        jsr draw_verdict
        lda #ERRAND_SAVE
        tax
        jmp send_save
.endproc

; The review has come back. It may have set up a move to try again. Does not return.
.proc after_review
        lda game_finished
        jeq leave
.endproc                                ; falls through

; Show the verdict, and do what the player chooses. Does not return.
.proc game_verdict
        jsr say_keys
        jsr draw_verdict
        ldx #0
        stx choice
        ldy #CHOICES_ROW
        jsr move_pen
        ldy #2
        jsr can_review
        bcc :+
        iny
:       ldax #words_after_choices
        jsr choose_text
        jcs leave
        tax
        beq go_on
        dex
        jeq leave
        lda #ERRAND_REVIEW
        sta path_errand
        ldax #review - 1
        ldy #0
        jmp send
go_on:  .assert VERDICT_NONE = 0, error, "stored as zero"
        sta path_verdict
        jmp step_page
.endproc

; out:  carry set if the game is real Go, and the player has moved in it
; uses: A
.proc can_review
        lda game_goal
        clc
        bne done
        lda go_number+1
        cmp #1
        bcs done
        lda go_number
        cmp #2
done:   rts
.endproc

; Say in the panel how the game went, what it did to the rank, and what comes next.
; uses: A, X, Y
.proc draw_verdict
        lda #::WINDOW_PANEL
        jsr open_window
        lda human_colour
        eor #::GO_BLACK ^ ::GO_WHITE
        sta text_colour
        ldx game_finished
        cpx #::FINISHED_COUNTED
        bne uncounted
        ldy #0                          ; the lead is Black's
        bit go_lead+1
        bpl :+
        eor #::GO_BLACK ^ ::GO_WHITE
:       cmp #::GO_BLACK
        beq :+
        iny
:       ldax #words_outcomes
        jsr print_item
        ldax go_lead
        cpx #0
        bpl :+
        jsr negate
:       stax text_number
        print words_margin
        jmp rank

uncounted:
        ldy #0
        cmp go_resigned
        bne :+
        iny
:       sty reason+1
        ldax #words_outcomes
        jsr print_item
        jsr goal_reached
reason: ldy #0                          ; patched above
        bcs :+
        iny
        iny
:       ldax #words_reasons
        jsr print_item

rank:   lda path_verdict
        cmp #VERDICT_CHANGED
        bne :+
        print words_changed
        jmp finish_window
:       lda game_goal
        bne next
        ldax #words_unranked
        ldy game_counts
        beq :+
        jsr rank_kyu
        tay
        ldax #words_rank_now
:       jsr print_with_number

next:   lda path_verdict
        cmp #VERDICT_WON
        bne lost
        print words_next
        ldx step
        ldy #0
        jsr print_step
        jmp finish_window
lost:   ldy #2
        lda path_setbacks
        lsr
        bcc shown
        dey
        jsr can_review
        bcs shown
        dey
shown:  ldax #words_afters
        jsr print_item
        jmp finish_window
.endproc
