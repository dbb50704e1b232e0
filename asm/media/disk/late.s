; The late part: the engine's code, the nets and the book, which only a job uses. With the fast loader they arrive while
; the title waits for its key. The loading then has a stack of its own, and gives way whenever the drive is busy.

LATE_STACK = $7f

.segment "UI_CODE"

; Load the late part in the ordinary way, if it has still not come. The start is over then.
; uses: A, X, Y
.proc late_finish
        lda #0
        sta fast_hints_end
        lda late_missing
        beq done
again:  lda #LATE_FILE
        ldx #<LATE_START
        ldy #>LATE_START
        jsr data_load
        bcs again
done:   rts
.endproc

.segment "TITLE_CODE"

late_other_stack: .byte 0
late_ended:     .byte 0
late_quiet:     .byte 1                 ; until the first disk_begin has been undone

; Let the loading come to its end, good or bad.
; uses: A, X, Y
.proc late_wait
again:  jsr late_step
        lda late_ended
        beq again
        rts
.endproc

; Load a block, if one is ready.
; uses: A, X, Y
.proc late_step
        lda late_ended
        bne done
        lda late_other_stack
        bne late_switch
        lda late_missing
        bne begin
        inc late_ended
done:   rts

begin:  tsx
        stx late_other_stack
        ldx #LATE_STACK
        txs
        ldx #<late_block
        ldy #>late_block
        jsr stream_fetch_with
        jsr disk_begin
        lda #LATE_FILE
        sta stream_file
        ldx #<LATE_START
        ldy #>LATE_START
        jsr stream_load
        bcs :+
        dec late_missing
:       inc late_ended
        jsr stream_fetch_plainly
        jsr disk_end
.endproc                                ; falls through

; Go on with whichever is not running: the loading or the title.
; uses: A, X, Y
.proc late_switch
        tsx
        lda late_other_stack
        stx late_other_stack
        tax
        txs
        rts
.endproc

; As stream_block, but the title runs until the drive is ready.
.proc late_block
        bit stream_using
        jvc stream_block
        lsr late_quiet
        bcc :+
        jsr disk_end
:       lda #BANK_IO
        sta PORT
        cli
wait:   jsr late_switch
        bit SERIAL_PORT
        bvc wait
        jsr disk_begin
        lda disk_sprites
        beq quiet
        ldx #0                  ; a sprite that has begun steals cycles to its end, 21 lines on
:       dex
        nop
        bne :-
quiet:  jsr stream_block
        jsr disk_end
        sei                             ; the stream may bank the KERNAL in
        rts
.endproc
