; What `deep` spends its time on: it plays each of the net's best few moves and asks the net how that leaves the
; opponent. A point of the opponent's prospects counts as about a quarter of a unit of score.

CANDIDATES = 3
CONTENDING = 192                ; how near the best they must score
LIKELY     = 20                 ; an owner from which a point counts in full

.segment "ENGINE_BSS"
contenders:     .res CANDIDATES
merit_low:      .res CANDIDATES
merit_high:     .res CANDIDATES
contender_count: .res 1
contender:      .res 1

.segment "ENGINE_CODE"

; in:   X = the best worthwhile point
; out:  chosen
; uses: everything
.proc look_ahead
        stx chosen
        jsr list_contenders
        dey
        beq done
weigh:  sty contender
        lda contenders,y
        sta trial_point
        jsr prospects
        ldy contender
        lda merit_low,y
        sec
        sbc total
        sta merit_low,y
        lda merit_high,y
        sbc total+1
        sta merit_high,y
        dey
        bpl weigh

        ldx contender_count     ; the first of the highest
        dex
        txa
        tay
compare:
        lda merit_low-1,y
        cmp merit_low,x
        lda merit_high-1,y
        sbc merit_high,x
        bmi :+
        tya
        tax
        dex
:       dey
        bne compare
        lda contenders,x
        sta chosen
done:   rts
.endproc

; in:   X = the best worthwhile point
; out:  Y = contender_count; contenders and their merits, best first
; uses: A, X
.proc list_contenders
        ldy #0
add:    txa
        sta contenders,y
        lda score_low,x
        sta merit_low,y
        lda score_high,x
        sta merit_high,y
        lda #0
        sta options,x
        iny
        sty contender_count
        cpy #CANDIDATES
        beq done
        lda #OPTION_WORTHWHILE
        jsr best
        ldy contender_count
        cpx #PASS
        beq done
        lda merit_low
        sec
        sbc score_low,x
        sta work
        lda merit_high
        sbc score_high,x
        bne done
        lda work
        cmp #CONTENDING
        bcc add
done:   rts
.endproc

; How good the position after trial_point is for the opponent: its points, and the urgency of its best move.
; out:  total, in a score's units
; uses: everything
.proc prospects
        lda view
        sec
        jsr first_look
        ldx points
point:  lda owner-1,x
        bmi theirs
        cmp #LIKELY
        bcc triple
        lda #LIKELY
        bne triple
theirs: cmp #<-LIKELY
        bcs triple
        lda #<-LIKELY
triple: sta work
        asl a
        clc
        adc work
        sta owner-1,x
        dex
        bne point
        lda #0
        jsr sum_owners
        lda #OPTION_PLAYABLE
        jsr best
        cpx #PASS
        beq :+
        lda score_high,x
        bmi :+
        clc
        adc total+1
        sta total+1
        lda score_low,x
        jsr add_to_total
:       ldx #2
        jmp halve_total
.endproc
