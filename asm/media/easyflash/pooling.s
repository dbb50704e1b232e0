; Giving each cell of a hidden plane the maximum of its zone or its chain.
;
; A *part* is a zone or chain of two cells or more. It is known by its first cell, from which its cells are linked,
; ending with 0. The first cells are listed, also ending with 0.

maxima = TEMPORARIES            ; by channel

.segment "ENGINE_SCRATCH"
chain_links:    .res MAX_CELLS
zone_links:     .res MAX_CELLS
chain_parts:    .res MAX_POINTS / 2 + 1
zone_parts:     .res MAX_POINTS / 2 + 1

.segment "ENGINE_CODE"

; A leader comes before the other cells of its part.
.macro list_parts_of leaders, parts, members
        .local cell, member, next, linked
        lda #0
        sta each
        ldx #FIRST_CELL
cell:   ldy leaders,x
        bne member
        tya
        sta members,x
        beq next
member: lda members,y
        sta members,x
        bne linked
        tya
        ldy each
        inc each
        sta parts,y
        tay
linked: txa
        sta members,y
next:   lda next_cell,x
        tax
        bne cell
        ldy each
        sta parts,y
.endmacro

; Note the parts, since the hidden planes will cover the description.
; uses: A, X, Y, each
.proc list_parts
        list_parts_of leaders, chain_parts, chain_links
        bit thorough
        bpl :+
        list_parts_of zone_leaders, zone_parts, zone_links
:       rts
.endproc

.macro raise_maximum channel
        .local lower
        lda HIDDEN_PLANES + (channel) * PAGE,x
        cmp maxima + channel
        bcc lower
        sta maxima + channel
lower:
.endmacro

; Pool the hidden planes from `first` up to `end` over some parts.
; uses: A, X, Y, maxima
.macro pool_planes parts, members, first, end
        .local part, gather, spread, next
  .if end > first
        ldy #0
        jmp next
part:
    .repeat end - first, index
        lda HIDDEN_PLANES + (first + index) * PAGE,x
        sta maxima + first + index
    .endrepeat
        lda members,x
gather: tax
    .repeat end - first, index
        raise_maximum first + index
    .endrepeat
        lda members,x
        jne gather
        lda parts-1,y
spread: tax
    .repeat end - first, index
        lda maxima + first + index
        sta HIDDEN_PLANES + (first + index) * PAGE,x
    .endrepeat
        lda members,x
        jne spread
next:   iny
        ldx parts-1,y
        jne part
  .endif
.endmacro
