; Walking along the line, with the board following. Part of the scope in tree.s.
;
; The line leads from the root through tree_via, and on by first children. go_record has its moves up to tree_node, and
; the rest once `fill` has run. Stones that are set up on the way have no entry there.

LOOK_BACK = 4                           ; nodes without a move, for PL and for stones that end a ko

.segment "TREE_BSS"
detours:        .res 2                  ; how often the way here took another child than the first
filled:         .res 1                  ; non-zero if go_record has the whole line
look_depth:     .res 2                  ; the branches that look_on is inside
target:         .res 2

.segment "TREE_CODE"

; Go to the next node on the line.
; out:  go_captured; or carry set and A = GO_NO_MOVE, or why the rules refuse its move
.proc next
        jsr step
        bcc settle
        rts
.endproc

; Go to the parent.
; out:  carry set and A = GO_NO_MOVE at the root
.proc back
        jsr step_back
        bcc settle
        rts
.endproc

; After steps: look at tree_node, and work out whose turn it is and whether the game is over.
; out:  carry clear
.proc settle
        lda #GO_BLACK
        ldx go_handicap
        beq :+
        asl
:       ldx go_last_colour
        beq :+
        txa
        eor #GO_EDGE
:       sta go_turn
        jsr go_update
        lda #LOOK_BACK
        sta left_to_see+1
        lda #0
        sta turn+1
        jsr aim_at_node
see:    jsr look_at_here
        jsr sets_up
        bcs :+
        lda #GO_PASS
        sta go_ko_x
:       lda turn+1
        bne earlier
        ldname "PL"
        jsr find
        bcs earlier
        jsr value_byte
        inc turn+1
        ora #$20
        cmp #'w'
        beq :+
        cmp #'2'
        bne earlier
:       inc turn+1
earlier:
        jsr aim_at_looked
        jsr read_move
        bne seen
        jsr test_root
        beq seen
        jsr parent
        dec left_to_see+1
left_to_see:
        lda #0                          ; patched above
        bne see
seen:   jsr look_here
        jsr line_child
        bcs turn
        jsr read_move
        bne known
turn:   lda #0                          ; patched above
        beq done
known:  sta go_turn
done:   clc
        rts
.endproc

; One step forward, leaving the turn and the status for later.
; out:  as `next`
.proc step
        jsr aim_at_node
        jsr line_child
        lda #GO_NO_MOVE
        bcs done
        jsr read_move
        beq arrive
        jsr go_set_move
        lda column_byte
        and #TREE_RESUMED
        asl
        .assert GO_RESUMES = 2 * TREE_RESUMED, error, "one shift apart"
        sta go_move_flags
        jsr go_apply
        bcs done
        jsr go_commit
        jsr go_at_end
        bcc arrive
        jsr go_end_record_here
arrive: lda index
        beq :+
        inc detours
        bne :+
        inc detours+1
:       ldax here
        stax tree_node
        jsr read_move
        bne :+
        sta go_captured
        sta go_captured+1
        jsr set_up
:       clc
done:   rts
.endproc

; One step back, likewise.
; out:  as `back`
.proc step_back
        jsr aim_at_node
        jsr test_root
        bne :+
        lda #GO_NO_MOVE
        rts
:       jsr sets_up
        php
        jsr read_move
        beq :+
        jsr go_retreat
:       jsr parent
        lda index
        beq :++
        lda detours
        bne :+
        dec detours+1
:       dec detours
:       ldax here
        stax tree_node
        plp
        bcs :+
        jsr undo_set_up
        bcs replay_to_node
        jsr go_find_ko
:       clc
        rts
.endproc

; Play the line again from the root up to tree_node, leaving the turn and the status for later.
; out:  as `seek`
.proc replay_to_node
        ldax tree_node
        stax goal
        jsr start_again
again:  lda tree_node
        cmp goal
        lda tree_node+1
        sbc goal+1
        bcs arrived
        jsr step
        bcc again
        rts
arrived:
        clc
        rts
goal:   .word 0
.endproc

; Go to the root, on a board of go_size whatever it held before. The line is then the main line.
; out:  carry clear
.proc rewind
        ldax #TREE_ROOT
        stax tree_via
        jsr start_again
        jmp settle
.endproc

; Empty the board and the record, keeping the game's terms, and set up the root.
; uses: A, X, Y
.proc start_again
TERMS = go_number - go_komi
        ldx #TERMS
:       lda go_komi-1,x
        pha
        dex
        bne :-
        lda go_handicap
        pha
        lda go_size
        ldx go_rules
        jsr go_new_game
        pla
        ldx tree_handicap
        beq :+
        jsr go_fixed_handicap
:       ldx #0
        stx detours
        stx detours+1
        stx log_length
        stx filled
:       pla
        sta go_komi,x
        inx
        cpx #TERMS
        bcc :-
        ldax #TREE_ROOT
        stax tree_node
        jmp set_up
.endproc

; Go along the line to the node that has a move, or to the root for move 0, or as far as the line goes.
; in:   A/X = the move's number
; out:  carry set and A = the reason if move go_number + 1 is impossible
.proc goto
        stax target
        jsr compare
        bcs backward
forward:
        jsr step
        bcs stopped
        jsr compare
        bcc forward
        bcs arrived                     ; always
backward:
        jsr compare
        bne :+
        jsr aim_at_node
        jsr read_move
        bne arrived
:       jsr step_back
        bcc backward
arrived:
        clc
stopped:
        bcs :+
        lda #GO_NO_MOVE
:       pha
        jsr settle
        pla
        cmp #GO_NO_MOVE
        sec
        bne done
        clc
done:   rts

compare:
        lda go_number+1
        cmp target+1
        bne done
        lda go_number
        cmp target
        rts
.endproc

; Go to where play stands at a move: its node, and on over those without a move. After the start, stones are set up
; only if go_record began behind them; for that would take the moves out of it.
; in:   A/X = the move's number
; out:  carry set if an impossible move is in the way
.proc come_to_rest
        jsr goto
        php
        ldax go_number
        jsr goto
again:  jsr aim_at_node
        jsr line_child
        bcs rested
        jsr read_move
        bne rested
        jsr sets_up
        bcs onward
        lda go_number
        ora go_number+1
        beq onward
        lda go_number
        cmp tree_skipped
        bne rested
        lda go_number+1
        cmp tree_skipped+1
        bne rested
onward: jsr step
        jmp again
rested: jsr settle
        plp
        rts
.endproc

; Look at the root, which has the game's details.
; uses: A, X
.proc look_root
        ldax #TREE_ROOT
        bne look                        ; always
.endproc

; Look at the node on the board again.
; uses: A, X
.proc look_here
        jsr aim_at_node
.endproc                                ; falls through

; uses: A, X
.proc look_at_here
        ldax here
.endproc                                ; falls through

; Look at a node.
; in:   A/X = its handle
; out:  `here` is at it; the carry is kept
; uses: A, X
.proc look
        stax tree_looked
        lda #0
        sta look_depth
        sta look_depth+1
.endproc                                ; falls through

; uses: A, X
.proc aim_at_looked
        ldax tree_looked
        jmp aim
.endproc
