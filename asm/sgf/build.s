; The SGF reader: building the tree, in the tokens of asm/tree/tokens.s. Part of the scope in read.s.
;
; It is built behind the tree that is in use, which a refused file leaves as it was, and `plant` moves it into place.
; Until then an opening bracket holds the address of the one around it. An only child needs no brackets, but that is
; known only at its end: then its opening one is marked to be left out.

ONLY_CHILD = TREE_OPEN - 1
SLACK      = 24                         ; bytes that may be written once the limit has been tested

; Properties and variations end at READ_ROOM. Behind that is a reserve, so that the main line's moves always fit.
READ_ROOM  = ::TREE_ROOM + SLACK        ; a move is a property until it has been read
RESERVE    = SLACK + ::TREE_NODE * ::GO_MAX_MOVES
.assert ARENA_START + READ_ROOM + RESERVE <= ARENA_END, error, "the arena must hold the largest tree"
.assert ARENA_KEPT_END + READ_ROOM + RESERVE <= ARENA_END || ARENA_KEPT_END = ARENA_END, error, "and behind its times"

.segment "FILES_ZP"
out:            .res 2

.segment "FILES_BSS"
built_from:     .res 2
limit:          .res 2                  ; less the closing brackets that are owed
open_at:        .res 2
node_at:        .res 2
property_at:    .res 2
name_end:       .res 2
value_at:       .res 2

.segment "FILES_CODE"

most:   .word ARENA_START + READ_ROOM   ; the solver lowers it

; Begin the tree. Beside another it does not take the engine's room, which it might not need alone. The times of one
; that has given way to the engine cost it nothing.
; uses: A, X, Y
.proc begin_tree
        jsr tree::find_top
        stax out
        stax built_from
        ldax most
        ldy tree_away
        beq :+
        clc
        adc tree_times
        tay
        txa
        adc tree_times+1
        tax
        tya
:       stax limit
        lda arena_claimed
        bne :+
        lda tree_size
        ora tree_size+1
        beq :+
        cpx #>(ARENA_KEPT_END - SLACK)
        bcc :+
        ldax #ARENA_KEPT_END - SLACK
        stax limit
:       jsr test_room
        lda #::TREE_OPEN
.endproc                                ; falls through

; Begin a branch.
; in:   A = ONLY_CHILD for a first child, else TREE_OPEN
; uses: A, X, Y
.proc open_branch
        pha
        ldax out
        stax node_at
        lda #::TREE_OPEN
        jsr write
        lda open_at
        jsr write
        lda open_at+1
        jsr write
        pla
        jsr write
        bit frozen
        bmi done
        ldax node_at
        stax open_at
        lda limit
        sec
        sbc #::TREE_BRACKET
        sta limit
        bcs done
        dec limit+1
done:   rts
.endproc

; End the innermost branch.
; in:   carry set if a sibling follows
; out:  Z set if that was the tree's own
; uses: A, X, Y
.proc close_branch
        ldax open_at
        stax tree::here
        ldy #::TREE_BRACKET - 1
        lda #::TREE_OPEN
        bcc :+
        jsr tree::store
:       jsr tree::fetch
        ldy #0
        jsr tree::store
        cmp #ONLY_CHILD
        beq closed
        ldy #::TREE_BRACKET
:       lda #::TREE_CLOSE
        jsr write
        dey
        bne :-
closed: lda limit
        clc
        adc #::TREE_BRACKET
        sta limit
        bcc :+
        inc limit+1
:       ldy #1
        jsr tree::fetch
        sta open_at
        iny
        jsr tree::fetch
        sta open_at+1
        lda tree::here
        cmp built_from
        bne done
        lda tree::here+1
        cmp built_from+1
done:   rts
.endproc

; Is there room for more? If not, and another tree or its times are in the way, nothing more is written: the file is to be
; read again.
; out:  carry set if not
; uses: A
.proc test_room
        lda out
        cmp limit
        lda out+1
        sbc limit+1
        bcc done
        lda tree_away
        bne done
        lda tree_size
        ora tree_size+1
        ora tree_times
        ora tree_times+1
        beq done
        sta sgf_crowded
        ror frozen
        sec
done:   rts
.endproc

; Add a byte of a property, if there is room.
; in:   A = the byte
; uses: A, X
.proc keep
        tax
        jsr test_room
        txa
        bcc write
        ror value_lost
        rts
.endproc

; in:   A = a byte
; uses: A, X
.proc write
        bit frozen
        bmi done
        ldx arena_claimed
        bne :+
        tax
        lda out
        cmp #<ARENA_KEPT_END
        lda out+1
        sbc #>ARENA_KEPT_END
        bcc free
        jsr arena_claim
free:   txa
:       ldx #0
        arena_in
        sta (out,x)
        arena_out
        inc out
        bne done
        inc out+1
done:   rts
.endproc

; Begin a node without a move. The main line's may use the reserve.
; uses: A, X, Y
.proc open_node
        jsr test_room
        ldax out
        stax node_at
        lda #NONE
        sta property
        lda #::TREE_NO_MOVE
        jsr write
        lda #0
        sta node_sets_up
        jmp write
.endproc

; Give the node its move. The root, and a node that sets up stones, hand that on to a node of its own.
; uses: A, X, Y
.proc close_node
        jsr close_property
        bit frozen
        jmi done
        ldx node_move
        beq no_move
        lda move+1
        and #::SGF_ROW
        tay
        dex
        dex
        cpx sgf_size
        bne :+
        cpy sgf_size
        bne :+
        ldx #::GO_PASS                  ; see check_moves
:       lda move+1
        asl
        lda #::GO_BLACK
        adc #0
        jsr tree::spell_move
        cmp #::TREE_PASS
        bne :+
        ldy node_resumes
        beq :+
        ora #::TREE_RESUMED
:       bit past_root
        bpl apart
        ldy node_sets_up
        bne apart
        ldy node_at
        sty tree::here
        ldy node_at+1
        sty tree::here+1
        ldy #0
        jsr tree::store
        txa
        iny
        jmp tree::store

apart:  stx row_byte+1
        ora #::TREE_JOINED
        jsr write
row_byte:
        lda #0                          ; patched above
        jmp write

no_move:
        bit past_root                   ; an empty node does not get the reserve
        bpl done
        lda out
        sec
        sbc node_at
        eor #::TREE_NODE
        bne done
        lda out+1
        sbc node_at+1
        bne done
        jsr test_room
        bcc done
        warn ::SGF_TOO_LARGE
        ldax node_at
        stax out
done:   rts
.endproc

; Begin a property, whose name is to follow.
; uses: A, X, Y
.proc open_property
        jsr close_property
        ldax out
        stax property_at
        jsr keep
        jmp keep
.endproc

; End the property's name.
; in:   A = its last letter
; uses: A, X
.proc end_name
        ora #$80
        jsr keep
        ldax out
        stax name_end
        stax value_at
        sec
        ror property_open
        rts
.endproc

; End the property, or drop it if none of its values was kept.
; uses: A, X, Y
.proc close_property
        lda property_open
        bpl done
        lsr property_open
        bit frozen
        bmi done
        ldax property_at
        stax tree::here
        ldy out
        cpy name_end
        bne whole
        ldy out+1
        cpy name_end+1
        bne whole
        stax out
done:   rts

whole:  eor #$FF
        sec
        adc out
        tay
        txa
        eor #$FF
        adc out+1
        tax
        iny
        bne :+
        inx
:       iny
        bne :+
        inx
:       tya
        ldy #1
        jsr tree::store
        pha
        txa
        ora #$80
        dey
        jsr tree::store
        tay
        pla
        jsr write
        tya
        jmp write
.endproc

; Take back all that has been kept of the value.
; uses: A
.proc drop_value
        bit frozen
        bmi done
        lda value_at
        sta out
        lda value_at+1
        sta out+1
done:   rts
.endproc

; End the value. One that has not fitted is left out: the variations end there, and so does a line that lacks stones.
; uses: A, X, Y
.proc end_value
        lda #0
        jsr keep
        asl value_lost
        lda #0
        sta value_lost
        bcc done
        jsr drop_value
        lda property                    ; a move is in its node
        cmp #ADD_EMPTY
        bcs :+
        bit in_variations
        bpl done
:       warn ::SGF_TOO_LARGE
        bit in_variations
        jmi salvage
        lda property
        cmp #BLACK_AREA
        bcs done
        jsr close_property
        sec
        ror frozen
done:   rts
.endproc

; Make the tree that has been read the game's: move it to the start of the arena, in front of any times.
; uses: A, X, Y
.proc plant
        ldax built_from
        stax tree::here
        jsr tree::find_top
        stax tree::there
        stax tree::place
token:  jsr tree::peek
        cmp #ONLY_CHILD
        bne :+
        jsr tree::pass_bracket
        jmp token
:       lda #::TREE_BRACKET
        ldx #0
        bcs :+
        jsr tree::token_size
:       sta last+1
        ldy #0
        arena_in
        txa
        beq last
page:   lda (tree::here),y
        sta (tree::there),y
        iny
        bne page
        inc tree::here+1
        inc tree::there+1
        dex
        bne page
last:   cpy #0                          ; patched above
        beq copied
        lda (tree::here),y
        sta (tree::there),y
        iny
        bne last                        ; always
copied: arena_out
        tya
        clc
        adc tree::there
        sta tree::there
        bcc :+
        inc tree::there+1
:       tya
        jsr tree::advance
        lda tree::here
        cmp out
        lda tree::here+1
        sbc out+1
        bcc token

        ldax tree::place
        stax tree::here
        lda tree::there
        sbc tree::place
        sta tree_size
        lda tree::there+1
        sbc tree::place+1
        sta tree_size+1
        lda tree_times
        ora tree_times+1
        beq :+
        ldax #ARENA_START
        stax tree::place
        ldax tree::there
        jsr tree::exchange
:       jmp tree::measure_branches
.endproc
