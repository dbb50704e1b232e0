; Numbered diagrams, as in a book. While one is on show the game stands before its first move, and the record holds them all.

.segment "TEACH_BSS"
figure_moves:   .res 1          ; how many the figure on show has; 0 = there is none
figure_note:    .res 1

.segment "TEACH_CODE"
.include "ui/labels.s"
.include "ui/diagram.s"

; `figure`: put a list of moves in the record, for the next pages to show.
.proc step_figure
        jsr forget_marks
        jsr read_byte
        sta diagram_first
        jsr read_byte
        sta mover
        ldax go_number
        stax task_start
        ldy #0
        lda (script),y
        sta figure_moves
        inc wanted_page         ; quietly
        jsr play_list
        dec wanted_page
        jsr forget_status
        ldax task_start
        jmp go_goto
.endproc

; The figure's pages are over: its moves are made.
.proc step_figure_end
        ldax go_length
        jsr go_goto
        jmp forget_marks
.endproc

; As draw_position, for a figure. The script's marks become labels, since drawing the board again would wipe the numbers.
.proc draw_figure
        lda go_size
        cmp shown_size
        beq @number
        sta shown_size
        jsr clear_marks
        jsr draw_board_screen
@number:
        lda diagram_first
        ldy figure_moves
        jsr draw_record_diagram
        jsr mark_points
        jmp draw_tally
.endproc

; Mark a point of the position or of the figure.
; in:   A = MARK_x, X = column, Y = row
.proc mark_point
        pha
        lda figure_moves
        cmp #1
        pla
        jcc put_mark
        cmp #MARK_LETTER
        jcc label_mark
        adc #'A' - MARK_LETTER - 1      ; with the carry of the comparison
        jmp label_letter
.endproc

; Under a figure's words, tell the moves that have no stone of their own.
.proc print_figure_notes
        lda figure_moves
        beq @done
        lda #0
        sta figure_note
@note:  lda figure_note
        cmp diagram_noted
        bcs @done
        print text_next_line
        lda figure_note
        jsr print_diagram_note
        inc figure_note
        bne @note               ; always
@done:  rts
.endproc
