; Where the packed nets' planes lie. Nothing outside this file, layers.s and net.s knows.
;
; A plane's rows are one longer than the board's, and it has one row more; the extra bytes are zeros that border it and
; the next plane. A *spot* is 1 + row * (lines + 1) + column. A plane's address is that of the *corner*, the neighbour
; above and to the left of spot 0.
;
;   pages 0 to 3    the taps and the ramp
;   from page 4     the hidden planes
;   after them      the stream's planes, which lie as the hidden ones do, a whole number of pages further on
;
; Up to 10x10 a page holds two planes, so indexing one never costs an extra cycle, and all fit the scratch room. On
; larger boards they follow each other without gaps, and the large net's reach into the overlay window. The stream is
; always beyond the description, which the stem reads as it writes the stream.

MAX_SPOTS   = STRIDE * ::ENGINE_MAX_SIZE
PAIRED_LINES = 10
PAIR_PAGES  = MAX_CHANNELS / 2
PLANE_PAGES = (MAX_CHANNELS * STRIDE * STRIDE + STRIDE + 1) / PAGE + 1

tap_low       = planes                  ; for each weight of a channel, the address that it reads at spot 0
tap_high      = planes + PAGE
ramp          = planes + 2 * PAGE       ; from a halved sum to an activation
RAMP_ZERO     = 192
border        = ramp                    ; from a corner to each byte of the plane's border
head_products = ramp
hidden        = planes + 4 * PAGE
stem_numbers  = reading
spot_of_cell  = reading + PAGE
stem_clipped  = reading + 2 * PAGE
planes_end    = hidden + 2 * PLANE_PAGES * PAGE
        .assert stem_clipped + PAGE <= hidden + PAIR_PAGES * PAGE, error, "the stem's tables overlap the stream"
        .assert hidden + 2 * PAIR_PAGES * PAGE <= scratch_end, error, "small boards must fit the scratch room"
        .assert planes_end <= __SCRATCH_START__ + __SCRATCH_SIZE__, error, "the planes outgrow their room"

.segment "ZEROPAGE"
plane:          .res 2
tap:            .res 1
packed:         .res 1
stop:           .res 1
fraction:       .res 1
rise:           .res 1
subtracted:     .res 1

.segment "ENGINE_JOB"
plane_low:      .res MAX_CHANNELS       ; the corners of the hidden planes
plane_high:     .res MAX_CHANNELS
stream_pages:   .res 1                  ; from a hidden plane to the stream's
last_spot:      .res 1
centre:         .res 1                  ; from a corner to spot 0
chain_spots:    .res MAX_SPOTS          ; `leaders` and `zone_leaders`, by spot
zone_spots:     .res MAX_SPOTS

.segment "ENGINE_RAM"

; Tell the overlays how far a job on this board may reach. Called before the job begins.
; uses: A, X, Y
.proc claim_planes
        lda late_missing        ; the job's code is not there to be run
        jne cancel
        lda #>scratch_end
        ldx lines
        cpx #PAIRED_LINES + 1
        bcc :+
        lda #>planes_end
:       jmp scratch_claim
.endproc

.segment "ENGINE_CODE"

; Give each channel its planes, and each cell its spot.
; in:   channels; the description
; uses: A, X, Y, plane
.proc place_planes
        lda lines
        sec
        adc #1
        sta centre
        ldy #0
        sty spot_of_cell
        iny
        ldx #FIRST_CELL
cell:   tya
        sta spot_of_cell,x
        stx work
        lda zone_leaders,x      ; it means nothing unless the features are thorough, and is then not used
        tax
        lda spot_of_cell,x
        sta zone_spots,y
        ldx work
        lda leaders,x
        tax
        lda spot_of_cell,x
        sta chain_spots,y
        ldx work
        lda next_cell,x
        beq last
        inx
        stx work
        tax
        iny
        cpx work
        beq cell
        lda #0                  ; the border, between two rows
        sta chain_spots,y
        sta zone_spots,y
        iny
        bne cell
last:   sty last_spot

        tya
        sec
        adc centre
        sbc #0                  ; the carry is clear
        sta work                ; from a plane to the next: (lines + 1) squared
        lda #>hidden
        sta plane+1
        lda #0
        tax
channel:
        sta plane_low,x
        tay
        lda plane+1
        sta plane_high,x
        inx
        tya
        clc
        adc work
        bcs new_page
        ldy lines
        cpy #PAIRED_LINES + 1
        bcs placed
        cmp work                ; two to a page
        beq placed
        lda #0
new_page:
        inc plane+1
placed: cpx channels
        bne channel

        clc                     ; the last plane's border is not shared
        adc centre
        lda plane+1
        adc #<(1 - >hidden)
        ldy lines
        cpy #PAIRED_LINES + 1
        bcc small
        cmp #PAIR_PAGES
        bcs :+
small:  lda #PAIR_PAGES
:       sta stream_pages
        rts
.endproc

; Clear the planes' borders, and list the address that each tap reads in the hidden planes. The description is gone.
; uses: A, X, Y, at, plane
.proc prepare_planes
        ldx #0
        ldy centre              ; the rows above and below, each with one byte more
above:  tya
        sta border,x
        sec
        adc last_spot
        adc centre
        sbc #0                  ; the carry is clear
        sta border+1,x
        inx
        inx
        dey
        bne above
        lda centre
        ldy lines
beside: dey
        beq listed
        sec
        adc lines
        sta border,x
        inx
        bne beside
listed: stx each

        lda channels
        sta at
clear:  ldx at
        lda plane_low-1,x
        sta plane
        sta work
        lda plane_high-1,x
        sta plane+1
        clc
        adc stream_pages
        sta work+1
        ldx each
        lda #0
:       ldy border-1,x
        sta (plane),y
        sta (work),y
        dex
        bne :-
        dec at
        bne clear

step:   ldy at                  ; X counts the taps, from 1
        lda tap_rows,y
        sta work
        lda tap_columns,y
:       dec work
        bmi :+
        sec
        adc lines
        bne :-
:       sta work
        ldy #0
        clc
:       inx
        lda plane_low,y
        adc work
        sta tap_low,x
        lda plane_high,y
        adc #0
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
tap_rows:       .byte 1, 0, 1, 1, 2, 0, 0, 2, 2
tap_columns:    .byte 1, 1, 0, 2, 1, 0, 2, 0, 2
.endproc

; in:   A = a channel, X = 0 for its hidden plane or stream_pages for the stream's
; out:  plane = X, A = the address of the plane's spot 0
; uses: Y
.proc find_plane
        tay
        lda plane_low,y
        clc
        adc centre
        sta plane
        txa
        adc plane_high,y
        sta plane+1
        ldx plane
        rts
.endproc
