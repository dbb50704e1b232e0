; One pass through a net: the stem, the layers and the heads.
;
; A net is stored as:
;   $FF if it wants thorough features, else 0;  its channels;  its layers;  its pooled channels;  how many of
;   those are zoned;  3 * the terms of a channel;
;   for each channel, the stem's number + 8 for each code, in nibbles, low first;
;   the layers (see layers.s);
;   the two heads' biases, as words;  for each channel, its two signed weights.

.segment "ENGINE_DATA"
small_net:      .incbin "generated/small_net.bin"
large_net:      .incbin "generated/large_net.bin"

.segment "ENGINE_BSS"
layers_left:    .res 1

.segment "ENGINE_CODE"

; in:   data = the second byte of a net; the codes and the leaders
; out:  move_low, move_high, owner_low and owner_high, by spot. The board is gone.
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
        lda #>kernel
        adc #0
        sta kernel_start+2

        jsr lay_out_planes
        jsr run_stem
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

border:                         ; within a page
.repeat FIRST_CELL + 2 * PLANE, byte
  .if byte < FIRST_CELL || byte .mod 10 = 0 || (byte + 89) .mod 100 >= 90
        .byte byte
  .endif
.endrepeat
border_end:

; Clear the planes' borders, and list the address that each tap reads in the stream.
; uses: A, X, Y, at, plane
.proc lay_out_planes
        lda #0
        sta plane
        sta work
        lda channels
        lsr a
page:   sta at
        clc
        adc #>planes - 1
        sta plane+1
        adc #HIDDEN_PAGES
        sta work+1
        ldx #border_end - border
        lda #0
:       ldy border-1,x
        sta (plane),y
        sta (work),y
        dex
        bne :-
        dec at
        lda at
        bne page

        stx at                  ; X counts the taps, from 1
step:   ldy at
        lda tap_steps,y
        sta work
        ldy #0
:       inx
        lda plane_low,y
        clc
        adc work
        sta tap_low,x
        lda plane_high,y
        sta tap_high,x
        iny
        cpy channels
        bne :-
        inc at
        lda at
        cmp #9
        bne step
        rts

; The busiest first, which keeps the stored distances short.
tap_steps:
        .byte 0, <-10, <-1, 1, 10, <-11, <-9, 9, 11
.endproc

.macro add_numbers group, second, third, fourth, fifth
  .ifnblank group
        ldy group+FIRST_CELL,x
        adc stem_numbers,y
        add_numbers second, third, fourth, fifth
  .endif
.endmacro

; Each channel of the stream starts as the clipped sum of a number for each of the spot's codes.
; uses: everything
.proc run_stem
        lda #0
        sta at
        lda #CODES
        ldx #8 * GROUPS - 1
        bit thorough
        bpl :+
        lda #THOROUGH_CODES
        ldx #8 * THOROUGH_GROUPS - 1
:       sta each
        stx lower+1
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
        jsr find_plane
        stx store+1
        sta store+2
        ldx #0
spot:   ldy state_codes+FIRST_CELL,x
        lda stem_numbers,y
        add_numbers second_codes, my_tactics, their_tactics, region_codes, place_codes
        bit thorough
        bpl :+
        add_numbers my_fights, their_fights, eye_codes, inner_codes, room_codes
:
lower:  sbc #0                  ; patched: each number is stored 8 higher, and the carry is clear
        bcs :+
        lda #0
:       cmp #TOP
        bcc store
        lda #TOP
        clc
store:  sta $FFFF,x             ; patched with the plane
        lda next_spot,x
        tax
        bpl spot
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

; Weigh the last stream. The results lie in hidden planes, whose borders no longer matter.
; uses: everything
.proc run_heads
        ldx #0
        stx at
:       jsr next_byte
        sta head_products,x
        inx
        cpx #4
        bne :-
        ldx #SPOTS - 1
:       lda head_products
        sta move_low,x
        lda head_products+1
        sta move_high,x
        lda head_products+2
        sta owner_low,x
        lda head_products+3
        sta owner_high,x
        dex
        bpl :-
channel:
        ldx #0
        jsr multiples
        ldx #2 * PRODUCTS
        jsr multiples
        lda at
        jsr find_plane
        stx spot+1
        sta spot+2
        ldx #SPOTS - 1
spot:   ldy $FFFF,x             ; patched with the plane
        beq :+
        add_product move_low, move_high, head_products
        add_product owner_low, owner_high, head_products + 2 * PRODUCTS
:       dex
        bpl spot
        jsr next_channel
        bne channel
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
