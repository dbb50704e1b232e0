; The steps of the path, which are done, and where the player stands. Part of the scope in path.s.
;
; build/route.py makes a column for each fact about the steps, in the path's order. A step is named here by its index
; in them, and in the profile by its number.
;
;   kind        step_terms0     1               2                                               3
;   lesson      its number      part, or 0
;   problems    subject         kyu             how many                                        how many must be right
;   match       size            strength        handicap + 16 * goal + AS_WHITE + BEGINNER      komi, in half points
;   practice    ANY_SUBJECT                     how many

LAST_STEP = STEP_COUNT - 1              ; practice, which is never done

.segment "PATH_BSS"
step:           .res 1                  ; the player's
bit_number:     .res 1
solved_counts:  .res ::RANK_SUBJECTS

.segment "PATH_CODE"

; in:   A = the number of a bit
; out:  A = its mask, Y = its byte
; uses: nothing
.proc find_bit
        sta bit_number
        and #7
        tay
        lda bit_masks,y
        pha
        lda bit_number
        lsr
        lsr
        lsr
        tay
        pla
        rts
.endproc

; in:   X = a step
; out:  A = non-zero, with Z clear, if it is done
; uses: Y
.proc is_done
        lda step_numbers,x
        jsr find_bit
        and path_done,y
        rts
.endproc

; in:   X = a step
; uses: A, Y
.proc set_done
        lda step_numbers,x
        jsr find_bit
        ora path_done,y
        sta path_done,y
        rts
.endproc

; out:  A = how many steps are done
; uses: X, Y
.proc count_done
        lda #0
        sta count+1
        ldx #LAST_STEP - 1
next:   jsr is_done
        beq :+
        inc count+1
:       dex
        bpl next
count:  lda #0                          ; patched above
        rts
.endproc

; in:   A = a step's number
; out:  X = that step, or the first if there is none
; uses: nothing
.proc find_step
        ldx #LAST_STEP
next:   cmp step_numbers,x
        beq done
        dex
        bne next
done:   rts
.endproc

; Find the player's step.
; uses: A, X
.proc find_place
        lda path_step
        jsr find_step
        stx step
        rts
.endproc

; Go on to the next step that is not done.
; uses: A, X, Y
.proc advance
        ldx step
        inx
.endproc                                ; falls through

; Go to the first step that is not done, from one on.
; in:   X = that one
; uses: A, X, Y
.proc move_to_open
next:   cpx #LAST_STEP
        bcs last
        jsr is_done
        beq move_to
        inx
        bne next                        ; always
last:   ldx #LAST_STEP
.endproc                                ; falls through

; in:   X = the player's new step
; uses: A
.proc move_to
        stx step
        lda step_numbers,x
        cmp path_step
        beq done
        sta path_step
        sta path_unsaved
        lda #0
        sta path_setbacks
done:   rts
.endproc

; in:   A = a step
; out:  X = its stage
; uses: nothing
.proc stage_of
        ldx #STAGE_COUNT
next:   dex
        cmp stage_starts,x
        bcc next
        rts
.endproc

; Mark the steps of every lesson that is done, wherever it was read.
; uses: A, X, Y
.proc credit_steps
        ldx #LAST_STEP
next:   lda step_kinds,x
        .assert KIND_LESSON = 0, error, "tested as zero"
        bne skip
        lda step_terms0,x
        jsr find_bit
        and progress,y
        beq skip
        jsr set_done
skip:   dex
        bpl next
        rts
.endproc

; Mark the player's step's lesson as done, if all its steps are.
; uses: A, X, Y
.proc credit_lesson
        ldx step
        lda step_terms0,x
        sta lesson+1
        ldx #LAST_STEP
next:   lda step_kinds,x
        bne skip
        lda step_terms0,x
lesson: cmp #0                          ; patched above
        bne skip
        jsr is_done
        beq done
skip:   dex
        bpl next
        lda lesson+1
        jsr find_bit
        ora progress,y
        sta progress,y
done:   rts
.endproc

; On a first visit, place what was done before there was a path. Solved problems stand for the steps on their subject,
; and the player starts after the lessons that they have done without a gap.
; uses: A, X, Y
.proc take_over_progress
        ldx #LAST_EARLIER_PROBLEM
problem:
        txa
        jsr find_bit
        and problems_solved,y
        beq :+
        txa
        pha
        lda earlier_subjects,x
        tax
        inc solved_counts,x
        pla
        tax
:       dex
        bne problem

set:    lda step_kinds,x
        cmp #KIND_PROBLEMS
        bne other
        ldy step_terms0,x
        bmi other
        lda solved_counts,y
        sbc step_terms2,x               ; the carry is set
        bcc other
        sta solved_counts,y
        jsr set_done
other:  inx
        cpx #LAST_STEP
        bcc set

        ldx #0
        stx step
lesson: lda step_kinds,x
        bne next
        lda step_terms0,x
        cmp #LAST_EARLIER_LESSON + 1
        bcs next
        jsr is_done
        beq placed
        stx step
next:   inx
        cpx #LAST_STEP
        bcc lesson
placed: ldx step
        jmp move_to_open
.endproc

; in:   X = a step, Y = 0 for its title, 1 for its words
; uses: A, X, Y
.proc print_step
        lda step_words_low,x
        pha
        lda step_words_high,x
        tax
        pla
        jmp print_item
.endproc

; in:   Y = a stage
; uses: A, X, Y
.proc print_stage
        ldax #stage_titles
        jmp print_item
.endproc

; in:   Y = a number, A/X = a string that holds {number}
; uses: A, X, Y
.proc print_with_number
        sty text_number
        ldy #0
        sty text_number+1
        jmp print_text
.endproc
