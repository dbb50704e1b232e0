; The SGF writer: sgf_game as plain FF[4]. It is ASCII, unless the details of an opened file are not.

.scope sgf_writer

LINE_FEED       = 10
BACKSLASH       = 92
PER_LINE        = 12                    ; moves or points

.include "write_numbers.s"

.segment "SAVE_BSS"
items:          .res 1                  ; left on this line
wanted:         .res 1
mask:           .res 1
list_name:      .res 1                  ; offset into `words`, or 0 once it is written

.segment "SAVE_CODE"

words:  .byte "(;FF[4]GM[1]", 0
charset:
        .byte "CA[UTF-8]", 0
size:   .byte "AP[MicroGo 64:1]", LINE_FEED, "SZ[", 0
komi:   .byte "]KM[", 0
rules:  .byte "RU[", 0
handicap:
        .byte "HA[", 0
player: .byte "PL[", 0
resumed:
        .byte "RS[1]", 0
black_name:
        .byte "PB[", 0
white_name:
        .byte "PW[", 0
result: .byte "RE[", 0
add_black:
        .byte "AB", 0
add_white:
        .byte "AW", 0
black_area:
        .byte "TB", 0
white_area:
        .byte "TW", 0

; How long the file would be.
; out:  A = disk blocks
.proc measure
        lda #0
        sta room
        sta blocks
        lda #TO_COUNT
        jsr game
        lda blocks
        rts
.endproc

; Write the game to the open file.
.proc write
        lda #TO_FILE
.endproc                                ; falls through

; in:   A = target
.proc game
        sta target
        ldx #0
        jsr put_word
        jsr put_charset
        ldx #size - words
        jsr put_word
        lda sgf_size
        jsr put_byte_number
        ldx #komi - words
        jsr put_word
        lda sgf_komi
        ldx sgf_komi+1
        jsr put_half_points
        jsr end_value
        jsr put_rules
        lda sgf_handicap
        beq :+
        ldx #handicap - words
        jsr put_word
        lda sgf_handicap
        jsr put_byte_number
        jsr end_value
:       lda sgf_length
        ora sgf_length+1
        bne names
        ldx #player - words             ; with no move, nothing else tells whose turn it is
        jsr put_word
        lda #'B'
        ldx sgf_first
        dex
        beq :+
        lda #'W'
:       jsr put
        jsr end_value
names:  ldx #black_name - words
        ldy #0
        jsr put_name
        ldx #white_name - words
        ldy #::SGF_TEXT_SIZE
        jsr put_name
        ldx #result - words
        ldy #2 * ::SGF_TEXT_SIZE
        jsr put_result
        jsr put_other_details
        ldx #add_black - words
        lda #::GO_BLACK
        jsr put_stones
        ldx #add_white - words
        lda #::GO_WHITE
        jsr put_stones
        jsr put_moves
        ldx #black_area - words
        lda #::SGF_BLACK_MARK
        jsr put_marks
        ldx #white_area - words
        lda #::SGF_WHITE_MARK
        jsr put_marks
        lda #')'
        jsr put
.endproc                                ; falls through

; Start a line, with room for PER_LINE items.
.proc new_line
        lda #PER_LINE
        sta items
        lda #LINE_FEED
        jmp put
.endproc

; Close a value.
.proc end_value
        lda #']'
        jmp put
.endproc

; in:   X = offset into `words`. Keeps Y
.proc put_word
        lda words,x
        beq done
        jsr put
        inx
        bne put_word
done:   rts
.endproc

; As put_name, unless the game has a new result.
.proc put_result
        lda sgf_result_kept
        beq put_text
.endproc                                ; falls through

; As put_text, unless the details have the text as it was read.
.proc put_name
        sty wanted
        jsr put_as_read
        bcc put_word::done
        ldy wanted
.endproc                                ; falls through

; Write a name or the result, with its escapes, unless it is empty.
; in:   X = the property, as an offset into `words`; Y = the text, as an offset from sgf_black_name
.proc put_text
        lda sgf_black_name,y
        beq done
        jsr put_word
next:   lda sgf_black_name,y
        beq end_value
        cmp #'['                        ; [ \ and ] are neighbours in ASCII
        bcc plain
        cmp #']' + 1
        bcs plain
        lda #BACKSLASH
        jsr put
        lda sgf_black_name,y
plain:  jsr put
        iny
        bne next
done:   rts
.endproc

.include "write_details.s"

; Write a node for each move of sgf_game.
.proc put_moves
        jsr sgf_first_move
        jsr new_line
next:   jsr sgf_next_move
        bcs done
        sta wanted
        and #::SGF_ROW
        tay
        jsr count_item
        lda #';'
        jsr put
        lda #'B'
        bit wanted
        bpl :+
        lda #'W'
:       jsr put
        jsr put_point
        lda wanted
        and #::SGF_RESUMED
        beq next
        ldx #resumed - words
        jsr put_word
        beq next                        ; always
done:   rts
.endproc

; Start a new line if this one is full. Keeps X, Y
.proc count_item
        lda items
        bne :+
        jsr new_line
:       dec items
        rts
.endproc

; in:   X, Y = column, row; or X = GO_PASS
.proc put_point
        lda #'['
        jsr put
        txa
        bmi pass
        clc
        adc #'a'
        jsr put
        tya
        clc
        adc #'a'
        jsr put
pass:   jmp end_value
.endproc

; Write the list of points that have a stone of some colour or, from put_marks, a mark. An empty list is left out.
; in:   X = the property, as an offset into `words`; A = the colour or mark
.proc put_stones
        ldy #::SGF_STONE
        bne list
marks:  tay
list:   sta wanted
        sty mask
        stx list_name
        lda #<point
        ldx #>point
        jmp sgf_each_point

point:  and mask
        cmp wanted
        bne done
        txa
        pha
        ldx list_name
        beq :+
        jsr new_line
        jsr put_word
        sta list_name
:       pla
        tax
        jsr count_item
        jmp put_point
done:   rts
.endproc

put_marks = put_stones::marks

.endscope

sgf_measure      = sgf_writer::measure
sgf_put          = sgf_writer::put
sgf_write        = sgf_writer::write
sgf_spell_result = sgf_writer::spell_result
