; What a net makes of the position, averaged over the views in which it has been shown.

OPTION_PLAYABLE   = $80         ; legal, and not my own eye
OPTION_SAFE       = $40
OPTION_WORTHWHILE = $20
OPTION_UNFINISHED = $10
OPTION_INSIDE     = $08
OPTION_DEAD       = $04
OPTION_ANSWER     = $02

.segment "ENGINE_BSS"
net:            .res 2
shown_view:     .res 1
views:          .res 1
total:          .res 2
area_lead:      .res 2          ; Black's, before komi, in half points
unsettled:      .res 1
short_count:    .res 1          ; of the chains with two liberties, whose first stones are listed in `freedom`
doubts:         .res 1

.segment "ENGINE_CODE"

; Start a judgement with its first view.
; in:   A = view, carry set for the large net
; uses: everything
.proc first_look
        ldx #<small_net
        ldy #>small_net
        bcc :+
        ldx #<large_net
        ldy #>large_net
:       stx net
        sty net+1
        tay
        lda #0
        sta views
        ldx points
:       sta sums_low-1,x
        sta sums_high-1,x
        sta sums_low+MAX_POINTS-1,x
        sta sums_high+MAX_POINTS-1,x
        dex
        bne :-
        tya
        ; falls through
.endproc

; Add the logit of the point seen at Y - 1 to the sum of the point X, for `look`.
.macro add_logit low, high, sum
        lda low-1,y
        clc
        adc sums_low+sum,x
        sta sums_low+sum,x
        sta work
        lda high-1,y
        adc sums_high+sum,x
        sta sums_high+sum,x
        jsr average
.endmacro

; Add a view, the first or the second.
; in:   A = view
; out:  score_low, score_high, owner, options
; uses: everything
.proc look
        sta shown_view
        jsr set_board
        lda net
        sta data
        lda net+1
        sta data+1
        jsr next_byte
        jsr features
        jsr note_options
        jsr run_net
        inc views
        lda shown_view
        jsr choose_view
        ldy points
point:  ldx view_points-1,y
        add_logit move_low, move_high, 0
        sta score_high,x
        lda work
        sta score_low,x
        add_logit owner_low, owner_high, MAX_POINTS
        jsr owner_of
        ldx view_points-1,y
        sta owner,x
        dey
        bne point
        jmp yield

; in:   work, A = a sum of logits
; out:  work, A = a quarter of the mean: a score of 64 more is e times as likely
average:
        jsr halve
        dec views
        beq :+
        jsr halve
:       inc views
halve:  cmp #$80
        ror a
        ror work
        rts
.endproc

; Mark the points that the codes call playable or safe, and clear the other options.
; uses: A, X, Y
.proc note_options
        ldx points
point:  ldy cell_of_point-1,x
        lda region_codes,y
        cmp #MY_EYE
        beq barred
        lda state_codes,y
        cmp #MY_MOVE + 1
        bcs playable
barred: lda #0
        beq note
playable:
        cmp #MY_MOVE + SAFE
        lda #OPTION_PLAYABLE
        bcc note
        lda #OPTION_PLAYABLE | OPTION_SAFE
note:   ldy view_points-1,x
        sta options,y
        dex
        bne point
        rts
.endproc

; in:   work, A = an owner logit
; out:  A = SURE * tanh of it
; uses: X
.proc owner_of
        tax
        bpl positive
        lda work
        eor #$FF
        sta work
        txa
        eor #$FF
        jsr positive
        eor #$FF
        clc
        adc #1
        rts
positive:
        bne sure
        lda work
        lsr a
        lsr a
        lsr a
        cmp #owners_end - owners
        bcs sure
        tax
        lda owners,x
        rts
sure:   lda #SURE
        rts

owners: .incbin "generated/owners.bin"
owners_end:
.endproc

; in:   X = point
; out:  total = total + its owner
; uses: A
.proc add_owner
        lda owner,x
        bpl :+
        dec total+1
:       ; falls through
.endproc

; in:   A = 0 to 255
; uses: A
.proc add_to_total
        clc
        adc total
        sta total
        bcc :+
        inc total+1
:       rts
.endproc

; in:   A = 0 to 255
; out:  total = A + the sum of the owners
; uses: A, X
.proc sum_owners
        sta total
        lda #0
        sta total+1
        ldx points
:       dex
        jsr add_owner
        txa
        bne :-
        rts
.endproc

; out:  area_lead, unsettled
; uses: A, X
.proc estimate_lead
        lda #0
        sta total
        sta total+1
        ldx points
point:  lda owner-1,x
        bmi :+
        eor #$FF
        sec
        bcs sum
:       clc
sum:    adc #SURE               ; less its distance from 0
        jsr add_to_total
        dex
        bne point
        ldx #5
        jsr halve_total
        lda total
        sta unsettled
        lda #SURE / 4
        jsr sum_owners
        ldx #4
        jsr halve_total
        lda to_move
        jsr negate_unless_black
        lda total
        sta area_lead
        lda total+1
        sta area_lead+1
        rts
.endproc

; in:   X = how many times
; uses: A, X
.proc halve_total
:       lda total+1
        asl a
        ror total+1
        ror total
        dex
        bne :-
        rts
.endproc

; in:   A = colour
; uses: A
.proc negate_unless_black
        cmp #BLACK
        beq done
        lda #0
        sec
        sbc total
        sta total
        lda #0
        sbc total+1
        sta total+1
done:   rts
.endproc

; Set the board in view 0, and mark each chain whose stones' owners add up against it OPTION_DEAD, unless it
; is in seki.
; out:  doubts = the chains whose mean owner is nearer 0 than half of SURE
; uses: A, X, Y, at, each
.proc find_dead
        lda #0
        sta doubts
        sta short_count
        jsr set_board
        ldx #FIRST_CELL
cell:   lda cells,x
        beq next
        lda marks,x             ; only stones of chains already judged have been marked
        cmp #$FF
        bne next
        stx at
        jsr judge_chain
        ldx at
next:   lda next_cell,x
        tax
        bne cell
seki:   cpx short_count
        beq done
        lda freedom,x
        sta at
        txa
        pha
        jsr respect_seki
        pla
        tax
        inx
        bne seki
done:   rts

judge_chain:
        jsr trace_all
        cmp #2
        bne :+
        ldx short_count
        inc short_count
        lda at
        sta freedom,x
:       lda #0
        sta total
        sta total+1
        ldy size
:       jsr point_of_stone
        jsr add_owner
        dey
        bne :-
        lda colour
        eor to_move
        eor #BLACK
        jsr negate_unless_black
        ldy size
:       lda #BENEFIT
        jsr add_to_total
        dey
        bne :-
        lda liberty_count
        bne :+
        lda #$80                ; stones that were set up without a liberty are surely dead
        sta total+1
:       ldy size
stone:  bit total+1
        bpl :+
        jsr point_of_stone
        lda #OPTION_DEAD
        sta options,x
:       dey
        bne stone
        ldy size                ; take half of SURE a stone off its distance from 0
        bit total+1
        bpl weigh
        lda total
        eor #$FF
        sta total
        lda total+1
        eor #$FF
        sta total+1
weigh:  lda total
        sec
        sbc #SURE / 2
        sta total
        bcs :+
        dec total+1
        bmi doubt
:       dey
        bne weigh
        rts
doubt:  inc doubts
        rts
.endproc

; in:   Y = a place in `chain`, from 1
; out:  X = that stone's point
; uses: A
.proc point_of_stone
        ldx chain-1,y
        lda point_of_cell,x
        tax
        rts
.endproc
