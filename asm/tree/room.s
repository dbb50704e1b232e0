; Putting bytes into the arena, taking them out and reordering them. Part of the scope in tree.s.
;
; What is to be put in comes from a writer: a routine that hands its bytes to `emit`. It runs once to be measured and
; again to write, and may use all but `there`, `place` and `size`.

.segment "TREE_EDITS_BSS"
writing:        .res 1                  ; bit 7

.segment "TREE_EDITS_CODE"

; Hand over a word.
; in:   A/X = the word
; uses: A
.proc emit_two
        jsr emit
        txa
.endproc                                ; falls through

; Hand over a byte.
; in:   A = the byte
; uses: nothing
.proc emit
        bit writing
        bpl count
        sty keep+1
        ldy #0
        arena_in
        sta (there),y
        arena_out
keep:   ldy #0                          ; patched above
count:  inc there
        bne done
        inc there+1
done:   rts
.endproc

; uses: A, X
.proc emit_close
        lda #TREE_CLOSE
bracket:
        ldx #TREE_BRACKET
:       jsr emit
        dex
        bne :-
        rts
.endproc

; Hand over a bracket, whose size measure_branches will fill in.
; uses: A, X
.proc emit_open
        lda #TREE_OPEN
        bne emit_close::bracket         ; always
.endproc

; in:   A/X = a writer
; out:  size = how much it writes
; uses: A, X, Y
.proc measure
        stax run+1
        lda #0
        sta there
        sta there+1
        sta writing
        jsr run
        ldax there
        stax size
        rts
run:    jmp $FFFF                       ; patched above
.endproc

; Is there room for `size` bytes and a few more? TREE_MARGIN is for the moves that are played outside the replay.
; in:   Y = how many more
; out:  carry set and A = TREE_FULL if not
; uses: X, Y
.proc check_room
        tya
        ldx tree_times+1
        clc
        adc tree_times
        bcc :+
        inx
        clc
:       adc tree_size
        tay
        txa
        adc tree_size+1
        tax
        tya
        adc size
        tay
        txa
        adc size+1
        ldx tree_automatic
        bne played
        cpy #<(TREE_ROOM - TREE_MARGIN + 1)
        sbc #>(TREE_ROOM - TREE_MARGIN + 1)
verdict:
        lda #TREE_FULL
        rts
played: cpy #<(TREE_ROOM + 1)
        sbc #>(TREE_ROOM + 1)
        jmp verdict
.endproc

; Make `here` the place of an edit.
; uses: A, X
.proc mark_place
        ldax here
        stax place
        rts
.endproc

; Put a writer's bytes in at `here`. There must be room.
; in:   A/X = the writer
; out:  place, size
; uses: A, X, Y
.proc insert_here
        ldy here
        sty place
        ldy here+1
        sty place+1
        jsr measure
        jsr count_rest
        pha                             ; the last part of a page moves first
        txa
        pha
        clc
        adc place+1
        sta here+1
        lda place
        sta here
        adc size
        sta there
        lda here+1
        adc size+1
        sta there+1
        jsr resize_tree
        pla
        tax
        pla
        tay
        arena_in
        tya
        beq page
byte:   dey
        lda (here),y
        sta (there),y
        tya
        bne byte
page:   dec here+1
        dec there+1
        dex
        bpl byte
        arena_out
        ldax place
        stax there
        stax here
        jsr shift_pointers
        dec writing
        jmp measure::run
.endproc

; Take out the bytes from `place` up to `here`.
; out:  size = minus how many; here = place
; uses: A, X, Y
.proc take_out
        jsr distance_back
        jsr shift_pointers
        jsr resize_tree
        jsr count_rest
        sta rest+1
        lda place
        sta there
        lda place+1
        sta there+1
        ldy #0
        arena_in
        txa
        beq rest
page:   lda (here),y
        sta (there),y
        iny
        bne page
        inc here+1
        inc there+1
        dex
        bne page
rest:   cpy #0                          ; patched above
        beq moved
        lda (here),y
        sta (there),y
        iny
        bne rest                        ; always
moved:  arena_out
.endproc                                ; falls through

; uses: A, X
.proc aim_at_place
        ldax place
        jmp aim
.endproc

; Take out the node, the property or the whole branch at `here`.
; out:  as take_out
; uses: A, X, Y
.proc take_out_token
        jsr mark_place
        jsr skip
        jmp take_out
.endproc

; out:  size = place - here
; uses: A
.proc distance_back
        lda place
        sec
        sbc here
        sta size
        lda place+1
        sbc here+1
        sta size+1
        rts
.endproc

; out:  A/X = the bytes in use from `place` on
; uses: Y
.proc count_rest
        jsr find_top
        sec
        sbc place
        tay
        txa
        sbc place+1
        tax
        tya
        rts
.endproc

; Add `size` to the tree's, and take the engine's room if it now needs that.
; uses: A, X, Y
.proc resize_tree
        lda tree_size
        clc
        adc size
        sta tree_size
        lda tree_size+1
        adc size+1
        sta tree_size+1
        jsr find_top
        cmp #<ARENA_KEPT_END
        txa
        sbc #>ARENA_KEPT_END
        jcs arena_claim
        rts
.endproc

; Add `size` to the pointers that are at `here` or later.
; uses: A, X
.proc shift_pointers
        ldx #tree_pointers_end - tree_pointers - 2
next:   lda tree_pointers,x
        cmp here
        lda tree_pointers+1,x
        sbc here+1
        bcc earlier
        clc
        lda tree_pointers,x
        adc size
        sta tree_pointers,x
        lda tree_pointers+1,x
        adc size+1
        sta tree_pointers+1,x
earlier:
        dex
        dex
        bpl next
        rts
.endproc

; End an edit: mend the branches' sizes, and note that the tree now holds something that no file has.
; out:  carry clear
; uses: A, X, Y
.proc finish_edit
        jsr measure_branches
        lda tree_automatic
        bne :+
        lda #1
        sta tree_kept
:       lda tree_kept
        sta tree_changed
        clc
        rts
.endproc
