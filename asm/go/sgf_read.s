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
SGF_WARNING_COUNT   = 16

; Raise a warning. Keeps A, X and Y, and leaves Z clear.
.macro warn which
        sec
        ror sgf_warnings + which
.endmacro

.segment "FILES_BSS"
sgf_warnings:   .res SGF_WARNING_COUNT  ; non-zero if raised
sgf_lossy:      .res 1                  ; non-zero if the file holds something that the writer would not write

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
state_end:
stack:          .res 1
move:           .res 2

.include "sgf_scan.s"
.include "sgf_values.s"
.include "sgf_comments.s"

.segment "FILES_CODE"

; Read the open file's main line into sgf_game, and its comments into `comments`.
; out:  carry set if the file is refused, with A = why; otherwise see sgf_warnings and sgf_lossy
; uses: A, X, Y
.proc read
        tsx
        stx stack
        jsr start
        jsr find_start
node:   jsr end_node
        lda #NONE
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
; in:   A = why; refuse_move takes the move from sgf_number
.proc refuse
        ldx sgf_length
        stx sgf_number
        ldx sgf_length+1
        stx sgf_number+1
.endproc                                ; falls through

.proc refuse_move
        ldx stack
        txs
        sec
        rts
.endproc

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
        jsr note_loss
found:  stx property
        rts

first_letters:
        .byte "B", "W", "AAATTPRSGKHRAPPR", "C", "FC"
second_letters:
        .byte 0,   0,   "EBWBWLSZMMAUPBWE", 0,   "FA"
.endproc

; Act on the value just read.
.proc take_value
        ldx property
        cpx #ADD_EMPTY
        jcc take_move
        cpx #PLAYER
        jcc take_points
        beq player
        cpx #RESUMED
        beq resumed
        cpx #COMMENT
        bcc take_info
done:   rts

player: lda sgf_length
        ora sgf_length+1
        bne done
        ldx #::GO_WHITE
        lda value
        cmp #'w'
        beq :+
        cmp #'2'
        beq :+
        dex
:       stx sgf_first
        rts

resumed:
        stx node_resumes
        rts
.endproc

; Keep a fact about the game. These may stand in any node and in any order; of a repeated one the first counts.
; in:   X = property
.proc take_info
        ldy value_length
        beq done
        lda value-1,y
        cmp #' '
        bne :+
        lda #0
        sta value-1,y
:       cpx #APPLICATION
        beq application
        lda value_cut
        beq :+
        jsr note_loss
:       jsr slot_of
        ldy #$FF
        lda info,x
        dex
        cmp #0
        bne compare
copy:   inx
        iny
        lda value,y
        sta info,x
        bne copy
        lda property                    ; these two can end a long read at once
        cmp #SIZE
        jeq take_size
        cmp #GAME
        jeq take_game
done:   rts

compare:
        inx
        iny
        lda value,y
        cmp info,x
        bne differs
        cmp #0
        bne compare
        rts
differs:
        warn ::SGF_REPEATED
        lda property
        cmp #SIZE
        bne done
        lda #::SGF_BAD_SIZE
        jmp refuse

application:
        ldy #2
:       lda value,y
        cmp fox,y
        bne done
        dey
        bpl :-
        sty from_fox
        rts
fox:    .byte "fox"
.endproc

; in:   X = a property from FIRST_INFO to RESULT
; out:  X = its place in `info`
; uses: A
.proc slot_of
        lda #<-::SGF_TEXT_SIZE
:       clc
        adc #::SGF_TEXT_SIZE
        dex
        cpx #FIRST_INFO
        bcs :-
        tax
        rts
.endproc

; Put a kept fact back into `value`.
; in:   X = property
; out:  Z set if the file did not give it
.proc recall
        jsr slot_of
        ldy #0
:       lda info,x
        sta value,y
        inx
        iny
        cpy #::SGF_TEXT_SIZE
        bcc :-
        lda value
        rts
.endproc

; Record the move in `value`. Whether it is on the board is known only at the end, since SZ may still come.
.proc take_move
        lda sgf_warnings + ::SGF_REARRANGED
        jne finish
        ldx #0
        stx row
        lda value
        beq pass
        ldy #4
:       lda value,y
        cmp pass_word,y
        bne :+
        dey
        bpl :-
        bmi pass
:       jsr parse_point
        bcs no_point
        lda value,x
        bne no_point
        lda column
        cmp #'t' - 'a'
        bne parsed
        eor row
        bne parsed
        sta row
pass:   lda #::GO_PASS
        sta column
parsed: lda property
        lsr
        ror
        ora row
        sta row                         ; now with SGF_WHITE_MOVE
        ldx node_move
        beq fresh
        eor move+1
        bmi unparted
        and #::SGF_ROW
        bne twice
        lda column
        cmp move
        bne twice
        rts                             ; the same move again
twice:  lda #::SGF_TWO_POINTS
        jmp refuse

no_point:
        jsr add_move
        lda #::SGF_OFF_BOARD
        jmp refuse

unparted:
        warn ::SGF_MENDED
        jsr end_node
fresh:  jsr drop_old_marks
        ldx column
        stx move
        inx
        inx
        stx node_move
        lda row
        sta move+1
        jmp add_move

pass_word:
        .byte "pass", 0
.endproc

; Add `move` to the record.
; uses: A, Y
.proc add_move
        lda sgf_length
        cmp #<::GO_MAX_MOVES
        lda sgf_length+1
        sbc #>::GO_MAX_MOVES
        lda #::SGF_TOO_LONG
        jcs refuse
        ldy #1
:       lda move,y
        sta (sgf_move),y
        dey
        bpl :-
        inc sgf_length
        bne :+
        inc sgf_length+1
:       jmp sgf_skip_move
.endproc

; Take the last move off the record.
; uses: A
.proc drop_move
        lda sgf_length
        bne :+
        dec sgf_length+1
:       dec sgf_length
        lda sgf_move
        sec
        sbc #2
        sta sgf_move
        bcs :+
        dec sgf_move+1
:       rts
.endproc

; Set up or mark the point or rectangle in `value`.
; in:   X = property
.proc take_points
        cpx #BLACK_AREA
        bcs marks
        lda sgf_length+1                ; a node's set-up comes before its move, so that of move 1 is in time
        bne late
        lda node_move
        cmp #1
        lda sgf_length
        beq stones
        bcc late
        cmp #1
        beq stones
late:   lda node_move
        beq :+
        jsr drop_move
        lda #0
        sta node_move
        warn ::SGF_REARRANGED
        jmp finish
:       warn ::SGF_REARRANGED
done:   rts

stones: lda #<~::SGF_STONE
        dex
        dex
        bpl paint                       ; always
marks:  jsr drop_old_marks
        lda #1
        sta marks_age
        lda #$FF
        ldx property
        cpx #WHITE_AREA
        ldx #::SGF_BLACK_MARK
        bcc paint
        ldx #::SGF_WHITE_MARK
paint:  sta keep+1
        stx add+1
        lda value
        beq done
        txa
        and #::SGF_STONE
        ora set_up
        sta set_up
        ldx #0
        jsr corner
        lda column
        sta left
        lda row
        sta top
        lda value,x
        beq ordered
        inx
        cmp #':'
        bne off
        jsr corner
        lda value,x
        bne off
ordered:
        ldx #1                          ; either pair of opposite corners will do
:       lda column,x
        cmp left,x
        bcs :+
        ldy left,x
        sta left,x
        tya
        sta column,x
:       cmp reach
        bcc :+
        sta reach
        inc reach
:       dex
        bpl :---
        lda reach
        cmp #20
        bcs off
        ldy top
line:   ldx left
point:  jsr sgf_at
keep:   and #0                          ; patched above
add:    ora #0                          ; patched above
        jsr sgf_set
        cpx column
        inx
        bcc point
        cpy row
        iny
        bcc line
        rts

corner: jsr parse_point
        bcs off
        rts
off:    lda #::SGF_STONE_OFF
        jmp refuse

left:   .byte 0
top:    .byte 0
.endproc

; A move, or new marks, put an earlier node's marks out of date.
; uses: A, X
.proc drop_old_marks
        lda marks_age
        cmp #2
        bcc done
        lda #::SGF_STONE
        jsr sgf_mask_grid
        stx marks_age
        jmp note_loss
done:   rts
.endproc

.proc end_node
        jsr close_comment
        ldx node_move
        dex
        bne :+                          ; play can be resumed only after a pass
        lda node_resumes
        beq :+
        jsr drop_move
        lda move+1
        ora #::SGF_RESUMED
        sta move+1
        jsr add_move
:       asl marks_age
        beq :+
        lda #2
        sta marks_age
:       lda #0
        sta node_move
        sta node_resumes
        rts
.endproc

; The main line is read: check it against the size, and make sense of the kept facts. Leaves the reader.
.proc finish
        ldx stack
        txs
        jsr end_node
        jsr end_comments
        lda sgf_size
        cmp reach
        lda #::SGF_STONE_OFF
        jcc refuse
        jsr check_moves
        ldx #KOMI
        jsr recall
        beq :+
        jsr take_komi
:       ldx #RULES
        jsr recall
        beq :+
        jsr take_rules
:       ldx #HANDICAP
        jsr recall
        beq :+
        jsr take_handicap
:       ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda info + (BLACK_NAME - FIRST_INFO) * ::SGF_TEXT_SIZE,x
        sta sgf_black_name,x
        dex
        bpl :-
        jsr settle_start
        lda info                        ; SZ
        ora reach
        ora sgf_length
        ora sgf_length+1
        bne :+
        warn ::SGF_EMPTY
:       ldx #::SGF_WARNING_COUNT - 1    ; a mended file, written again, would hide what was guessed
:       lda sgf_warnings,x
        beq :+
        cpx #::SGF_KOMI_LARGE
        beq :+
        jsr note_loss
:       dex
        bpl :--
        clc
        rts
.endproc

.proc check_moves
        jsr sgf_first_move
next:   lda sgf_move
        sta sgf_cell
        lda sgf_move+1
        sta sgf_cell+1
        jsr sgf_next_move
        bcs done
        and #::SGF_ROW
        cpx #::GO_PASS
        beq next
        cpx sgf_size
        beq corner
        bcs off
        cmp sgf_size
        bcc next
off:    lda #::SGF_OFF_BOARD
        jmp refuse_move
corner: cmp sgf_size                    ; some programs pass just beyond the corner, as tt does on 19x19
        bne off
        warn ::SGF_CORNER_PASS
        lda #::GO_PASS
        jsr sgf_set
        jmp next
done:   rts
.endproc

; Decide who plays first, and whether the handicap stones are still to be placed: some servers write HA alone.
.proc settle_start
        ldx #::GO_WHITE
        lda sgf_length
        ora sgf_length+1
        beq no_moves
        bit sgf_moves+1
        bmi :+
        dex
        bne :+
no_moves:
        lda sgf_first
        bne settled
        lda sgf_handicap
        bne :+
        dex
:       stx sgf_first
settled:
        lda sgf_first
        eor #::GO_WHITE
        ora set_up
        bne done
        lda sgf_handicap
        beq done
        lda go_size                     ; the rules know the limit, but only for the board in use
        pha
        lda sgf_size
        sta go_size
        jsr go_max_handicap
        cmp sgf_handicap
        pla
        sta go_size
        lda #::SGF_NO_HANDICAP
        jcc refuse
        warn ::SGF_HANDICAP_PLACED
done:   rts
.endproc

.endscope

sgf_read = sgf_reader::read
