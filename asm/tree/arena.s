; The tree's bytes as a whole, as both the reader of files and the edits need them. Part of the scope in tree.s.

.segment "ZEROPAGE"
place:          .res 2                  ; of an edit
size:           .res 2

.segment "TREE_CODE"

; out:  A/X = the address behind the tree and its times
; uses: Y
.proc find_top
        lda tree_size
        clc
        adc tree_times
        tay
        lda tree_size+1
        adc tree_times+1
        tax
        tya
        adc #<ARENA_START
        tay
        txa
        adc #>ARENA_START
        tax
        tya
        rts
.endproc

; Make the bytes from `place` up to `here` and those from `here` up to A/X change places.
; uses: A, X, Y
.proc exchange
        pha
        txa
        pha
        ldax here
        stax size
        jsr from_place
        ldax size
        stax there
        pla
        tax
        pla
        stax size
        stax here
        jsr reverse
        ldax size
        stax here
from_place:
        ldax place
        stax there

; The bytes from `there` up to `here`
reverse:
        ldy #0
        arena_in
pair:   lda here
        bne :+
        dec here+1
:       dec here
        lda there
        cmp here
        lda there+1
        sbc here+1
        bcs met
        lda (here),y
        tax
        lda (there),y
        sta (here),y
        txa
        sta (there),y
        inc there
        bne pair
        inc there+1
        bne pair                        ; always
met:    arena_out
        rts
.endproc

; Write every branch's size into its brackets. Meanwhile an opening bracket holds the address of the one around it.
; uses: A, X, Y, here, there
.proc measure_branches
        ldax #ARENA_START
        stax here
        arena_in
token:  ldy #0
        ldx #0
        lda (here),y
        bpl node
        iny
        cmp #TREE_OPEN
        beq open
        bcs close
        and #$7F
        tax
        lda (here),y
        bcc pass                        ; always
node:   lda #TREE_NODE
pass:   clc
        adc here
        sta here
        txa
        adc here+1
        sta here+1
        bne token                       ; always

open:   lda there
        sta (here),y
        iny
        lda there+1
        sta (here),y
        lda here
        sta there
        lda here+1
        sta there+1
bracket:
        lda #TREE_BRACKET
        ldx #0
        beq pass                        ; always

close:  lda (there),y
        pha
        lda here
        sbc there
        tax
        lda here+1
        sbc there+1
        sta index
        txa
        adc #TREE_BRACKET - 1           ; the carry is set
        sta (here),y
        sta (there),y
        iny
        lda (there),y
        tax
        lda index
        adc #0
        sta (here),y
        sta (there),y
        lda there
        eor #<ARENA_START
        sta index
        lda there+1
        eor #>ARENA_START
        ora index
        tay
        pla
        stax there
        tya
        bne bracket
        arena_out
        rts
.endproc
