; The net's 3x3 layers, where nine cycles in ten go.
;
; Each channel has a plane with a border of zeros, and X is the spot. A weight of 1 or -1 is then one `adc plane+step,x`
; of four cycles, and a weight of 0 costs nothing. Code for the whole net would not fit, so the weights are stored
; packed, and one output channel's addresses are written into `kernel` just before it runs over the spots.
;
; Activations are at most TOP and a channel has at most 25 weights of each sign, so the subtracted terms and the added
; terms each sum to a byte without a carry. Their difference has nine bits; `ror` halves it back to eight, and the
; channel's offset and slope are one look-up in `ramp`.
;
; A layer is stored as its channels, steepest first. A channel is:
;   its number, plus $80 if a new slope follows;  [slope * 8];  64 + offset;  3 * the subtracted terms;
;   nibbles, low first: the subtracted terms, then the added ones. Each is the distance, 1 to 15, from the term before,
;   counted through the taps (input channels within the nine steps). 0 moves on by 15 without a term.

ADC_X = $7D
LDA_X = $BD
ADC_Y = $79
LDA_Y = $B9
STA_ABSOLUTE = $8D

.segment "ENGINE_BSS"
channels:       .res 1
pooled:         .res 1
zoned:          .res 1
first_term:     .res 1          ; where the terms begin in `kernel`, which they fill to its end
channels_left:  .res 1
residual:       .res 1          ; bit 7: this layer adds to the stream

.segment "ENGINE_CODE"

; The terms are:  lda, adc ...  (subtracted)   sta subtracted   lda, adc ...  (added)
TAIL_SIZE = 37
ADD_SIZE  = 8                   ; of the part that only a residual layer has
KERNEL_SIZE = 3 * (MAX_TERMS + 1)
kernel:
.repeat MAX_TERMS + 1
        .byte ADC_X, 0, 0       ; written by unpack_terms
.endrepeat
        sbc subtracted          ; the carry is clear, so this takes one more
        ror a
        tay
kernel_ramp:
        lda ramp,y              ; patched with the channel's offset
kernel_tail:
        .res TAIL_SIZE          ; one of the two tails below

; A layer copies its tail behind the kernel, and each channel patches its plane into the copy.
; in:   A = the ramp's value, X = the spot
; in:   A = the kernel's sum, X = the spot
residual_tail:
        clc
        adc $FFFF,x
        tay
        lda clipped,y
hidden_tail:
        sta $FFFF,x
        inx
row_end:
        cpx #0                  ; patched with the border after this row; it leaves the carry clear for the next spot
        bcs next_row
kernel_start:
        jmp kernel              ; patched with the first term, as is `row_start`
next_row:
        cpx last_spot
        bcs last_row
first_row:
        txa
        inx
        sec
        adc lines
row_patch:
        sta $FFFF               ; patched with the copy of `row_end`
row_start:
        jmp kernel
last_row:
        rts
        .assert * - residual_tail = TAIL_SIZE && hidden_tail - residual_tail = ADD_SIZE, error, "the sizes are wrong"

; From a stream value plus a ramp's -TOP..TOP, raised by TOP, to the new stream value.
clipped:
.repeat 3 * TOP + 1, sum
        .byte .max(0, .min(sum - TOP, TOP))
.endrepeat

; Run one layer.
; in:   data = its channels; `residual`
; uses: everything
.proc run_layer
        lda #0
        ldx #2 * TOP
        bit residual
        bmi :+
        lda stream_pages
        ldx #TOP
:       sta low_pages+1
        sta high_pages+1
        ldy #RAMP_ZERO / 2 - 1
:       lda #0                  ; the ramp's flat ends; slopes only get gentler, so each ramp covers the one before
        sta ramp,y
        sta ramp+RAMP_ZERO/2,y
        txa
        sta ramp+RAMP_ZERO,y
        sta ramp+RAMP_ZERO+RAMP_ZERO/2,y
        dey
        bpl :-
        ldx #0
        lda #<(kernel_tail + row_end + 1 - residual_tail)
        ldy #>(kernel_tail + row_end + 1 - residual_tail)
        bit residual
        bmi :+
        ldx #ADD_SIZE
        lda #<(kernel_tail + row_end + 1 - hidden_tail)
        ldy #>(kernel_tail + row_end + 1 - hidden_tail)
:       sta row_patch+1
        sty row_patch+2
        ldy #0
:       lda residual_tail,x
        sta kernel_tail,y
        iny
        inx
        cpx #TAIL_SIZE
        bne :-
        lda channels
        sta channels_left

channel:
        jsr next_byte
        sta at
        bpl :+
        jsr next_byte
        jsr build_ramp
:       jsr next_byte
        clc
        adc #<ramp
        sta kernel_ramp+1
        lda #>ramp
        adc #0
        sta kernel_ramp+2
        lda at
        and #$7F
        sta at
        ldx #0
        bit residual
        bpl :+
        ldx stream_pages
:       jsr find_plane
        ldy #1
        bit residual
        bpl :+
        stx kernel_tail+2
        sta kernel_tail+3
        ldy #ADD_SIZE + 1
:       sta kernel_tail+1,y
        txa
        sta kernel_tail,y
        jsr unpack_terms
        ldx #0
        jsr first_row
        ldy each                ; put back the two opcodes between the signs
        lda #ADC_X
        sta kernel,y
        sta kernel+3,y
        bit residual
        bmi :+
        lda at
        cmp pooled
        bcs :+
        jsr pool
:       lda channels_left
        lsr a
        bcc :+
        jsr yield
:       dec channels_left
        jne channel
        rts
.endproc

; Draw the sloping part of the ramp: (halved sum + offset) * slope / 32, rounded down. A hidden layer keeps 0..TOP of
; it, and a residual layer -TOP..TOP, raised by TOP.
; in:   A = slope * 8
; uses: A, X, Y
.proc build_ramp
        sta rise
        ldx #0
        lda #TOP
        bit residual
        bpl upward
        ldx #TOP - 1
        ldy #RAMP_ZERO - 1
        lda rise
        sta fraction
        dec fraction
        clc
down:   txa
        sta ramp,y
        dey
        lda fraction
        adc rise
        sta fraction
        bcc down
        clc
        dex
        bne down
        ldx #TOP
        lda #2 * TOP
upward: sta stop
        ldy #0
        sty fraction
        clc
up:     txa
        sta ramp+RAMP_ZERO,y
        iny
        lda fraction
        adc rise
        sta fraction
        bcc up
        inx
        cpx stop
        bcc up
        rts
.endproc

; One nibble, in A with its flags and the carry clear.
.macro unpack_nibble skip, pages
        beq skip
        adc tap
        sta tap
        tax
        lda tap_low,x
        sta kernel+1,y
        lda tap_high,x
pages:  adc #0                  ; patched with the way from the hidden planes to the layer's input
        sta kernel+2,y
        iny
        iny
        iny
        cpy stop
.endmacro

; Write a channel's terms into the kernel.
; out:  each = where the `sta` between the signs is
; uses: A, X, Y
.proc unpack_terms
        jsr next_byte
        clc
        adc first_term
        sta stop
        sta each
        tay
        lda #STA_ABSOLUTE
        sta kernel,y
        lda #<subtracted
        sta kernel+1,y
        lda #>subtracted
        sta kernel+2,y
        lda #LDA_X
        sta kernel+3,y
        lda data
        sta fetch+1
        lda data+1
        sta fetch+2
        lda #0
        sta tap
        ldy first_term
fetch:  lda $FFFF               ; patched with the next byte's address
        inc fetch+1
        beq new_page
split:  sta packed
        and #$0F
        unpack_nibble skip_low, low_input
        bcs low_ends
high:   lda packed
        and #$F0
        lsr a
        lsr a
        lsr a
        lsr a
        unpack_nibble skip_high, high_input
        bcc fetch
        jsr other_sign
        bcc fetch
        bcs done
low_ends:
        jsr other_sign
        bcc high
done:   lda fetch+1
        sta data
        lda fetch+2
        sta data+1
        rts

new_page:
        inc fetch+2
        bne split
skip_low:
        lda tap
        adc #15
        sta tap
        bcc high
skip_high:
        lda tap
        adc #15
        sta tap
        bcc fetch

; out:  carry set if both signs are done
other_sign:
        cpy #KERNEL_SIZE
        bcs :+
        iny
        iny
        iny
        lda #KERNEL_SIZE
        sta stop
        lda #0
        sta tap
:       rts
.endproc
low_pages  = unpack_terms::low_input
high_pages = unpack_terms::high_input

; Give each point of a plane the maximum of its zone or its chain.
; in:   plane, A = its channel
; uses: A, X, Y
.proc pool
        ldx #<chain_spots
        ldy #>chain_spots
        cmp zoned
        bcs :+
        ldx #<zone_spots
        ldy #>zone_spots
:       stx gather+1
        sty gather+2
        stx spread+1
        sty spread+2
        lda plane
        sta gather_read+1
        sta spread_write+1
        lda plane+1
        sta gather_read+2
        sta spread_write+2
        ldx last_spot
gather: ldy chain_spots,x       ; patched, as is `spread`
        beq :+
gather_read:
        lda $FFFF,x             ; patched with the plane
        cmp (plane),y
        bcc :+
        sta (plane),y
:       dex
        bne gather
        ldx last_spot
spread: ldy chain_spots,x
        beq :+
        lda (plane),y
spread_write:
        sta $FFFF,x             ; patched with the plane
:       dex
        bne spread
        rts
.endproc
