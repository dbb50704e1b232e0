; The ways into the count's overlay, and what a finished game needs without it.

.segment "UI_BSS"
stones_wanted:  .res 1

.segment "UI_CODE"

.include "generated/text/count.inc"

; Estimate or count the position in memory, and let the player change what is dead. Any key but RETURN leaves.
; This may run the engine, so the caller must not have borrowed its scratch room.
; out:  carry set if the count was shown
; uses: A, X, Y
.proc count_position
        jsr go_count_clear
        jsr too_early
        bcs :+
        jsr judge_position
:       jsr fetch_count
        jcc count_in_play
        clc
        rts
.endproc

; out:  carry set if the player would not bring the program's disk
; uses: A, X, Y
.proc fetch_count
        lda #OVERLAY_COUNT_SCREEN
        jmp overlay_load
.endproc

; Are there so few stones, beside a handicap, that a count or an estimate would be nonsense?
; out:  carry set if so
; uses: A, X, Y
.proc too_early
        lda go_size
        cmp #ENGINE_MIN_SIZE
        bcc done
        clc
        adc go_handicap
        sta stones_wanted
        ldax #stone
        jsr for_each_point
        lda stones_wanted
        cmp #1
done:   rts
stone:  lda stones_wanted
        beq done
        jsr go_at
        beq done
        dec stones_wanted
        rts
.endproc

; Show go_count's findings on the board.
; uses: A, X, Y
.proc show_count
found = inline_pointer                  ; a row of the owner map
        lda #0
        sta fading
        ldy board_last
row:    jsr find_row
        lda cell_pointer
        clc
        adc #GO_MAP
        sta found
        lda cell_pointer + 1
        adc #0
        sta found + 1
        ldy board_last
point:  lda (found),y
        and #GO_GAP
        bne gap
        lda (cell_pointer),y
        beq empty
        lda (found),y
        and #GO_DEAD
        beq show
        lda #MARK_BLACK_AREA            ; on a stone either area shows it as dead
show:   asl
        asl
        ora (cell_pointer),y
        cmp (state_pointer),y
        beq :+
        ora #STALE
        sta (state_pointer),y
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        jmp draw_board

empty:  lda (found),y
        and #GO_OWNER
        beq nobodys
        clc
        adc #MARK_BLACK_AREA - GO_BLACK
        bne show                        ; always
nobodys:
        lda (found),y
        and #GO_NEUTRAL | GO_SEKI | GO_FILL
        beq show
        lda #MARK_SQUARE
        bne show                        ; always
gap:    lda #MARK_CROSS
        bne show                        ; always
.endproc

.include "marking.s"
.include "estimate.s"
