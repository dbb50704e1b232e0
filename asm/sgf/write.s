; The SGF writer: the tree as FF[4], with every value as it was read or typed.

.scope sgf_writer

LINE_FEED       = 10
PER_LINE        = 12                    ; nodes, or points of a list

.segment "SAVE_BSS"
counting:       .res 1                  ; bit 7: the bytes are only counted
room:           .res 1                  ; bytes left in the last block
blocks:         .res 1
items:          .res 1                  ; left on this line
depth:          .res 2
may_join:       .res 1                  ; non-zero if the last token was a node without a move, or its property
breaks:         .res 1                  ; non-zero if this property's values count as items

.segment "SAVE_CODE"

; How long the file would be.
; out:  A = disk blocks
; uses: X, Y
.proc measure
        lda #0
        sta room
        sta blocks
        dec counting
        jsr write
        inc counting
        lda blocks
        rts
.endproc

; Write the tree to the open file.
; uses: A, X, Y
.proc write
        ldax #ARENA_START
        stax tree::here
        lda #0
        sta depth
        sta depth+1
        jsr tree::peek
token:  bcs bracket
        bmi property
        jsr put_node
        jmp next
property:
        jsr put_property
next:   jsr tree::skip
        jmp token

bracket:
        php
        lda #0
        sta may_join
        plp
        bne close
        lda depth
        ora depth+1
        beq :+
        jsr new_line
:       lda #PER_LINE
        sta items
        inc depth
        bne :+
        inc depth+1
:       lda #'('
        jsr put
passed: jsr tree::pass_bracket
        jmp token
close:  lda #')'
        jsr put
        lda depth
        bne :+
        dec depth+1
:       dec depth
        lda depth
        ora depth+1
        bne passed
.endproc                                ; falls through

; Start a line, with room for PER_LINE items.
; uses: A
.proc new_line
        lda #PER_LINE
        sta items
        lda #LINE_FEED
.endproc                                ; falls through

; Every byte goes through here.
; in:   A = byte
; uses: A
.proc put
        bit counting
        jpl file_write
        lda room
        bne :+
        inc blocks
        lda #254
        sta room
:       dec room
        rts
.endproc

; Start a new line if this one is full.
; uses: A
.proc count_item
        lda items
        bne :+
        jsr new_line
:       dec items
        rts
.endproc

; Write the node at tree::here, up to its properties. A move that the file had in the node before goes back there.
; uses: A, X, Y
.proc put_node
        jsr tree::look_at_here
        lda may_join
        beq apart
        ldy #0
        jsr tree::fetch
        and #::TREE_JOINED
        beq apart
        ldy #::TREE_NODE
        jsr tree::fetch
        bpl move
        cmp #::TREE_OPEN
        bcs move
apart:  jsr count_item
        lda #';'
        jsr put
move:   jsr tree::test_root
        bne :+
        lda #0                          ; the moves begin on a line of their own
        sta items
:       lda #1
        sta may_join
        jsr tree::read_move
        beq done
        dec may_join
        lsr
        lda #'B'
        bcs :+
        lda #'W'
:       jsr put
        lda #'['
        jsr put
        txa
        bmi pass
        jsr letter
        tya
        jsr letter
close:  lda #']'
        jmp put
letter: clc
        adc #'a'
        jmp put

pass:   jsr close
        bit tree::column_byte
        .assert ::TREE_RESUMED = $40, error, "TREE_RESUMED must land in the V flag"
        bvc done
        ldname "RS"
        jsr tree_find
        jsr tree::aim_at_looked
        bcc done
        ldx #0
:       lda resumed,x
        beq done
        jsr put
        inx
        bne :-                          ; always
done:   rts
resumed:
        .byte "RS[1]", 0
.endproc

; Write the property at tree::here. The size, and lists of stones and of territory, begin a line.
; uses: A, X, Y
.proc put_property
        ldy #tree::NAME_AT + 1
        jsr tree::fetch
        and #$7F
        tax
        dey
        jsr tree::fetch
        ldy #names_end - first_letters
:       cmp first_letters-1,y
        bne :+
        pha
        txa
        eor second_letters-1,y
        cmp #1
        pla
        bcc found
:       dey
        bne :--
found:  sty breaks
        tya
        beq :+
        jsr new_line
:       ldy #tree::NAME_AT - 1
letter: iny
        jsr tree::fetch
        pha
        and #$7F
        jsr put
        pla
        bpl letter
        jsr tree::open_property
        jsr tree::aim_at_trailer
value:  lda breaks
        beq :+
        jsr count_item
:       lda #'['
:       jsr put
        jsr tree_byte
        bne :-
        jsr tree::pass_value
        jsr put_node::close
        lda tree_at
        cmp tree::here
        lda tree_at+1
        sbc tree::here+1
        bcc value
        lda breaks
        beq :+
        lda #0
        sta items
:       jmp tree::aim_at_property

first_letters:  .byte "SAATT"
names_end:
second_letters: .byte "ZBWBW"
.endproc

.endscope

sgf_measure = sgf_writer::measure
sgf_write   = sgf_writer::write
