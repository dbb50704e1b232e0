; Running a script, step by step. A "page" is a step that waits: `say`, `ask` or `judge`.
;
; Going back a page needs no history: the script is run again from its last `board` step, quietly,
; until the wanted page is reached.

MOVE_PAUSE = 25                 ; fiftieths of a second between the moves of a sequence

TASK_SKIPPED  = 1
TASK_ANSWERED = 2
TASK_HELPED   = 4               ; by a hint, or by the reply to a wrong answer

.segment "TEACH_BSS"
script_number:  .res 1
grade:          .res 1          ; 0 for a lesson
part:           .res 1          ; of the lesson, from 1; 0 = the whole
part_title:     .res 2
pages_before:   .res 1          ; the part's first page
page_count:     .res 1          ; the last page to show
finished:       .res 1          ; non-zero once that has been reached, and answered
page:           .res 1
wanted_page:    .res 1          ; non-zero while running quietly
last_board:     .res 2          ; the operands of the latest `board` step
mover:          .res 1
helped:         .res 1          ; non-zero after a hint, a skip or a wrong answer
erred:          .res 1          ; non-zero after a wrong answer
tasks:          .res MOST_PAGES + 1     ; by page: 0, or the TASK_xxx bits of what became of its task
stack_level:    .res 1

.segment "TEACH_CODE"

; Run a script of the loaded book, and record it as done if it was.
; in:   A = script
; out:  carry set if the learner left before its end
.proc run_script
        sta script_number
        tsx
        stx stack_level
        ldy #SCRIPT_ENTRY_SIZE
        jsr seek_entry
        jsr read_byte
        sta grade
        jsr read_byte
        sta page_count
        jsr read_address
        jsr seek
        lda #0
        sta pages_before
        sta page
        sta finished
        sta wanted_page
        sta helped
        sta erred
        ldx #MOST_PAGES
@task:  sta tasks,x
        dex
        bne @task
        ldx part
        beq run_steps
        dex
        txa
        ldy #PART_ENTRY_SIZE
        jsr seek_entry
        jsr read_address        ; past the whole lesson's entry
        jsr read_address
        .assert SCRIPT_ENTRY_SIZE = 4, error, "skipped as two offsets"
        jsr read_byte
        sta pages_before
        jsr read_byte
        sta page_count
        jsr read_address
        stax last_board
        jsr read_address
        stax part_title
        ldax last_board
        jsr seek
.endproc                        ; falls through

; Jump here from any depth to carry on with the step at `script`.
.proc run_steps
        ldx stack_level
        txs
        lda page
        cmp page_count
        jeq step_end
        jsr @step
        jmp run_steps

@step:  jsr read_byte
        asl
        tax
        lda step_routines+1,x
        pha
        lda step_routines,x
        pha
        rts
.endproc

step_routines:                  ; in the order of course_code.Op
        .word step_end-1, step_board-1, step_say-1, step_play-1, step_back-1
        .word step_mark-1, step_refuse-1, step_count-1, step_ask-1
        .word step_choose-1, step_sort-1, step_figure-1, step_figure_end-1

; On the last page, record what the learner has earned: they may well leave from there with A.
.proc credit_last_page
        lda page
        cmp page_count
        bne @done
        sta finished
        ldx part
        bne @done
        ldx grade
        beq @lesson
        lda helped
        beq @credit             ; a problem counts only when it was solved unaided, at the first try
        rts
@lesson:
        tax
@task:  lda tasks,x
        and #TASK_SKIPPED | TASK_ANSWERED
        cmp #TASK_SKIPPED
        jeq set_skipped
        dex
        bne @task
        jsr welcome_newcomer
@credit:
        lda script_number
        jmp set_done
@done:  rts
.endproc

; What became of the tasks of the script that was run.
; out:  X = the tasks, of which A were answered at the first try with no hint, and Y skipped
; uses: source
.proc count_tasks
        lda #0
        sta source
        sta source+1
        tay
        ldx #MOST_PAGES
@page:  lda tasks,x
        beq @next
        inc source+1
        and #TASK_ANSWERED | TASK_HELPED
        cmp #TASK_ANSWERED
        bne @other
        inc source
@other: and #TASK_ANSWERED
        bne @next
        iny
@next:  dex
        bne @page
        lda source
        ldx source+1
        rts
.endproc

; The script has reached its end.
.proc step_end
        jsr credit_last_page
        clc
        bcc leave_script        ; always
.endproc

; The learner leaves. A part counts as seen to its end if that is from its last page.
.proc abandon_script
        sec
        lda part
        beq leave_script
        lda #0
        cmp finished
.endproc                        ; falls through

; Return from run_script, keeping the carry.
.proc leave_script
        ldx stack_level
        txs
        rts
.endproc

; Show the page before this one; on the first page, that one afresh. Does not return.
.proc previous_page
        ldx page
        dex
        cpx pages_before
        bne @want
        inx
@want:  stx wanted_page
        ldax last_board
@board: stax last_board
        jsr seek
        jsr read_byte
        cmp wanted_page
        bcc @found
        jsr read_address
        jmp @board
@found: ldax last_board
        jsr seek
        jsr step_board
        jmp run_steps
.endproc

; `board`: set up a new position, and note it as the place to run again from.
.proc step_board
        lda script
        sta last_board
        lda script+1
        sta last_board+1
        jsr read_byte
        sta page
        jsr read_address
        jsr read_byte
        ldx #GO_MICROGO
        jsr go_new_game
        lda #GO_BLACK
        jsr @stones
        lda #GO_WHITE
        jsr @stones
        jmp forget_marks

@stones:
        sta mover
        jsr open_list
@stone: jsr next_point
        bcs @done
        lda mover
        jsr go_setup
        jmp @stone
@done:  rts
.endproc

; `back`: take moves back.
.proc step_back
        jsr read_byte
        sta list_left
@move:  jsr go_undo
        dec list_left
        bne @move
.endproc                        ; falls through

; Drop the marks, the count, the figure and the status, which were about an earlier position.
.proc forget_marks
        lda #0
        sta marks+1
        sta counted
        sta figure_moves
.endproc                        ; falls through

; Leave the status empty.
.proc forget_status
        ldax #text_nothing
.endproc                        ; falls through

; in:   A/X = the status for the next page
.proc set_status
        stax status
        rts
.endproc

; `mark`: note where the marks are, for drawing, and read past them.
.proc step_mark
        lda script
        sta marks
        lda script+1
        sta marks+1
        jsr open_list
@point: jsr next_point
        bcs @done
        jsr read_byte
        jmp @point
@done:  rts
.endproc

; `count`: count with the listed chains dead.
.proc step_count
        jsr forget_marks
.endproc                        ; falls through

; Read a list of dead chains, and count.
.proc count_with_list
        jsr go_count_clear
        jsr open_list
@dead:  jsr next_point
        bcs @count
        jsr go_mark_dead
        jmp @dead
@count: jsr go_count
        lda #SHOW_COUNT
        sta counted
        rts
.endproc

; Ask the real rules about a move that they must refuse, and show their reason.
.proc step_refuse
        jsr read_byte
        pha
        jsr read_point
        pla
        jsr go_try_colour
.endproc                        ; falls through

; in:   A = why the rules refused a move
.proc note_refusal
        tay
        ldax #text_ko
        cpy #GO_KO
        beq @set
        ldax #text_suicide
        cpy #GO_SUICIDE
        beq @set
        ldax #text_occupied
@set:   jsr set_status
        lda #SOUND_REFUSED
        ldx wanted_page
        bne @done
        jmp play_sound
@done:  rts
.endproc

; `play`: play a list of moves, on the screen unless running quietly.
.proc step_play
        jsr forget_marks
        jsr read_byte
        sta mover
        lda wanted_page
        bne play_list
        jsr draw_position       ; a new board may not have been seen yet
        ldax #text_nothing
        jsr show_words
        jsr draw_status
.endproc                        ; falls through

; Play a list of moves, starting with `mover`.
.proc play_list
        jsr open_list
        beq @done
@move:  jsr next_point
        jsr play_move
        lda list_left
        beq @done
        jsr pause
        jmp @move
@done:  rts
.endproc

; Give the eye time to follow, unless the learner is already pressing on.
.proc pause
        lda wanted_page
        ora KEY_COUNT
        bne @done
        lda #MOVE_PAUSE
        jmp wait_frames
@done:  rts
.endproc

; Play a move for `mover` on the real rules, show it, and pass the turn on.
; in:   X, Y = point or pass
; out:  carry set and A = reason if it was refused
.proc play_move
        lda mover
        jsr go_play_colour
        bcs @done
        lda mover
        eor #GO_BLACK ^ GO_WHITE
        sta mover
        lda go_last_x
        bpl @stone
        ldax #text_black_passes
        ldy mover
        cpy #GO_WHITE
        beq @passed
        ldax #text_white_passes
@passed:
        jsr set_status
        jmp @show
@stone: jsr forget_status
@show:  lda wanted_page
        bne @played
        jsr show_move
        jsr draw_status
        jsr draw_tally
@fade:  jsr fade_captures       ; to the end, since the script's marks would wipe it out
        lda fading
        bne @fade
@played:
        clc
@done:  rts
.endproc

; Start a page: read its words, and show it unless it is being skipped.
; out:  carry set if it is being skipped
.proc open_page
        jsr read_address
        stax words
        lda #0
        sta verdict+1
        inc page
        lda page
        cmp wanted_page
        bcs @show
        sec
        rts
@show:  lda #0
        sta wanted_page
        jsr draw_position
        jsr draw_heading
        jsr draw_words
        clc
        rts
.endproc

; `say`: show a page, and wait.
.proc step_say
        jsr open_page
        bcs @done
        jsr credit_last_page
        jsr draw_status
        jsr wait_to_go_on
@done:  jmp forget_status
.endproc
