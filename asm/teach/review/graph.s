; The graph of the lead: an area in the player's colour above the line, and in the computer's below it.
;
; It is drawn to the pixel in character mode. Only the cells that the curve crosses need glyphs of their own, and
; those are borrowed from the board and the bowls, which this screen does not show.

GRAPH_LEFT    = 6
GRAPH_TOP     = 2
GRAPH_COLUMNS = 32              ; 256 pixels, so that a pixel's column is a byte
GRAPH_ROWS    = 14
MIDDLE        = 4 * GRAPH_ROWS  ; pixels from the top to the line
LEAST_SCALE   = 5               ; points; this or a double of it is 50 pixels

.segment "REVIEW_ZP" : zeropage
glyph:          .res 2
sum:            .res 2
fraction:       .res 1
halvings:       .res 1
borrowed:       .res 1
cell_column:    .res 1
cell_row:       .res 1
pixel_row:      .res 1
bits:           .res 1

.segment "REVIEW_CODE"
.include "generated/spare_glyphs.inc"

.segment "REVIEW_BSS"
depths:         .res LONGEST + 2        ; by move number: pixels from the top of the graph
curve:          .res 256                ; the same by pixel column
shape:          .res 8
kept_glyphs:    .res 8 * SPARE_GLYPHS

.segment "REVIEW_CODE"

; Copy the spare glyphs aside (keep_glyphs), or back (return_glyphs).
; uses: A, X, Y
keep_glyphs:
        lda #0
        beq copy_glyphs
return_glyphs:
        lda #$80
.proc copy_glyphs
        sta bits
        ldax #kept_glyphs
        stax to
        ldx #SPARE_GLYPHS - 1
next:   jsr find_glyph
        ldy #7
row:    lda (glyph),y
        bit bits
        bpl :+
        lda (to),y
:       sta (glyph),y
        sta (to),y
        dey
        bpl row
        lda to
        clc
        adc #8
        sta to
        bcc :+
        inc to+1
:       dex
        bpl next
        rts
.endproc

; in:   X = which spare glyph
; out:  glyph = its address
; uses: A
.proc find_glyph
        lda #>GLYPH_BASE / 8
        sta glyph+1
        lda spare_glyphs,x
    .repeat 3
        asl a
        rol glyph+1
    .endrepeat
        sta glyph
        rts
.endproc

; Scale the leads to fit, and join them up.
; out:  halvings, curve
; uses: A, X, Y
.proc trace_curve
        lda #$FF
        sta halvings
scale:  inc halvings
        ldx #0
point:  lda leads,x
        beq store
        jsr depth_of
        bcs scale
store:  sta depths,x
        cpx length
        inx
        bcc point
        lda #0
        sta depths,x

        ldx #0                  ; a move with no estimate lies halfway between its neighbours
gap:    lda depths+1,x
        bne filled
        lda depths+2,x
        bne :+
        lda depths,x
:       clc
        adc depths,x
        lsr a
        sta depths+1,x
filled: inx
        cpx length
        bcc gap

        lda #0
        sta fraction
        tax                     ; X.fraction is the move under pixel column Y
        tay
pixel:  lda fraction            ; weigh the moves on either side, a bit of the fraction at a time
        sec
        ror a
        sta bits
        lda depths,x
weigh:  bcs :+
        adc depths,x
        bcc halve
:       adc depths+1,x          ; with the carry, which makes up for what the halving drops
halve:  lsr a
        lsr bits
        bne weigh
        sta curve,y
        lda fraction
        clc
        adc length
        sta fraction
        bcc :+
        inx
:       iny
        bne pixel
        rts

; A = the depth of the stored lead in A; carry set if it does not fit. Keeps X.
depth_of:
        sec
        sbc #coach::LEAD_ZERO
        php
        bcs :+
        eor #$FF
        adc #1
:       sta bits
        ldy #0
        sty sum+1
        .assert LEAST_SCALE = 5, error, "a half point is 5 pixels at the least scale"
        asl a
        asl a
        rol sum+1
        adc bits
        bcc :+
        inc sum+1
:       ldy halvings
        beq scaled
:       lsr sum+1
        ror a
        dey
        bne :-
scaled: ldy sum+1
        bne outside
        cmp #MIDDLE
        bcs outside
        plp
        bcc :+
        eor #$FF
:       adc #MIDDLE
        clc
        rts
outside:
        plp
        sec
        rts
.endproc

; Draw the graph with its heading and scales, on a clear screen.
; uses: A, X, Y
.proc draw_graph
        lda #WINDOW_PAGE
        jsr open_window
        lda human
        sta text_colour
        lda #STYLE_HEADING
        jsr set_style
        print graph_heading
        jsr print_newline
        lda #LEAST_SCALE
        ldx halvings
        beq :++
:       asl a
        dex
        bne :-
:       sta text_number
        stx text_number+1
        ldax #scale_window
        jsr set_window
        print graph_scale
        ldax #axis_window
        jsr set_window
        print graph_start
        lda length
        sta text_number
        ldx #GRAPH_COLUMNS - 8
        cmp #100
        bcs :+
        inx
:       ldy #0
        jsr move_pen
        print graph_end

        lda #0
        sta borrowed
        sta cell_row
row:    lda human               ; above the line; the computer's colour below it
        ldx cell_row
        cpx #GRAPH_ROWS / 2
        bcc :+
        eor #GO_BLACK ^ GO_WHITE
:       lsr a
        .assert ::GO_BLACK / 2 = ::INK_BLACK && ::GO_WHITE / 2 = ::INK_WHITE, error, "a stone gives its colour"
        sta glyph_colour
        lda #0
        sta cell_column
cell:   jsr shape_cell
        jsr glyph_for_shape
        pha
        lda cell_row
        clc
        adc #GRAPH_TOP
        tay
        lda cell_column
        adc #GRAPH_LEFT
        tax
        pla
        jsr put_glyph
        inc cell_column
        cpx #GRAPH_LEFT + GRAPH_COLUMNS - 1
        bcc cell
        lda #GLYPH_WOOD         ; margins, or a black area would run into the black table
        inx
        jsr put_glyph
        lda #GLYPH_WOOD
        ldx #GRAPH_LEFT - 1
        jsr put_glyph
        inc cell_row
        cpy #GRAPH_TOP + GRAPH_ROWS - 1
        bcc row
        rts

scale_window:
        .byte 0, GRAPH_TOP, GRAPH_LEFT - 1, GRAPH_ROWS
axis_window:
        .byte GRAPH_LEFT, GRAPH_TOP + GRAPH_ROWS + 1, GRAPH_COLUMNS, 1
.endproc

; Work out a cell's pixels: those between the curve and the line, and the line itself.
; in:   cell_column, cell_row
; out:  shape
; uses: A, X, Y
.proc shape_cell
        lda cell_row
        asl a
        asl a
        asl a
        sta pixel_row
        lda cell_column
        asl a
        asl a
        asl a
        tax
        ldy #0
row:    lda #$FF
        sta bits
        lda pixel_row
        cmp #MIDDLE - 1
        beq store
    .repeat 8, pixel
        cmp curve + pixel,x     ; carry = the pixel is at or below the curve
        rol bits
    .endrepeat
        cmp #MIDDLE
        lda bits
        bcc :+
        eor #$FF
:       sta bits
store:  lda bits
        sta shape,y
        inc pixel_row
        iny
        cpy #8
        bne row
        rts
.endproc

; Find a glyph for the shape, borrowing one if it is new. Should a wild game use them all, the cell is full or bare.
; out:  A = its code
; uses: X, Y
.proc glyph_for_shape
        ldy #7
        lda shape
:       cmp shape,y
        bne partial
        dey
        bne :-
        tax
        beq bare
        inx
        beq full
partial:
        ldx borrowed
known:  dex
        bmi new
        jsr find_glyph
        ldy #7
:       lda shape,y
        cmp (glyph),y
        bne known
        dey
        bpl :-
        bmi code
new:    ldx borrowed
        cpx #SPARE_GLYPHS
        bcs rough
        inc borrowed
        jsr find_glyph
        ldy #7
:       lda shape,y
        sta (glyph),y
        dey
        bpl :-
code:   lda spare_glyphs,x
        rts
rough:  lda shape+4
        and #$10
        bne full
bare:   lda #GLYPH_WOOD
        rts
full:   lda #' '
        rts
.endproc

; Number the mistakes under the graph, each below its fall, or beside that if another is there.
; uses: A, X, Y
.proc mark_mistakes
        ldax #window
        jsr set_window
        jsr finish_window
        lda #STYLE_ALERT
        jsr set_style
        lda #0
        sta borrowed
next:   ldx borrowed
        cpx found
        bcs done
        ldy mistake_numbers,x   ; column = 32 * (number - 1) / length
        dey
        tya
        ldx #0
        stx bits
        ldy #5
divide: asl a
        bcs take
        cmp length
        bcc :+
take:   sbc length
        sec
:       rol bits
        dey
        bne divide
        ldx bits
        dex
free:   inx
        lda SCREEN_BASE + 40 * (GRAPH_TOP + GRAPH_ROWS) + GRAPH_LEFT,x
        cmp #' '
        bne free
        ldy #0
        jsr move_pen
        inc borrowed
        lda borrowed
        ora #'0'
        jsr print_char
        jsr print_flush
        jmp next
done:   rts

window: .byte GRAPH_LEFT, GRAPH_TOP + GRAPH_ROWS, GRAPH_COLUMNS + 2, 1
.endproc
