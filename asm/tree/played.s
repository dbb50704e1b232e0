; Between the tree and play. Part of the scope in tree.s.
;
; In play go_record is the truth, and the tree sleeps. `leave` makes the record the line from its last set-up stones on,
; which is all that the rules can take back, and `enter` adds to the tree whatever has been played since. A game that
; was only ever played keeps no tree: it gets a new one each time.

.segment "TREE_EDITS_BSS"
matched:        .res 2                  ; moves of the record that have been found in the tree
strayed:        .res 1                  ; non-zero if they left the line
number:         .res 2

.segment "TREE_EDITS_CODE"

; Bring the tree up to date with go_record, and go to the node of the position on the board. Moves that are new to the
; tree, or that leave its line, become its main line; nothing is removed.
; out:  carry set if there is no room for them; the game is then as it was
.proc enter
        lda tree_walking
        beq :+
        jsr hand_over
:       lda #1
        sta tree_automatic
        lda tree_size
        ora tree_size+1
        bne :+
        jsr plant
:       lda #0
        sta strayed
        sta log_length
        jsr match
        bcc found
        ldax #write_played
        jsr add_child
        bcs done
        lda #0
        sta record_result               ; it spoke of another game
        inc strayed
found:  lda strayed
        beq :+
        jsr match
        jsr promote_looked
:       jsr unfill
        lda tree_skipped
        ora tree_skipped+1
        beq :+
        jsr replay_to_node
        jmp ready
:       sta detours
        sta detours+1
        jsr aim_at_node
climb:  jsr test_root
        beq ready
        jsr parent
        lda index
        beq climb
        inc detours
        bne climb
        inc detours+1
        bne climb                       ; always
ready:  inc tree_walking
        jsr settle
done:   lda #0
        sta tree_automatic
        rts
.endproc

; Make a tree of the position at move 0. There is always room for that.
; uses: A, X, Y
.proc plant
        ldax #ARENA_START
        stax here
        ldax #write
        jsr insert_here
        jsr look_root
        ldx #tree_pointers_end - tree_pointers - 2
:       lda #<TREE_ROOT
        sta tree_pointers,x
        lda #>TREE_ROOT
        sta tree_pointers+1,x
        dex
        dex
        bpl :-
        jsr finish_edit
        lda go_length
        ora go_length+1
        bne :+
        lda go_turn                     ; with no move, nothing else tells whose turn it is
        jsr put_turn
:       ldax go_number
        stax number
        lda #0
        tax
        jsr go_goto
        jsr list_stones
        ldax number
        jmp go_goto

write:  jsr emit_open
        lda #TREE_NO_MOVE
        jsr emit_two                    ; X is 0
        jmp emit_close
.endproc

; Follow go_record through the tree, from tree_base.
; out:  the last node found is looked at, and `here`; carry set if the record goes on from there, or if the game has
;       ended there although the line has not; `matched`; tree_node, if it was reached
; uses: A, X, Y
.proc match
        ldax tree_base
        jsr look
        lda #0
        sta matched
        sta matched+1
arrived:
        ldx #go_number - go_number
        jsr compare
        bne :+
        lda strayed                     ; if nothing has happened, tree_node is the very node that was left
        bne at_number
        lda go_number
        cmp tree_left_at
        bne at_number
        lda go_number+1
        cmp tree_left_at+1
        beq :+
at_number:
        ldax tree_looked
        stax tree_node
:       ldx #go_length - go_number
        jsr compare
        beq whole
        ldax matched
        jsr read_played
        stax sought
child:  jsr aim_at_looked
        jsr line_child
        bcs missing
        jsr test_sought
        beq found
        jsr aim_at_looked
        jsr find_sought
        bcc turned
        jsr aim_at_looked
        jsr line_child
        jsr read_move
        bne missing
        jsr sets_up
        bcc missing
        jsr look_at_here
        jmp child

turned: ldax here
        stax tree_via
        lda #1
        sta strayed
found:  jsr look_at_here
        jsr read_move
        lda column_byte
        eor sought
        and #TREE_RESUMED
        beq :+
        eor column_byte
        ldy #0
        jsr store
        lda tree_kept
        sta tree_changed
:       inc matched
        bne :+
        inc matched+1
:       jmp arrived

whole:  lda go_resigned
        ora game_finished
        beq complete
        jsr aim_at_looked
ahead:  jsr line_child
        bcs complete
        jsr sets_up
        bcc complete
        jsr read_move
        beq ahead
missing:
        sec
        jmp aim_at_looked
complete:
        clc
        rts

compare:
        lda matched
        cmp go_number,x
        bne :+
        lda matched+1
        cmp go_number+1,x
:       rts
.endproc

; in:   A/X = how many moves of the record come before one
; out:  A/X = its node's bytes; number = its number
; uses: Y
.proc read_played
        clc
        adc #1
        bcc :+
        inx
:       stax number
        jsr go_seek
        jsr go_read_entry
        jsr spell_move
        cmp #TREE_PASS
        bne done
        bit go_move_flags
        .assert GO_RESUMES = $80, error, "GO_RESUMES must land in the N flag"
        bpl done
        ora #TREE_RESUMED
done:   rts
.endproc

; A writer: the moves of the record that `match` did not find, with their times; or a node without a move, if it found
; them all.
.proc write_played
        ldx #go_length - go_number
        jsr match::compare
        bne :+
        lda #TREE_NO_MOVE
        ldx #0
        jmp emit_two
:       ldax matched
next:   jsr read_played
        jsr emit_two
        jsr write_time
        lda number
        cmp go_length
        lda number+1
        tax
        sbc go_length+1
        lda number
        bcc next
        rts
.endproc

; Hand over BL or WL, and OB or OW, if move `number` of colour go_move_colour was timed.
; uses: A, X, Y
.proc write_time
        ldax number
        stax here
        jsr advance
        ldax number
        jsr advance
        .assert ::TREE_TIME = 3, error, "three times the number"
        lda tree_times
        cmp here
        lda tree_times+1
        sbc here+1
        bcs :+
untimed:
        rts
:       ldax tree_size                  ; the times have moved up by now, if they are to
        jsr advance
        ldax #ARENA_START - ::TREE_TIME
        jsr advance
        ldy #2
        jsr fetch
        beq untimed
        pha
        dey
        jsr fetch
        sta amount+1
        dey
        jsr fetch
        sta amount
        ldx go_move_colour
        lda test_set_up::letters,x
        pha
        ldx #'L' | $80
        jsr write_amount
        pla
        ora #$80
        tax
        pla
        sec
        sbc #1
        beq untimed
        sta amount
        lda #'O'

; A, X = the name
write_amount:
        stax letters
        ldy #0
digit:  ldx #16
        lda #0
divide: asl amount
        rol amount+1
        rol
        cmp #10
        bcc :+
        sbc #10
        inc amount
:       dex
        bne divide
        ora #'0'
        pha
        iny
        lda amount
        ora amount+1
        bne digit
        tya
        clc
        adc #PROPERTY_FRAME
        sta length+1
        tax
        lda #$80
        jsr emit_two
        ldax letters
        jsr emit_two
:       pla
        jsr emit
        dey
        bne :-
        tya
        jsr emit
length: lda #0                          ; patched above
        ldx #$80
        jmp emit_two

amount: .word 0
letters:
        .word 0
.endproc

; Go back to play: to a move of the main line, as come_to_rest does, and `leave`.
; in:   A/X = the move's number
.proc exit
        pha
        txa
        pha
        jsr to_main
        pla
        tax
        pla
        jsr come_to_rest
        jmp leave
.endproc

; Make the way here the main line, and `leave`.
.proc play_on
        jsr promote
        jsr to_main
.endproc                                ; falls through

; Hand the position to the rules, and give up the tree if it holds no more than go_record.
.proc leave
        jsr hand_over
.endproc                                ; falls through

; Give up the tree, but not the times, unless it is one that is kept.
; uses: A, X, Y
.proc release
        lda tree_kept
        bne done
        lda tree_size
        ora tree_size+1
        beq done
        ldax #ARENA_START
        stax here
        jmp take_out_token
done:   rts
.endproc
