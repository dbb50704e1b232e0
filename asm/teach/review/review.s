; The review of a game against the computer: a graph of the lead, and the player's costliest moves.
; It lies in the overlay window alone, because it runs the engine.

.scope reviewer

LONGEST     = 250               ; moves; a longer game is reviewed this far
MISTAKES    = 3
TRIES       = 6                 ; moves that the engine is asked about, at most
LEAST_COST  = 2                 ; half points; less is within the estimates' noise
QUICK       = 1
NORMAL      = 2

.segment "REVIEW_ZP" : zeropage
human:          .res 1
length:         .res 1          ; moves reviewed
number:         .res 1          ; a move number
found:          .res 1          ; mistakes so far
tries_left:     .res 1
shown:          .res 1          ; the mistake on the board

.segment "REVIEW_BSS"
saved_number:   .res 2
saved_strength: .res 1
saved_cleanup:  .res 1
leads:          .res LONGEST + 2        ; the player's, by move number, as the coach stores them; 0 = none
costs:          .res LONGEST + 1        ; of the player's moves, in half points

mistake_numbers: .res MISTAKES
mistake_costs:  .res MISTAKES
played_columns: .res MISTAKES
played_rows:    .res MISTAKES
better_columns: .res MISTAKES
better_rows:    .res MISTAKES

.include "analysis.s"
.include "graph.s"

.segment "REVIEW_CODE"
.include "generated/text/review.inc"

; Review the moves that are on the board. The game is afterwards at the same move, but not counted.
; in:   A = the player's colour; a 9x9 game of two moves or more
; uses: A, X, Y, the screen
.proc run
        sta human
        jsr clear_screen
        ldax go_number
        stax saved_number
        bne long
        cmp #LONGEST
        bcc :+
long:   lda #LONGEST
:       sta length
        lda engine_strength
        sta saved_strength
        lda engine_cleanup
        sta saved_cleanup

        jsr examine
        jsr clear_screen

        jsr engine_cancel
        lda saved_strength
        sta engine_strength
        lda saved_cleanup
        sta engine_cleanup
        ldax saved_number
        jmp go_goto
.endproc

; Work out the review and let the player look through it.
.proc examine
        lda #0
        sta found
        sta shown
        say weighing
        jsr gather_leads
        bcs done
        jsr find_costs
        jsr trace_curve
        jsr draw_graph
        say searching
        jsr find_mistakes
        bcs done
        bcc list

graph:  jsr clear_screen
        jsr draw_graph
list:   jsr mark_mistakes
        ldax #pick_one
        ldy found
        bne :+
        ldax #no_mistakes
:       jsr show_message
        ldax #list_window
        jsr set_window
        lda shown
        sta choice
        ldax #print_choice
        ldy found
        iny
        jsr choose
        bcs done
        sta shown
        cmp found
        bcs done
        jsr clear_screen
        jsr browse
        jmp graph
done:   rts
.endproc

list_window:
        .byte 1, 18, 38, MISTAKES + 1

; Show the mistake that has just been found, while the search goes on.
; in:   found, already counting it
.proc announce
        jsr mark_mistakes
        ldax #list_window
        jsr set_window
        ldx #0
        ldy found
        dey
        jsr move_pen
        tya
        jmp print_choice
.endproc

; Step through the mistakes on the board, until the player leaves or goes past either end.
; in:   shown
.proc browse
        jsr show_mistake
key:    jsr wait_key
        cmp #' '
        beq forward
        jsr list_verdict
        bne key
        bcc forward
        cmp #KEY_LEFT
        bne done
        lda shown
        beq done
        dec shown
        bpl browse
forward:
        inc shown
        lda shown
        cmp found
        bcc browse
done:   rts
.endproc

; Print a line of the list under the graph.
; in:   A = a mistake, or `found` for the way out
.proc print_choice
        cmp found
        bcc :+
        print leave
        rts
:       pha
        adc #'1'
        jsr print_char
        pla
        tax
        jsr describe
        print list_move
        jsr describe_cost
        print list_cost
        rts
.endproc

; Set the text's number, point and colour to those of a mistake; describe_cost then makes the number its cost.
; in:   X = the mistake
.proc describe
        stx number
        lda mistake_numbers,x
        sta text_number
        lda played_columns,x
        sta text_column
        lda played_rows,x
        sta text_row
        lda human
        sta text_colour
        lda #0
        sta text_number+1
        rts
.endproc

; Make {number} the cost of mistake `number`.
; uses: A, X
.proc describe_cost
        ldx number
        lda mistake_costs,x
        sta text_number
        rts
.endproc

; Show the position before a mistake, with the move played and the engine's.
; in:   shown
.proc show_mistake
        ldx shown
        ldy mistake_numbers,x
        dey
        tya
        jsr go_to
        jsr draw_board_screen
        jsr show_position
        ldx shown
        ldy played_rows,x
        lda played_columns,x
        bmi :+
        tax
        lda #MARK_CROSS
        jsr set_mark
:       ldx shown
        ldy better_rows,x
        lda better_columns,x
        bmi :+
        tax
        lda #MARK_CIRCLE
        jsr set_mark

:       lda #WINDOW_PANEL
        jsr open_window
        ldax #ranks
        ldy shown
        jsr print_item
        ldx shown
        jsr describe
        print panel_played
        ldax #panel_cross
        jsr name_mark
        jsr describe_cost
        print panel_cost
        ldx shown
        lda better_columns,x
        sta text_column
        lda better_rows,x
        sta text_row
        print panel_better
        ldax #panel_ring
        jsr name_mark
        print words_stop
        jsr finish_window
        say board_keys
        rts

name_mark:
        bit text_column
        bmi :+                  ; a pass has none
        jmp print_text
:       rts
.endproc

.endscope

.segment "UI_CODE"

; Load the review and run it.
; in:   A = the player's colour
.proc review_game
        pha
        lda #OVERLAY_REVIEW
        jsr overlay_load
        pla
        jcc reviewer::run
        rts
.endproc
