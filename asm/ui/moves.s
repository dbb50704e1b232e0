; Showing a move: the marks for the last move and the ko, the sound, captures that fade away, and refusals.

FADE_TICKS = 6                          ; for each stage

.segment "UI_BSS"
fading:         .res 1                  ; stages left; the stones go while the program carries on
fade_time:      .res 1
fading_state:   .res 1                  ; what the next stage puts in point_states
gave_atari:     .res 1                  ; non-zero if the move that show_move showed did

.segment "UI_CODE"

; Show the position with the marks for the last move and the ko, and no others.
; uses: A, X, Y
.proc show_position
        jsr mark_position
        lda points_shrunk
        jne resize_points
        .assert ::POINT_MEDIUM = 1, error, "that is what points_shrunk holds"
        jmp draw_board
.endproc

; Store those marks without drawing them.
; uses: A, X, Y
.proc mark_position
        jsr clear_marks
        lda last_move_marked
        beq mark_ko
        ldx go_last_x
        bmi mark_ko
        ldy go_last_y
        jsr go_at
        beq mark_ko                     ; a suicide
        lda #MARK_CIRCLE
        jsr put_mark
.endproc                                ; falls through

; uses: A, X, Y
.proc mark_ko
        ldx go_ko_x
        bmi done
        ldy go_ko_y
        lda #MARK_SQUARE
        jmp put_mark
done:   rts
.endproc

; Show the move that has just been played, with its sound.
; uses: A, X, Y
.proc show_move
        jsr mark_position
        lda #0
        sta gave_atari
        ldx go_last_x
        jmi draw_board
        jsr look_for_atari
        ; The stones that go are of the other colour, unless the move was a suicide.
        ldx go_last_x
        ldy go_last_y
        jsr go_at
        bne :+
        lda go_last_colour
        eor #3
:       and #1
        sta fading_colour
        lda #LOOK_CROSSED
        sta fading_look
        jsr go_list_captured
capture:
        jsr go_next
        bcs sound
        lda #MARK_FADING
        jsr put_mark
        lda #3
        sta fading
        bne capture                     ; always

sound:  lda ticks
        sta fade_time
        lda #SOUND_CAPTURE
        ldx fading
        bne play
        lda #SOUND_ATARI
        ldx gave_atari
        bne play
        lda #SOUND_STONE
play:   jsr play_sound
        jmp draw_board
.endproc

; Set gave_atari if a chain that the last stone touches has one liberty.
; uses: A, X, Y
.proc look_for_atari
        ldx #3
next:   txa
        pha
        lda go_last_y
        clc
        adc steps + 1,x
        tay
        lda go_last_x
        clc
        adc steps,x
        tax
        jsr go_at
        eor go_last_colour
        cmp #3
        bne side
        jsr go_chain
        cmp #1
        bne side
        sta gave_atari
side:   pla
        tax
        dex
        bpl next
        rts
steps:  .byte 0, 1, 0, $FF, 0
.endproc

; Take the captured stones a stage further, when it is time.
; uses: A, X, Y
.proc fade_captures
        ldx fading
        beq done
        lda ticks
        sec
        sbc fade_time
        cmp #FADE_TICKS
        bcc done
        lda ticks
        sta fade_time
        lda stages - 1,x
        sta fading_look
        dec fading
        bne :+
        lda #STALE
        bne :++                         ; always
:       lda #4 * MARK_FADING | STALE
:       sta fading_state
        ldy board_last
row:    jsr find_row
        ldy board_last
point:  lda (state_pointer),y
        cmp #4 * MARK_FADING            ; the highest mark
        bcc :+
        lda fading_state
        sta (state_pointer),y
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        lda fading
        bne :+
        jsr mark_ko
:       jmp draw_board
done:   rts
stages: .byte LOOK_AREA, LOOK_AREA, LOOK_GHOST
.endproc

; Say why a move was refused.
; in:   A = the reason, as go_play gives it
; uses: A, X, Y
.proc say_refusal
        pha
        lda #SOUND_REFUSED
        jsr play_sound
        lda #WINDOW_MESSAGE
        jsr open_window
        pla
        tay
        dey
        ldax #words_refusals
        jsr print_item
        jmp finish_window
.endproc
