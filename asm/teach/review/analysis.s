; What each of the player's moves cost, and what was better: reference/coach/costs.py, which gives the method.

.segment "REVIEW_BSS"
number:         .res 1          ; a move number
pending:        .res 1          ; the player's move that waits for the next look, or 0
net:            .res 1          ; ENGINE_LARGE, or 0 once the player is in a hurry
hurried:        .res 1
flipped:        .res 1          ; non-zero if the last look's owners are the opponent's
worth:          .res 2          ; their sum for the player, in sixteenths of a point
expected:       .res 2
gap:            .res 2
slot:           .res 1          ; the offset of the suspect that is being weighed
depth:          .res 1          ; the round, from 0
place:          .res 1          ; in `order`
tries_left:     .res 1

suspicions = kept_owners        ; by move number, in half points; done with before the last round

.segment "REVIEW_CODE"

; in:   A = a move number
; uses: A, X, Y
.proc go_to
        ldx #0
        jmp go_goto
.endproc

; Go to the position before the move A, with the player to move.
; uses: A, X, Y
.proc go_before
        sec
        sbc #1
        jsr go_to
        lda human
        sta go_turn
        rts
.endproc

; in:   A = a move number
; out:  A = that move of the record, as engine_move
; uses: X, Y
.proc recorded_move
        ldx #0
        jsr go_move_at
        txa
        bmi done
        .assert ::GO_PASS = ::ENGINE_PASS, error, "a pass stays as it is"
        jsr point_number
        tya
done:   rts
.endproc

; Have the engine look at the position. RETURN asks for the small net from the next suspect on.
; in:   A and X as for engine_begin_glance
; out:  worth, engine_move; carry set if the player left instead
; uses: A, X, Y
.proc look
        pha
        txa
        lsr a
        lda go_turn
        bcc :+
        eor #GO_BLACK ^ GO_WHITE
:       eor human
        sta flipped
        pla
        jsr engine_begin_glance
work:   jsr poll_key
        jsr list_verdict
        bne :+
        bcs done
        lda #1
        sta hurried
:       jsr engine_step
        bcc work

        lda #0
        sta worth
        sta worth+1
        ldx engine_points
sum:    lda engine_owner-1,x
        ldy flipped
        beq :+
        eor #$FF
        clc
        adc #1
:       tay
        bpl :+
        dec worth+1
:       clc
        adc worth
        sta worth
        bcc :+
        inc worth+1
:       dex
        bne sum
        lda worth+1
        asl a
        ror worth+1
        ror worth
        clc
done:   rts
.endproc

; Add to `worth` how much lower than the net's own move a move scores, by the last look.
; in:   A = the move
; uses: A, X, Y
.proc add_gap
        jsr score_of
        sta gap
        sty gap+1
        lda engine_move
        jsr score_of
        sec
        sbc gap
        tax
        tya
        sbc gap+1
        bmi done
        .assert <WIDEST_GAP = 0, error, "only the high byte is compared"
        cmp #>WIDEST_GAP
        bcc :+
        lda #>WIDEST_GAP
        ldx #0
:       lsr a
        tay
        txa
        ror a
        clc
        adc worth
        sta worth
        tya
        adc worth+1
        sta worth+1
done:   rts

; A/Y = the score of the move in A.
score_of:
        tax
        lda #0
        tay
        cpx #ENGINE_PASS
        beq :+
        lda engine_score_low,x
        ldy engine_score_high,x
:       rts
.endproc

; Divide, to a byte.
; in:   A/X = a signed number, Y = how often to halve it
; out:  A = the result, from 0 to 255
; uses: X, Y
.proc to_byte
        stx gap
        bit gap
        bmi least
:       lsr gap
        ror a
        dey
        bne :-
        ldx gap
        beq done
        lda #255
done:   rts
least:  lda #0
        rts
.endproc

; Look with the small net at the start, at the end, and at each of the player's turns.
; out:  leads, suspicions; carry set if the player left
; uses: A, X, Y
.proc find_suspects
        ldx #0
        stx number
        stx pending
        stx hurried
next:   lda #0
        sta leads,x
        sta suspicions+1,x
        txa
        jsr go_to
        ldx number
        beq wanted
        cpx length
        beq wanted
        lda go_turn
        cmp human
        bne skip
wanted: txa
        jsr set_number
        say weighing
        lda #0
        tax
        jsr look
        bcs done
        jsr note_lead
        lda pending
        beq :+
        lda expected
        sec
        sbc worth
        tay
        lda expected+1
        sbc worth+1
        tax
        tya
        ldy #3
        jsr to_byte
        ldx pending
        sta suspicions,x
:       lda #0
        sta pending
        ldx number
        cpx length
        beq finished
        lda flipped
        bne skip
        inx
        stx pending
        txa
        jsr recorded_move
        jsr add_gap
        ldax worth
        stax expected
skip:   inc number
        ldx number
        jmp next
finished:
        clc
done:   rts
.endproc

; Keep engine_lead, as the player's, for the move `number`.
; uses: A, X, Y
.proc note_lead
        ldax engine_lead
        ldy human
        cpy #GO_BLACK
        beq :+
        jsr negate
:       clc
        adc #LEAD_ZERO
        bcc :+
        inx
:       cpx #0
        bmi least
        beq :+
        lda #255
:       tax
        bne store
least:  lda #1
store:  ldx number
        sta leads,x
        rts
.endproc

; The three rounds.
; out:  found, order, suspects, kept_owners; carry set if the player left
; uses: A, X, Y
.proc find_mistakes
        lda #TRIES
        sta tries_left
        lda #0
        sta depth
        sta slot
next:   ldy length
        ldx length
:       lda suspicions,y        ; of equal ones, the earliest
        cmp suspicions,x
        bcc :+
        tya
        tax
:       dey
        bne :--
        lda suspicions,x
        cmp #LEAST_COST
        bcc rounds
        tya
        sta suspicions,x
        txa
        jsr begin_suspect
        jsr announce
        jsr look_at_better
        bcs done
        lda suspects+Suspect::better,x
        cmp suspects+Suspect::played,x
        beq again
        jsr look_at_played
        bcs done
        txa
        ldy found
        sta order,y
        adc #.sizeof(Suspect)
        sta slot
        inc found
        cpy #SUSPECTS - 1
        beq rounds
again:  dec tries_left
        bne next

rounds: lda #FINALISTS
        jsr round
        bcs done
        lda #MISTAKES
        jsr round
        bcs done
        jsr sort
cheap:  ldy found
        beq finished
        ldx order-1,y
        jsr cost_of
        cmp #LEAST_COST
        bcs finished
        dec found
        bpl cheap               ; always
finished:
        clc
done:   rts
.endproc

; in:   X = a suspect's offset
; out:  A = its cost in half points
; uses: X, Y
.proc cost_of
        ldy #5
at:     lda suspects+Suspect::loss,x
        pha
        lda suspects+Suspect::loss+1,x
        tax
        pla
        jmp to_byte
.endproc

; Make the move A the suspect at `slot`.
; uses: A, X, Y
.proc begin_suspect
        ldx slot
        sta suspects+Suspect::number,x
        jsr recorded_move
        ldx slot
        sta suspects+Suspect::played,x
        lda #0
        sta suspects+Suspect::loss,x
        sta suspects+Suspect::loss+1,x
        rts
.endproc

; Say which move is being weighed, and choose the net for it.
; uses: A, X, Y
.proc announce
        lda #ENGINE_LARGE
        ldx hurried
        beq :+
        lda #0
:       sta net
        ldx slot
        lda suspects+Suspect::number,x
        jsr set_number
        ldax #searching
        jsr begin_message
        ldax #search_rounds
        ldy depth
        jsr print_item
        print search_keys
        jmp finish_window
.endproc

; Follow both lines a move further, for the worst suspects.
; in:   A = how many go on
; out:  carry set if the player left
; uses: A, X, Y
.proc round
        pha
        jsr sort
        pla
        cmp found
        bcs :+
        sta found
:       inc depth
        ldax #kept_owners
        stax pointer
        ldy #0
next:   sty place
        cpy found
        bcs finished
        ldx order,y
        stx slot
        lda pointer
        sta suspects+Suspect::owners,x
        lda pointer+1
        sta suspects+Suspect::owners+1,x
        jsr announce
        jsr look_at_better
        bcs done
        jsr keep_owners
        jsr look_at_played
        bcs done
        jsr keep_owners
        ldy place
        iny
        bne next                ; always
finished:
        clc
done:   rts

keep_owners:
        lda found
        cmp #MISTAKES + 1
        bcs done
        ldy #0
:       lda engine_owner,y
        sta (pointer),y
        iny
        cpy #engine::MAX_POINTS
        bne :-
        tya
        clc
        adc pointer
        sta pointer
        bcc done
        inc pointer+1
        rts
.endproc

; Put `order` in the order of the losses, and keep that of equal ones.
; uses: A, X, Y
.proc sort
again:  lda #1
        sta place
next:   ldy place
        cpy found
        bcs done
        ldx order-1,y
        lda order,y
        tay
        lda suspects+Suspect::loss,x
        cmp suspects+Suspect::loss,y
        lda suspects+Suspect::loss+1,x
        sbc suspects+Suspect::loss+1,y
        bvc :+
        eor #$80
:       bmi swap
        inc place
        bne next                ; always
swap:   tya
        ldy place
        sta order-1,y
        txa
        sta order,y
        jmp again
done:   rts
.endproc

; Look along the net's own line from the suspect at `slot`, `depth` moves in, and add a move to it.
; out:  X = slot; carry set if the player left
; uses: A, Y
.proc look_at_better
        ldx slot
        lda suspects+Suspect::number,x
        jsr go_before
        lda #Suspect::better
        ldy depth
        jsr follow
        bcs done
        lda depth
        bne :+
        lda suspects+Suspect::played,x
        jsr add_gap
:       ldax worth
add:    ldy slot
        clc
        adc suspects+Suspect::loss,y
        sta suspects+Suspect::loss,y
        txa
        adc suspects+Suspect::loss+1,y
        sta suspects+Suspect::loss+1,y
        ldx slot
        clc
done:   rts
.endproc

; The same along the line that follows the move played.
.proc look_at_played
        ldx slot
        lda suspects+Suspect::number,x
        jsr go_to
        lda human
        eor #GO_BLACK ^ GO_WHITE
        sta go_turn
        lda #Suspect::played + 1
        ldy depth
        iny
        jsr follow
        bcs look_at_better::done
        ldax worth
        jsr negate
        jmp look_at_better::add
.endproc

; Look at the end of a line of `depth` moves, and add the net's move to it.
; in:   A = the line's offset in the suspect at `slot`, Y = the moves since the position before the suspect
; out:  X = slot, and as `look`
; uses: A, Y
.proc follow
        clc
        adc slot
        tax
        lda views,y
        ora net
        pha
        ldy #0
copy:   cpy depth
        beq :+
        lda suspects,x
        sta engine_line,y
        inx
        iny
        bne copy                ; always
:       stx number
        pla
        ldx depth
        jsr look
        ldx number
        lda engine_move
        sta suspects,x
        ldx slot
        rts

views:
.repeat 4, moves
        .byte moves * ::engine::VIEW_STEP .mod 8
.endrepeat
.endproc
