; The engine's estimates of the lead, kept for the review.
;
; The computer thinks at every second move, so two move numbers share a slot. Each estimate is stored with a hash
; of its position, and counts only for that position: undo, redo and edits need not tell the coach anything.

LEAD_SLOTS = 64
LEAD_LIMIT = 127                ; half points
LEAD_ZERO  = 128                ; as stored; 0 is no estimate

.segment "UI_BSS"
leads:          .res LEAD_SLOTS
lead_hashes:    .res LEAD_SLOTS

.segment "UI_CODE"

; uses: A, X
.proc forget_leads
        lda #0
        ldx #LEAD_SLOTS
:       sta leads-1,x
        dex
        bne :-
        rts
.endproc

; Keep engine_lead as the estimate for the position on the board.
; uses: A, X, Y
.proc note_lead
        jsr find_slot
        bcs done
        sta lead_hashes,x
        jsr stored_lead
        sta leads,x
done:   rts
.endproc

; out:  A = engine_lead as it is stored, 1..255
; uses: Y
.proc stored_lead
        lda engine_lead
        clc
        adc #LEAD_ZERO
        tay
        lda engine_lead+1
        adc #0
        bmi least
        bne most
        tya
        bne done
least:  lda #LEAD_ZERO - LEAD_LIMIT
done:   rts
most:   lda #LEAD_ZERO + LEAD_LIMIT
        rts
.endproc

; out:  X = the slot for the position on the board, A = its hash; carry set if the game is too long to have one
; uses: Y
.proc find_slot
        lda go_number
        eor go_komi
        sta index
        ldy go_size
        dey
row:    ldx go_size
        dex
column: jsr go_at
        asl index               ; a CRC, in which any one changed point shows
        bcc :+
        eor #$1D
:       eor index
        sta index
        dex
        bpl column
        dey
        bpl row
        lda go_number+1
        lsr a
        bne none
        lda go_number
        ror a
        tax
        lda index
        cpx #LEAD_SLOTS
        rts
none:   sec
        rts
.endproc
