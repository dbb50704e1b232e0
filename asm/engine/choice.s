; Choosing a move: the book, then the net, then the manners that end a game properly.

.segment "ENGINE_BSS"
dice:           .res 2
chosen:         .res 1

.segment "ENGINE_CODE"

; out:  chosen, area_lead
; uses: everything
.proc choose
        lda seed
        eor move_number
        sta dice
        lda seed+1
        eor move_number
        sta dice+1
.repeat 4
        jsr roll
.endrepeat
        sta view
        jsr consult_book
        bcc think
        ldx repeat_count
        bne think
        ldx needed
        bne think
        sta chosen
        lda #BOOK_LEAD
        sta area_lead
        lda #0
        sta area_lead+1
        rts
think:  lda strength
        cmp #LAST_STEP
        bcs :+
        sec
        sbc #NORMAL
        eor #$FF
        cmp #<(NORMAL - FIRST_STEP)     ; the carry is set for normal and deep
:       lda view
        jsr first_look
        jsr estimate_lead
        jsr survey
        jsr find_worthwhile
        lda #OPTION_WORTHWHILE
        jsr best
        cpx #PASS
        bne worthwhile
        lda #OPTION_ANSWER
        jsr best
        cpx #PASS
        bne found
        lda #OPTION_UNFINISHED
        jsr best
found:  stx chosen
        lda needed
        jne read_captures
        rts
worthwhile:
        lda needed
        bne found
        lda strength
        beq found
        cmp #FIRST_STEP
        bcs found
        jsr play_to_score
        lda #OPTION_WORTHWHILE
        jsr best
        stx chosen
        lda strength
        cmp #NORMAL
        jeq second_thoughts
        jcs look_ahead
        rts
.endproc

; uses: everything
.proc look_again
        lda #SECOND_VIEW
        eor view
        jmp look
.endproc

; For dead stones: the large net, with a second view if any chain's fate is unclear.
; out:  engine_dead, area_lead
; uses: everything
.proc judge
        lda #0
        sta view
        sec
        jsr first_look
        jsr find_dead
        lda doubts
        beq :+
        jsr look_again
        jsr find_dead
:       jsr expected_move       ; for the coach, which warns of a pass with points left
        sta chosen
        ldx points
:       lda options-1,x
        and #OPTION_DEAD
        sta options-1,x
        dex
        bne :-
        jmp estimate_lead
.endproc

; A 16-bit xorshift (7, 9, 8) with an added constant.
; out:  A = 0 to 255
; uses: nothing
.proc roll
        lda dice+1
        lsr a
        lda dice
        ror a
        eor dice+1
        sta dice+1
        ror a
        eor dice
        sta dice
        eor dice+1
        pha
        lda dice
        clc
        adc #<$3619
        sta dice
        pla
        adc #>$3619
        sta dice+1
        rts
.endproc

; Mark the playable points that score enough OPTION_WORTHWHILE, and add the noise to their scores.
; uses: A, X, Y
.proc find_worthwhile
        ldx #0
point:  lda options,x
        bpl next
        ldy score_high,x
        bmi next
        bne worthwhile
        and #OPTION_INSIDE
        beq worthwhile
        lda score_low,x
        cmp #INSIDE_MARGIN
        bcc next
worthwhile:
        lda #OPTION_WORTHWHILE
        jsr mark
        lda strength
        cmp #FIRST_STEP
        bcc :+
        jsr add_lapse
        jmp next
:       tay
        bne :+
        jsr roll
        asl a
        bcc noise
        inc score_high,x
        bcs noise
:       lda move_number
        cmp #OPENING
        bcs next
        jsr roll
        lsr a
        lsr a
        lsr a
noise:  clc
        adc score_low,x
        sta score_low,x
        bcc next
        inc score_high,x
next:   inx
        cpx points
        bne point
        rts
.endproc

; in:   A = OPTION_ bits, X = point
; uses: A
.proc mark
        ora options,x
        sta options,x
        rts
.endproc

; What the net would play in the position just judged, with no manners.
; out:  A = a point, or PASS
; uses: X, Y
.proc expected_move
        lda #OPTION_PLAYABLE
        jsr best
        txa
        cpx #PASS
        beq :+
        ldy score_high,x
        bpl :+
        lda #PASS
:       rts
.endproc

; in:   A = an OPTION_ bit
; out:  X = the first of the highest playable points that have it, or PASS
; uses: A, Y
.proc best
        sta work
        ldx #PASS
        ldy points
point:  dey
        lda options,y
        bpl next
        and work
        beq next
        cpx #PASS
        beq take
        lda score_low,y
        cmp score_low,x
        lda score_high,y
        sbc score_high,x
        bmi next                ; the export bounds the scores, so this cannot overflow
take:   tya
        tax
next:   tya
        bne point
        rts
.endproc
