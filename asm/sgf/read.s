; The streaming SGF reader. It follows the same rules as the desktop's, in src/microgo64/sgf.
;
; The main line of a game is all that stands before its first closing parenthesis. That alone decides whether the file
; is refused. The variations are then added to the tree as far as they can be read and have room.

SGF_MAX_PREAMBLE = 4096                 ; bytes of other text before the game

; Why a file is refused. Those up to SGF_OFF_BOARD speak of move sgf_number.
SGF_CUT_OFF     = 0
SGF_UNCLOSED    = 1
SGF_JUNK        = 2
SGF_TWO_POINTS  = 3
SGF_OFF_BOARD   = 4
SGF_STONE_OFF   = 5
SGF_NOT_SGF     = 6
SGF_NOT_GO      = 7
SGF_BAD_SIZE    = 8
SGF_RECTANGLE   = 9
SGF_SIZE_RANGE  = 10
SGF_TOO_LONG    = 11
SGF_NO_HANDICAP = 12

; Warnings: offsets into sgf_warnings
SGF_LEFT_OPEN       = 0
SGF_DAMAGED         = 1
SGF_KOMI_CHANGED    = 2
SGF_KOMI_BAD        = 3
SGF_KOMI_LARGE      = 4
SGF_HANDICAP_PLACED = 5
SGF_HANDICAP_BAD    = 6
SGF_RULES_UNKNOWN   = 7
SGF_CORNER_PASS     = 8
SGF_MENDED          = 9
SGF_REPEATED        = 10
SGF_EMPTY           = 11
SGF_NARROWED        = 12
SGF_TOO_LARGE       = 13
SGF_LETTERS         = 14
SGF_SKIPPED         = 15
SGF_RULES_INEXACT   = 16
SGF_SMOTHERED       = 17
SGF_WARNING_COUNT   = 18

; Raise a warning. Keeps A, X and Y, and leaves Z clear.
.macro warn which
        sec
        ror sgf_warnings + which
.endmacro

.segment "FILES_BSS"
sgf_warnings:   .res SGF_WARNING_COUNT  ; non-zero if raised
sgf_more:       .res 1                  ; non-zero if another game follows
sgf_crowded:    .res 1                  ; non-zero if the tree in use left no room: forget it, and read the file again
sgf_outcome_end:
sgf_foreign:    .res 1                  ; non-zero if, by what it holds, another program wrote it
sgf_wanted:     .res 2                  ; which game of the file to read, from 0

.scope sgf_reader

; Properties, in the order of `names`
BLACK_MOVE      = 0
WHITE_MOVE      = 1
ADD_EMPTY       = 2                     ; plus a colour: AB, AW
BLACK_AREA      = 5
WHITE_AREA      = 6
PLAYER          = 7
RESUMED         = 8
FIRST_INFO      = 9                     ; from here to RESULT each has a slot in `info`
SIZE            = 9
GAME            = 10
KOMI            = 11
HANDICAP        = 12
FIRST_TEXT      = 13                    ; from here on free text, where a forgotten escape is forgivable
RULES           = 13
APPLICATION     = 14
FIRST_SHOWN     = 15
BLACK_NAME      = 15
RESULT          = 17
COMMENT         = 18
FIRST_UNREAD    = 19
CHARSET         = 20
OTHER           = 21
NONE            = $FF

.segment "FILES_ZP"
property:       .res 1

INFO_SIZE = (RESULT - FIRST_INFO + 1) * ::SGF_TEXT_SIZE
info = sgf_moves + 2 * ::GO_MAX_MOVES
.assert 2 * ::GO_MAX_MOVES + INFO_SIZE <= ::SGF_ROOM, error, "the facts must fit behind the moves"

.segment "FILES_BSS"
state:
node_move:      .res 1                  ; the column of this node's move plus 2: 1 for a pass, 0 if it has none
node_resumes:   .res 1
node_sets_up:   .res 1
node_open:      .res 1
property_open:  .res 1                  ; bit 7
value_lost:     .res 1                  ; bit 7: it has not fitted
frozen:         .res 1                  ; bit 7: nothing more goes into the tree
in_variations:  .res 1                  ; bit 7
strange:        .res 1                  ; non-zero if it has what a game that was only played here has not
marks_age:      .res 1                  ; 0 none, 1 in this node, 2 in an earlier one
reach:          .res 1                  ; the smallest board that holds every set-up stone and mark
set_up:         .res 1                  ; every colour that was set up, ORed
used_vertex:    .res 1
from_fox:       .res 1
from_here:      .res 1                  ; non-zero if AP names this program
past_root:      .res 1                  ; bit 7
wide:           .res 1                  ; bit 7: zero bytes were dropped, as from UTF-16
state_end:
stack:          .res 1
to_pass:        .res 2
move:           .res 2

.include "scan.s"
.include "text.s"
.include "values.s"
.include "build.s"

.segment "FILES_CODE"

; Read game sgf_wanted of the open file: its main line into sgf_game, and its tree for sgf_plant.
; out:  carry set if the file is refused, with A = why; otherwise see sgf_warnings, sgf_more and sgf_crowded
; uses: A, X, Y
.proc read
        tsx
        stx stack
        jsr start
        ldax sgf_wanted
        stax to_pass
game:   jsr find_start
        lda to_pass
        bne :+
        dec to_pass+1
        bmi found
:       dec to_pass
        jsr pass_game
        jmp game
found:  jsr begin_tree
        jmp node

branch: jsr end_node
        jsr test_room
        bcs :+
        lda #ONLY_CHILD
        jsr open_branch
        jmp first_node
:       warn ::SGF_TOO_LARGE
        bit in_variations
        jmi close_all
first_node:
        jsr get_sign
        cmp #';'
        beq node
        dec at
        jmp node
following:
        jsr end_node
        bit in_variations
        bpl node
        jsr test_room
        bcc node
        warn ::SGF_TOO_LARGE
        jmp close_all
node:   jsr open_node
        inc node_open
next:   jsr get_sign
        cmp #';'
        beq following
        cmp #'('
        beq branch
        cmp #')'
        beq closed
        cmp #0
        beq left_open
        jsr test_letter
        bcs bracket
        jsr read_name
        jsr look_up
        jsr get_sign
        tax
        beq refuse                      ; SGF_CUT_OFF
bracket:
        cmp #'['
        bne junk
        bit property
        bmi junk
        jsr read_value
        jsr take_value
        ldax out
        stax value_at
        jmp next

junk:   lda #::SGF_JUNK
        bne refuse
left_open:
        bit in_variations
        bmi refuse
        warn ::SGF_LEFT_OPEN
closed: jsr end_node
        bit in_variations
        bmi :+
        jsr finish
        dec in_variations
:       jmp after_branch
.endproc

; Leave the reader from any depth.
; in:   A = why
.proc refuse
        bit in_variations
        jmi salvage
        ldx sgf_length
        stx sgf_number
        ldx sgf_length+1
        stx sgf_number+1
.endproc                                ; falls through

; Leave the reader from any depth, about move sgf_number.
; in:   A = why
.proc refuse_move
        ldx stack
        txs
        sec
        rts
.endproc

; Make ready for a file, and give sgf_game the values of one that says nothing.
; uses: A, X, Y
.proc start
        lda #0
        sta at
        sta filled
        sta ended
next_game:
        jsr sgf_clear
        ldx #19
        stx sgf_size
        ldx #::GO_JAPANESE
        stx sgf_rules
        lda #0
        ldx #state_end - state
:       sta state-1,x
        dex
        bne :-
        ldx #INFO_SIZE
:       sta info-1,x
        dex
        bne :-
        ldx #sgf_outcome_end - sgf_warnings
:       sta sgf_warnings-1,x
        dex
        bne :-
        rts
.endproc

; Find the property whose short name is in `initials`.
; out:  property
; uses: A, X
.proc look_up
        ldx #0
next:   lda first_letters,x
        cmp initials
        bne :+
        lda second_letters,x
        cmp initials+1
        beq found
:       inx
        cpx #OTHER
        bcc next
found:  stx property
        rts

first_letters:
        .byte "B", "W", "AAATTPRSGKHRAPPR", "C", "FC"
second_letters:
        .byte 0,   0,   "EBWBWLSZMMAUPBWE", 0,   "FA"
.endproc

.include "nodes.s"
.include "finish.s"
.include "variations.s"
.include "games.s"

.endscope

sgf_read      = sgf_reader::read
sgf_plant     = sgf_reader::plant
sgf_start     = sgf_reader::start
sgf_next_game = sgf_reader::next_game
sgf_title     = sgf_reader::title

.include "rule_names.s"
