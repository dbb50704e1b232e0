; Noting the time that each move leaves, for BL and WL. tree/resident.s describes the notes. Part of the scope in
; clock.s.

wanted = go_tally                       ; the size of the notes up to this move's
at     = go_tally + 2

.segment "CLOCK_CODE"

; Note the time of `side`, who has just moved. Where the engine may be needed, its room is spared: with the rest of the
; arena full, the move goes unnoted.
; uses: A, X, Y, go_tally
.proc note_time
        lda go_number
        asl
        tay
        lda go_number + 1
        rol
        tax
        tya
        adc go_number
        sta wanted
        txa
        adc go_number + 1
        sta wanted + 1
        .assert ::TREE_TIME = 3, error, "three times the number"
        ldax wanted
        jsr aim
        jsr make_room
        bcs done

grow:   lda tree_times                  ; moves that were not timed lie between
        cmp wanted
        lda tree_times + 1
        tax
        sbc wanted + 1
        bcs note
        lda tree_times
        jsr aim
        lda #0
        ldy #TREE_TIME
        arena_in
        sta (at),y
        arena_out
        inc tree_times
        bne grow
        inc tree_times + 1
        bne grow                        ; always

note:   ldax wanted
        jsr aim
        ldx side
        ldy #0
        arena_in
        lda seconds_low,x
        sta (at),y
        iny
        lda seconds_high,x
        sta (at),y
        iny
        lda count,x
        clc
        adc #1
        sta (at),y
        arena_out
done:   rts
.endproc

; Aim `at` at the note that ends A/X bytes into them.
; uses: A, X, Y
.proc aim
        clc
        adc tree_size
        tay
        txa
        adc tree_size + 1
        tax
        tya
        adc #<(ARENA_START - TREE_TIME)
        sta at
        txa
        adc #>(ARENA_START - TREE_TIME)
        sta at + 1
        rts
.endproc

; out:  carry set if the note at `at` may not be written
; uses: A
.proc make_room
        lda at
        cmp #<(ARENA_KEPT_END - TREE_TIME)
        lda at + 1
        sbc #>(ARENA_KEPT_END - TREE_TIME)
        bcc done
        jsr engine_plays
        bcs done
        jsr arena_claim
        lda at + 1
        cmp #>(ARENA_END - 256)
done:   rts
.endproc
