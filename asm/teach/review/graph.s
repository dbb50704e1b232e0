; The graph of the lead: an area in the player's colour above the line, and in the opponent's below it.

GRAPH_LEFT    = 6
GRAPH_TOP     = 2
GRAPH_COLUMNS = 32              ; 256 pixels, so that a pixel's column is a byte
GRAPH_ROWS    = 14
MIDDLE        = 4 * GRAPH_ROWS  ; pixels from the top to the line
LEAST_SCALE   = 5               ; points; this or a double of it is 50 pixels

.segment "REASONS_ZP" : zeropage
sum:            .res 2
fraction:       .res 1
halvings:       .res 1
numbered:         .res 1
cell_column:    .res 1
cell_row:       .res 1
pixel_row:      .res 1
bits:           .res 1

.segment "REASONS_SCRATCH"
depths:         .res ::reviewer::LONGEST + 2 ; by move number: pixels from the top of the graph
curve:          .res 256                ; the same by pixel column

.segment "REVIEW_SCREENS_CODE"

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
        sbc #reviewer::LEAD_ZERO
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
        jsr trace_curve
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
        sta cell_row
row:    lda #0
        sta cell_column
cell:   lda human               ; above the line; the opponent's colour below it
        ldx cell_row
        cpx #GRAPH_ROWS / 2
        bcc :+
        eor #GO_BLACK ^ GO_WHITE
:       lsr a
        .assert ::GO_BLACK / 2 = ::INK_BLACK && ::GO_WHITE / 2 = ::INK_WHITE, error, "a stone gives its colour"
        sta glyph_colour
        jsr shape_cell
        lda cell_row
        clc
        adc #GRAPH_TOP
        tay
        lda #GRAPH_LEFT
        jsr find_cell
        ldy cell_column
        jsr put_wooden_cell
        inc cell_column
        lda cell_column
        cmp #GRAPH_COLUMNS
        bcc cell
        lda #WOOD_COLOUR        ; margins, or a black area would run into the black table
        sta glyph_colour
        lda cell_row
        adc #GRAPH_TOP - 1
        tay
        ldx #GRAPH_LEFT + GRAPH_COLUMNS
        lda #GLYPH_WOOD
        jsr put_glyph
        ldx #GRAPH_LEFT - 1
        lda #GLYPH_WOOD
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
; out:  the first cell of `tile`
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
        sta tile,y
        inc pixel_row
        iny
        cpy #8
        bne row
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
        sta numbered
next:   ldx numbered
        cpx found
        bcs done
        lda order,x
        tax
        ldy suspects+Suspect::number,x  ; column = 32 * (number - 1) / length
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
        lda #GRAPH_LEFT
        ldy #GRAPH_TOP + GRAPH_ROWS
        jsr find_cell
        ldy bits
        dey
free:   iny
        jsr read_cell
        cmp #' '
        bne free
        tya
        tax
        ldy #0
        jsr move_pen
        inc numbered
        lda numbered
        ora #'0'
        jsr print_char
        jsr print_flush
        jmp next
done:   rts

window: .byte GRAPH_LEFT, GRAPH_TOP + GRAPH_ROWS, GRAPH_COLUMNS + 2, 1
.endproc
