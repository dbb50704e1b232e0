; Beginning a step, and what comes of a lesson, of problems and of the placement test. Part of the scope in path.s.
; None of these routines returns.

.enum
VERDICT_NONE
VERDICT_DONE
VERDICT_TASKS                           ; these three have "path_tally of path_tally+1"
VERDICT_SHORT
VERDICT_PRACTISED
VERDICT_SKIPPED_TASK
VERDICT_SKIPPED
VERDICT_PLACED
VERDICT_UNMOVED
VERDICT_KEPT
VERDICT_EASED
VERDICT_LOST                            ; these are told beside the board
VERDICT_WON
VERDICT_CHANGED
.endenum

SETBACKS_FOR_HELP = 2
EASIER_BY         = 2                   ; kyu, for each setback after the first
SETTLED_EVIDENCE  = 32                  ; from here on the rank says more than the placement test does

.segment "PATH_CODE"

; The player has come from the board, or is somebody else now.
.proc arrive
        lda #VERDICT_NONE
        sta path_verdict
        lda path_ended
        beq :+
        jsr settle_game
:       jsr credit_steps
        lda path_step
        bne known
        jsr take_over_progress
        jsr count_done
        sta path_tally
        sta path_unsaved
        tax
        beq show
        lda #VERDICT_KEPT
        sta path_verdict
        bne show                        ; always
known:  jsr game_is_steps
        bcs show
        ldx step
        jsr move_to_open
show:   jmp step_page
.endproc

; Begin the player's step.
.proc begin_step
        ldx step
        ldy step_kinds,x
        beq lesson
        cpy #KIND_MATCH
        jeq begin_game
        lda step_terms0,x
        cpy #KIND_PRACTICE
        beq practice
        pha
        lda #ERRAND_PROBLEMS
        sta path_errand
        ldy step_terms2,x
        jsr problems_grade
        tax
        pla
        jmp send_problems
practice:
        ldy step_terms2,x
        bne begin_practice              ; always
lesson: ldy step_terms0,x
        lda step_terms1,x
        tax
        tya
        ldy #ERRAND_LESSON
        jmp send_lesson
.endproc

; in:   A = a subject or ANY_SUBJECT, Y = how many problems
.proc begin_practice
        pha
        lda #ERRAND_PRACTICE
        sta path_errand
        jsr rank_kyu
        tax
        pla
        jmp send_problems
.endproc

; This one returns.
; in:   X = the player's step, of problems
; out:  A = their grade, made easier by setbacks
; uses: X
.proc problems_grade
        lda step_terms1,x
        ldx path_setbacks
        beq done
easier: dex
        beq done
        clc
        adc #EASIER_BY
        cmp #EASIEST_KYU
        bcc easier
        lda #EASIEST_KYU
done:   rts
.endproc

; A lesson of the path has come back.
.proc after_lesson
        lda #VERDICT_NONE
        bit path_carry
        bmi tell
        lda path_registers+2
        beq whole
        jsr advance
        lda #VERDICT_SKIPPED_TASK
        bne tell_and_save               ; always
whole:  ldx step
        jsr set_done
        jsr credit_lesson
        jsr advance
        lda #VERDICT_DONE
        ldx path_registers+1
        beq tell_and_save
        lda #VERDICT_TASKS
        bne tell_tally                  ; always
tell:   sta path_verdict
        jmp step_page
.endproc

; Problems of the path have come back. Even a few that were broken off have changed the rank.
.proc after_problems
        ldx step
        lda step_terms2,x
        sta path_registers+1
        lda #VERDICT_NONE
        bit path_carry
        bmi tell_and_save
        lda path_registers
        cmp step_terms3,x
        bcc short
        jsr set_done
        jsr advance
        lda #VERDICT_TASKS
        bne tell_tally                  ; always
short:  jsr note_setback
        lda #VERDICT_SHORT
        bne tell_tally                  ; always
.endproc

; Problems that are no step have come back.
.proc after_practice
        lda #VERDICT_PRACTISED
        bit path_carry
        bpl tell_tally
.endproc                                ; falls through

; A lesson that is no step has come back.
.proc after_reading
        jsr credit_steps
        lda #VERDICT_NONE
        beq tell_and_save               ; always
.endproc

; in:   A = a verdict, on path_registers right of path_registers+1
.proc tell_tally
        ldx path_registers
        stx path_tally
        ldx path_registers+1
        stx path_tally+1
.endproc                                ; falls through

; Show the next step, so that the player can read while the drive works, and save. Someone who would not turn the disk
; for that is not asked again until a game ends or they leave.
; in:   A = a verdict
.proc tell_and_save
        sta path_verdict
        lda path_put_off
        beq save
        sta path_unsaved
        lda #SAVE_PUT_OFF
        sta save_state
        jmp step_page
save:   jsr clear_screen
        jsr draw_step
        lda #ERRAND_SAVE
        ldx #0
        jmp send_save
.endproc

; The save has come back, and the screen is as it was.
.proc after_save
        jsr note_save
        lda path_verdict
        cmp #VERDICT_LOST
        jcs game_verdict
        jmp offer_step
.endproc

; This one returns.
; uses: nothing
.proc note_setback
        inc path_setbacks
        bpl done
        dec path_setbacks
done:   rts
.endproc

; Begin the placement test. path_tally counts its right answers, and path_tally+1 its parts.
.proc begin_test
        lda #0
        sta path_tally
        sta path_tally+1
part:   inc path_tally+1
        lda #TEST_LESSON
        ldx path_tally+1
        ldy #ERRAND_TEST
        jmp send_lesson
.endproc

; A part of the test has come back. Give the next, or place the player, but never further back.
.proc after_test
        bit path_carry
        bpl scored
        lda path_tally
        bne place
        jmp after_lesson::tell
scored: lda path_registers
        clc
        adc path_tally
        sta path_tally
        lda path_registers
        cmp #TEST_NEED
        bcc place
        lda path_tally+1
        cmp #TEST_PARTS
        bcc begin_test::part

place:  ldy #STAGE_COUNT
        lda path_tally
:       dey
        cmp stage_rights,y
        bcc :-
        tya
        pha
        lda rank_evidence
        cmp #SETTLED_EVIDENCE
        bcs ranked
        lda #::RANK_WEAKEST_KYU
        sec
        sbc stage_kyus,y
        sta rank_skill+1
        lda #0
        sta rank_skill
        lda rank_evidence
        ora #::RANK_GAME_WEIGHT
        sta rank_evidence
        jsr skill::sample
ranked: pla
        tay
        ldx stage_starts,y
        lda #VERDICT_UNMOVED
        cpx step
        bcc tell
        beq tell
        jsr move_to_open
        lda #VERDICT_PLACED
tell:   jmp tell_and_save
.endproc
