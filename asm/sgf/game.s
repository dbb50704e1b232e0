; What a file's main line says of its game. The reader fills this in beside the tree, so the game on the board is not
; touched until a whole file has been accepted.

SGF_TEXT_SIZE   = 21                    ; a name or result: 20 characters and a 0
SGF_STRIDE      = 20
SGF_GRID_SIZE   = 19 * SGF_STRIDE

SGF_ROOM        = 145 * 16              ; for the moves, or for the names of a disk's files

; In sgf_grid
SGF_STONE       = $03                   ; the colour of a set-up stone
SGF_BLACK_MARK  = $04                   ; TB
SGF_WHITE_MARK  = $08                   ; TW

; A move is two bytes: its column or GO_PASS, then its row with these
SGF_ROW         = $1F
SGF_RESUMED     = $20                   ; play was resumed after this pass
SGF_WHITE_MOVE  = $80

.segment "FILES_ZP"
sgf_move:       .res 2                  ; points into sgf_moves
sgf_cell:       .res 2                  ; points into sgf_grid

.segment "FILES_BASE_BSS"
sgf_game:
sgf_size:       .res 1
sgf_rules:      .res 1
sgf_komi:       .res 2                  ; signed half points
sgf_handicap:   .res 1
sgf_first:      .res 1                  ; the colour to play first, or 0 if the file does not say
sgf_length:     .res 2
sgf_black_name: .res SGF_TEXT_SIZE
sgf_white_name: .res SGF_TEXT_SIZE
sgf_result:     .res SGF_TEXT_SIZE
sgf_game_end:

.segment "FILES_BUFFER"                 ; nothing zeroes it
sgf_grid:       .res SGF_GRID_SIZE
sgf_moves:      .res SGF_ROOM           ; more than the moves need: it is also lent out while they are not there

.segment "FILES_CODE"

; Empty the game, and point sgf_move at its first move.
; uses: A, X
.proc sgf_clear
        lda #0
        ldx #sgf_game_end - sgf_game
:       sta sgf_game-1,x
        dex
        bne :-
        jsr sgf_mask_grid
.endproc                                ; falls through

; Point sgf_move at the first move.
; uses: A
.proc sgf_first_move
        lda #<sgf_moves
        sta sgf_move
        lda #>sgf_moves
        sta sgf_move+1
        rts
.endproc

; Keep only some bits of every cell of the grid.
; in:   A = the bits
; out:  X = 0
; uses: nothing
.proc sgf_mask_grid
        ldx #SGF_GRID_SIZE / 2
next:   pha
        and sgf_grid-1,x
        sta sgf_grid-1,x
        pla
        pha
        and sgf_grid+SGF_GRID_SIZE/2-1,x
        sta sgf_grid+SGF_GRID_SIZE/2-1,x
        pla
        dex
        bne next
        rts
.endproc

; Step sgf_move to the next move.
; uses: A
.proc sgf_skip_move
        lda sgf_move
        clc
        adc #2
        sta sgf_move
        bcc :+
        inc sgf_move+1
:       rts
.endproc

; Fetch the move at sgf_move, and step past it.
; out:  carry set if there are no more; else X = column or GO_PASS, A = row and flags, sgf_number = its number
; uses: Y
.proc sgf_next_move
        lda sgf_move
        sec
        sbc #<sgf_moves
        tax
        lda sgf_move+1
        sbc #>sgf_moves
        lsr
        sta sgf_number+1
        txa
        ror
        sta sgf_number
        cmp sgf_length
        lda sgf_number+1
        sbc sgf_length+1
        bcs done
        inc sgf_number
        bne :+
        inc sgf_number+1
:       ldy #0
        lda (sgf_move),y
        tax
        iny
        lda (sgf_move),y
        pha
        jsr sgf_skip_move
        pla
        clc
done:   rts
.endproc

; Read a cell of the grid.
; in:   X, Y = column, row
; out:  A = the cell, with its flags; sgf_cell points at it. Keeps X, Y
.proc sgf_at
        txa
        clc
        adc rows_low,y
        sta sgf_cell
        lda rows_high,y
        adc #0
        sta sgf_cell+1
        sty restore+1
        ldy #0
        lda (sgf_cell),y
restore:
        ldy #0                          ; patched above
        ora #0
        rts

rows_low:
        .repeat 19, row
        .byte <(sgf_grid + row * ::SGF_STRIDE)
        .endrepeat
rows_high:
        .repeat 19, row
        .byte >(sgf_grid + row * ::SGF_STRIDE)
        .endrepeat
.endproc

; Write the cell that sgf_at last read.
; in:   A = its new value. Keeps X, Y
.proc sgf_set
        sty restore+1
        ldy #0
        sta (sgf_cell),y
restore:
        ldy #0                          ; patched above
        rts
.endproc

; Call a routine for every point of the board, row by row.
; in:   A/X = the routine, which gets X, Y = column, row and A = the cell, as from sgf_at, and need keep nothing
.proc sgf_each_point
        sta call+1
        stx call+2
        ldy #0
row:    ldx #0
point:  txa
        pha
        tya
        pha
        jsr sgf_at
call:   jsr $FFFF                       ; patched above
        pla
        tay
        pla
        tax
        inx
        cpx sgf_size
        bcc point
        iny
        cpy sgf_size
        bcc row
        rts
.endproc

.segment "FILES_BSS"
sgf_number:     .res 2                  ; the move last fetched, or the one that a refusal speaks of
