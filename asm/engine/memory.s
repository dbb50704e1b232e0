; The engine's constants and variables.
;
; One place on the board has three numbers:
;   point   row * 9 + column: positions and results
;   cell    11 + row * 10 + column: the board, which has a border all round
;   spot    cell - 11: the net's planes, whose borders are each other's

EMPTY = 0
BLACK = 1
WHITE = 2
EDGE  = 3
PASS  = 81
POINTS = 81
CELLS = 111
FIRST_CELL = 11
LAST_CELL  = 99
SPOTS = 89

.enum
GENTLE
QUICK
NORMAL
DEEP
.endenum

TOP          = 10               ; the largest activation
PLANE        = 100              ; nine rows of ten, and a row of zeros
MAX_CHANNELS = 28
MAX_TERMS    = 50
HIDDEN_PAGES = MAX_CHANNELS / 2 ; from the stream's planes to the hidden ones
MAX_DEPTH    = 32               ; moves of a ladder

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
plane:          .res 2
tap:            .res 1
packed:         .res 1
stop:           .res 1
fraction:       .res 1
rise:           .res 1
subtracted:     .res 1
thorough:       .res 1          ; bit 7: the net wants thorough features

.segment "ENGINE_SCRATCH"

; A page holds two planes, after the zeros that border the first, so indexing a plane never crosses a page and costs no
; extra cycle. The same goes for the tables after them.
planes:         .res 2 * HIDDEN_PAGES * 256
stream          = planes + FIRST_CELL
hidden          = stream + HIDDEN_PAGES * 256
        .assert <planes = 0, error, "the planes must be page-aligned"
tap_low:        .res 256        ; for each weight of a channel, the address that it reads at spot 0
tap_high:       .res 256
ramp:           .res 384        ; from a halved sum to an activation
RAMP_ZERO = 192
stem_numbers    = ramp
head_products   = ramp
leaders:        .res SPOTS      ; the first stone of a later stone's chain, else negative

move_low   = hidden             ; the net's results
move_high  = hidden + PLANE
owner_low  = move_low + 256
owner_high = move_high + 256

.segment "ENGINE_BSS"
view_points:    .res POINTS     ; the point of the position that is seen at each point

; What lasts for one job. A move depends only on the bytes from `position` to `cleanup`, which read_game fills in this order.
position:
stones:         .res POINTS
to_move:        .res 1
ko_point:       .res 1
last_point:     .res 1
earlier_point:  .res 1
move_number:    .res 1          ; at most 255
strength:       .res 1
seed:           .res 2
cleanup:        .res 1

sums_low:       .res 2 * POINTS ; over the views so far: move logits, then owner logits
sums_high:      .res 2 * POINTS
score_low:      .res POINTS     ; the mean move logit
score_high:     .res POINTS
owner:          .res POINTS     ; from -32 (theirs) to 32 (mine)
options:        .res POINTS     ; OPTION_ bits

; The board is needed only while the planes are not, and lies in the stream's.
.struct Reading
cells           .res 111
marks           .res 111
chain           .res 81
liberties       .res 81
prisoners       .res 81 + 40
undo_cell       .res 40
undo_ko         .res 40
undo_turn       .res 40
undo_prisoners  .res 40
tries           .res 5 * 40
tries_left      .res 40
slacks          .res 40
region          .res 81
flooded         .res 111
first_stone     .res 111
eyes            .res 111
eye_counted     .res 111
tactics         .res 2 * 111
freedom         .res 111
tints           .res 111
before          .res 111
zone_of         .res 111
.endstruct
        .assert .sizeof(Reading) <= HIDDEN_PAGES * 256, error, "the board overlaps the codes"
reading = planes
cells          = reading + Reading::cells
marks          = reading + Reading::marks
chain          = reading + Reading::chain
liberties      = reading + Reading::liberties
prisoners      = reading + Reading::prisoners           ; cells emptied by the moves that can be undone
undo_cell      = reading + Reading::undo_cell
undo_ko        = reading + Reading::undo_ko
undo_turn      = reading + Reading::undo_turn
undo_prisoners = reading + Reading::undo_prisoners
tries          = reading + Reading::tries               ; the reader's candidate moves, five for each ply
tries_left     = reading + Reading::tries_left
slacks         = reading + Reading::slacks              ; the chaser's, by ply
region         = reading + Reading::region
flooded        = reading + Reading::flooded
first_stone    = reading + Reading::first_stone         ; of each stone's chain
eyes           = reading + Reading::eyes                ; by the first cell of a chain or zone
eye_counted    = reading + Reading::eye_counted
tactics        = reading + Reading::tactics             ; Black's, then White's
freedom        = reading + Reading::freedom             ; the liberties of each stone's chain, else $FF
tints          = reading + Reading::tints
before         = reading + Reading::before
zone_of        = reading + Reading::zone_of             ; the first cell of each cell's zone, else 0

.segment "ENGINE_CODE"

cell_of_point:
.repeat POINTS, point
        .byte FIRST_CELL + point / 9 * 10 + point .mod 9
.endrepeat
        .byte 0                 ; PASS
