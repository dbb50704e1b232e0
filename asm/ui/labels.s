; Letters, numbers and marks on the board's points. An overlay that needs them includes this in its own scope and code
; segment.
;
; A label goes on after draw_board, over whatever stone is there, and leaves with the next clear_marks. Medium points are
; drawn four at a time, so there the labels must follow every stone and mark.
;
; A small or a medium point has one cell of its own, which becomes a plate in the stone's colour: only hires is fine
; enough for two digits. A big stone is written on as its edition can: see medium/labels.s.

NARROW_LINES = 5

label_text:     .byte 0, 0              ; the second is 0 if there is one character
label_stone:    .byte 0                 ; what it stands on
label_failed:   .byte 0                 ; non-zero once a label has found no glyph
label_style:    .byte 1                 ; an empty point's plate has the notes' colour, or with 0 the keys'
narrow_lines:   .res NARROW_LINES
        .assert ::key_colour + 1 = ::style_colours + ::STYLE_NOTE, error, "label_style picks between them"

; Draw the board and its labels. Medium points shrink if the glyphs run out, as they do for stones.
; in:   A/X = a routine that puts on every mark and label
; out:  carry set if some label is missing all the same
; uses: A, X, Y
.proc draw_labelled
        stax put + 1
        jsr draw_board
again:  lda #0
        sta label_failed
        lda point_size
        pha
put:    jsr $FFFF                       ; patched above
        pla
        cmp point_size
        bne afresh                      ; a mark has shrunk them
        cmp #POINT_MEDIUM
        bne done
        lda label_failed
        beq done
afresh: jsr clear_marks
        jsr shrink_points
        jmp again
done:   lda label_failed
        cmp #1
        rts
.endproc

; Show a mark. A small multicolour point is three pixels wide, so there it gets a plate.
; in:   A = MARK_CIRCLE to MARK_SQUARE, X = column, Y = row
; uses: A
.proc label_mark
        pha
        lda point_size
        bne fine
        jsr points_are_coarse
        bcc fine
        pla
        sta label_text
        .assert ::MARK_SQUARE < ' ', error, "a mark is told from a character by its code"
        lda #0
        beq label_second                ; always
fine:   pla
        jmp set_mark
.endproc

; Show a number: its last two digits, as a book does.
; in:   A = the number, X = column, Y = row
; uses: A
.proc label_number
        cmp #10
        bcc digit
hundreds:
        sbc #100
        bcs hundreds
        adc #100
        pha
        lda #'0' - 1
        sta label_text
        pla
tens:   inc label_text
        sbc #10
        bcs tens
        adc #'0' + 10
        bne label_second                ; always
digit:  ora #'0'
.endproc                                ; falls through

; in:   A = a character of the font, X = column, Y = row
; uses: A
.proc label_letter
        sta label_text
        lda #0
.endproc                                ; falls through

; in:   A = the second character or 0, label_text = the first, X = column, Y = row
; uses: A
.proc label_second
        sta label_text + 1
.endproc                                ; falls through

; Show label_text. If there is no glyph left for it, the point stays as it was.
; in:   X = column, Y = row
; uses: A
.proc label_point
        stx column + 1
        sty row + 1
        jsr place_tile
        jsr find_row
        ldy column + 1
        lda (cell_pointer),y
        sta label_stone
        ora #4 * MARK_CIRCLE            ; any mark will do, to have it cleared
        sta (state_pointer),y
        lda #0
        sta pool_ran_out
        sta glyph_colour
        jsr fill_tile
        lda board_big
        beq plate
        lda label_stone
        beq empty
        jsr label_big_stone
        jmp drawn
empty:  jsr label_big_plate
        jmp drawn
plate:  jsr label_plate
drawn:  lda pool_ran_out
        beq column
        sta label_failed
        lda #0
        sta pool_ran_out
        ldy column + 1
        sta (state_pointer),y
        jsr paint_point
column: ldx #0                          ; patched above
row:    ldy #0                          ; likewise
        rts
.endproc

; Draw the label in the cell that a small or a medium point has to itself.
; in:   tile_x, tile_y, a blank tile, glyph_colour = 0
; uses: A, X, Y
.proc label_plate
        lda label_text + 1
        bne pair
        ldx #7
        lda label_text
        cmp #' '
        bcc mark
        jsr copy_glyph
        jmp shaped
mark:   asl
        asl
        asl
        tay
:       lda marks - 8 * ::MARK_CIRCLE + 7,y
        sta tile,x
        dey
        dex
        bpl :-
        bmi shaped                      ; always
pair:   jsr spell_narrow
        ldx #NARROW_LINES
:       lda narrow_lines - 1,x
        sta tile,x
        dex
        bne :-

shaped: ldx label_style
        lda key_colour,x
        ldx label_stone
        beq reverse
        dex
        txa
        eor #1
        cpx table_colour
        beq inked                       ; the table itself is the plate
        lda #$81                        ; round off the corners
        eor tile
        sta tile
        lda #$81
        eor tile + 7
        sta tile + 7
        txa
reverse:
        pha
        ldx #7
:       lda tile,x
        eor #$FF
        sta tile,x
        dex
        bpl :-
        pla
inked:  sta glyph_colour
        jsr centre_tile
        jsr find_tile
        tay
        ldx #7
        jmp put_tile_cell
marks:  plate_marks_bytes
.endproc

; Draw the label on an empty big point.
; in:   as label_plate
; uses: A, X, Y
.proc label_big_plate
        jsr spell_wide
        ldx #2 * TILE_LINES - 1
:       lda tile,x
        eor #$FF
        sta tile,x
        dex
        bpl :-
        ldx label_style
        lda key_colour,x
        sta glyph_colour
        ldax #put_tile_cell
.endproc                                ; falls through

; As for_each_cell, for the big point at tile_x, tile_y.
; in:   A/X = the routine
; uses: A, X, Y
.proc for_big_cells
        pha
        jsr find_tile
        lda #TILE_WIDE | TILE_TALL
        sta tile_spans
        pla
        jmp for_each_cell
.endproc

; Write label_text in the font across the middle of a big point.
; in:   a blank tile, glyph_colour = 0
; uses: A, X, Y
.proc spell_wide
        lda label_text
        ldx #11
        jsr copy_glyph
        lda label_text + 1
        bne pair
        ldx #11
line:   ldy #4
:       lsr tile,x
        ror tile + TILE_LINES,x
        dey
        bne :-
        dex
        bpl line
done:   rts
pair:   ldx #TILE_LINES + 11
        jsr copy_glyph
        lda label_text + 1
        eor #'0'
        cmp #10
        bcs done
        ldx #11                         ; a digit has a pixel to spare, and a stone is 15 wide
:       asl tile + TILE_LINES,x
        dex
        bpl :-
        rts
.endproc

; Write label_text in narrow capitals, seven pixels wide.
; out:  narrow_lines
; uses: A, X, Y
.proc spell_narrow
        lda label_text + 1
        pha
        bne :+
        lda label_text
:       jsr find
right:  lda shapes,y
        lsr
        lsr
        sta narrow_lines,x
        dey
        dex
        bpl right
        pla
        beq done
        lda label_text
        jsr find
left:   lda narrow_lines,x
        lsr
        lsr
        ora shapes,y
        sta narrow_lines,x
        dey
        dex
        bpl left
done:   rts

; A = a character; gives Y and X = its last line in `shapes` and in narrow_lines. The last name stands for any other.
find:   cmp #'a'
        bcc :+
        and #$5F
:       ldy #NARROW_LINES - 1
        ldx #0
next:   cmp names,x
        beq found
    .repeat 5                           ; NARROW_LINES
        iny
    .endrepeat
        inx
        cpx #shapes - names - 1
        bne next
found:  ldx #NARROW_LINES - 1
        rts
names:  narrow_names_bytes
shapes: narrow_shapes_bytes
.endproc

.include "medium/labels.s"
