; The map: the stages with a stone for each step, and the steps of a stage. Part of the scope in path.s.

.segment "PATH_BSS"
open_stage:     .res 1

.segment "PATH_CODE"

; Let the player pick any step. Does not return.
.proc show_map
        lda step
        jsr stage_of
        stx open_stage
stages: jsr open_map
        print words_map
        jsr count_done
        jsr print_byte
        ldy #LAST_STEP
        ldax #words_of
        jsr print_with_number
        print words_map_done
        lda open_stage
        sta choice
        ldax #print_stage_line
        ldy #STAGE_COUNT
        jsr choose
        bcs back
        sta open_stage

        jsr open_map
        lda #' '
        jsr print_char
        ldy open_stage
        jsr print_stage
        jsr print_newline
        jsr print_newline
        ldx open_stage
        lda step                        ; `choose` starts at the top if that is in another stage
        sec
        sbc stage_starts,x
        sta choice
        lda stage_starts+1,x
        sec
        sbc stage_starts,x
        tay
        ldax #print_step_line
        jsr choose
        bcs stages
        ldx open_stage
        adc stage_starts,x
        tax
        jsr move_to
back:   jmp step_page
.endproc

; Clear the screen, explain the signs, and start the heading.
; uses: A, X, Y
.proc open_map
        jsr clear_screen
        jsr say_keys
        lda #::WINDOW_MESSAGE
        jsr open_window
        jsr print_newline
        lda #1
        jsr print_bead
        print words_legend_done
        lda #0
        jsr print_bead
        print words_legend_open
        jsr print_newline
        jmp open_page
.endproc

; End the part of a line that the cursor lights, and leave a gap before its signs.
; in:   A = the column at which it ends
; uses: A, X, Y
.proc end_bar
        jsr pad_to
        lda #::STYLE_PLAIN
        jsr set_style
        lda #' '
        jmp print_char
.endproc

; in:   A = a stage
; uses: A, X, Y
.proc print_stage_line
        pha
        tay
        jsr print_stage
        lda #STAGE_TITLE_WIDTH + 1
        jsr end_bar
        pla
.endproc                                ; falls through

; Print a sign for each step of a stage.
; in:   A = the stage
; uses: A, X, Y
.proc print_stones
        tax
        lda stage_starts+1,x
        sta end+1
        lda stage_starts,x
next:   pha
        tax
        jsr print_sign
        pla
        clc
        adc #1
end:    cmp #0                          ; patched above
        bcc next
        rts
.endproc

; in:   A = a line of the open stage
; uses: A, X, Y
.proc print_step_line
        ldx open_stage
        clc
        adc stage_starts,x
        pha
        tax
        ldy #0
        jsr print_step
        lda #STEP_TITLE_WIDTH + 1
        jsr pad_to
        pla
        pha
        tax
        ldy step_kinds,x
        lda step_terms0,x
        jsr set_number
        ldax #words_map_kinds
        jsr print_item
        lda #36
        jsr end_bar
        pla
        tax
.endproc                                ; falls through

; Show whether a step is done, or is the player's.
; in:   X = the step
; uses: A, X, Y
.proc print_sign
        cpx step
        bne :+
        print words_here
        rts
:       jsr is_done
.endproc                                ; falls through

; A stone of the table's own colour is drawn hollow.
; in:   A = non-zero for a full stone, 0 for a hollow one
; uses: A
.proc print_bead
        cmp #1
        lda #0
        rol
        eor table_colour
        .assert ::INK_BLACK = 0 && ::INK_WHITE = 1 && ::TEXT_WHITE = ::TEXT_BLACK + 1, error, "a colour gives its stone"
        clc
        adc #::TEXT_BLACK
        jsr print_char
        jmp print_flush
.endproc
