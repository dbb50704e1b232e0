; One pass through an expert net, whose arithmetic is straight code in the cartridge's banks. build/experts writes that
; code: a routine for each slice of the stem, and for each expert of each layer and of the heads. Each works on the cell
; in X, wants the carry clear, and uses A, Y and the *temporaries*: the end of zero page, which no yield keeps.
;
; A net is stored here as:
;   $FF if it wants thorough features, else 0;  the routine that pools its hidden planes;  its channels;
;   the stem's first bank, the bank after its last, and its routine;
;   its pairs of layers;  the points that a layer runs between two yields;
;   for each layer, and then for the heads, its route and for each expert the bank and address of its routine.

.include "generated/experts.inc"

HIDDEN_PLANES = planes + FIRST_CELL     ; a page for each channel, indexed by cell
STREAM_PLANES = HIDDEN_PLANES + EXPERT_CHANNELS * PAGE

.segment "ENGINE_SCRATCH"
        .res 2 * EXPERT_CHANNELS * PAGE - (scratch_end - planes)
        .assert * = planes + 2 * EXPERT_CHANNELS * PAGE, error, "variables lie among the planes"
        .assert HIDDEN_PLANES = EXPERT_HIDDEN, error, "the nets' code expects its planes elsewhere"
        .assert STRIDE = EXPERT_STRIDE, error, "the nets' code expects another stride"

.segment "ENGINE_BSS"
channels:       .res 1
pairs_left:     .res 1          ; 0 except while the layers run
stint:          .res 1          ; points between two yields

.include "medium/routes.s"
.include "medium/stem.s"
.include "medium/pooling.s"

.segment "ENGINE_SCRATCH"
lists_end:

.macro expert_net name, thorough, pooled, zoned
        .byte thorough
        .word .ident(.concat("pool_", name))
        .incbin .concat("generated/", name, "_experts.bin")
.ident(.concat("pool_", name)):
        pool_planes zone_parts, zone_links, 0, zoned
        pool_planes chain_parts, chain_links, zoned, pooled
        rts
.endmacro

.segment "ENGINE_CODE"

small_net:
        expert_net "small", SMALL_THOROUGH, SMALL_POOLED, SMALL_ZONED
large_net:
        expert_net "large", LARGE_THOROUGH, LARGE_POOLED, LARGE_ZONED

; in:   data = the second byte of a net; the description
; out:  move_low, move_high, owner_low and owner_high, by point. The board and the description are gone.
; uses: everything
.proc run_net
        jsr next_byte
        sta routine             ; the pooling
        jsr next_byte
        sta routine+1
        jsr next_byte
        sta channels
        jsr list_parts
        jsr run_stem
        jsr clear_borders
        jsr next_byte
        sta pairs_left
        jsr next_byte
        sta stint
        jsr begin_stint
pair:   jsr run_layer
        jsr call_routine
        jsr run_layer
        dec pairs_left
        bne pair
        jsr begin_stint
        jsr run_layer           ; the heads
        jmp collect_logits
.endproc

; Make every plane 0 all round the board.
; uses: A, X, Y
.proc clear_borders
        lda cells_used
        sta work                ; the border is symmetric about the board's centre
        ldy lines
        ldx #0
above:  jsr clear_opposites
        inx
        dey
        bpl above
        ldy lines
        ldx #0
left:   txa
        clc
        adc #STRIDE
        tax
        jsr clear_opposites
        dey
        bpl left
        rts

; Clear a cell and the one opposite to it.
; in:   X = the cell
; out:  X = the same, as the opposite of its opposite
; uses: A
clear_opposites:
        jsr clear_opposite
clear_opposite:
        txa
        eor #$FF
        clc
        adc work
        tax
        lda #EXPERT_CHANNELS / 2
        cmp channels
        lda #0
        bcc :+
        jmp first_half
:
.repeat ::engine::EXPERT_CHANNELS / 2, channel
        sta HIDDEN_PLANES + (EXPERT_CHANNELS / 2 + channel) * PAGE,x
        sta STREAM_PLANES + (EXPERT_CHANNELS / 2 + channel) * PAGE,x
.endrepeat
first_half:
.repeat ::engine::EXPERT_CHANNELS / 2, channel
        sta HIDDEN_PLANES + channel * PAGE,x
        sta STREAM_PLANES + channel * PAGE,x
.endrepeat
        rts
.endproc

; Move the heads' results from the first four hidden planes to their places by point.
; uses: A, X, Y
.proc collect_logits
        .assert move_low >= planes + 4 * PAGE, error, "the logits would overwrite each other"
        ldx #FIRST_CELL
        ldy #0
row:    lda lines
        sta work
cell:   lda HIDDEN_PLANES,x
        sta move_low,y
        lda HIDDEN_PLANES + PAGE,x
        sta move_high,y
        lda HIDDEN_PLANES + 2 * PAGE,x
        sta owner_low,y
        lda HIDDEN_PLANES + 3 * PAGE,x
        sta owner_high,y
        inx
        iny
        dec work
        bne cell
        txa
        sec
        sbc lines
        adc #STRIDE - 1         ; the carry is set
        tax
        cpy points
        bne row
        rts
.endproc

.segment "ENGINE_RAM"

; Take the scratch room for a job, which begins in the engine's own bank.
; uses: A, X, Y
.proc claim_planes
        lda #ENGINE_BANK
        sta job_bank
        lda #>(lists_end + PAGE - 1)
        jmp scratch_claim
.endproc

; out:  each = points until the next yield
; uses: A, X, Y, temporaries
.proc begin_stint
        lda stint
        sta each
        jmp yield
.endproc

; Run each expert of a layer, or of the heads, on its own cells.
; in:   data = the layer; each = points until the next yield
; out:  data = the next layer; each
; uses: A, X, Y, at, temporaries
.proc run_layer
        jsr next_byte
        lda link_lows,y
        sta link+1
        lda link_highs,y
        sta link+2
        lda route_starts,y
        sta first+1
        ldx #0
        ldy #0
expert:
first:  lda first_cells,x       ; patched with the route's
        bne wanted
        iny
        iny
next:   iny
        inx
        cpx #EXPERTS
        bne expert
        tya
        clc
        adc data
        sta data
        bcc :+
        inc data+1
:       rts

wanted: stx serving
        tax
        lda (data),y
        pha
        iny
        lda (data),y
        sta call+1
        iny
        lda (data),y
        sta call+2
        sty entry
        pla
        jsr rom_select
cell:   clc
call:   jsr $FFFF               ; patched with the expert's routine
        dec each
        beq pause
link:   lda $FFFF,x             ; patched with the route's links
        tax
        bne cell
        lda #ENGINE_BANK
        jsr rom_select
        ldx serving
        ldy entry
        bne next

pause:  stx at
        jsr begin_stint
        ldx at
        bne link

serving: .res 1                 ; the expert
entry:  .res 1                  ; the last byte of its entry
.endproc
