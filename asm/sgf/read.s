; The streaming SGF reader. It follows the same rules as the desktop's, in src/microgo64/sgf.
;
; The main line of the first game is all that stands before the first closing parenthesis. So the reader needs no
; stack however deep the nesting, and never reads the variations, however long they are.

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
SGF_REARRANGED      = 1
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
SGF_BRANCHES        = 12
SGF_COMMENTS_CUT    = 13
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
sgf_lossy:      .res 1                  ; non-zero if the file holds something that the writer would not write
sgf_foreign:    .res 1                  ; non-zero if, by that or by its details, another program wrote it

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
comment:        .res 2                  ; the next free byte among the comments
header:         .res 2                  ; of the last comment; high byte 0 if there is none

.segment "FILES_BSS"
state:
info:           .res (RESULT - FIRST_INFO + 1) * ::SGF_TEXT_SIZE
node_move:      .res 1                  ; the column of this node's move plus 2: 1 for a pass, 0 if it has none
node_resumes:   .res 1
comment_start:  .res 2                  ; where this node's comment begins; high byte 0 if it has none
marks_age:      .res 1                  ; 0 none, 1 in this node, 2 in an earlier one
reach:          .res 1                  ; the smallest board that holds every set-up stone and mark
set_up:         .res 1                  ; every colour that was set up, ORed
used_vertex:    .res 1
from_fox:       .res 1
from_here:      .res 1                  ; non-zero if AP names this program
past_root:      .res 1                  ; bit 7
wide:           .res 1                  ; bit 7: zero bytes were dropped, as from UTF-16
detail_lengths: .res 2
state_end:
stack:          .res 1
move:           .res 2

.include "scan.s"
.include "text.s"
.include "values.s"
.include "comments.s"
.include "keep_details.s"

.segment "FILES_CODE"

; Read the open file's main line into sgf_game, and its comments into `comments`.
; out:  carry set if the file is refused, with A = why; otherwise see sgf_warnings and sgf_lossy
; uses: A, X, Y
.proc read
        tsx
        stx stack
        jsr start
        jsr find_start
        jmp root
node:   jsr end_node
root:   lda #NONE
        sta property
next:   jsr get_sign
        cmp #';'
        beq node
        cmp #'('
        beq node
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
        jmp next

junk:   lda #::SGF_JUNK
        bne refuse
left_open:
        warn ::SGF_LEFT_OPEN
closed: ldy #0                          ; is there more than closing parentheses and a signature?
:       jsr get_sign
        cmp #'('
        beq branches
        cmp #';'
        beq branches
        cmp #']'
        beq branches
        cmp #')'
        beq :-
        tax
        beq :+
        dey
        bne :-
branches:
        warn ::SGF_BRANCHES
:       jmp finish
.endproc

; Leave the reader from any depth.
; in:   A = why
.proc refuse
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

; Reset the reader, and give sgf_game the values of a file that says nothing.
; uses: A, X, Y
.proc start
        jsr sgf_clear
        ldx #19
        stx sgf_size
        ldx #::GO_JAPANESE
        stx sgf_rules
        lda #0
        sta at
        sta filled
        sta ended
        ldx #state_end - state
:       sta state-1,x
        dex
        bne :-
        ldx #::SGF_WARNING_COUNT        ; and sgf_lossy
:       sta sgf_warnings,x
        dex
        bpl :-
        jmp start_comments
.endproc

; Raise sgf_lossy. Keeps A, X and Y.
.proc note_loss
        sec
        ror sgf_lossy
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

.endscope

sgf_read          = sgf_reader::read
sgf_adopt_details = sgf_reader::adopt_details

.include "rule_names.s"
