; The page of the rank: the estimate, its graph, and the weakest subject. Part of the scope in path.s.

GRAPH_ROWS        = 10
GRAPH_LEFT        = 4
SUBJECT_PROBLEMS  = 5
RANK_CHOICES_ROW  = 18

.segment "PATH_BSS"
points:         .res ::RANK_HISTORY_LENGTH + 1  ; in kyu: the history, and the present
point_count:    .res 1
row_kyu:        .res 1                  ; the best rank of the row that is being drawn
row_height:     .res 1                  ; in kyu
weakest:        .res 1

.segment "PATH_CODE"

; Does not return.
.proc show_rank
        jsr clear_screen
        lda #::RANK_GNU_GO_KYU
        jsr set_number
        say words_rank_help
        jsr open_page
        print words_rank_heading
        ldy rank_evidence
        bne ranked
        print words_no_rank
        ldy #1
        bne offer                       ; always
ranked: jsr rank_kyu
        tay
        ldax #words_about
        jsr print_with_number
        ldax rank_games
        jsr print_number
        ldax rank_problems
        stax text_number
        print words_problems_count
        jsr draw_graph
        jsr print_weakest
        tya
        pha
        lda #RANK_CHOICES_ROW
        jsr down_to
        pla
        tay
offer:  lda #0
        sta choice
        ldax #words_rank_choices
        jsr choose_text
        bcs back
        tax
        beq back
        lda weakest
        ldy #SUBJECT_PROBLEMS
        dex
        jeq begin_practice
        tax
        lda subject_lessons,x
        ldx #0
        ldy #ERRAND_READING
        jmp send_lesson
back:   jmp step_page
.endproc

; Name the subject that has lately gone worst, if any has gone worse than expected.
; out:  weakest; Y = how many of words_rank_choices apply
; uses: A, X
.proc print_weakest
        lda #::RANK_FAIR_FORM - 1
        ldy #$FF
        ldx #::RANK_SUBJECTS - 1
next:   cmp subject_forms,x
        bcc skip
        pha
        lda subject_forms,x
        beq untried
        pla
        txa
        tay
        lda subject_forms,x
        pha
untried:
        pla
skip:   dex
        bpl next
        sty weakest
        tya
        bpl named
        print words_no_weakest
        ldy #1
        rts
named:  print words_weakest
        ldy weakest
        ldax #subject_names
        jsr print_item
        ldy #3
        rts
.endproc

; Fill `points`, and choose a scale that holds them all.
; out:  point_count, row_kyu, row_height
; uses: A, X, Y
.proc gather_points
        ldx history_count
        cpx #::RANK_HISTORY_LENGTH
        bcc :+
        ldx #::RANK_HISTORY_LENGTH
:       stx point_count
        inc point_count
        jsr rank_kyu
        sta row_kyu
        tay                             ; the worst
next:   sta points,x
        cmp row_kyu
        bcs :+
        sta row_kyu
:       sty worst+1
worst:  cmp #0                          ; patched above
        bcc :+
        tay
:       dex
        bmi scale
        lda rank_history,x
        jsr kyu_of
        jmp next

scale:  tya
        sec
        sbc row_kyu
        ldx #0
        ldy #::RANK_WEAKEST_KYU + 1     ; the worst rank that the top row may have
coarser:
        inx
        pha
        tya
        sec
        sbc #GRAPH_ROWS
        tay
        pla
        sbc #GRAPH_ROWS                 ; the carry is set
        bcs coarser
        stx row_height
        cpy row_kyu
        bcs done
        sty row_kyu
done:   rts
.endproc

; Draw the history from the pen down, the better ranks at the top.
; uses: A, X, Y
.proc draw_graph
        jsr gather_points
        lda #GRAPH_ROWS
row:    pha
        lda row_kyu
        cmp #10
        lda #0
        bcs :+
        lda #1
:       jsr pad_to
        lda row_kyu
        jsr print_byte
        lda #GRAPH_LEFT
        jsr pad_to
        ldx #0
point:  lda points,x
        sec
        sbc row_kyu
        cmp row_height
        bcs empty
        lda #1
        jsr print_bead
        jmp drawn
empty:  lda #'.'
        jsr print_char
drawn:  inx
        cpx point_count
        bcc point
        lda points-1,x
        sec
        sbc row_kyu
        cmp row_height
        bcs :+
        lda #' '
        jsr print_char
        print words_now
:       jsr print_newline
        lda row_kyu
        clc
        adc row_height
        sta row_kyu
        pla
        sec
        sbc #1
        bne row
        print words_axis
        rts
.endproc
