; The stem of an expert net. A cell's codes choose rows of numbers in the stem's banks; this points at those rows, and
; each bank's routine adds them up for its slice of the channels. build/experts/stem.py has the layout.

near_rows = TEMPORARIES         ; a pointer for each neighbour,
own_rows  = near_rows + 2 * 8   ; and one for each pair of the cell's own groups

.segment "ENGINE_SCRATCH"
stem_row:       .res 1
stem_column:    .res 1

.segment "ENGINE_CODE"

row_lows:
.repeat PAGE, row
        .byte <(row * SLICE)
.endrepeat
row_highs:
.repeat PAGE, row
        .byte >(row * SLICE)
.endrepeat

; The carry is clear, and stays so.
.macro point_at_row table, first, second
        ldy first,x
        lda row_of_code,y
  .ifnblank second
        ldy second,x
        adc row_of_code,y
  .endif
        tay
        lda row_lows,y
        sta own_rows + 2 * table
        lda row_highs,y
        adc #.ident(.sprintf("OWN_PAGE_%d", table))
        sta own_rows + 2 * table + 1
.endmacro

; Start the stream's planes, and sort the cells by their routes.
; in:   data = the stem's banks and routine; the description
; uses: everything
.proc run_stem
        jsr next_byte
        sta first_slice+1
        jsr next_byte
        sta end_of_slices+1
        jsr next_byte
        sta call_slice+1
        jsr next_byte
        sta call_slice+2
        jsr begin_routes
        lda #0
        sta stem_row
        lda #FIRST_CELL
row:    sta at
        jsr yield
.repeat 8, direction
        lda #direction * SLICE
        sta near_rows + 2 * direction
.endrepeat
        ldy stem_row
        inc stem_row
        lda edge_keys,y
        sta row_key
        ldx at
        ldy #0
cell:   sty stem_column
        jsr route_cell
        jsr start_cell
        inx
        ldy stem_column
        iny
        cpy lines
        bne cell
        lda next_cell-1,x
        bne row
        rts
.endproc

; in:   X = a cell; the low bytes of near_rows
; out:  as run_slices
; uses: A, Y, temporaries
.proc start_cell
.repeat 9, place
  .if place <> 4
        lda a:near_pages + (place / 3 - 1) * STRIDE + place .mod 3 - 1,x
        sta near_rows + 2 * (place - (place > 4)) + 1
  .endif
.endrepeat
        clc
        point_at_row 0, state_codes, second_codes
        point_at_row 1, my_tactics, their_tactics
        point_at_row 2, region_codes, place_codes
        bit thorough
        bpl :+
        point_at_row 3, my_fights, their_fights
        point_at_row 4, eye_codes, inner_codes
        point_at_row 5, room_codes
:       jmp run_slices
.endproc

.segment "ENGINE_RAM"

; in:   X = a cell; near_rows and own_rows
; out:  X = the same cell, which the banks' routines keep
; uses: A, Y
.proc run_slices
first:  lda #0                  ; patched by run_stem, like the other two
        clc
slice:  jsr rom_select
call:   jsr $FFFF
        lda cartridge_bank
        adc #1                  ; the carry is clear
end:    cmp #0
        bcc slice
        lda #ENGINE_BANK
        jmp rom_select
.endproc
first_slice   = run_slices::first
call_slice    = run_slices::call
end_of_slices = run_slices::end
