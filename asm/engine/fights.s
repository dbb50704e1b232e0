; Reading beyond ladders: which chains with up to three liberties can be caught, and by which moves.

.segment "ENGINE_BSS"
fight_budget:   .res 1

.segment "ENGINE_CODE"

.macro each_cell routine
        lda #<routine
        ldx #>routine
        jsr for_cells
.endmacro

; Fill in `my_fights` and `their_fights`, and give each stone its tint: its captor's colour if it is lost, else its own.
; uses: everything
.proc read_fights
        lda #FIGHT_BUDGET
        ldx lines
        cpx #USUAL_LINES + 1
        bcc :+
        lda #WIDE_BUDGET
:       sta fight_budget
        ldx cells_used
        lda #0
:       sta black_tactics-1,x
        sta white_tactics-1,x
        sta flooded-1,x
        sta tints-1,x
        dex
        bne :-
        each_cell describe_fight
        lda #<note_marks
        ldx #>note_marks
        ; falls through
.endproc

; Call a routine for each cell of the board, in order.
; in:   A, X = the routine, which gets X = at = the cell and A = what it holds, with the flags
; uses: A, X, Y, at
.proc for_cells
        sta routine
        stx routine+1
        ldx #FIRST_CELL
cell:   stx at
        lda cells,x
        jsr call_routine
        ldx at
        lda next_cell,x
        tax
        bne cell
        rts
.endproc

; For for_cells: give the cell its tint and its fight codes, by reading its chain if this is its first stone.
.proc describe_fight
        sta tints,x
        lda #0
        sta zone_leaders,x
        sta eyes,x
        lda #NOTHING
        sta my_fights,x
        sta their_fights,x
        sta eye_codes,x
        sta inner_codes,x
        sta room_codes,x
        ldy first_stone,x
        beq done
        cpy at
        beq first
        lda my_fights,y
        sta my_fights,x
        lda their_fights,y
        sta their_fights,x
        lda tints,y
        sta tints,x
done:   rts

first:  jsr describe_race
        lda liberty_count
        cmp #4
        bcs done
        lda fight_budget
        cmp #CHAIN_BUDGET
        bcc :+
        lda #CHAIN_BUDGET
:       sta budget
        eor #$FF
        sec
        adc fight_budget
        sta fight_budget
        lda #0
        ldy size
        cpy #2
        adc #0
        cpy #4
        adc #0
        asl a
        sta stake
        ldy liberty_count
        clc
        beq judged              ; stones that were set up without a liberty are lost
        dey
        beq in_danger
        lda #SLACK
        jsr aim_with_slack
        jsr captures
        bcc read
in_danger:
        ldx at
        lda #SLACK
        jsr aim_with_slack
        jsr escapes
judged: ldx at
        ldy #DANGER
        lda cells,x
        bcs :+
        iny
        eor #BLACK ^ WHITE
        sta tints,x
:       lda cells,x
        cmp turn
        beq :+
        iny
        iny
:       tya
        sta my_fights,x
read:   lda fight_budget
        clc
        adc budget
        sta fight_budget
        jmp yield
.endproc

.macro rival_step step
        .local next
        ldy a:cells+step,x
        cpy colour
        beq next
        cmp a:freedom+step,x
        bcc next
        lda a:freedom+step,x
next:
.endmacro

; Compare a chain's liberties with those of the neighbour that has fewest.
; in:   X = at = its first stone
; out:  X = at, and the chain as from `trace`
.proc describe_race
        jsr trace_all
        lda #$FF
        ldy size
stone:  sty each
        ldx chain-1,y
        rival_step -STRIDE
        rival_step -1
        rival_step 1
        rival_step STRIDE
        ldy each
        dey
        bne stone
        ldx at
        cmp #$FF
        beq done
        clc
        adc #2 + 1
        sbc liberty_count       ; the carry is clear
        bcs :+
        lda #0
:       cmp #4
        bcc :+
        lda #4
        clc
:       adc #RACE - 2
        sta their_fights,x
done:   rts
.endproc

; For for_cells: make an empty point's fight codes of the tactics that were noted there.
.proc note_marks
        bne done
        lda turn
        jsr tactic_of
        clc
        adc #MY_FIGHT
        sta my_fights,x
        lda turn
        eor #BLACK ^ WHITE
        jsr tactic_of
        beq done
        clc
        adc #THEIR_FIGHT
        sta their_fights,x
done:   rts
        .assert MY_FIGHT = NOTHING, error, "no mark must give the code NOTHING"
.endproc
