; The engine's constants and variables.
;
; One place on the board has two numbers:
;   point   row * lines + column: positions and results
;   cell    FIRST_CELL + row * STRIDE + column: the board, which has EDGE all round
; The stride is the same on every size, so that a neighbour is a constant step away. No cell of the board is 0.

; The colours, the strengths, and the limits of the reading and the nets
.include "generated/constants/engine.inc"

PASS  = ::ENGINE_PASS
MAX_POINTS = ::ENGINE_MAX_SIZE * ::ENGINE_MAX_SIZE
STRIDE     = ::ENGINE_MAX_SIZE + 1
FIRST_CELL = STRIDE + 1
MAX_CELLS  = (::ENGINE_MAX_SIZE + 2) * STRIDE + 1

PLIES        = WIDE_DEPTH + 3
PAGE         = 256

.segment "ZEROPAGE"
stamp:          .res 1          ; what `marks` holds for cells seen by this trace
colour:         .res 1          ; of the chain being traced
limit:          .res 1
traced:         .res 1
size:           .res 1
liberty_count:  .res 1
turn:           .res 1
ko:             .res 1          ; the cell barred to `turn`, or 0
played:         .res 1          ; the cell of the move being played
mover:          .res 1
taken:          .res 1
ply:            .res 1          ; moves that can be undone
prisoner_count: .res 1
target:         .res 1          ; a stone of the chain that is being read
at:             .res 1          ; the cell or point of the outer loop
each:           .res 1          ; the index of an inner loop
work:           .res 2          ; never kept over a call
data:           .res 2          ; the next byte of the net or the book
routine:        .res 2          ; what for_cells or for_regions calls
thorough:       .res 1          ; bit 7: the net wants thorough features

.segment "ENGINE_BSS"

; What lasts for one job. A move depends only on the bytes from `position` to the last of `stones`, which read_game
; fills in this order.
position:
lines:          .res 1          ; the board's size
to_move:        .res 1
ko_point:       .res 1
last_point:     .res 1
earlier_point:  .res 1
move_number:    .res 1          ; at most 255
strength:       .res 1
seed:           .res 2
cleanup:        .res 1
stones:         .res MAX_POINTS

points:         .res 1          ; lines * lines
cells_used:     .res 1          ; to the end of the border
options:        .res MAX_POINTS ; OPTION_ bits

; What no caller reads, and each job sets afresh: between jobs its room may be an overlay's.
.segment "ENGINE_JOB"
sums_low:       .res 2 * MAX_POINTS     ; over the views so far: move logits, then from MAX_POINTS on owner logits
sums_high:      .res 2 * MAX_POINTS

; What `features` tells the net, by cell. Each array has a page, so that indexing it costs no extra cycle.
.struct Description
codes           .res 11 * ::engine::PAGE  ; see codes.s
leaders         .res ::engine::PAGE       ; the first stone of a later stone's chain, else 0
zone_leaders    .res ::engine::PAGE       ; the same for zones
next_cell       .res ::engine::PAGE       ; the next of the board, and 0 after the last
.endstruct

; The board and the reader's arrays, which are needed only while the net's planes are not. The busiest have a page each.
.struct Reading
cells           .res ::engine::PAGE
marks           .res ::engine::PAGE
chain           .res ::engine::PAGE
liberties       .res ::engine::PAGE
flooded         .res ::engine::PAGE
tries           .res ::engine::PAGE
undo_cell       .res ::engine::PLIES
undo_ko         .res ::engine::PLIES
undo_turn       .res ::engine::PLIES
undo_prisoners  .res ::engine::PLIES
tries_left      .res ::engine::PLIES
slacks          .res ::engine::PLIES
prisoners       .res ::engine::MAX_POINTS + ::engine::PLIES
region          .res ::engine::MAX_POINTS + 1
view_points     .res ::engine::MAX_POINTS
cell_of_point   .res ::engine::MAX_POINTS
point_of_cell   .res ::engine::MAX_CELLS
first_stone     .res ::engine::MAX_CELLS
eyes            .res ::engine::MAX_CELLS
black_tactics   .res ::engine::MAX_CELLS
white_tactics   .res ::engine::MAX_CELLS
freedom         .res ::engine::MAX_CELLS
tints           .res ::engine::MAX_CELLS
before          .res ::engine::MAX_CELLS
zone_of         .res ::engine::MAX_CELLS
.endstruct

.segment "ENGINE_SCRATCH"

; The net's planes take the place of both (the medium's net.s).
planes:
description:    .res .sizeof(Description)
reading:        .res 32 * PAGE - .sizeof(Description)
scratch_end:
        .assert <planes = 0, error, "the planes must be page-aligned"
        .assert reading + .sizeof(Reading) <= scratch_end, error, "the board outgrows the scratch room"

codes          = description + Description::codes
leaders        = description + Description::leaders
zone_leaders   = description + Description::zone_leaders
next_cell      = description + Description::next_cell

; Once the net has run, results take the codes' place, by point. They last until `features` runs again.
move_low       = codes + 4 * PAGE                       ; run_net's, in the view that it was shown
move_high      = codes + 5 * PAGE
owner_low      = codes + 6 * PAGE
owner_high     = codes + 7 * PAGE
score_low      = codes + 8 * PAGE                       ; the mean move logit
score_high     = codes + 9 * PAGE
owner          = codes + 10 * PAGE                      ; from -32 (theirs) to 32 (mine)

cells          = reading + Reading::cells + FIRST_CELL  ; so that a step back does not cross a page, and cost a cycle
marks          = reading + Reading::marks + FIRST_CELL
chain          = reading + Reading::chain
liberties      = reading + Reading::liberties
flooded        = reading + Reading::flooded + FIRST_CELL
tries          = reading + Reading::tries               ; the reader's candidate moves, five for each ply
undo_cell      = reading + Reading::undo_cell
undo_ko        = reading + Reading::undo_ko
undo_turn      = reading + Reading::undo_turn
undo_prisoners = reading + Reading::undo_prisoners
tries_left     = reading + Reading::tries_left
slacks         = reading + Reading::slacks              ; the chaser's, by ply
prisoners      = reading + Reading::prisoners           ; cells emptied by the moves that can be undone
region         = reading + Reading::region
view_points    = reading + Reading::view_points         ; the point of the position that is seen at each point
cell_of_point  = reading + Reading::cell_of_point
point_of_cell  = reading + Reading::point_of_cell
first_stone    = reading + Reading::first_stone         ; of each stone's chain
eyes           = reading + Reading::eyes                ; by the first cell of a chain or zone
black_tactics  = reading + Reading::black_tactics
white_tactics  = reading + Reading::white_tactics
freedom        = reading + Reading::freedom             ; the liberties of each stone's chain, else $FF
tints          = reading + Reading::tints
before         = reading + Reading::before
zone_of        = reading + Reading::zone_of             ; the first cell of each cell's zone, else 0

; These are done with before the arrays that they lie in are begun.
witness        = zone_of                                ; see board.s
second_witness = before
traits         = tints                                  ; see features.s
eye_counted    = zone_leaders
