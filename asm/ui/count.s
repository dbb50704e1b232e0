; The counting screen: dead stones, neutral points and the sums, recounted at every change.

.segment "UI_BSS"
count_verdict:  .res 1
note_shown:     .res 1                  ; which of words_count_notes the last line holds

.segment "UI_CODE"

.include "generated/text/count.inc"

; Count the position in memory, and let the player change what is dead. Any key but RETURN leaves.
; This may run the engine, so the caller must not have borrowed its scratch room.
; uses: A, X, Y
.proc count_position
        jsr propose_dead
        ldy #VERDICT_LEADS
.endproc                                ; falls through

; Show the count with the marks as they are, and toggle them at RETURN.
; in:   Y = VERDICT_LEADS during a game, or VERDICT_WINS at its end, which lists other keys
; out:  A = the first other key
; uses: X, Y
.proc count_screen
        sty count_verdict
        lda #WINDOW_KEYS
        jsr open_window
        ldax #words_count_keys
        ldy count_verdict
        jsr print_item
        jsr finish_window
        lda #0
        jsr cursor_show
        jsr label_totals
        lda #$FF
        sta note_shown
again:  jsr go_count
        jsr show_count
        jsr update_totals
        lda #WINDOW_MESSAGE
        jsr open_window
        ldy count_verdict
        jsr print_sums
:       jsr print_newline
        lda pen_row
        cmp #2
        bcc :-
        ldy go_gaps
        beq :+
        ldy #1
:       cpy note_shown
        beq wait
        sty note_shown
        ldax #words_count_notes
        jsr print_item
        jsr finish_window
wait:   jsr wait_key
        cmp #KEY_RETURN
        bne done
        ldx cursor_column
        ldy cursor_row
        jsr go_toggle
        jmp again
done:   rts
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
        sta (state_pointer),y
        jsr paint_point
:       dey
        bpl point
        ldy point_row
        dey
        bpl row
        rts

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
