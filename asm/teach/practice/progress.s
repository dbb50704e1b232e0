; The catalogue of problems, what the player has made of each, and which one should come next.

ANY          = $FF              ; for a subject or a level
RECENT       = 8                ; a missed problem does not count again until so many others have come
RETURN_EVERY = 3                ; of the problems in a round, this many apart are ones that were missed

; What has become of a problem: the order of text_states.
STATE_SOLVED = 1
STATE_MISSED = 2                ; with both, it is mended

; What became of the attempt at one.
OUTCOME_HELPED = 1
OUTCOME_ERRED  = 2
OUTCOME_RIGHT  = 4

recent_low  = practice_state    ; the problems that came last, the latest first
recent_high = practice_state + RECENT
since_return = practice_state + 2 * RECENT

.segment "PRACTICE_BSS"
outcome:        .res 1
in_mind:        .res 1          ; non-zero if this one came only just now
progress_changed: .res 1
chance:         .res 1
wanted_subject: .res 1
wanted_level:   .res 1
missed_cost:    .res 1
last_subject:   .res 1
best_number:    .res 2
best_cost:      .res 1
cost:           .res 1

.segment "PRACTICE_CODE"

; out:  A = the catalogue's entry for `number`: its subject * 16 + its level, or NO_PROBLEM
; uses: Y
.proc entry_of
        lda #<catalogue
        sta source
        lda #>catalogue
        clc
        adc number+1
        sta source+1
        ldy number
        lda (source),y
        rts
.endproc

; out:  A = the level of `number`: 0 is the easiest grade
; uses: Y
.proc level_of
        jsr entry_of
        and #$0F
        rts
.endproc

; out:  A = the subject of `number`
; uses: Y
.proc subject_of
        jsr entry_of
        lsr
        lsr
        lsr
        lsr
        rts
.endproc

; in:   A = a level
; out:  A = its grade in kyu
; uses: nothing
.proc kyu_of_level
        asl
        eor #$FF
        adc #EASIEST_KYU + 1
        rts
.endproc

; in:   A = a grade in kyu
; out:  A = the nearest level
; uses: nothing
.proc level_of_kyu
        eor #$FF
        sec
        adc #EASIEST_KYU
        bcs :+
        lda #0
:       lsr
        cmp #PROBLEM_LEVELS
        bcc :+
        lda #PROBLEM_LEVELS - 1
:       rts
.endproc

; Start on the catalogue.
; uses: A
.proc before_first_problem
        lda #0
        sta number
        sta number+1
        rts
.endproc

; Go to the next problem in the catalogue that is of the wanted subject.
; out:  carry set if there is none
.proc next_problem
next:   inc number
        bne :+
        inc number+1
:       lda number
        cmp #<CATALOGUE_SIZE
        lda number+1
        sbc #>CATALOGUE_SIZE
        bcs done
        jsr subject_of
        cmp #NO_PROBLEM >> 4
        beq next
        bit wanted_subject
        bmi found
        cmp wanted_subject
        bne next
found:  clc
done:   rts
.endproc

; out:  A = the bit of `number`, Y = its byte in problems_solved and problems_missed, X = the bit's place in it
.proc find_bit
        lda number
        and #7
        tax
        lda number+1
        sta count
        lda number
    .repeat 3
        lsr count
        ror
    .endrepeat
        tay
        lda bit_masks,x
        rts
.endproc

; out:  A = the STATE_xxx bits of `number`, with the flags set from it
.proc state_of
        jsr find_bit
        and problems_missed,y
        cmp #1
        lda #0
        rol
        sta count
        lda bit_masks,x
        and problems_solved,y
        cmp #1
        lda count
        rol
        rts
.endproc

; out:  Z set if `number` is one of the problems that came last
.proc is_recent
        ldx #RECENT - 1
next:   lda recent_low,x
        cmp number
        bne :+
        lda recent_high,x
        cmp number+1
        beq done
:       dex
        bpl next
done:   rts
.endproc

; Problem `number` is being set.
.proc begin_attempt
        jsr subject_of
        sta last_subject
        lda #1
        sta in_mind
        jsr is_recent
        beq done
        dec in_mind
        ldx #2 * RECENT - 1
shift:  lda recent_low-1,x
        sta recent_low,x
        dex
        bne shift
        lda number
        sta recent_low
        lda number+1
        sta recent_high
done:   rts
.endproc

; The learner has gone wrong or taken a hint. Unless it was solved before, the problem is missed.
; in:   A = OUTCOME_ERRED or OUTCOME_HELPED
.proc note_flaw
        ldx outcome
        ora outcome
        cpx #OUTCOME_RIGHT
        bcs done                ; looking again at what has been solved costs nothing
        sta outcome
        txa
        bne done
        jsr counts
        bcs done
        jsr rate
        jsr find_bit
        ora problems_missed,y
        sta problems_missed,y
done:   rts
.endproc

; The learner has reached the end of a right line.
; out:  A/X = the status
.proc note_solved
        lda outcome
        ora #OUTCOME_RIGHT
        ldy outcome
        sta outcome
        tya
        bne not_first
        jsr counts
        bcs no_credit
        sec
        jsr rate
        jsr find_bit
        ora problems_solved,y
        sta problems_solved,y
no_credit:
        jsr state_of
        tay
        ldax #text_solved
        dey
        beq done
        ldax #text_comes_back
        dey
        beq done
        ldax #text_mended
done:   rts
not_first:
        ldax #text_right
        cpy #OUTCOME_RIGHT
        bcs done
        ldax #text_solved_with_help
        cpy #OUTCOME_ERRED
        bcc done
        ldax #text_solved_after_error
        rts
.endproc

; out:  carry clear if this attempt counts: the problem is not solved, and was not missed only just now
.proc counts
        jsr state_of
        lsr
        bcs done
        and in_mind
        lsr
done:   rts
.endproc

; Let the attempt tell on the player's rank.
; in:   carry set if it was right
.proc rate
        php
        inc progress_changed
        jsr subject_of
        tax
        jsr level_of
        jsr kyu_of_level
        plp
        jmp rate_problem
.endproc

; Mix something into the random numbers, and draw one.
; in:   A = anything
; out:  A = the number
; uses: nothing
.proc stir
        adc chance
        sta chance
.endproc                        ; falls through

; out:  A = a random number
; uses: nothing
.proc random
        lda chance
        asl
        asl
        sec
        adc chance
        sta chance
        rts
.endproc

; What speaks against a problem, in the units of which a level too hard or too easy is COST_LEVEL. Chance adds up to 7.
COST_LEVEL    = 6
COST_SAME     = 4               ; it is of the subject that came last
COST_FLIP     = 9               ; the disk may have to be turned over for it
COST_UNSEEN   = 30
COST_MISSED   = 50              ; when it is not their turn, and then nothing
COST_SOLVED   = 70
COST_RECENT   = 100             ; and all of them together fit in a byte

; Choose the problem of the wanted subject that fits the wanted level best. Those that were missed come back in turn.
; out:  number
.proc pick_problem
        lda #COST_MISSED
        inc since_return
        ldx since_return
        cpx #RETURN_EVERY
        bcc :+
        bit testing
        bmi :+
        lda #0
        sta since_return
:       sta missed_cost
        lda ticks
        jsr stir
        lda #$FF
        sta best_cost
        jsr before_first_problem
next:   jsr next_problem
        bcs done
        jsr cost_of
        cmp best_cost
        bcs next
        sta best_cost
        ldax number
        stax best_number
        jmp next
done:   ldax best_number
        stax number
        rts
.endproc

; out:  A = what speaks against `number`
.proc cost_of
        jsr random
        lsr
        lsr
        lsr
        lsr
        lsr
        sta cost
        jsr level_of
        sec
        sbc wanted_level
        bcs :+
        eor #$FF
        adc #1
:       tax
        lda #COST_LEVEL
level:  dex
        bmi state
        jsr add
        bcc level               ; always
state:  jsr state_of
        tax
        lda #COST_UNSEEN
        dex
        bmi :+
        lda missed_cost
        dex
        beq :+
        lda #COST_SOLVED
:       jsr add
        jsr is_recent
        bne :+
        lda #COST_RECENT
        jsr add
:       jsr subject_of
        cmp last_subject
        bne :+
        lda #COST_SAME
        jsr add
:       jsr level_of
        cmp #FIRST_SIDE_LEVELS
        bcc done
        lda wanted_level
        cmp #FIRST_SIDE_LEVELS
        bcs done
        lda #COST_FLIP
        jsr add
done:   lda cost
        rts

add:    pha
        clc
        adc cost
        sta cost
        pla
        rts
.endproc
