; Copying the whole game aside and back. An overlay includes this in its own code segment, within a scope.

GAME_SIZE = ::go_state_end - ::go_state

; in:   X/Y = room for GAME_SIZE bytes
; uses: A, X, Y
.proc game_aside
        stx aside_at
        sty aside_at+1
        clc
        bcc copy_game
.endproc

; Put back the game that game_aside copied last.
; uses: A, X, Y
.proc game_back
        sec
.endproc                                ; falls through

; in:   carry set to copy back
.proc copy_game
        ldx #from - to                  ; the operand that gets the copy's address, counted from `to`
        ldy #0
        bcs :+
        ldx #0
        ldy #from - to
:       lda aside_at
        sta to+1,x
        lda aside_at+1
        sta to+2,x
        lda #<go_state
        sta to+1,y
        lda #>go_state
        sta to+2,y
        ldx #>GAME_SIZE
        ldy #0
        beq test
to:     sta $FFFF,y                     ; patched above
        iny
        bne test
        inc to+2
        inc from+2
        dex
test:   cpy #<GAME_SIZE
        bne from
        txa
        beq done
from:   lda $FFFF,y                     ; patched above
        jmp to
done:   rts
.endproc

aside_at:
        .word 0
