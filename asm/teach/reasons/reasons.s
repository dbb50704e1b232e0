; Why a move is good: reference/coach/reasons.py, whose rules these are in the same order.

.pushseg
.segment "REASONS_SCRATCH"
reason:         .res 1
unwanted:       .res 1          ; 0 if the opponent would play on the same point
rule:           .res 1
holds:          .res 1          ; bit 7: the stone is likely to live
chains:         .res 1
most_liberties: .res 1
shared:         .res 1          ; non-zero if two of those chains have a liberty in common, beside the move
.popseg

.include "generated/text/reasons.inc"

; Make {colour} the opponent, and {string} the word for as many stones as are marked.
; uses: A, X, Y
.proc name_marked
        lda go_turn
        eor #GO_BLACK ^ GO_WHITE
        sta text_colour
        ldax #one_stone
        ldy mark_count
        dey
        beq :+
        ldax #more_stones
:       stax text_string
        rts
.endproc

; Print the reason that was found last.
; uses: A, X, Y
.proc print_reason
        jsr name_marked
        ldax #reason_words
        ldy reason
        jmp print_item
.endproc

; in:   point = my legal move, position, with_move, without, unwanted
; out:  reason, marked, mark_count
; uses: A, X, Y
.proc find_reason
        jsr try_move
        jsr in_danger
        lda #0
        bcs :+
        ldx point
        ldy with_move,x
        cpy #LIKELY_MINE
        ror a
:       sta holds
        ldx #0
next:   stx rule
        lda rules,x
        sta try+1
        lda rules+1,x
        sta try+2
        jsr unmark
try:    jsr $FFFF               ; patched above
        ldx mark_count
        bne found
        ldx rule
        inx
        inx
        cpx #rules_end - rules
        bne next
        lda #REASON_UNKNOWN
found:  sta reason
        rts

; Each starts from `unmark`, and gives its reason in A. It fits if it has marked anything.
rules:  .addr captures, escapes, chases, double_atari, kills, saves, connects, cuts, closes, atari
        .addr attacks, defends, largest, builds, reduces, stakes_out
rules_end:
.endproc

.macro shift_rule name, why
        lda #name
        jsr mark_shifted
        lda #why
        rts
.endmacro

attacks:        shift_rule SHIFT_ATTACKED, REASON_ATTACKS
defends:        shift_rule SHIFT_DEFENDED, REASON_DEFENDS
builds:         shift_rule SHIFT_BUILT, REASON_BUILDS
reduces:        shift_rule SHIFT_REDUCED, REASON_REDUCES
stakes_out:     shift_rule SHIFT_STAKED, REASON_STAKES_OUT

; A rule of find_reason, as are those that follow.
; out:  A = its reason
.proc largest
        lda unwanted
        beq :+
        rts
:       shift_rule SHIFT_SWUNG, REASON_LARGEST
.endproc

; The same.
.proc captures
        jsr try_move
        ldx #0
next:   lda cells,x
        bne :+
        lda position,x
        beq :+
        jsr mark_spot
:       inx
        bne next
        lda #REASON_CAPTURES
        rts
.endproc

; The same.
.proc escapes
        bit holds
        bpl :+
        lda #MINE
        jsr mark_in_atari
:       lda #REASON_ESCAPES
        rts
.endproc

; The same.
.proc chases
        jsr try_move
        ldy #0
next:   sty side
        jsr beside
        cmp #THEIRS
        bne skip
        lda with_move,x
        cmp #LIKELY_MINE
        bcc skip
        jsr count_liberties
        cmp #1
        bne skip
        jsr caught
        bcs taken
skip:   ldy side
        iny
        cpy #4
        bne next
        rts
taken:  jsr block
        jsr mark_block
        lda #REASON_LADDER
        ldx trail_end
        cpx #SHORTEST_LADDER
        bcs :+
        lda #REASON_TRAPS
:       rts
.endproc

; The same.
.proc double_atari
        jsr try_move
        cmp #2
        bcc :+
        jsr atari
        lda #REASON_DOUBLE_ATARI
        ldx chains
        cpx #2
        jcc unmark
:       rts
.endproc

; The same.
.proc atari
        jsr try_move
        lda #THEIRS
        jsr mark_in_atari
        lda #REASON_ATARI
        rts
.endproc

; The same.
.proc kills
        lda #SHIFT_KILLED
        jsr mark_shifted
        cmp #SMALLEST_GROUP
        lda #REASON_KILLS
        bcs :+
        lda #REASON_TRAPS
:       rts
.endproc

; The same.
.proc saves
        lda #SHIFT_SAVED
        jsr mark_shifted
        beq done
        jsr has_two_eyes
        lda #REASON_SECOND_EYE
        bcs done
        lda #REASON_SAVES
done:   rts
.endproc

; The same.
.proc connects
        bit holds
        bpl :+
        lda #MINE
        jsr mark_parted
:       lda #REASON_CONNECTS
        rts
.endproc

; The same.
.proc cuts
        bit holds
        bpl :+
        lda #THEIRS
        jsr mark_parted
:       lda #REASON_CUTS
        rts
.endproc

; The same.
.proc closes
        bit holds
        bpl done
        ldx point
        jsr owner
        cmp #MINE
        beq done
        jsr try_move
        ldy #3
side:   jsr beside
        bne :+
        jsr owner
        cmp #MINE
        bne :+
        jsr mark_block
:       dey
        bpl side
        lda mark_count
        cmp #2
        bcc no
        ldx #0
next:   lda marked,x
        beq :+
        lda with_move,x
        cmp #LIKELY_MINE
        bcc no
:       inx
        bne next
        lda #REASON_CLOSES
done:   rts
no:     jmp unmark
.endproc

; Mark the chains of a colour beside the move.
; in:   A = the colour; `wall` is clear
; out:  chains = how many; shared
; uses: A, X, Y
.proc mark_beside
        ldx #255
        bne mark_chains         ; always
.endproc

; The same, but only those in atari.
.proc mark_in_atari
        ldx #1
.endproc                        ; falls through

; The same, but only those with up to X liberties.
; in:   A, X
.proc mark_chains
        sta colour
        stx most_liberties
        lda #0
        sta chains
        sta shared
        ldy #3
next:   sty side
        jsr beside
        cmp colour
        bne skip
        lda marked,x
        bne skip
        jsr block
        beq skip
        lda most_liberties
        cmp liberty_count
        bcc skip
        inc chains
        jsr mark_block
        ldy liberty_count
tally:  ldx liberties-1,y
        cpx point
        beq :+
        lda wall,x
        ora shared
        sta shared
        inc wall,x
:       dey
        bne tally
skip:   ldy side
        dey
        bpl next
        rts
.endproc

; Mark the chains of a colour that a sound stone of the other on the move's point would cut apart.
; in:   A = the colour; nothing is marked or tried
; uses: A, X, Y, cells
.proc mark_parted
        jsr mark_beside
        lda chains
        cmp #2
        bcc no
        lda shared
        bne no
        lda colour
        eor #MINE ^ THEIRS
        ldx point
        jsr play
        jsr in_danger
        bcs no
        rts
no:     jmp unmark
.endproc

; Does the move's chain touch just two territories of mine, and the move itself one of them?
; in:   `wall` is clear
; out:  carry set = yes
; uses: A, X, Y, cells
.proc has_two_eyes
        lda #0
        sta chains
        jsr try_move
        tay
        beq no
        sty side
:       lda liberties-1,y
        sta rim-1,y
        dey
        bne :-
next:   ldy side
        ldx rim-1,y
        lda wall,x
        bne skip
        jsr owner
        cmp #MINE
        bne skip
        inc chains
        ldy size
:       ldx members-1,y
        inc wall,x
        dey
        bne :-
skip:   dec side
        bne next
        lda chains
        cmp #2
        bne no
        ldy #3
:       jsr beside
        lda wall,x
        cmp #1
        bcs done
        dey
        bpl :-
no:     clc
done:   rts
.endproc
