; The strength that the computer's clock can afford, reckoned as src/microgo64/gtp/clock.py does. Part of the scope in
; clock.s.

FEWEST_MOVES_LEFT = 8

.segment "CLOCK_BSS"
allowed:        .res 1                  ; seconds for the next move, at most 255
empty_points:   .res 1

.segment "CLOCK_CODE"

.include "generated/move_times.inc"

; Lower engine_strength until its longest move fits. On a person's turn it is the reply that is paced, so that pondering
; is not wasted. A game in which the computer was hurried says nothing of the player's rank.
; uses: A, X, Y
.proc pace
        jsr computer_takes_part
        bcc done
        lda go_turn
        tax
        jsr computer_plays
        bcs :+
        txa
        eor #GO_BLACK ^ GO_WHITE
        tax
:       jsr reckon
        ldx go_size
again:  ldy engine_strength
        lda deep_seconds - ENGINE_MIN_SIZE,x
        cpy #engine::DEEP
        beq slow
        lda normal_seconds - ENGINE_MIN_SIZE,x
        cpy #engine::NORMAL
        beq slow
        cpy #engine::LAST_STEP          ; the only step with the large net
        bne done
slow:   cmp allowed
        bcc done
        dec engine_strength
        lda turn_kind
        cmp #TURN_COMPUTER
        bne again
        lsr game_counts
        jmp again
done:   rts
.endproc

; in:   X = a colour
; out:  allowed
; uses: A, X, Y
.proc reckon
        lda #0
        sta allowed
        lda count,x
        beq main
        ldy clock_system
        cpy #CLOCK_CANADIAN
        beq share
        lda #1
share:  pha
        jsr take_seconds
        pla
        jmp allow_share

main:   txa
        pha
        jsr moves_left
        tay
        pla
        tax
        tya
        jsr share
        ldy clock_system
        cpy #CLOCK_CANADIAN
        beq canadian
        cpy #CLOCK_ABSOLUTE
        beq done
        lda clock_period
        jsr allow
        cpy #CLOCK_FISCHER              ; its seconds come only after the move
        bne done
        lda seconds_high,x
        bne done
        lda seconds_low,x
        cmp allowed
        bcs done
        sta allowed
done:   rts

canadian:
        lda clock_period
        jsr sixty_times
        stax dividend
        lda clock_periods
.endproc                                ; falls through

; Add a share of `dividend` to `allowed`.
; in:   A = into how many it is split
; uses: A, Y
.proc allow_share
        jsr divide
        lda dividend + 1
        bne plenty
        lda dividend
.endproc                                ; falls through

; in:   A = seconds to add to `allowed`
; uses: A
.proc allow
        clc
        adc allowed
        bcs plenty
        sta allowed
        rts
.endproc

plenty: lda #$FF
        sta allowed
        rts

; Guess how many moves a player has still to make: two for every five empty points.
; out:  A = that
; uses: X, Y
.proc moves_left
        lda #0
        sta empty_points
        sta dividend + 1
        ldax #point
        jsr for_each_point
        lda empty_points
        asl
        sta dividend
        rol dividend + 1
        lda #5
        jsr divide
        lda dividend
        cmp #FEWEST_MOVES_LEFT
        bcs done
        lda #FEWEST_MOVES_LEFT
done:   rts

point:  jsr go_at
        bne done
        inc empty_points
        rts
.endproc

.include "sixty_times.s"
