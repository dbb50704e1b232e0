; What the net is told: the codes of each point, and which points belong together.

; A stone's traits say what it means to a move beside it. Each is a pair of bits, Black's and White's.
FRIEND = %000001                ; the move joins it
PREY   = %000100                ; the move captures it
RICH   = %010000                ; the move joins it, and still has five liberties

.segment "ENGINE_BSS"
last_cell:      .res 1          ; 0 for none
earlier_cell:   .res 1
rested:         .res 1          ; the budget at the last yield
state:          .res 1
tactic:         .res 1
around:         .res 1          ; the traits of the stones beside the cell being tried
space:          .res 1          ; its empty neighbours

.segment "ENGINE_CODE"

; Fill in the codes and `leaders` for the board.
; in:   A = $FF for fights, zones and the ladders of possible moves too, else 0
; uses: everything
.proc features
        sta thorough
        lda #THOROUGH_BUDGET
        ldx #DEPTH - 1
        ldy lines
        cpy #USUAL_LINES + 1
        bcc :+
        lda #WIDE_BUDGET
        ldx #WIDE_DEPTH - 1
:       stx depth
        bit thorough
        bmi :+
        lda #BUDGET
:       sta budget
        sta rested
        jsr plain_codes
        ldx #FIRST_CELL
chains: lda first_stone,x
        bne :+
        lda cells,x
        beq :+
        stx at
        jsr describe_chain
        jsr rest
        ldx at
:       lda next_cell,x
        tax
        bne chains
        lda thorough
        and budget
        sta budget
        jsr yield
        lda #<describe_region
        ldx #>describe_region
        jsr for_regions

        ldx #FIRST_CELL
point:  stx at
        lda cells,x
        bne stone
        jsr describe_moves
        jsr rest
        jmp next
stone:  jsr describe_stone
next:   ldx at
        lda cells+1,x
        cmp #EDGE
        bne :+
        jsr yield
        ldx at
:       lda next_cell,x
        tax
        bne point
        ldx ko
        beq :+
        lda #KO
        sta my_tactics,x
:       bit thorough
        bmi :+
        rts
:       jsr read_fights
        jmp describe_zones
.endproc

; Yield if much has been read since the last time.
; uses: A, X, Y
.proc rest
        lda rested
        sec
        sbc budget
        cmp #6
        bcs :+
        rts
:       lda budget
        sta rested
        jmp yield
.endproc

; Give every cell the codes of a place where nothing happens.
; uses: A, X, Y
.proc plain_codes
        ldx cells_used
:       lda #$FF
        sta freedom-1,x
        lda #0
        sta first_stone-1,x
        sta traits-1,x
        dex
        bne :-
        sta stake
        sta each                ; the row
        ldx #FIRST_CELL
row:    lda each
        jsr line_of
        asl a
        asl a
        sta work
        lda #0
        sta work+1              ; the column
cell:   lda #QUIET
        sta my_tactics,x
        sta their_tactics,x
        lda #OPEN
        sta region_codes,x
        lda #0
        sta leaders,x
        sta eyes,x
        sta eye_counted,x
        sta black_tactics,x
        sta white_tactics,x
        lda work+1
        jsr line_of
        ora work
        tay
        lda places,y
        sta place_codes,x
        lda next_cell,x
        beq done
        tax
        inc work+1
        lda work+1
        cmp lines
        bne cell
        inc each
        bne row

; From a row or column in A to its distance from the nearer edge, at most 3.
line_of:
        cmp #3
        bcc done
        eor #$FF
        clc
        adc lines
        cmp #3
        bcc done
        lda #3
done:   rts

; By those two distances: corner, edge, 2-2 point, second line, third line, centre.
places: .byte PLACE + 0, PLACE + 1, PLACE + 1, PLACE + 1
        .byte PLACE + 1, PLACE + 2, PLACE + 3, PLACE + 3
        .byte PLACE + 1, PLACE + 3, PLACE + 4, PLACE + 4
        .byte PLACE + 1, PLACE + 3, PLACE + 4, PLACE + 5
.endproc

; Note a chain's members and size, and read whether it can be caught. The codes go to its first stone.
; in:   X = at = its first stone
; uses: A, X, Y, each
.proc describe_chain
        jsr trace_all
        jsr note_members
        ldy size
        cpy #5
        bcc :+
        ldy #5
:       lda size_codes-1,y
        sta second_codes,x
        jsr aim
        lda liberty_count
        beq known               ; stones that were set up without a liberty are lost
        tay
        cpy #1
        beq atari
        cpy #2
        beq short
        cpy #5
        bcc :+
        ldy #5
:       iny
        tya
        bne known
atari:  jsr escapes
        lda #0
        rol a
        bcc known
short:  jsr captures
        lda #1
        rol a
        eor #1
known:  ldx at
        ldy cells,x
        cpy turn
        beq :+
        clc
        adc #7
:       sta state_codes,x
        rts

size_codes:
        .byte SIZE, SIZE + 1, SIZE + 2, SIZE + 2, SIZE + 3
.endproc

; Give each stone of a chain its first stone, its freedom, its traits and its witnesses.
; in:   at = its first stone; the chain as from trace_all
; out:  X = at
; uses: A, Y, state, work
.proc note_members
        ldy colour
        lda friends-BLACK,y
        ldx liberty_count
        cpx #1
        bne :+
        ora preys-BLACK,y
:       cpx #5 + 1
        bcc :+
        ora riches-BLACK,y
:       sta state
        lda #0
        sta work
        cpx #1
        bcc :+
        ldy liberties
        sty work
        cpx #2
        bcc :+
        lda liberties-1,x       ; the furthest from the first
:       sta work+1
        ldy size
member: ldx chain-1,y
        lda at
        sta first_stone,x
        lda liberty_count
        sta freedom,x
        lda state
        sta traits,x
        lda work
        sta witness,x
        lda work+1
        sta second_witness,x
        dey
        bne member
        rts

friends: .byte FRIEND * BLACK, FRIEND * WHITE
preys:  .byte PREY * WHITE, PREY * BLACK
riches: .byte RICH * BLACK, RICH * WHITE
.endproc

; Give a stone the codes of its chain.
; in:   X = the stone
; uses: A, Y
.proc describe_stone
        ldy first_stone,x
        lda state_codes,y
        sta state_codes,x
        lda second_codes,y
        sta second_codes,x
        cpy at
        beq :+
        tya
        sta leaders,x
:       lda eyes,y
        beq :+
        cmp #2
        lda #EYES + 1
        adc #0
        sta their_tactics,x
:       lda #LAST
        cpx last_cell
        beq recent
        lda #BEFORE_LAST
        cpx earlier_cell
        bne :+
recent: sta my_tactics,x
:       rts
.endproc

; If one colour encloses the region, give its cells their code and count it as an eye of the chains around it.
; uses: A, X, Y, each
.proc describe_region
        ldy borders
        dey
        cpy #WHITE
        bcs done
        lda #3
        ldy region_size
        cpy #7
        bcs sized
        lda #2
        dey
        bne sized
        jsr real_eye
sized:  sta state               ; 0 for a false eye
        ldy borders
        cpy turn
        beq :+
        ora #4
:       clc
        adc #ENCLOSED
        sta tactic
cell:   ldy region_size
        ldx region-1,y
        lda tactic
        sta region_codes,x
        lda state
        beq done
        ldy first_stone-STRIDE,x
        jsr count
        ldy first_stone-1,x
        jsr count
        ldy first_stone+1,x
        jsr count
        ldy first_stone+STRIDE,x
        jsr count
        dec region_size
        bne cell
done:   rts

count:  beq done                ; no stone
        lda at
        cmp eye_counted,y
        beq done
        sta eye_counted,y
        lda eyes,y
        clc
        adc #1
        sta eyes,y
        rts
.endproc

; out:  A = 1 if the one-point region is a real eye, else 0
; uses: X, Y
.proc real_eye
        lda #0
        sta work                ; enemies on the diagonals
        sta work+1              ; whether one of them is off the board
        ldy #3
corner: lda region
        clc
        adc diagonals,y
        tax
        lda cells,x
        cmp #EDGE
        bne :+
        sta work+1
:       eor borders
        cmp #BLACK ^ WHITE
        bne :+
        inc work
:       dey
        bpl corner
        lda work+1
        cmp #1
        lda work
        adc #<-2                ; the edge counts as one enemy, and two make it false
        rol a
        and #1
        eor #1
        rts

diagonals:
        .byte <(-STRIDE - 1), <(-STRIDE + 1), STRIDE - 1, STRIDE + 1
.endproc

; Try an empty cell for both colours.
; in:   X = at = the cell
; uses: A, X, Y
.proc describe_moves
        lda traits-STRIDE,x
        ora traits-1,x
        ora traits+1,x
        ora traits+STRIDE,x
        sta around
        ldy #0
        count_step -STRIDE
        count_step -1
        count_step 1
        count_step STRIDE
        sty space
        lda turn
        jsr trial
        adc #MY_MOVE
        sta state_codes,x
        tya
        beq :+
        adc #MY_TACTIC
        sta my_tactics,x
:       lda turn
        eor #BLACK ^ WHITE
        jsr trial
        adc #THEIR_MOVE
        sta second_codes,x
        tya
        beq :+
        adc #THEIR_TACTIC
        sta their_tactics,x
:       rts
.endproc

; in:   A = colour, X = at = an empty cell; around, space
; out:  A = how safe a move there is (0 to 6), Y = its tactic, X = at, carry clear
.proc trial
        sta state
        jsr tactic_of
        sta tactic
        cpx ko
        beq crowded
        ldy state               ; most moves need not be played
        lda around
        and traits_of-BLACK,y
        beq alone
        cmp #RICH
        bcc crowded
        and #PREY * (BLACK | WHITE)
        bne crowded
        lda #5 + 1
        bne done
alone:  lda space
        cmp #2
        bne :+
        ldy budget
        bne crowded
:       adc #0                  ; with two liberties and no budget, or with more, it is safe
        jmp done
crowded:
        lda state
        ldy #5
        jsr play
        lda #0
        bcs done
        lda taken
        beq :+
        cmp #2
        lda #TAKES_ONE
        adc #0
        sta tactic
:       lda liberty_count
        cmp #2
        bne counted             ; the carry says whether it has more
        ldx at
        jsr aim
        jsr captures
        lda #1
        rol a
        eor #1
        clc
counted:
        adc #0
        pha
        jsr undo
        pla
done:   ldx at
        ldy tactic
        clc
        rts

traits_of:
        .byte (FRIEND | PREY | RICH) * BLACK, (FRIEND | PREY | RICH) * WHITE
.endproc
