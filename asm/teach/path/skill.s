; Moving the estimate of the player's rank after a game or a problem, and keeping its history. reference/rank.py is the
; specification. An overlay includes this in its own code segment, within a scope.

.scope skill

surprises:      .incbin "generated/rank/surprises.bin"
paces:          .incbin "generated/rank/paces.bin"

value:          .word 0
won:            .byte 0                 ; in bit 7
weight:         .byte 0

; out:  A = the player's skill in eighths of a rank
; uses: nothing
.proc eighths
        lda rank_skill
        sta low
        lda rank_skill+1
    .repeat 3
        asl low
        rol
    .endrepeat
        rts
low:    .byte 0
.endproc

; in:   A, Y = two numbers
; out:  value = their product
; uses: A, X
.proc multiply
        sta value
        sty factor+1
        lda #0
        ldx #8
        lsr value
next:   bcc :+
        clc
factor: adc #0                          ; patched above
:       ror
        ror value
        dex
        bne next
        sta value+1
        rts
.endproc

; in:   X = a number of places
; out:  value, shifted right by them
; uses: X
.proc shift_down
next:   lsr value+1
        ror value
        dex
        bne next
        rts
.endproc

; Count one more, up to 65535.
; in:   X = the offset of a word from rank_games
; uses: nothing
.proc count
        inc rank_games,x
        bne done
        inc rank_games+1,x
        bne done
        dec rank_games,x
        dec rank_games+1,x
done:   rts
.endproc

; Take a result into account.
; in:   A/X = the opponent's skill in eighths, signed; won, weight
; uses: A, X, Y
.proc bout
        stax value
        jsr eighths
        sec
        sbc value
        tay
        lda #0
        sbc value+1
        tax
        tya
        bit won
        bmi :+
        jsr negate
:       clc                             ; the winner's lead, made an index of `surprises`
        adc #8 * ::RANK_FARTHEST_LEAD + 4
        bcc :+
        inx
:       .assert ::RANK_FARTHEST_LEAD = 16, error, "the leads in eighths fill a byte"
        lsr
        lsr
        lsr
        cpx #0
        beq indexed
        lda #2 * ::RANK_FARTHEST_LEAD
        cpx #0
        bpl indexed
        lda #0
indexed:
        tax
        lda surprises,x
        pha
        lda rank_evidence
        and #::RANK_MOST_EVIDENCE
        lsr
        lsr
        lsr
        lsr
        tax
        lda paces,x
        ldy weight
        jsr multiply
        ldy value
        pla
        jsr multiply
        ldx #2
        jsr shift_down

        ldax value
        bit won
        bmi :+
        jsr negate
:       clc
        adc rank_skill
        tay
        txa
        adc rank_skill+1
        bmi least
        cmp #>::RANK_BEST_SKILL
        bcc store
        lda #>::RANK_BEST_SKILL
        bne whole                       ; always
least:  lda #0
whole:  ldy #0
store:  sty rank_skill
        sta rank_skill+1

        lda rank_evidence
        clc
        adc weight
        .assert ::RANK_MOST_EVIDENCE = 127, error, "tested by the sign"
        bpl :+
        lda #::RANK_MOST_EVIDENCE
:       sta rank_evidence

        lda history_since
        clc
        adc weight
        sta history_since
        ldx history_halvings
halve:  dex
        bmi due
        lsr
        bpl halve                       ; always
due:    cmp #::RANK_GAME_WEIGHT
        bcs sample
        rts
.endproc

; Add the present skill to the history. A full one loses every other sample, and new ones then come half as often.
; uses: A, X, Y
.proc sample
        ldx #0
        stx history_since
        ldy history_count
        cpy #::RANK_HISTORY_LENGTH
        bcc add
        ldy #0
thin:   lda rank_history,x
        sta rank_history,y
        inx
        inx
        iny
        cpy #::RANK_HISTORY_LENGTH / 2
        bcc thin
        lda history_halvings
        cmp #::RANK_MOST_HALVINGS
        bcs add
        inc history_halvings
add:    jsr eighths
        sta rank_history,y
        iny
        sty history_count
        rts
.endproc

.endscope
