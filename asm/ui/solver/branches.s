; The moves that the tree has at the position on the board, and which of them lead to success. Part of the scope in
; solver.s.
;
; Where some branch has a node that says "right", only such branches are right. Where none has, but some are called
; wrong, the others are right. With no marks at all, the first is.

MOST_BRANCHES = 128

; These lie in the reader's buffer, which is idle between files.
.import __FILES_BUFFER_START__
branch_lows    = __FILES_BUFFER_START__                 ; the node that has its first move
branch_highs   = branch_lows + MOST_BRANCHES
branch_colours = branch_highs + MOST_BRANCHES
branch_worths  = branch_colours + MOST_BRANCHES         ; SAYS_RIGHT, OPEN_END, CHOSEN, SHUNNED, SAYS_WRONG
branches_end   = branch_worths + MOST_BRANCHES

PROSPECTS = SAYS_RIGHT | OPEN_END       ; these bits rank a branch

.segment "SOLVER_BSS"
branch_count:   .res 1
any_worth:      .res 1                  ; the worths of all of them, ORed
worth:          .res 1
branch_at:      .res 2
branch_end:     .res 2

.segment "SOLVER_CODE"

; List the branches of tree_node that have a move.
; uses: A, X, Y
.proc list_branches
        lda #0
        sta branch_count
        sta any_worth
        jsr tree::aim_at_node
        jsr tree::first_child
next:   bcs done
        ldax tree::here
        stax branch_at
seek:   jsr tree::read_move             ; a branch may begin with its name or a comment
        bne found
        jsr tree::first_child
        bcc seek
        bcs onward                      ; always
found:  ldx branch_count
        sta branch_colours,x
        lda tree::here
        sta branch_lows,x
        lda tree::here+1
        sta branch_highs,x
        jsr weigh_branch
        ldx branch_count
        sta branch_worths,x
        ora any_worth
        sta any_worth
        inx
        stx branch_count
        cpx #MOST_BRANCHES
        beq done
onward: jsr aim_at_branch
        jsr tree::next_sibling
        jmp next
done:   rts
.endproc

; uses: A, X
.proc aim_at_branch
        ldax branch_at
        jmp tree::aim
.endproc

; Read the verdicts in the branch at branch_at, leaving out whatever follows a node that is called wrong.
; out:  A = its worth
; uses: X, Y
.proc weigh_branch
        jsr aim_at_branch
        jsr tree::to_end
        ldax tree::here
        stax branch_end
        ldax branch_at
        jsr tree::look
        jsr read_verdict
        and #CHOSEN | SHUNNED
        sta worth
        lda said
weigh:  bmi right
        and #SAYS_WRONG
        beq undecided
        jsr add
        jsr tree::aim_at_looked
        jsr tree::to_end
        jmp bracket
undecided:
        jsr tree::aim_at_looked
        jsr tree::pass_node
        bcc node
        beq bracket
        lda #OPEN_END
        jsr add
bracket:
        lda tree::here
        cmp branch_end
        lda tree::here+1
        sbc branch_end+1
        bcs done
        jsr tree::pass_bracket
        bcs bracket
node:   jsr tree::look_at_here
        jsr read_verdict
        jmp weigh

right:  lda #PROSPECTS
add:    ora worth
        sta worth
done:   lda worth
        rts
.endproc

; Rank a branch as the last best_branch did.
; in:   X = the branch
; out:  carry set if it is the other colour's; else A = its rank
; uses: nothing
.proc rank_branch
        lda branch_colours,x
colour: eor #0                          ; patched by best_branch
        cmp #1
        lda branch_worths,x
        eor #SHUNNED
bits:   and #0                          ; likewise
        rts
.endproc

; Find the first of a colour's branches that rank highest.
; in:   A = the colour, Y = the bits of a worth that count; to be SHUNNED counts against it
; out:  carry set if it has no branch; else X = that branch, and A = its rank
; uses: Y
.proc best_branch
        sta rank_branch::colour+1
        sty rank_branch::bits+1
        lda #0
        sta worth
        ldy #$FF
        ldx branch_count
        beq found
next:   dex
        jsr rank_branch
        bcs :+
        cmp worth
        bcc :+
        sta worth
        txa
        tay
:       txa
        bne next
found:  tya
        tax
        lda worth
        cpx #$FF
        rts
.endproc

; Find the branch with a move of the player's.
; in:   text_column, text_row = the point, or text_column = GO_PASS
; out:  carry set if there is none; else X = the branch
; uses: A, Y
.proc find_branch
        lda #0
next:   cmp branch_count
        bcs done
        pha
        tay
        lda branch_lows,y
        ldx branch_highs,y
        jsr tree::aim
        jsr tree::read_move
        cmp player
        bne other
        cpx text_column
        bne other
        inx
        beq found
        cpy text_row
        beq found
other:  pla
        clc
        adc #1
        bne next                        ; always
found:  pla
        tax
        clc
done:   rts
.endproc

; Does a branch of the player's lead to success?
; in:   X = the branch
; out:  carry set if so
; uses: A, X, Y
.proc is_right
        stx given+1
        jsr right_branch
        bcs no
given:  cpx #0                          ; patched above
        beq done
        lda any_worth
        and #SAYS_RIGHT | SAYS_WRONG
        beq no
        ldx given+1
        jsr rank_branch
        cmp worth
done:   rts
no:     clc
        rts
.endproc

; out:  carry set if the player has no right move; else X = the first, and `worth` = its rank
; uses: A, Y
.proc right_branch
        lda player
        ldy #PROSPECTS
        jsr best_branch
        bcs done
        eor #$FF
        cmp #$FF
done:   rts
.endproc
