; K: naming a point by its coordinates, wherever there is a cursor. The letters are commands, hence the K before them.

.segment "UI_BSS"
typed_letter:   .res 1                  ; 0 while there is none
typed_line:     .res 1                  ; likewise
typing:         .res 1

.segment "UI_CODE"

; Ask for a letter and a number. The cursor goes to the point as it is typed.
; out:  A = KEY_RETURN if the point was confirmed, or else 0
; uses: X, Y
.proc type_point
        inc typing
start:  ldy #0
again:  lda #0
        sta typed_letter
letter: lda #0
line:   sta typed_line
        jsr show_typing
        jsr wait_key
        ldy #0
        cmp #KEY_DELETE
        beq delete
        cmp #KEY_RETURN
        beq confirm
        ldx key_raw
        cpx #'0'
        bcc cancel
        cmp #'9' + 1
        bcc digit
        sta typed_letter
        jsr find_column
        bcc letter
refuse: lda #SOUND_REFUSED              ; start again, so that E15 is never taken for E1
        jsr play_sound
        ldy #1
        bne again                       ; always

digit:  and #15
        ldx typed_line
        beq :+
        dex
        bne refuse
        adc #10
:       sta typed_line
        lda go_size
        sec
        sbc typed_line
        cmp go_size
        bcs refuse
        tay
        jsr find_column
        bcs refuse
        jsr cursor_move
        ldy #0
        lda typed_line
        bne line                        ; always

delete: lda typed_line
        bne letter
        lda typed_letter
        bne start
cancel: lda #0
        beq done                        ; always
confirm:
        ldx typed_letter
        beq cancel
        ldx typed_line
        beq refuse
done:   pha
        lda #WINDOW_PROMPT
        jsr open_window
        jsr finish_window
        dec typing
        pla
        rts

; Gives X = typed_letter's column, or carry set if it has none.
find_column:
        lda typed_letter
        cmp #'I'
        beq :+
        sbc #'A' - 1                    ; past the I, the carry leaves it two too high
        cmp #'I' - 'A'
        bcc known
        sbc #2
known:  tax
        cpx go_size
:       rts
.endproc

; in:   Y = 1 if the last try was not a point of the board, or else 0
; uses: A, X, Y
.proc show_typing
        tya
        pha
        lda #WINDOW_PROMPT
        jsr open_window
        pla
        tay
        ldax #words_type_point
        jsr print_item
        lda typed_letter
        beq caret
        jsr print_char
        lda typed_line
        beq caret
        jsr print_byte
caret:  lda #'_'
        jsr print_char
        jmp finish_window
.endproc
