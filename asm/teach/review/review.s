; The review of a game: a graph of the lead, and one player's costliest moves. This part runs the engine, so it lies
; above the planes, with all that it finds. screens.s shows that, from an overlay that is loaded after each search.

; What the screens ask for, beside a lesson's number
REVIEW_LEAVE = 0
REVIEW_RETRY = $80
REVIEW_OTHER = $81

.scope reviewer

.include "generated/coach/costs.inc"
LEAD_ZERO = 128                 ; as stored in `leads`

.struct Suspect
number          .byte
loss            .word           ; signed, in sixteenths of a point
owners          .addr           ; of its last round
better          .res 3          ; moves, as engine_move
played          .res 4
.endstruct

.segment "REVIEW_ZP" : zeropage
pointer:        .res 2          ; not kept while an overlay is loaded

.segment "REVIEW_BSS"
human:          .res 1
length:         .res 1          ; moves reviewed
found:          .res 1          ; suspects, and in the end mistakes
shown:          .res 1          ; the mistake on the board
page:           .res 1          ; of its pages
saved_number:   .res 2
saved_turn:     .res 1
order:          .res SUSPECTS   ; offsets into `suspects`, worst first
suspects:       .res (SUSPECTS + 1) * .sizeof(Suspect)  ; the last is for a move that is being tried
leads:          .res LONGEST + 2        ; the player's, by move number, in half points from LEAD_ZERO; 0 = none
kept_owners:    .res MISTAKES * 2 * ::engine::MAX_POINTS

.segment "REVIEW_CODE"
.include "generated/text/review.inc"
.include "analysis.s"
.include "retry.s"

.segment "REVIEW_CODE"

; Review the first moves of the record. The game is afterwards at the same move, but not counted.
; in:   A = the player's colour; X = 0 for the moves on the board, 2 for the whole record
; out:  A = the lesson to open, or 0
; uses: X, Y, the screen
.proc run
        sta human
        lsr game_counts         ; in the middle of a game it is help
        .assert go_length = go_number + 2, error, "go_length must follow go_number"
        lda go_number+1,x
        bne long
        lda go_number,x
        cmp #LONGEST
        bcc :+
long:   lda #LONGEST
:       sta length
        ldax go_number
        stax saved_number
        lda go_turn
        sta saved_turn
        jsr cursor_hide
        jsr examine
        pha
        jsr clear_screen
        jsr engine_cancel
        ldax saved_number
        jsr go_goto
        lda saved_turn
        sta go_turn
        pla
        rts
.endproc

; Work out the review and let the player look through it.
; out:  A = the lesson to open, or 0
.proc examine
        lda #0
        sta found
        sta shown
        lda #$FF
        sta page
        jsr clear_screen
        jsr find_suspects
        bcs leave
        jsr fetch_screens
        bcs leave
        jsr review_draw_graph
        jsr find_mistakes
        bcs leave
show:   jsr fetch_screens
        bcs leave
        jsr review_browse
        cmp #REVIEW_RETRY
        bcc done
        bne other
        jsr retry
        jmp show
other:  lda human
        eor #GO_BLACK ^ GO_WHITE
        sta human
        bne examine             ; always
leave:  lda #REVIEW_LEAVE
done:   rts

fetch_screens:
        lda #OVERLAY_REVIEW_SCREENS
        jmp overlay_load
.endproc

.endscope

.segment "UI_CODE"

; The replay's errand: review the whole record, for the side to move.
; in:   a size that the engine plays
; uses: A, X, Y, the screen and every overlay's room
.proc review_record
        lda go_turn
        ldx #go_length - go_number
        bne review_moves        ; always
.endproc

; The same for the moves that are on the board.
; in:   A = the player's colour
.proc review_game
        ldx #0
.endproc                        ; falls through

; in:   A and X as for reviewer::run
.proc review_moves
        pha
        txa
        pha
        jsr engine_fetch
        bcs :+
        lda #OVERLAY_REVIEW
        jsr overlay_load
:       pla
        tax
        pla
        bcs done
        jsr reviewer::run
        tax
        beq done
        pha
        lda #OVERLAY_TEACH
        jsr overlay_load
        pla
        bcs done
        ldx #0
        jsr lessons_run_part
        jmp progress_save
done:   rts
.endproc
