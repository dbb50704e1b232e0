; The marks that a count starts from: proposed, or remembered from a finished game.

.segment "UI_BSS"
mark_byte:      .res 1                  ; the place in count_marks
mark_bit:       .res 1

.segment "UI_BSS"
points_left:    .res 1

.segment "UI_CODE"

; Mark the stones that seem dead: by the engine's judgement on its sizes, elsewhere only those that surely are. Where the
; rules have them captured, there are none.
; uses: A, X, Y
.proc propose_dead
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        jne go_count_clear
.endproc                                ; falls through

; The same, but the engine judges whatever the rules.
; uses: A, X, Y
.proc judge_position
        jsr engine_plays
        bcc unaided
        jsr engine_fetch
        bcc judge
unaided:
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        jeq go_propose_dead
        rts
judge:  say words_judging
        jsr engine_cancel
        jsr brief_engine
        jsr engine_begin_judge
        lda go_turn
        sta thinking
        lda #0                          ; other keys wait for the count, but the cursor need not
        sta cursor_frozen
work:   jsr engine_step
        bcc work
        lda #0
        sta thinking
        jsr go_count_clear
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        bne done
        lda engine_points
        sta points_left
        ldax #mark
        jmp for_each_point

mark:   stx point_column
        ldx points_left                 ; the points come last to first
        dec points_left
        lda engine_dead - 1,x
        ldx point_column
        cmp #0
        bne flag_point
done:   rts
.endproc

; After propose_dead, on a board too large for the engine: have it judge the corners too, unless the tree has its room.
; uses: A, X, Y
.proc judge_corners
        lda #ENGINE_MAX_SIZE
        cmp go_size
        bcs done
        jsr go_ending_flags
        and #ENDING_PLAYED_OUT
        ora arena_claimed
        bne done
        jsr engine_fetch
        bcs done
        lda #OVERLAY_WINDOWS
        jsr overlay_load
        jcc judge_by_windows
done:   rts
.endproc

; Mark a stone dead, or an empty point's region neutral, unless it is so already.
; in:   X, Y = the point
; uses: A
.proc flag_point
        jsr go_map_at
        and #GO_DEAD | GO_CHOSEN
        bne done
        txa
        pha
        tya
        pha
        jsr go_at
        bne stone
        jsr go_toggle
        jmp restore
stone:  jsr go_mark_dead
restore:
        pla
        tay
        pla
        tax
done:   rts
.endproc

; Finish a game with its marks kept in count_marks, since the rules forget them at any step through the record.
; uses: A, X, Y
.proc remember_count
        lda #FINISHED_COUNTED
        sta game_finished
        ldax #remember
        jmp for_each_mark
remember:
        stx point_column
        jsr go_map_at
        and #GO_DEAD | GO_CHOSEN
        pha
        jsr next_mark
        ora count_marks,x
        sta count_marks,x
        pla
        bne :+
        lda mark_bit
        eor count_marks,x
        sta count_marks,x
:       ldx point_column
        rts
.endproc

; Count again with the marks that remember_count kept.
; uses: A, X, Y
.proc recall_count
        jsr go_count_clear
        ldax #recall
        jsr for_each_mark
        jmp go_count
recall: stx point_column
        jsr next_mark
        and count_marks,x
        ldx point_column
        cmp #0
        bne flag_point
        rts
.endproc

; As for_each_point, for a routine that calls next_mark once a point.
.proc for_each_mark
        ldy #$FF
        sty mark_byte
        ldy #$80
        sty mark_bit
        jmp for_each_point
.endproc

; out:  A = the next point's bit, X = its byte in count_marks
.proc next_mark
        asl mark_bit
        bcc :+
        rol mark_bit
        inc mark_byte
:       lda mark_bit
        ldx mark_byte
        rts
.endproc
