; Judgement tasks: the learner picks a verdict from a list, or marks the dead stones. A stored reply says what is true,
; and shows it on the board.

.segment "TEACH_BSS"
question:       .res 2          ; the page's own words and marks, for another try
question_marks: .res 2
entries:        .res 2          ; the answers, or the chains
entry_count:    .res 1
entry:          .res 1
first_key:      .res 1
right_answer:   .res 1
success:        .res 2          ; the reply when all chains are marked as they should be
chain_marks:    .res MOST_CHAINS        ; GO_DEAD for each that the learner has marked

.segment "TEACH_CODE"

; Open the page of a judgement task, and note what a reply will change.
; out:  carry set if the page is being skipped
.proc open_question
        ldax go_number
        stax task_start
        ldax marks
        stax question_marks
        lda #0
        sta learner             ; the cursor holds no stone
        sta counted
        jsr open_page
        ldax words
        stax question
        rts
.endproc

; Note where a task's entries are, and read past them.
; in:   A/X = a routine that reads one
.proc skip_entries
        stax @read+1
        jsr read_byte
        sta entry_count
        sta entry
        ldax script
        stax entries
@read:  jsr $FFFF               ; patched above
        dec entry
        bne @read
        ldax script
        stax task_end
        rts
.endproc

; Take back what a reply has shown.
.proc restore_question
        ldax task_start
        jsr go_back_to
        ldax question
        stax words
        ldax question_marks
        stax marks
        lda #0
        sta verdict+1
        sta counted
        rts
.endproc

; Go on with the script after a judgement task.
.proc close_question
        jsr restore_question
        ldax task_end
        jsr seek
        jmp forget_marks
.endproc

; out:  A/X = the address that the next offset stands for; zero flag set if it is 0, which stands for nothing
; uses: Y
.proc read_optional
        jsr read_address
        cpx #>book_buffer
        bne @done
        cmp #<book_buffer
@done:  rts
.endproc

; Show a reply: its line, its marks or its count, and its words.
; in:   A/X = the reply
.proc show_reply
        jsr seek
        jsr read_optional
        bne @marks
        ldax marks
@marks: stax node
        lda #0
        sta counted
        jsr read_byte
        sta mover
        jsr draw_position
        jsr play_list
        ldax node
        stax marks
        jsr read_optional
        php
        stax node
        jsr read_address
        stax verdict
        jsr read_address
        stax words
        plp
        beq @show
        jsr seek_node
        jsr count_with_list
@show:  jsr draw_position
        jmp draw_words
.endproc

; `judge`, with a list of answers.
.proc step_choose
        jsr open_question
        php
        jsr read_byte
        sta first_key
        jsr read_byte
        sta right_answer
        ldax #read_answer
        jsr skip_entries
        plp
        bcs @done
        ldax #text_choose
@ask:   jsr pick_answer
        bcs @skip
        lda entry
        jsr seek_answer
        jsr read_answer
        jsr show_reply
        lda entry
        cmp right_answer
        beq @right
        jsr task_missed
        jsr restore_question
        jsr draw_position
        ldax #text_choose_again
        bne @ask                ; always
@right: jsr task_solved
@done:  jmp close_question
@skip:  jsr task_skipped
        jmp close_question
.endproc

; out:  A/X = the reply to the answer at `script`, which is read past
; uses: Y
.proc read_answer
        jsr read_address
        jmp read_address
.endproc

; in:   A = one of the task's answers
; out:  script = its entry
.proc seek_answer
        asl
        asl
        adc entries
        ldx entries+1
        bcc @seek
        inx
@seek:  jmp seek
.endproc

; One line of the list of answers.
; in:   A = answer
.proc print_answer
        jsr seek_answer
        jsr read_address
        jmp print_text
.endproc

; Offer the answers under the question, starting on `entry`.
; in:   A/X = the status
; out:  entry; carry set if the learner skipped the task instead
.proc pick_answer
        jsr show_status
        lda #KEYS_CHOOSING
        jsr show_keys
@list:  lda #AREA_WORDS
        jsr open_area
        ldax words
        jsr print_text
        print text_gap
        lda entry
        sta choice
        ldy entry_count
        ldax #print_answer
        jsr begin_list
@step:  jsr step_list
        bcc @step
        ldx choice
        stx entry
        jsr obey_key
        cmp #'N'
        beq @done               ; with the carry of the comparison
        cmp #'H'
        beq @hint
        cmp #KEY_RETURN
        beq @chosen
        sec
        sbc first_key
        cmp entry_count
        bcs @list
        sta entry
        bcc @list               ; always
@hint:  jsr task_helped
        lda right_answer
        sta entry
        ldax #text_hint_chosen
        jmp pick_answer
@chosen:
        clc
@done:  rts
.endproc

; `judge dead`: the learner marks the dead stones, as after a game.
.proc step_sort
        jsr open_question
        php
        jsr read_point
        jsr cursor_move
        jsr read_address
        stax success
        ldax #read_chain
        jsr skip_entries
        plp
        bcs @done
        jsr go_count_clear
@mark:  jsr mark_dead_stones
        bcs @skip
        jsr find_misjudged
        bcs @right
        stax marks
        ldax node
        jsr show_reply
        jsr task_missed
        jsr restore_question
        jsr recall_marks
        jmp @mark
@right: ldax success
        jsr show_reply
        jsr task_solved
@done:  jmp close_question
@skip:  jsr task_skipped
        jmp close_question
.endproc

; Read a chain's entry.
; out:  text_column, text_row = a stone of it, A = GO_DEAD if it is dead, node = the reply to misjudging it
.proc read_chain
        jsr read_byte
        jsr read_point
        stx text_column
        sty text_row
        jsr read_byte
        jsr read_byte
        pha
        jsr read_address
        stax node
        pla
        rts
.endproc

; Keep the learner's marks in chain_marks, and find the first that is wrong.
; out:  carry set if none is; else A/X = its entry, which begins with a list of marks, and the rest as from read_chain
.proc find_misjudged
        ldax entries
        jsr seek
        lda #0
        sta entry
        sta node_words+1
@chain: ldax script
        stax source
        jsr read_chain
        sta matched
        ldx text_column
        ldy text_row
        jsr go_map_at
        and #GO_DEAD
        ldx entry
        sta chain_marks,x
        cmp matched
        beq @next
        lda node_words+1
        bne @next
        ldax source
        stax node_words
@next:  inc entry
        lda entry
        cmp entry_count
        bcc @chain
        ldax node_words
        beq @done               ; with the carry of the comparison
        jsr seek
        jsr read_chain
        ldax node_words
        clc
@done:  rts
.endproc

; Mark again what the learner had marked: the rules forget it at any move.
.proc recall_marks
        jsr go_count_clear
        ldax entries
        jsr seek
        lda #0
        sta entry
@chain: jsr read_chain
        ldx entry
        lda chain_marks,x
        beq @next
        ldx text_column
        ldy text_row
        jsr go_mark_dead
@next:  inc entry
        lda entry
        cmp entry_count
        bcc @chain
        rts
.endproc

; Let the learner turn groups from living to dead and back, until they say that they are done.
; out:  carry set if they skipped the task instead
.proc mark_dead_stones
        lda #SHOW_DEAD
        sta counted
        lda #KEYS_MARKING
        jsr show_keys
        jsr draw_words
@show:  jsr draw_position
        ldax #text_marking
@status:
        jsr show_status
@key:   jsr get_command
        cmp #'N'
        beq @done               ; with the carry of the comparison
        cmp #'H'
        beq @hint
        cmp #KEY_RETURN
        beq @toggle
        cmp #'D'
        bne @key
        clc
@done:  rts

@toggle:
        ldx cursor_column
        ldy cursor_row
        jsr go_at
        beq @empty
        jsr go_toggle
        jmp @show
@empty: ldax #text_no_stone
        bne @status             ; always

@hint:  jsr task_helped
        jsr find_misjudged
        ldax #text_hint_done
        bcs @status
        ldx text_column
        ldy text_row
        jsr cursor_move
        ldax #text_hint_chain
        bne @status             ; always
.endproc
