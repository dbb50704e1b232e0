; One pass through a net: the stem, the layers and the heads.
;
; A net is stored as:
;   $FF if it wants thorough features, else 0;  its channels;  its layers;  its pooled channels;  how many of
;   those are zoned;  3 * the terms of a channel;
;   for each channel, the stem's number + 8 for each code, in nibbles, low first;
;   the layers (see layers.s);
;   the two heads' biases, as words;  for each channel, its two signed weights.

.include "medium/planes.s"
.include "medium/layers.s"

.segment "ENGINE_DATA"
small_net:      .incbin "generated/small_net.bin"
large_net:      .incbin "generated/large_net.bin"

.segment "ENGINE_BSS"
layers_left:    .res 1

.segment "ENGINE_CODE"

; in:   data = the second byte of a net; the description
; out:  move_low, move_high, owner_low and owner_high, by point. The board and the description are gone.
; uses: everything
.proc run_net
        jsr next_byte
        sta channels
        jsr next_byte
        sta layers_left
        jsr next_byte
        sta pooled
        jsr next_byte
        sta zoned
        ldy first_term
        lda #ADC_X
        sta kernel,y
        jsr next_byte
        eor #$FF
        clc
        adc #KERNEL_SIZE - 3 + 1
        sta first_term
        tay
        lda #LDA_X
        sta kernel,y
        tya
        clc
        adc #<kernel
        sta kernel_start+1
        sta row_start+1
        lda #>kernel
        adc #0
        sta kernel_start+2
        sta row_start+2

        jsr place_planes
        jsr run_stem
        jsr prepare_planes
        lda #0
        sta residual
layer:  jsr run_layer
        lda residual            ; the next layer reads what this one wrote
        eor #$80
        sta residual
        dec layers_left
        bne layer
        jmp run_heads
.endproc

.macro add_numbers group, second, third, fourth, fifth
  .ifnblank group
        ldy group,x
        adc stem_numbers,y
        add_numbers second, third, fourth, fifth
  .endif
.endmacro

; Each channel of the stream starts as the clipped sum of a number for each of the spot's codes.
; uses: everything
.proc run_stem
        lda #0
        sta at
        ldx #LDA_Y
        ldy #<(light - again - 2)
        bit thorough
        bpl :+
        ldx #ADC_Y
        ldy #<(cell - again - 2)
:       stx first_light
        sty again+1
        ldx #CODES
        ldy #8 * GROUPS
        bit thorough
        bpl :+
        ldx #THOROUGH_CODES
        ldy #8 * THOROUGH_GROUPS
:       stx each
        sty work                ; each number is stored 8 higher
        tax
zeros:  sta stem_clipped,x
        inx
        cpx work
        bne zeros
rising: sta stem_clipped,x
        cmp #TOP
        bcs :+
        adc #1
:       inx
        cpx #15 * THOROUGH_GROUPS + 1
        bne rising
channel:
        ldx #0
        ldy #0
:       lda (data),y
        and #$0F
        sta stem_numbers,x
        lda (data),y
        iny
        lsr a
        lsr a
        lsr a
        lsr a
        sta stem_numbers+1,x
        inx
        inx
        cpx each
        bcc :-
        dey
        tya
        adc data                ; the carry is set
        sta data
        bcc :+
        inc data+1
:       lda at
        ldx stream_pages
        jsr find_plane
        stx store+1
        sta store+2
        ldx #FIRST_CELL
        clc                     ; and no sum sets it
        bit thorough
        bpl light
cell:   ldy my_fights,x
        lda stem_numbers,y
        add_numbers their_fights, eye_codes, inner_codes, room_codes
light:  ldy state_codes,x
first_light:
        adc stem_numbers,y      ; patched: `lda` unless the features are thorough
        add_numbers second_codes, my_tactics, their_tactics, region_codes, place_codes
        tay
        lda stem_clipped,y
        ldy spot_of_cell,x
store:  sta $FFFF,y             ; patched with the plane
        lda next_cell,x
        tax
again:  bne cell                ; patched: `light` unless they are
        jsr next_channel
        jne channel
        rts
.endproc

; Move on a channel, yielding after every fourth.
; out:  the zero flag is set after the last
; uses: A, X, Y
.proc next_channel
        inc at
        lda at
        and #3
        bne :+
        jsr yield
:       lda at
        cmp channels
        rts
.endproc

; For each head, the low and then the high bytes of a channel's weight times 0..TOP.
PRODUCTS = 16

.macro add_product low, high, products
        lda low,x
        clc
        adc products,y
        sta low,x
        lda high,x
        adc products+PRODUCTS,y
        sta high,x
.endmacro

; Weigh the last stream. The results lie where the hidden planes were.
; uses: everything
.proc run_heads
        ldx #0
        stx at
:       jsr next_byte
        sta head_products,x
        inx
        cpx #4
        bne :-
        ldx last_spot
:       lda head_products
        sta move_low,x
        lda head_products+1
        sta move_high,x
        lda head_products+2
        sta owner_low,x
        lda head_products+3
        sta owner_high,x
        dex
        bne :-
channel:
        ldx #0
        jsr multiples
        ldx #2 * PRODUCTS
        jsr multiples
        lda at
        ldx stream_pages
        jsr find_plane
        stx spot+1
        sta spot+2
        ldx last_spot
spot:   ldy $FFFF,x             ; patched with the plane
        beq :+
        add_product move_low, move_high, head_products
        add_product owner_low, owner_high, head_products + 2 * PRODUCTS
:       dex
        bne spot
        jsr next_channel
        bne channel

        ldx #0                  ; from spots to points
        ldy #0
row:    lda lines
        sta work
:       lda move_low+1,x
        sta move_low,y
        lda move_high+1,x
        sta move_high,y
        lda owner_low+1,x
        sta owner_low,y
        lda owner_high+1,x
        sta owner_high,y
        inx
        iny
        dec work
        bne :-
        inx
        cpy points
        bne row
        rts

multiples:
        jsr next_byte
        sta work
        sta head_products+1,x
        and #$80
        beq :+
        lda #$FF
:       sta work+1
        sta head_products+PRODUCTS+1,x
        ldy #TOP - 1
:       inx
        lda head_products,x
        clc
        adc work
        sta head_products+1,x
        lda head_products+PRODUCTS,x
        adc work+1
        sta head_products+PRODUCTS+1,x
        dey
        bne :-
        rts
.endproc
