; Dead stones on boards too large for the net, which judges a window at each corner. reference/engine/windows.py is the
; specification. This overlay lies above the engine's planes.

.scope windows

WINDOW  = ::ENGINE_MAX_SIZE
CORNERS = 4

.segment "WINDOWS_BSS"
corner:         .res 1                  ; bit 0: on the right; bit 1: at the bottom
left:           .res 1                  ; the window's first column and row on the board
top:            .res 1
half:           .res 1                  ; the first line of the right and the bottom quarters
seen:           .res 1                  ; a point of the window,
column:         .res 1                  ; and its place on the board
row:            .res 1
stones_short:   .res 1
suspects:       .res WINDOW * WINDOW    ; by point of the window: non-zero for a stone that the net may call dead
any_suspect:    .res 1

.segment "WINDOWS_CODE"
.include "generated/text/windows.inc"

; Add to the marks of go_propose_dead. RUN/STOP leaves them as far as they have come.
; uses: A, X, Y
.proc judge_corners
        ldx go_size
        lda least_stones - WINDOW - 1,x
        sta stones_short
        go_with go_each_point, count_stone
        lda stones_short
        bne done
        sta corner
next:   jsr cut_window
        lda any_suspect
        beq :+
        jsr judge_window
        bcc done
        ldax #mark
        jsr for_each_seen
:       inc corner
        lda corner
        cmp #CORNERS
        bne next
done:   rts

count_stone:
        beq done
        lda stones_short
        beq done
        dec stones_short
        rts

mark:   ldx seen
        lda engine_dead,x
        beq done
        lda suspects,x
        beq done
        ldx column
        jmp go_mark_dead

least_stones:
.repeat ::GO_MAX_SIZE - ::ENGINE_MAX_SIZE, more
        .byte (WINDOW + 1 + more) * (WINDOW + 1 + more) * 3 / 8
.endrepeat
.endproc

; Make the corner's window the engine's position, without the stones that are marked dead.
; out:  left, top, suspects, any_suspect
; uses: A, X, Y
.proc cut_window
        jsr engine_cancel
        lda go_size
        lsr a
        sta half
        lda go_size
        sec
        sbc #WINDOW
        tax
        lda #0
        sta any_suspect
        sta left
        sta top
        lda corner
        lsr a
        bcc :+
        stx left
:       beq :+
        stx top
:       jsr go_survey
        ldax #copy
        jsr for_each_seen
        go_with go_each_point, go_put_back
        rts

copy:   lda #0
        cpy half
        rol a
        cpx half
        rol a
        eor corner
        sta elsewhere
        jsr go_at
        ldx seen
        sta engine::stones,x
        ldy #GO_HERE + GO_WORK
        lda (go_cell),y
        and #GO_WEAK
        ldy elsewhere
        beq :+
        lda #0
:       sta suspects,x
        ora any_suspect
        sta any_suspect
        rts

.segment "WINDOWS_BSS"
elsewhere:      .res 1                  ; non-zero outside the corner's quarter
.segment "WINDOWS_CODE"
.endproc

; out:  carry set, and engine_dead; carry clear if the player would not wait
; uses: A, X, Y
.proc judge_window
        say words_judging_corners
        lda #WINDOW
        sta engine::lines
        lda #WINDOW * WINDOW
        sta engine::points
        lda engine::read_game::cells_of_size + WINDOW - ::ENGINE_MIN_SIZE
        sta engine::cells_used
        lda #::ENGINE_PASS
        sta engine::ko_point
        sta engine::last_point
        sta engine::earlier_point
        lda go_turn
        sta engine::to_move
        sta thinking
        jsr engine::begin_judge::as_it_stands
work:   jsr engine_step
        bcs done
        lda KEY_COUNT
        beq work
        lda KEY_BUFFER
        cmp #KEY_STOP
        bne work
        jsr poll_key
        jsr engine_cancel
        clc
done:   lda #0
        sta thinking
        rts
.endproc

; Call a routine for each point of the window, with X, Y = the point on the board, and `seen`.
; in:   A/X = the routine
; uses: A, X, Y
.proc for_each_seen
        stax visit + 1
        lda #0
        sta seen
        lda top
        sta row
line:   lda left
        sta column
point:  ldx column
        ldy row
visit:  jsr $FFFF                       ; patched above
        inc seen
        inc column
        lda column
        sec
        sbc left
        cmp #WINDOW
        bne point
        inc row
        lda seen
        cmp #WINDOW * WINDOW
        bne line
        rts
.endproc

.endscope

judge_by_windows = windows::judge_corners
