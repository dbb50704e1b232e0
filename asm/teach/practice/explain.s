; What went wrong, in the position on the board: which stones were captured, who is short of liberties, where an eye is
; false. Each sentence is a fact that the board shows. What will come of it is the verdict, which the prover vouches
; for, so that is told only at the end of a stored line.

MOST_LOST = 32
UNTRACED  = 4                   ; in `board`, while territories are traced
TRACED    = 8

.segment "PRACTICE_BSS"
attempt:        .res 1          ; the wrong move
reply:          .res 1          ; the answer to it, or 0
reply_was_right: .res 1         ; in bit 7: the learner should have played there
own_left:       .res 1          ; in a race, each side's liberties after the reply
other_left:     .res 1
lost:           .res MOST_LOST  ; the learner's stones that have been captured since the wrong move
lost_count:     .res 1
places:         .res 2          ; of the first two eye spaces
place_count:    .res 1
place_size:     .res 1
false_eye:      .res 1
at_space:       .res 1

.segment "PRACTICE_CODE"

; Note the stones that the opponent's last move captured.
.proc note_losses
        jsr go_list_captured
next:   jsr go_next
        bcs done
        jsr cell_of
        ldx lost_count
        inc lost_count
        cpx #MOST_LOST
        bcs next
        sta lost,x
        bcc next                ; always
done:   rts
.endproc

; in:   A = cell
; out:  A = the same; Z set if the learner has lost a stone there
; uses: X
.proc was_lost
        ldx lost_count
        cpx #MOST_LOST
        bcc next
        ldx #MOST_LOST
next:   dex
        bmi done
        cmp lost,x
        bne next
done:   rts
.endproc

; Count the liberties of a race, just after the reply.
.proc note_race
        lda #0
        sta own_left
        lda fight
        cmp #FIGHT_RACE
        bne done
        jsr copy_board
        ldx second
        lda board,x
        beq done
        jsr whole_chain
        sta own_left
        ldx first
        jsr whole_chain
        sta other_left
done:   rts
.endproc

; Say and mark what the board shows, in the open window.
.proc tell_facts
        jsr mark_problem
        jsr survey_fight
        jsr tell_reply
        jsr tell_losses
        ldx fight
        cpx #FIGHT_COUNT
        beq done
        cpx #FIGHT_RACE
        beq tell_race
        lda first
        jsr is_standing
        bne done
        lda second
        beq whole
        jsr is_standing
        bne done
whole:  ldx fight
        cpx #FIGHT_SIEGE
        jeq tell_eyes
        cpx #FIGHT_LINK
        jeq tell_link
        jmp tell_chase
done:   rts
.endproc

; in:   A = one of the goal's stones
; out:  Z set if it has not been captured
.proc is_standing
        jsr was_lost
        beq gone
        tax
        lda board,x
        cmp defender
        rts
gone:   lda #1
        rts
.endproc

; The liberties of both chains, and how many the learner is short.
.proc tell_race
        ldy own_left
        beq done
        ldax #text_race_own
        jsr tell_liberties
        ldy other_left
        ldax #text_race_other
        jsr tell_number
        lda other_left
        sec
        sbc own_left
        beq level
        bcc level
        tay
        ldax #text_race_short
        jsr tell_number
level:  jmp end_sentence
done:   rts
.endproc

; Name the reply, if there was one.
.proc tell_reply
        ldy reply
        beq done
        ldax #text_answers
        bit reply_was_right
        bpl :+
        ldax #text_takes_key
:       jmp tell_point
done:   rts
.endproc

; Cross the stones that were captured; or if there are none, say when the wrong move stands in atari.
.proc tell_losses
        ldy #0
cross:  tya
        jsr was_lost
        bne next
        tax
        lda board,x
        bne next
        lda #MARK_CROSS
        jsr mark_cell
next:   iny
        bne cross
        ldy lost_count
        beq atari
        ldax #text_lost_stone
        cpy #1
        beq :+
        ldax #text_lost_stones
:       sty text_number
        ldy #0
        sty text_number+1
        ldy lost
        jmp tell_point
atari:  ldx attempt
        lda board,x
        cmp learner
        bne done
        lda #2
        jsr chain
        cmp #1
        bne done
        ldy attempt
        ldax #text_in_atari
        jmp tell_point
done:   rts
.endproc

; Print a string, and then a number of liberties.
; in:   A/X = the string, Y = the number
.proc tell_liberties
        sty kept_count
        jsr tell
        ldax #text_liberty
        ldy kept_count
        cpy #1
        beq :+
        ldax #text_liberties
:       jmp tell_number
.endproc

; Mark and count the liberties of the weakest target.
.proc tell_chase
        jsr find_weakest
        ldx weakest
        jsr whole_chain
        tay
mark:   ldx liberties-1,y
        lda #MARK_SQUARE
        jsr mark_cell
        dey
        bne mark
        lda weakest
        jsr name_cell
        ldy liberty_count
        ldax #text_chain_has
        jsr tell_liberties
.endproc                        ; falls through

; Put a full stop.
.proc end_sentence
        ldax #text_stop
        jmp tell
.endproc

; Whether the chains are joined, or where they could be.
.proc tell_link
        jsr shared_liberties
        bcc apart
        tay
        ldax #text_joined
        jsr tell_liberties
        jmp end_sentence
apart:  sta place_count
        ldax kept
        stax places
        ldy #0
mark:   cpy place_count
        beq tell_it
        ldx kept,y
        lda #MARK_SQUARE
        jsr mark_cell
        iny
        bne mark                ; always
tell_it:
        ldax #text_links
.endproc                        ; falls through

; Print one of three strings, for no place, one, and two or more.
; in:   A/X = the first string; places, place_count
.proc tell_places
        stax source
        lda opponent
        sta text_colour
        lda places
        jsr name_cell
        ldy place_count
        cpy #2
        bcc :+
        ldy #2
:       ldax source
        jsr print_words
        lda place_count
        cmp #2
        bcc end_sentence
        ldy places+1
        ldax #text_and_point
        jmp tell_point
.endproc

; Mark the points that could be eyes, and tell of the spaces that they form and of an eye that is false.
.proc tell_eyes
        lda #0
        sta false_eye
        sta place_count
        ldax #take_throw_in
        jsr each_of_space
        ldax #sort_point
        jsr each_of_space
        ldax #trace_space
        jsr each_of_space
        ldy false_eye
        beq spaces
        ldax #text_false_eye
        jsr tell_point
        ldx false_eye
        lda #MARK_CROSS
        jsr mark_empty
spaces: ldax #text_own_spaces
        bit terms
        bpl tell_places
        ldax #text_other_spaces
        jmp tell_places
.endproc

; Call a routine with X = each cell of the space.
; in:   A/X = the routine
.proc each_of_space
        stax call + 1
        lda space_count
        sta at_space
        beq done
next:   ldy at_space
        ldx space-1,y
call:   jsr $FFFF               ; patched above
        dec at_space
        bne next
done:   rts
.endproc

; A lone stone that can only be taken by filling the rest of its eye space: take it, and see what is left.
; in:   X = cell
.proc take_throw_in
        lda board,x
        cmp attacker
        bne done
        jsr is_spoilt
        bcc done
        jsr whole_chain
        ora stone_count
        cmp #1
        bne done
        ldy stones
        lda defender
        sta board,y
        ldx liberties
        jsr is_surrounded
        beq back
        lda defender
        sta board,x
        lda #GO_EMPTY
        beq store               ; always
back:   lda attacker
store:  sta board,y
done:   rts
.endproc

; Note a point that is a false eye, and zero one that could be an eye in `history`, which the reader is not using.
; in:   X = cell
.proc sort_point
        jsr is_eye_room
        lda #0
        rol
        sta history,x
        beq done
        jsr is_surrounded
        beq done
        stx false_eye
done:   rts
.endproc

; If a point could be an eye, and is in no space yet, trace and mark its space.
; in:   X = cell
.proc trace_space
        lda history,x
        bne done
        ldy place_count
        inc place_count
        cpy #2
        bcs :+
        txa
        sta places,y
:       lda #0
        sta place_size
        jsr add
grow:   dec place_size
        ldy place_size
        lda stones,y
        sta cell
        ldy #3
beside: lda cell
        clc
        adc steps,y
        tax
        jsr is_eye_room
        bcs :+
        lda board,x
        cmp #GO_EDGE
        beq :+
        lda history,x
        bne :+
        sty direction
        jsr add
        ldy direction
:       dey
        bpl beside
        lda place_size
        bne grow
done:   rts

add:    inc history,x
        txa
        ldy place_size
        sta stones,y
        inc place_size
        lda #MARK_SQUARE
.endproc                        ; falls through

; Mark a cell if it is empty on the real board.
; in:   A = MARK_xxx, X = cell
.proc mark_empty
        pha
        txa
        jsr point_of
        jsr go_at
        bne taken
        pla
        jmp put_mark
taken:  pla
        rts
.endproc

; Count as the prover does: every stone, and every point that one colour alone reaches.
; out:  A = EVEN + the learner's lead
.proc count_lead
        jsr copy_board
fill:   lda board,x
        beq empty
        cmp #GO_EDGE
        beq :+
        and fence,x             ; a first move into territory is as good as a pass
        beq :+
empty:  lda #UNTRACED
        sta board,x
:       inx
        bne fill
        lda #EVEN
        sta value
next:   stx at_space
        lda board,x
        cmp #UNTRACED
        bne owned
        jsr whole_chain
        lda stone_count
        sta head
        lda #TRACED
stone:  ldy head
        ldx stones-1,y
        jsr add_touching
        dec head
        bne stone
        ldy stone_count
paint:  ldx stones-1,y
        sta board,x
        dey
        bne paint
owned:  and #GO_BLACK | GO_WHITE
        jsr score
        ldx at_space
        inx
        bne next
        lda value
        rts
.endproc
