; The game of Go: rules, record and counting, with no screen and no keys.
;
; A point is X = column, Y = row, from the top left. A routine that can refuse
; returns carry set and the reason in A, and has then changed nothing.
; Registers are kept only where a header says so. src/microgo64/reference is the
; specification, and docs/maintainers/rules-in-the-source.md has the design.

; The colours, the limits, the rule sets and their flags, the refusals and the values of go_status
.include "generated/constants/go.inc"

GO_EDGE = 3                     ; eor with this gives the other colour
GO_PASS = $ff                   ; as a column

; The owner map
GO_OWNER   = $03                ; whose territory an empty point or dead stone is
GO_CHOSEN  = $04                ; here the player marked the region neutral
GO_FILL    = $08                ; an open ko: must be filled, so no territory
GO_GAP     = $10                ; a border is open here
GO_SEKI    = $20
GO_NEUTRAL = $40
GO_DEAD    = $80

.segment "GO_BSS"

; All that outlives a call lies between go_state and go_state_end, so a game can be copied aside.
go_state:
go_size:         .res 1
go_rules:        .res 1
go_komi:         .res 2         ; signed, in half points
go_turn:         .res 1
go_cleared:                     ; a new game zeroes from here
go_handicap:     .res 1
go_resigned:     .res 1         ; a colour, or 0
go_number:       .res 2         ; moves on the board
go_length:       .res 2         ; moves in the record
go_prisoners:    .res 4         ; taken by Black, taken by White
go_resumed:      .res 1
go_emptied:      .res 32        ; see repetition.s
go_cleared_end:
go_captured:     .res 2
go_chain_size:   .res 2
go_ko_x:         .res 1
go_ko_y:         .res 1
go_last_x:       .res 1
go_last_y:       .res 1
go_last_colour:  .res 1
go_prior_x:      .res 1
go_prior_y:      .res 1
go_prior_colour: .res 1
go_passes:       .res 1
go_status:       .res 1
go_counted:      .res 1         ; the owner map holds a count of this position

.include "rule_sets.s"
.include "board.s"
.include "rules.s"
.include "record_entries.s"
.include "record.s"
.include "record_edits.s"
.include "ending.s"
.include "repetition.s"
.include "start.s"
.include "survey.s"
.include "scoring.s"
.include "dead_stones.s"

.segment "GO_BSS"

go_state_end:

; Values of go_cell; a point is listed once at most. Reading a file overwrites it.
go_list     = shared_buffer
go_list_end = shared_buffer_end
.assert go_list_end - go_list >= 2 * GO_MAX_SIZE * GO_MAX_SIZE, error, "every point must fit"
