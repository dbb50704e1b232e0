; Sorting the cells by expert, once for each of the four routes. The reference's routes.py says what they mean, and the
; tables come from there. The cells of one expert are a list, linked by cell and ended by 0.

.enum
BY_TACTICS
BY_NEIGHBOURS
BY_ZONE
BY_GEOMETRY
ROUTES
.endenum

; The tables' indices are sums. The last term is what stands on the cell, from 0 to 2, so the others count in threes.
DIAGONAL_STONE = 3 * 25         ; after five times my stones beside the cell, plus theirs
LOST_STONE     = 3
LINE_KEY       = 3 * 4          ; after the side: top, bottom, left, right
BOTTOM_KEY     = 3
COLUMN_KEY     = 3 * 2

; By cell: NEAR_PAGE + its first code, or + OFF_BOARD, which is its page in the stem's banks. The board is done with.
near_pages = cells

.segment "ENGINE_SCRATCH"
first_cells:    .res ROUTES * EXPERTS
        .assert >first_cells = >(* - 1), error, "run_layer patches only the low byte of first_cells"
links:          .res ROUTES * MAX_CELLS
edge_keys:      .res ::ENGINE_MAX_SIZE  ; by row: its line and side. A column's is COLUMN_KEY more
row_key:        .res 1

.segment "ENGINE_CODE"

.include "generated/routes.inc"

route_starts:
.repeat ROUTES, route
        .byte <(first_cells + route * EXPERTS)
.endrepeat
link_lows:
.repeat ROUTES, route
        .byte <(links + route * MAX_CELLS)
.endrepeat
link_highs:
.repeat ROUTES, route
        .byte >(links + route * MAX_CELLS)
.endrepeat

; Empty the lists, and fill in near_pages and edge_keys.
; uses: A, X
.proc begin_routes
        ldx #ROUTES * EXPERTS - 1
        lda #0
:       sta first_cells,x
        dex
        bpl :-
        ldx cells_used
        lda #NEAR_PAGE + OFF_BOARD
:       sta near_pages-1,x
        dex
        bne :-
        ldx #FIRST_CELL
:       lda state_codes,x
        ora #NEAR_PAGE
        sta near_pages,x
        lda next_cell,x
        tax
        bne :-

        ldx lines
        lda #BOTTOM_KEY
        sta edge_keys-1,x
        lda #LINE_KEY + BOTTOM_KEY
        sta edge_keys-2,x
        lda #2 * LINE_KEY
:       sta edge_keys-3,x
        dex
        cpx #5
        bcs :-
        lda #LINE_KEY
        sta edge_keys+1
        lda #0
        sta edge_keys
        rts
.endproc

; Put the cell in X on the list of the expert that a table has at A.
.macro enlist route, table
        tay
        lda table,y
        tay
        lda first_cells + route * EXPERTS,y
        sta links + route * MAX_CELLS,x
        txa
        sta first_cells + route * EXPERTS,y
.endmacro

.macro weigh_neighbour operation, step
        ldy a:near_pages+step,x
        operation a:stone_weights-NEAR_PAGE,y
.endmacro

; Put a cell on one list of each route. Without zones there is no route by zone.
; in:   X = the cell, Y = its column; row_key
; uses: A, Y, work
.proc route_cell
what = work
        lda edge_keys,y
        clc
        adc #COLUMN_KEY
        cmp row_key
        bcc :+
        lda row_key
        clc
:       ldy state_codes,x       ; the carry stays clear from here on
        pha
        lda what_of_code,y
        sta what
        pla
        adc what
        enlist BY_GEOMETRY, geometry_experts

        ldy state_codes,x
        lda row_of_code,y
        ldy second_codes,x
        adc row_of_code,y
        enlist BY_TACTICS, tactics_experts

        weigh_neighbour lda, -STRIDE - 1
        weigh_neighbour ora, -STRIDE + 1
        weigh_neighbour ora, STRIDE - 1
        weigh_neighbour ora, STRIDE + 1
        beq :+
        lda #DIAGONAL_STONE
:       weigh_neighbour adc, -STRIDE
        weigh_neighbour adc, -1
        weigh_neighbour adc, 1
        weigh_neighbour adc, STRIDE
        adc what
        enlist BY_NEIGHBOURS, neighbours_experts

        bit thorough
        bpl done
        lda #0
        ldy my_fights,x
        cpy #DANGER + 1
        beq lost
        cpy #DANGER + 3
        bne :+
lost:   lda #LOST_STONE
:       clc
        ldy eye_codes,x
        adc row_of_code,y
        adc what
        enlist BY_ZONE, zone_experts
done:   rts
.endproc
