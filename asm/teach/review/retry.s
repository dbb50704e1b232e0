; Trying again from a mistake: the player plays on against the large net, which prices each move. The moves go into
; the record, whose own are kept aside meanwhile.

RETRY_MOVES = 40
RETRY_SLOT  = SUSPECTS * .sizeof(Suspect)
FAIR_COST   = 6                 ; half points; one round cannot tell less from nothing

.segment "REVIEW_BSS"
retry_number:   .res 1          ; the mistake's
kept_length:    .res 2
kept_resigned:  .res 1
kept_entries:   .res 2 * RETRY_MOVES

.segment "REVIEW_CODE"

; in:   shown
; uses: A, X, Y
.proc retry
        ldy shown
        ldx order,y
        lda suspects+Suspect::number,x
        sta retry_number
        ldax go_length
        stax kept_length
        lda go_resigned
        sta kept_resigned
        jsr aim
:       lda (go_entry),y
        sta kept_entries,y
        dey
        bpl :-
        jsr take_turns
        jsr cursor_hide
        jsr engine_cancel
        jsr aim
:       lda kept_entries,y
        sta (go_entry),y
        dey
        bpl :-
        ldax kept_length
        stax go_length
        lda kept_resigned
        sta go_resigned
        jmp go_update

; Go back to before the mistake, and aim go_entry and Y at the entries from there on.
aim:    lda retry_number
        jsr go_before
        jsr go_seek_next
        ldy #2 * RETRY_MOVES - 1
        rts
.endproc

; Take the player's moves and keys, until the player leaves.
; uses: A, X, Y
.proc take_turns
start:  lda retry_number
        jsr go_before
        jsr draw_board_screen
        jsr show_position
        lda human
        sta text_colour
        say retry_prompt
panel:  lda #WINDOW_PANEL
        jsr open_window
        print retry_panel
        jsr finish_window
wait:   lda human
        jsr cursor_show
        jsr wait_key
key:    cmp #'U'
        beq start
        ldx #GO_PASS
        cmp #'P'
        beq move
        ldx cursor_column
        cmp #KEY_RETURN
        beq move
        cmp #'M'
        beq menu
        jsr list_verdict
        bne wait
done:   rts

menu:   lda #WINDOW_PANEL
        jsr open_window
        lda #0
        sta choice
        ldax #retry_menu
        ldy #4
        jsr choose_text
        bcs panel
        tax
        beq panel
        lda menu_keys-1,x
        pha
        lda #WINDOW_PANEL
        jsr open_window
        print retry_panel
        jsr finish_window
        pla
        bne key                 ; always
menu_keys:
        .byte "PUA"

move:   lda go_number
        cmp #254                ; a move number is a byte here
        bcs enough
        sec
        sbc retry_number
        clc
        adc #1
        cmp #RETRY_MOVES - 1
        bcc :+
enough: say retry_enough
        jmp wait
:       ldy cursor_row
        jsr go_play
        bcc :+
        jsr say_refusal
        jmp wait
:       jsr show_move
        jsr answer
        jcc wait
        rts
.endproc

; Price the move just played, answer it, and say both.
; out:  carry set if the player left
; uses: A, X, Y
.proc answer
        jsr cursor_hide
        say retry_weighing
        lda #RETRY_SLOT
        sta slot
        lda #0
        sta depth
        lda #ENGINE_LARGE
        sta net
        lda go_number
        jsr begin_suspect
:       jsr fade_captures       ; they are drawn from the board, which is about to step back
        lda fading
        bne :-
        jsr look_at_better
        bcs done
        jsr look_at_played
        bcc priced
done:   rts

priced: lda suspects+RETRY_SLOT+Suspect::better
        jsr name_move
        ldx #RETRY_SLOT
        ldy #4                  ; one round counts the cost about twice
        jsr cost_of::at
        jsr set_number
        ldy #0
        lda suspects+RETRY_SLOT+Suspect::better
        cmp suspects+RETRY_SLOT+Suspect::played
        beq :+
        iny
        lda text_number
        cmp #FAIR_COST
        bcc :+
        iny
:       tya
        pha
        lda #WINDOW_MESSAGE
        jsr open_window
        pla
        tay
        ldax #retry_verdicts
        jsr print_item
        lda go_turn
        sta text_colour
        lda suspects+RETRY_SLOT+Suspect::played+1
        jsr name_move
        jsr go_play
        bcc :+
        lda #ENGINE_PASS        ; the rules have the last word
        jsr name_move
        jsr go_play
:       print retry_answer
        jsr finish_window
        jsr show_move
        clc
        rts
.endproc

; Make a move the point that {point} prints.
; in:   A = the move, as engine_move
; out:  X, Y = its point, or X = GO_PASS
; uses: A
.proc name_move
        sta engine_move
        jsr engine_point
        stx text_column
        sty text_row
        rts
.endproc
