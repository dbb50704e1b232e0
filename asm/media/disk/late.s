; The late part: the engine's code, the nets and the book, which only a job uses. With the fast loader they arrive while
; the title waits for its key. The loading then has a stack of its own, and gives way whenever the drive is busy.
; The referee follows it, so that the first game begins at once. Its room is the picture's, so it waits lower down.

LATE_STACK = $7f
LATE_REFEREE = $0900

.import __REFEREE_LAST__, __LEVELS_START__, __TITLE_START__
REFEREE_PAGES = >(__REFEREE_LAST__ - __LEVELS_START__ + 255)
.assert LATE_REFEREE + 256 * REFEREE_PAGES <= __TITLE_START__, error, "the referee must wait below the title"

.segment "UI_CODE"

; Load the late part in the ordinary way, if it has still not come. The start is over then.
; uses: A, X, Y
.proc late_finish
        lda #0
        sta fast_hints_end
        lda arena_claimed
        bne done
again:  jsr engine_fetch
        bcs again
done:   rts
.endproc

.segment "TITLE_CODE"

late_other_stack: .byte 0
late_ended:     .byte 0
late_quiet:     .byte 0                 ; 1 until a file's first disk_begin has been undone
late_referee:   .byte 0                 ; 1 once it has come

; Let the loading come to its end, good or bad.
; uses: A, X, Y
.proc late_wait
again:  jsr late_step
        lda late_ended
        beq again
        rts
.endproc

; The picture has gone: move the referee to its room.
; uses: A, X, Y
.proc late_place_referee
        lda late_referee
        beq done
        lda #OVERLAY_REFEREE
        jsr overlay_begin
        ldx #0
        ldy #REFEREE_PAGES
from:   lda LATE_REFEREE,x              ; both pages are patched below
to:     sta __LEVELS_START__,x
        inx
        bne from
        inc from+2
        inc to+2
        dey
        bne from
        jmp overlay_end
done:   rts
        .assert late_place_referee >= __LEVELS_START__ + 256 * REFEREE_PAGES, error, "this must not overwrite itself"
.endproc

; Load a block, if one is ready.
; uses: A, X, Y
.proc late_step
        lda late_ended
        bne done
        lda late_other_stack
        bne late_switch
        lda late_missing
        cmp arena_claimed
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
        lda #LATE_FILE
        ldx #<LATE_START
        ldy #>LATE_START
        jsr late_load
        bcs ended
        dec late_missing
        lda #OVERLAY_REFEREE
        ldx #<LATE_REFEREE
        ldy #>LATE_REFEREE
        jsr late_load
        bcs ended
        inc late_referee
ended:  inc late_ended
        jsr stream_fetch_plainly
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

; As data_try, in silence.
.proc late_load
        sta stream_file
        lda #1
        sta late_quiet
        jsr disk_begin
        jsr stream_load
        jmp disk_end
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
