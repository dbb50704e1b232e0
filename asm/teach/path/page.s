; The page of the player's step: where they are, what came of the last step, what is next, and the choices.
; Part of the scope in path.s.

VERDICT_ROW = 3
TITLE_ROW   = 6
TERMS_ROW   = 12
RULE_ROW    = 14
RANK_WIDTH  = 6                         ; "30 kyu"
SAVE_PUT_OFF = 2

.segment "PATH_BSS"
save_state:     .res 1                  ; which of words_saves to show

.segment "PATH_CODE"

.define STEP_ROUTINES begin_step, skip_step, show_map, begin_test, show_rank, show_players, farewell
choices_low:    .lobytes STEP_ROUTINES
choices_high:   .hibytes STEP_ROUTINES
CHOICES = * - choices_high

; Show the page, and do what the player chooses. Does not return.
.proc step_page
        jsr clear_screen
.endproc                                ; falls through

; The same, where the page is on the screen already.
.proc offer_step
        jsr draw_step
        jsr say_keys
        lda #::WINDOW_PAGE
        jsr open_window
        ldx #0
        stx choice
        ldy #RULE_ROW + 1
        jsr move_pen
        ldax #print_choice
        ldy #CHOICES
        jsr choose
        jcs farewell
        tax
        lda choices_low,x
        sta jump+1
        lda choices_high,x
        sta jump+2
        lda #VERDICT_NONE
        sta path_verdict
        sta save_state
jump:   jmp $FFFF                       ; patched above
.endproc

; Does not return.
.proc skip_step
        ldx step
        cpx #LAST_STEP
        beq offer_step
        jsr is_done
        bne :+
        lda #VERDICT_SKIPPED
        sta path_verdict
:       jsr advance
        jmp offer_step
.endproc

; Does not return.
.proc show_players
        ldax #::files::players - 1
        ldy #::OVERLAY_PLAYERS
        jmp send
.endproc

; in:   A = a line of the choices
; uses: A, X, Y
.proc print_choice
        tay
        bne shown
        jsr game_is_steps
        ldy #CHOICES + 2
        bcs shown
        dey
        lda path_setbacks
        bne shown
        ldx step
        jsr is_done
        beq first
        ldy #CHOICES
        bne shown                       ; always
first:  tay
shown:  ldax #words_choices
        jmp print_item
.endproc

; Note how the save went, from what it gave.
; uses: A, X
.proc note_save
        ldx #0
        stx path_put_off
        inx
        bit path_carry
        bpl known
        stx path_unsaved
        lda path_registers
        bne next
        inc path_put_off
next:   inx
        cpx #2 + faults_end - faults
        bcs known
        cmp faults - 2,x
        bne next
known:  stx save_state
        rts
faults: .byte 0, ::DISK_NO_DRIVE, ::files::WRITE_PROTECTED, ::files::DISK_FULL
faults_end:
.endproc

; Show how the last save went, and the keys of a list.
; uses: A, X, Y
.proc say_keys
        lda #::WINDOW_MESSAGE
        jsr open_window
        jsr print_newline
        ldy save_state
        ldax #words_saves
        jsr print_item
        jsr print_newline
        print words_list_keys
        jmp finish_window
.endproc

; Start a page's heading.
; uses: A, X, Y
.proc open_page
        lda #::WINDOW_PAGE
        jsr open_window
        lda #::STYLE_HEADING
        jmp set_style
.endproc

; Blank the page from the pen down to a row.
; in:   A = that row
; uses: A, Y
.proc down_to
        sta row+1
next:   jsr print_newline
        lda pen_row
row:    cmp #0                          ; patched above
        bcc next
        rts
.endproc

; Draw the page, down to the choices.
; uses: A, X, Y
.proc draw_step
        jsr open_page
        lda #' '
        jsr print_char
        lda step
        jsr stage_of
        txa
        pha
        tay
        jsr print_stage
        lda #STAGE_TITLE_WIDTH + 1
        jsr pad_to
        jsr print_player
        jsr print_newline
        pla
        jsr print_stones
        ldy step
        cpy #LAST_STEP
        beq :+
        iny
        ldax #words_step_of
        jsr print_with_number
        ldy #LAST_STEP
        ldax #words_of
        jsr print_with_number
:       lda #VERDICT_ROW
        jsr down_to
        jsr print_verdict
        lda #TITLE_ROW
        jsr down_to

        lda #::STYLE_NOTE
        jsr set_style
        ldx step
        ldy #0
        jsr print_step
        jsr print_newline
        jsr print_step_words
        lda #TERMS_ROW
        jsr down_to
        jsr print_terms
        lda #RULE_ROW
        jsr down_to
        jmp print_rule
.endproc

; Print the player's name and rank, as far as they have them.
; uses: A, X, Y
.proc print_player
        ldx #0
letter: lda player_name,x
        jsr input_line::allowed
        bcs named
        jsr print_char
        inx
        cpx #::PLAYER_NAME_LENGTH
        bcc letter
named:  jsr print_flush
        lda rank_evidence
        beq done
        lda #37 - RANK_WIDTH
        jsr pad_to
        jsr rank_kyu
        tay
        ldax #words_kyu
        jmp print_with_number
done:   rts
.endproc

; uses: A, X, Y
.proc print_verdict
        lda path_tally
        jsr set_number
        ldy path_verdict
        bne :+
        ldx step
        lda step_kinds,x
        cmp #KIND_MATCH
        bne done
        lda path_setbacks
        cmp #SETBACKS_FOR_HELP
        bcc done
        ldy #VERDICT_EASED
:       dey
        ldax #words_verdicts
        jsr print_item
        lda path_verdict
        cmp #VERDICT_TASKS
        bcc done
        cmp #VERDICT_PRACTISED + 1
        bcs done
        ldy path_tally+1
        ldax #words_of
        jmp print_with_number
done:   rts
.endproc

; Print the step's words, or after repeated setbacks some advice.
; uses: A, X, Y
.proc print_step_words
        ldx step
        ldy #1
        lda path_setbacks
        cmp #SETBACKS_FOR_HELP
        jcc print_step
        lda step_kinds,x
        cmp #KIND_MATCH
        beq advice
        print words_easier
        rts
advice: txa
        jsr stage_of
        txa
        tay
        ldax #stage_helps
        jmp print_item
.endproc

; Say what kind of step it is, and what it asks.
; uses: A, X, Y
.proc print_terms
        ldx step
        lda step_kinds,x
        cmp #KIND_MATCH
        jeq print_game_terms
        ldy step_terms2,x
        cmp #KIND_PROBLEMS
        beq problems
        ldax #words_terms_practice
        bcs shown
        ldax #words_terms_lesson
shown:  jmp print_with_number
problems:
        ldax #words_terms_problems
        jsr print_with_number
        ldx step
        jsr problems_grade
        jsr print_byte
        ldx step
        ldy step_terms3,x
        ldax #words_terms_need
        bne shown                       ; always
.endproc
