; A task: the learner plays, and an answer tree replies.

.segment "TEACH_BSS"
learner:        .res 1          ; colour
node:           .res 2          ; the branches that answer the next move
node_words:     .res 2
task_start:     .res 2          ; the move numbers at the task's start and at this node
node_start:     .res 2
task_end:       .res 2          ; the main line, which the next step follows
branch:         .res 1          ; BRANCH_xxx bits
matched:        .res 1

.segment "TEACH_CODE"

; `ask`: set the learner a task.
.proc step_ask
        jsr read_byte
        sta learner
        jsr read_address
        stax node
        ldax go_number
        stax task_start
        jsr open_page
        php
        jsr read_point
        lda script
        sta task_end
        lda script+1
        sta task_end+1
        plp
        bcs @follow
        jsr cursor_move
        jsr run_task

        ; Whichever right answer was given, the script goes on from the first.
@follow:
        ldax task_start
        jsr go_back_to
        ldax task_end
        jsr seek
        inc wanted_page         ; quietly
        jsr play_list
        dec wanted_page
        jmp forget_marks
.endproc

; Take moves back until it is the learner's turn again.
; in:   A/X = move number
.proc go_back_to
        ldy learner
        sty mover
        jmp go_goto
.endproc

; Take the learner's moves until the task is solved or skipped.
.proc run_task
        ldax #text_your_move
@node:  jsr set_status
        lda words
        sta node_words
        lda words+1
        sta node_words+1
        ldax go_number
        stax node_start
        jsr take_move
        bcs task_skipped
        jsr find_branch
        jsr answer
        lda branch
        bpl @wrong
        and #BRANCH_GOES_ON
        beq task_solved
        jsr read_address
        stax node
        ldax #text_go_on
        bne @node               ; always

@wrong: jsr task_missed
        ldax node_start
        jsr go_back_to
        jsr draw_position
        ldax node_words
        jsr show_words
        ldax #text_try_again
        bne @node               ; always
.endproc

; Praise a right answer, and let the learner read its words.
.proc task_solved
        lda #TASK_ANSWERED
        jsr note_task
        jsr credit_last_page
        lda #SOUND_GOOD
        jsr play_sound
        ldax #text_right
        ldy grade
        beq @praise
        ldax #text_solved
        ldy helped
        beq @praise
        ldax #text_solved_with_help
        ldy erred
        beq @praise
        ldax #text_solved_after_error
@praise:
        jsr show_status
        jmp wait_to_go_on
.endproc

; The learner passes this page's task over.
.proc task_skipped
        lda #TASK_SKIPPED
.endproc                        ; falls through

; in:   A = TASK_xxx, for this page's task
; uses: A, X
.proc note_task
        ldx page
        ora tasks,x
        sta tasks,x
        rts
.endproc

; The task is no longer answered unaided.
; out:  A = TASK_HELPED
; uses: X
.proc task_helped
        lda #TASK_HELPED
        sta helped
        bne note_task           ; always
.endproc

; Say that an answer was wrong, and let the learner read why.
.proc task_missed
        jsr task_helped
        sta erred
        ldax #text_wrong
        jsr show_status
        jmp wait_to_go_on
.endproc

; Wait for a legal move, and play it.
; out:  carry set if the learner skipped the task instead
.proc take_move
        lda #KEYS_PLAYING
        jsr show_keys
        lda learner
        sta mover
@status:
        jsr draw_status
@key:   jsr get_command
        ldx cursor_column
        ldy cursor_row
        cmp #KEY_RETURN
        beq @play
        ldx #GO_PASS
        cmp #'P'
        beq @play
        cmp #'H'
        beq @hint
        cmp #'N'
        beq @skip
        jsr go_to_letter
        jmp @key
@skip:  sta helped
        rts                     ; with the carry of the comparison

@hint:  jsr task_helped
        jsr seek_node           ; the first branch is a right one
        jsr read_byte
        jsr open_list
        jsr next_point
        stx text_column
        sty text_row
        txa
        bmi @say
        jsr cursor_move
@say:   ldax #text_hint
        jsr set_status
        jmp @status

@play:  jsr play_move
        bcc @done
        jsr note_refusal
        jmp @status
@done:  rts
.endproc

; Move the cursor to the point that is marked with a key's letter, if there is one.
; in:   A = key
; uses: A, X, Y, script, source
.proc go_to_letter
        sec
        sbc #'A'
        cmp #LETTERS
        bcs @done
        adc #FIRST_LETTER
        sta source
        ldax marks
        beq @done
        jsr seek
        jsr open_list
@point: jsr next_point
        bcs @done
        sty source+1
        jsr read_byte
        cmp source
        bne @point
        ldy source+1
        jmp cursor_move
@done:  rts
.endproc

; Read on from the present node of the answer tree.
.proc seek_node
        ldax node
        jmp seek
.endproc

; Find the branch that answers the move just played. The last branch names no move and takes all.
; out:  branch; script = its line
.proc find_branch
        jsr seek_node
@branch:
        jsr read_byte
        sta branch
        jsr open_list
        beq @done
        lda #0
        sta matched
@move:  jsr next_point
        bcs @listed
        cpx go_last_x
        bne @move
        txa
        bmi @match              ; a pass has no row
        cpy go_last_y
        bne @move
@match: inc matched
        bne @move               ; always
@listed:
        lda matched
        bne @done
        jsr skip_list
        bit branch
        bvc @wordless
        jsr read_address
@wordless:
        lda branch
        and #BRANCH_GOES_ON
        beq @branch
        jsr read_address
        jmp @branch
@done:  rts
.endproc

; Play the branch's line, and show its words if it has any.
.proc answer
        ldy #0
        lda (script),y
        beq @line
        jsr pause
@line:  jsr play_list
        jsr draw_position
        bit branch
        .assert BRANCH_RIGHT = $80 && BRANCH_HAS_WORDS = $40, error, "tested with BIT"
        bvc @done
        jsr read_address
        jmp show_words
@done:  rts
.endproc
