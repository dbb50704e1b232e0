; What a position is worth to the attacker, for each kind of fight. EVEN is level, and `eor #$FF` gives the defender's
; view. Only a value beyond SURE is something that the board shows; the others guide the reader and are never told.

WON       = 250                 ; less the moves that it takes
SURE      = 200
LIKELY    = 190
JOINED    = 3                   ; the liberties with which a connection stands
CLEAR_OF  = 9                   ; no chain is asked for more liberties than this

.segment "PRACTICE_BSS"
weakest:        .res 1          ; the target with the fewest liberties
fewest:         .res 1
eyes:           .res 1
value:          .res 1

.segment "PRACTICE_CODE"

; out:  A = the value; carry set if reading further would not change it
.proc appraise
        lda fight
        cmp #FIGHT_COUNT
        jeq appraise_count
        ldx first
        lda board,x
        cmp defender
        bne attacker_wins
        ldx second
        beq whole
        lda board,x
        ldx fight
        cpx #FIGHT_RACE
        beq race
        cmp defender
        bne attacker_wins
        beq whole               ; always
race:   cmp attacker
        bne defender_wins
whole:  lda fight
        cmp #FIGHT_SIEGE
        jeq appraise_siege
        cmp #FIGHT_LINK
        beq appraise_link
        bne appraise_chase      ; always
.endproc

; out:  as appraise
.proc attacker_wins
        lda #WON
        sec
        sbc ply
        rts
.endproc

; out:  as appraise
.proc defender_wins
        jsr attacker_wins
        eor #$FF
        rts
.endproc

; Find the target that has the fewest liberties.
; out:  weakest; A = fewest
.proc find_weakest
        ldx first
        stx weakest
        lda #CLEAR_OF
        jsr chain
        sta fewest
        ldx second
        beq done
        ldy fight
        cpy #FIGHT_CHASE
        bne done
        jsr chain
        cmp fewest
        bcs done
        sta fewest
        lda second
        sta weakest
done:   lda fewest
        rts
.endproc

; A chase or a race. The target is out at `escape` liberties, or at one fewer if it is the defender's move.
; out:  as appraise
.proc appraise_chase
        jsr find_weakest
        ldx side
        cpx defender
        bne compare
        adc #0                  ; and the carry
compare:
        cmp escape
        bcs defender_wins
        lda #0
        ldx fight
        cpx #FIGHT_RACE
        bne level
        ldx second
        lda #CLEAR_OF
        jsr chain
level:  sec
        sbc fewest
        asl
        asl
        eor #EVEN
        clc
        rts
.endproc

; The defender is the side that would connect.
; out:  as appraise
.proc appraise_link
        jsr shared_liberties
        bcc apart
        cmp #JOINED
        bcs defender_wins
        adc #2                  ; joined, and short of liberties
        bne look_up             ; always
apart:  beq look_up
        ldx side
        cpx defender
        beq certain
        cmp #2
        bcc look_up
certain:
        lda #2
look_up:
        tax
        lda values,x
        clc
        rts
values: .byte EVEN + 20, EVEN, EVEN - 30, EVEN + 10, EVEN - 40
.endproc

; in:   X = a cell
; out:  carry set if the wall's stones on its diagonals would make an eye there false
; uses: A
.proc is_spoilt
        jsr is_on_edge
        lda #0
        adc a:wall - STRIDE - 1,x
        adc a:wall - STRIDE + 1,x
        adc wall + STRIDE - 1,x
        adc wall + STRIDE + 1,x
        cmp #2
        rts
.endproc

; in:   X = a cell
; out:  carry set if it is on the first line
; uses: A
.proc is_on_edge
        lda a:board - STRIDE - 1,x
        cmp #GO_EDGE
        beq done
        lda board + STRIDE + 1,x
        cmp #GO_EDGE
        beq done
        clc
done:   rts
.endproc

; in:   X = a cell
; out:  carry clear if the defender might yet make an eye there
; uses: A
.proc is_eye_room
        lda board,x
        cmp defender
        beq done                ; with the carry set
        around any, wall
        ora wall,x
        beq is_spoilt
        sec
done:   rts
.endproc

; in:   X = a cell
; out:  Z clear if it is empty and the defender holds all its neighbours
; uses: A
.proc is_surrounded
        lda board,x
        beq empty
        lda #0
        rts
empty:  around all, board
        and defender
        rts
.endproc

; in:   X = a cell
; out:  carry clear if it is a finished eye of one point: surrounded, with diagonals that the attacker cannot take
.proc is_eye
        jsr is_surrounded
        sec
        beq done
        stx cell
        jsr is_on_edge
        lda #0
        rol
        sta count
        ldy #3
next:   lda cell
        clc
        adc diagonals,y
        tax
        lda board,x
        and defender
        bne held
        jsr is_surrounded
        bne held
        inc count
held:   dey
        bpl next
        lda count
        cmp #2
done:   rts
.endproc

; Two finished eyes live. A group with no two points apart that could be eyes is as good as dead.
; out:  as appraise
.proc appraise_siege
        lda #0
        sta eyes
        sta kept_count
        sta value
        ldy space_count
        beq listed
next:   sty head
        ldx space-1,y
        lda board,x
        bne filled
        inc value
filled: jsr is_eye_room
        bcs skip
        ldy kept_count
        txa
        cpy #2
        bcs many
        sta kept,y
many:   inc kept_count
        jsr is_eye
        bcs skip
        inc eyes
skip:   ldy head
        dey
        bne next

listed: lda space_count
        lsr
        jsr add_work
        lda eyes
        cmp #2
        jcs defender_wins
        lda kept_count
        cmp #2
        bcc dead
        bne open
        lda kept
        sbc kept+1
        cmp #1
        beq dead
        cmp #STRIDE
        beq dead
open:   lda eyes
        asl
        adc kept_count
        and #$1F
        eor #$FF
        adc #EVEN + 6
        clc
        rts
dead:   lda #LIKELY             ; the nearer to its capture the better, and the next moves may show one
        sec
        sbc value
        ldx ply
        cpx #3
        rts
.endproc

; The stones of the space, and its empty points that only one colour touches or may play on.
; out:  as appraise
.proc appraise_count
        lda #EVEN
        sta value
        lda space_count
        sta head
        beq done
        lsr
        jsr add_work
next:   ldy head
        ldx space-1,y
        lda board,x
        bne owned
        lda fence,x
        and #BARRED_TO_BOTH
        beq :+
        eor #BARRED_TO_BOTH
:       jsr add_touching
owned:  jsr score
        dec head
        bne next
done:   lda value
        clc
        rts
.endproc

; in:   X = a cell, A = some bits
; out:  A = those, and the colours of the stones beside the cell
.proc add_touching
        sta count
        stx cell
        ldy #3
next:   lda cell
        clc
        adc steps,y
        tax
        lda board,x
        cmp #GO_EDGE
        bcs :+
        ora count
        sta count
:       dey
        bpl next
        lda count
        rts
.endproc

; Count a point in `value`, for the attacker or against.
; in:   A = its colour; anything else for nobody's
; uses: nothing
.proc score
        cmp attacker
        bne :+
        inc value
:       cmp defender
        bne :+
        dec value
:       rts
.endproc
