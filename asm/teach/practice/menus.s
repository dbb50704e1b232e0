; The lists of problems, and the rounds in which they are played.

; The main list: these two, the subjects, and then the list of grades.
ITEM_MIXED  = 0
ITEM_MISSED = 1
FIRST_SUBJECT_ITEM = 2
ITEM_GRADES = FIRST_SUBJECT_ITEM + SUBJECTS
TALLIES     = SUBJECTS + PROBLEM_LEVELS         ; a subject's, and then a level's
TALLY_COLUMN = 26

.segment "PRACTICE_BSS"
main_choice:    .res 1
grade_choice:   .res 1
only_missed:    .res 1          ; in bit 7
round_length:   .res 1          ; 0 for one with no end
round_place:    .res 1
round_right:    .res 1
round_tried:    .res 1
listed_low:     .res LONGEST_LIST
listed_high:    .res LONGEST_LIST
item:           .res 1
missed_count:   .res 2

; No problem is being read while these are on show.
totals = moves
solved = moves + TALLIES
mended = moves + 2 * TALLIES

.segment "PRACTICE_CODE"

; Clear the screen for a list, and start its heading.
; in:   A/X = the words at the foot
.proc open_list
        stax source
        jsr clear_screen
        ldax source
        jsr show_message
        lda #WINDOW_PAGE
        jsr open_window
        lda #STYLE_HEADING
        jsr set_style
        lda #' '
        jmp print_char
.endproc

; Offer mixed practice, the missed problems, the subjects and the grades, until the player leaves.
.proc main_list
again:  jsr count_problems
        ldax #text_main_help
        jsr open_list
        print text_problems
        lda main_choice
        sta choice
        ldy #ITEM_GRADES + 2
        ldax #print_main_item
        jsr choose
        bcs done
        cmp #ITEM_GRADES + 1
        bcs done
        sta main_choice
        jsr open
        jmp again
done:   rts

open:   ldx #ANY
        stx wanted_level
        inx
        stx only_missed
        cmp #ITEM_GRADES
        beq grade_list
        cmp #ITEM_MISSED
        bcc mixed_practice
        bne subject
        dec only_missed
        jmp problem_list
subject:
        sbc #FIRST_SUBJECT_ITEM
        sta wanted_subject
        jmp problem_list
.endproc

; Set one problem after another at the player's rank, until they leave.
.proc mixed_practice
        lda #0
        sta round_length
next:   jsr rank_kyu
        jsr level_of_kyu
        sta wanted_level
        jsr pick_problem
        jsr pose
        bcc next
        rts
.endproc

; Offer the grades, starting at the player's own.
.proc grade_list
        jsr rank_kyu
        jsr level_of_kyu
        sta grade_choice
again:  jsr count_problems
        ldax #text_grades_help
        jsr open_list
        print text_grades
        lda grade_choice
        sta choice
        ldy #PROBLEM_LEVELS + 1
        ldax #print_grade_item
        jsr choose
        bcs done
        cmp #PROBLEM_LEVELS
        bcs done
        sta grade_choice
        sta wanted_level
        jsr problem_list
        jmp again
done:   rts
.endproc

; Count the problems of each subject and level, and those that are missed. All subjects are wanted afterwards.
.proc count_problems
        lda #0
        sta missed_count
        sta missed_count+1
        ldx #3 * TALLIES
clear:  sta totals-1,x
        dex
        bne clear
        dex
        stx wanted_subject
        jsr before_first_problem
next:   jsr next_problem
        bcs done
        jsr state_of
        sta item
        cmp #STATE_MISSED
        bne :+
        inc missed_count
        bne :+
        inc missed_count+1
:       jsr subject_of
        jsr tally
        jsr level_of
        clc
        adc #SUBJECTS
        jsr tally
        jmp next

tally:  tax
        inc totals,x
        lda item
        lsr
        bcc done
        bne :+
        inc solved,x
        rts
:       inc mended,x
done:   rts
.endproc

; in:   A = an item of the main list
.proc print_main_item
        cmp #FIRST_SUBJECT_ITEM
        bcc fixed
        sbc #FIRST_SUBJECT_ITEM
        cmp #SUBJECTS
        bcc subject
        sbc #SUBJECTS - FIRST_SUBJECT_ITEM
fixed:  tay
        ldax missed_count
        stax text_number
        ldax #text_main_items
        jmp print_item
subject:
        pha
        tax
        ldy subject_lessons,x
        ldax #text_one_digit
        cpy #10
        bcc :+
        ldax #text_two_digits
:       jsr tell_number
        pla
        pha
        jsr print_subject
        pla
.endproc                        ; falls through

; Print how many are solved, how many mended, and how many there are.
; in:   A = a subject, or SUBJECTS + a level
.proc print_tally
        sta item
        lda #TALLY_COLUMN
        jsr pad_to
        ldx item
        ldy solved,x
        ldax #text_number_alone
        jsr tell_number
        ldx item
        ldy mended,x
        beq :+
        ldax #text_plus_number
        jsr tell_number
:       ldx item
        ldy totals,x
        ldax #text_out_of
        jmp tell_number
.endproc

; in:   A = a level, or the item after the last
.proc print_grade_item
        cmp #PROBLEM_LEVELS
        bcs print_back
        pha
        jsr print_kyu
        pla
        clc
        adc #SUBJECTS
        bne print_tally         ; always
.endproc

; The last line of a list.
.proc print_back
        ldax #text_back
        jmp print_text
.endproc

; in:   A = a place in the list of problems
.proc print_problem_item
        cmp round_length
        bcs print_back
        jsr go_to_listed
        ldax number
        stax text_number
        print text_listed_number
        lda #5
        jsr pad_to
        jsr subject_of
        jsr print_subject
        lda #23
        jsr pad_to
        jsr level_of
        jsr print_kyu
        jsr state_of
        tay
        ldax #text_states
        jmp print_item
.endproc

; in:   A = a place in the list of problems
; out:  number
.proc go_to_listed
        tax
        lda listed_low,x
        sta number
        lda listed_high,x
        sta number+1
        rts
.endproc

; List the wanted problems, the easiest first. Only missed ones can be more than the list holds.
; out:  round_length
.proc list_problems
        lda #0
        sta round_length
        sta item
level:  bit wanted_level
        bmi scan
        cmp wanted_level
        bne harder
scan:   jsr before_first_problem
next:   jsr next_problem
        bcs harder
        jsr level_of
        cmp item
        bne next
        bit only_missed
        bpl :+
        jsr state_of
        cmp #STATE_MISSED
        bne next
:       ldx round_length
        cpx #LONGEST_LIST
        bcs done
        lda number
        sta listed_low,x
        lda number+1
        sta listed_high,x
        inc round_length
        bne next                ; always
harder: inc item
        lda item
        cmp #PROBLEM_LEVELS
        bne level
done:   rts
.endproc

; Offer the wanted problems, starting at the first that is neither solved nor mended. Each leads on to the next.
.proc problem_list
        jsr list_problems
        lda #$FF
        sta round_place
solved: inc round_place
        lda round_place
        cmp round_length
        bcs again
        jsr go_to_listed
        jsr state_of
        lsr
        bcs solved

again:  ldax #text_list_help
        jsr open_list
        print text_problems
        lda round_place
        sta choice
        ldy round_length
        iny
        ldax #print_problem_item
        jsr choose
        bcs done
        cmp round_length
        bcs done
        sta round_place
next:   jsr go_to_listed
        jsr pose
        bcs again
        inc round_place
        lda round_place
        cmp round_length
        bcc next
        bcs again               ; always
done:   rts
.endproc

; Set round_length problems of the wanted subject and level.
; out:  carry set if the player left before the end of the last; round_right, round_tried
.proc run_round
        lda #0
        sta round_place
        sta round_right
        sta round_tried
next:   jsr pick_problem
        jsr pose
        inc round_place
        lda outcome
        beq skipped
        inc round_tried
        eor #OUTCOME_RIGHT
        bne :+
        inc round_right
:       lda round_place
        eor round_length
        beq done
skipped:
        bcs left
        lda round_place
        cmp round_length
        bne next
done:   clc
left:   rts
.endproc
