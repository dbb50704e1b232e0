; The player's rank, and what a problem does to it. An overlay includes this in its own code segment, within a scope.

.include "skill.s"

; out:  A = the player's rank in kyu, from 30 to 1
; uses: nothing
.proc rank_kyu
        jsr skill::eighths
.endproc                                ; falls through

; in:   A = a skill in eighths of a rank
; out:  A = its rank in kyu
; uses: nothing
.proc kyu_of
        lsr
        lsr
        lsr
        adc #0
        cmp #::RANK_WEAKEST_KYU
        bcc :+
        lda #::RANK_WEAKEST_KYU - 1
:       eor #$FF
        sec
        adc #::RANK_WEAKEST_KYU
        rts
.endproc

; Take the first attempt at a problem into account.
; in:   A = its grade in kyu, X = its subject; carry set if it was solved unaided
; uses: A, X, Y
.proc rate_problem
        ror skill::won
        pha
        lda subject_forms,x
        bne :+
        lda #::RANK_FAIR_FORM
:       bit skill::won                  ; a quarter of the way to 0, or to 255
        bpl :+
        eor #$FF
:       sta subject_forms,x
        lsr
        lsr
        eor #$FF
        sec
        adc subject_forms,x
        bit skill::won
        bpl :+
        eor #$FF
:       sta subject_forms,x

        ldx #rank_problems - rank_games
        jsr skill::count
        lda #::RANK_PROBLEM_WEIGHT
        sta skill::weight
        pla
        asl
        asl
        asl
        ldx #0
        eor #$FF
        sec
        adc #8 * ::RANK_WEAKEST_KYU - ::RANK_PROBLEM_MARGIN
        bcs :+
        dex
:       jmp skill::bout
.endproc
