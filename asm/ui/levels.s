; What a level means on each size of board, and starting a game at it. The referee and the options both begin with this.
;
; A stone is worth about the same number of points on any board, but a stronger player gains more on a larger one. So
; larger boards take more stones for the same level, and the smallest, where two stones decide the game, take points.

EVEN_LEVEL   = 4                        ; as Black; the next is the even game as White
LEVEL_POINTS = $80                      ; with a number of points, in place of stones

.segment "LEVELS_CODE"

.include "generated/text/levels.inc"

; Start a game at `level`, with the preferred size, rules and komi.
; uses: A, X, Y
.proc start_game
        jsr draw_game_number
        lda #0
        sta game_number_fixed
        lda go_size
        pha
        jsr drop_game
        inc game_on
        lda #1
        sta game_counts
        lsr
        sta path_game
        lda preferred_clock
        beq :+
        inc clock_state
        .assert ::CLOCKS_WANTED = 1, error, "record_forget has left 0"
:       lda preferred_goal
        sta game_goal
        bne :+
        inc game_rated
:       jsr apply_level
        pla
.endproc                                ; falls through

; Show a game that has just taken another's place.
; in:   A = the size of the old one
; uses: A, X, Y
.proc show_new_game
        ldx #$FF
        stx cursor_column
        cmp go_size
        jne draw_game_screen
        jmp show_game
.endproc

; Move on to the next game number, unless this one was asked for.
; uses: A
.proc draw_game_number
        lda game_number_fixed
        bne done
        inc game_number_fixed
        lda game_number                 ; times 257 plus an odd number: every number comes round once
        pha
        clc
        adc #$19
        sta game_number
        pla
        adc game_number + 1
        clc
        adc #$36
        sta game_number + 1
done:   rts
.endproc

; A level's handicap on the preferred size. Where the computer does not play, it is that of 9x9. So it is for Capture
; Go on smaller boards, since points do not help there.
; in:   A = the level
; out:  X = the person's colour; A = 0 for none, the stones, or LEVEL_POINTS + the points, with the flags
; uses: Y
.proc level_handicap
        ldx #GO_WHITE
        sec
        sbc #EVEN_LEVEL + 1
        bcs :+
        dex
        eor #$FF
:       tay                             ; levels from the even game
        beq done
        sty steps + 1
        lda preferred_size
        sec
        sbc #ENGINE_MIN_SIZE
        cmp #ENGINE_MAX_SIZE - ENGINE_MIN_SIZE + 1
        bcs usual
        cmp #9 - ENGINE_MIN_SIZE
        bcs row
        ldy preferred_goal
        beq row
usual:  lda #9 - ENGINE_MIN_SIZE
row:    asl
        asl
steps:  adc #0                          ; patched above
        tay
        lda handicaps - 1,y
done:   rts

handicaps:
        .byte LEVEL_POINTS + 2, LEVEL_POINTS + 4, LEVEL_POINTS + 8, LEVEL_POINTS + 12   ; 5x5
        .byte LEVEL_POINTS + 3, LEVEL_POINTS + 6, LEVEL_POINTS + 10, LEVEL_POINTS + 15
        .byte LEVEL_POINTS + 5, 2, 3, 4
        .byte LEVEL_POINTS + 5, 2, 3, 4
        .byte 2, 3, 4, 5                ; 9x9
        .byte 2, 3, 4, 6
        .byte 2, 4, 5, 7
        .byte 3, 4, 6, 8
        .byte 3, 5, 7, 9                ; 13x13
.endproc

; Give the person the level's colour, and Black its handicap. Two people may have chosen a number of stones instead.
; in:   an empty board of the preferred size
; uses: A, X, Y
.proc apply_level
        lda level
        jsr level_handicap
        stx human_colour
        tax
        jsr computer_takes_part
        bcs by_level
        lda extra_handicap
        cmp #2
        bcc by_level
        tax
        bcs fixed                       ; always
by_level:
        jsr engine_plays
        bcc fixed
        txa
        bmi points
        jne go_place_handicap
done:   rts

fixed:  stx wanted + 1
        jsr go_max_handicap
wanted: cmp #0                          ; patched above
        bcc :+
        lda wanted + 1
:       jmp go_fixed_handicap           ; which refuses fewer than two

points: asl
        sta halves + 1
        jsr go_handicap_komi
        sec
halves: sbc #0                          ; patched above
        sta go_komi
        lda #0
        sbc #0
        sta go_komi + 1
        rts
.endproc

; Print a level and what it gives.
; in:   A = a level, or 10 for nigiri
; uses: A, X, Y
.proc print_level
        cmp #10
        bcc :+
        print words_level_nigiri
        rts
:       pha
        jsr print_byte
        pla
        jsr level_handicap
        stx text_colour
        pha
        and #LEVEL_POINTS - 1
        jsr set_number
        ldy #0
        pla
        beq kind
        bpl :+
        ldy #2
:       iny
        lda text_colour
        cmp #GO_WHITE
        bne kind
        iny
kind:   ldax #words_levels
        jmp print_item
.endproc
