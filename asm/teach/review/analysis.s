; What the review knows: the lead after each move, what each of the player's moves cost, and what was better.

.segment "REVIEW_CODE"

; in:   A = a move number
; uses: A, X, Y
.proc go_to
        ldx #0
        jmp go_goto
.endproc

; Let the engine choose a move for the position on the board.
; in:   A = its strength
; out:  carry set if the player left instead
; uses: A, X, Y
.proc think
        sta engine_strength
        lda go_resumed
        sta engine_cleanup
        jsr engine_cancel
        jsr engine_begin_move
work:   jsr poll_key
        jsr list_verdict
        bne :+
        bcs done
:       jsr engine_step
        bcc work
        clc
done:   rts
.endproc

; Collect the estimates made during play. Where there is none (the start, a loaded game, a move that someone made in
; the computer's place) the engine makes a quick one now. So it does after each of the computer's captures.
; out:  leads, at move 0 and wherever the computer was to move; carry set if the player left
; uses: A, X, Y
.proc gather_leads
        lda #0
        sta number
next:   lda number
        jsr go_to
        lda #0
        ldx number
        beq wanted
        ldy go_turn
        cpy human
        bne theirs
        jsr weigh_capture
        bcs done
        lda #0
        beq store               ; always
theirs: cpx length
        beq store               ; nobody thought about the last position
wanted: jsr coach::find_slot
        bcs estimate
        cmp coach::lead_hashes,x
        bne estimate
        lda coach::leads,x
        bne known
estimate:
        lda #QUICK
        jsr think
        bcs done
        jsr coach::note_lead
        jsr coach::stored_lead
known:  jsr players_lead
store:  ldx number
        sta leads,x
        inc number
        cpx length
        bcc next
        clc
done:   rts
.endproc

; in:   A = Black's lead, as the coach stores it
; out:  A = the player's
; uses: X
.proc players_lead
        ldx human
        cpx #GO_BLACK
        beq done
        eor #$FF
        adc #0                  ; the carry is set: White's lead is the negative
done:   rts
.endproc

; An estimate often sees a capture only once the stones are off the board, and the fall would then be charged to the
; player's next move. A move is worth no more than what its answer leaves, so lower the estimate before the capture to
; the one after it.
; in:   number, which the board has just stepped to, with the player to move
; out:  carry set if the player left
; uses: A, X, Y
.proc weigh_capture
        lda go_captured
        ora go_captured+1
        beq fine
        lda #QUICK
        jsr think
        bcs done
        jsr coach::stored_lead
        jsr players_lead
        ldx number
        cmp leads-1,x
        bcs fine
        sta leads-1,x
fine:   clc
done:   rts
.endproc

; Charge each fall in the lead to the player's move that came just before it.
; out:  costs
; uses: A, X, Y
.proc find_costs
        lda leads
        sta shown               ; the estimate before
        ldx #0
next:   inx
        stx number
        lda #0
        sta costs,x
        lda leads,x
        beq skip
        txa
        ldx #0
        jsr go_move_at
        ldx number
        ldy shown
        cmp human
        php
        lda leads,x
        sta shown
        plp
        bne skip
        tya
        sbc shown
        bcc skip
        sta costs,x
skip:   cpx length
        bcc next
        lda #0
        sta shown
        rts
.endproc

; Ask the engine about the costliest moves. One that it would have played too was no mistake: the estimate before it
; was wrong.
; out:  found, and the tables of mistakes; carry set if the player left
; uses: A, X, Y
.proc find_mistakes
        lda #TRIES
        sta tries_left
next:   ldy length
        beq finished
        ldx length
:       lda costs,y             ; of equal costs, the earliest
        cmp costs,x
        bcc :+
        tya
        tax
:       dey
        bne :--
        lda costs,x
        cmp #LEAST_COST
        bcc done
        ldy found
        sta mistake_costs,y
        lda #0
        sta costs,x
        txa
        sta mistake_numbers,y
        sta number
        ldx #0
        jsr go_move_at
        txa
        ldx found
        sta played_columns,x
        tya
        sta played_rows,x
        dec number
        lda number
        jsr go_to
        lda #NORMAL
        jsr think
        bcs done

        jsr engine_point
        txa
        ldx found
        sta better_columns,x
        cmp played_columns,x
        bne differs
        cmp #GO_PASS
        beq again
        tya
        cmp played_rows,x
        beq again
differs:
        tya
        sta better_rows,x
        inc found
        jsr announce
        lda found
        cmp #MISTAKES
        beq finished
again:  dec tries_left
        jne next
finished:
        clc
done:   rts
.endproc
