; The resident part of a hint's reason: two looks by the large net, with the move played and with a pass instead.

; They wait for the overlay in the part of the rules' list that loading leaves alone. No list is made meanwhile.
hint_owners = go_list
        .assert hint_owners + 2 * engine::MAX_POINTS <= stream_buffer, error, "no room for the owners"

.segment "UI_BSS"
hinted:         .res 1          ; the move, as engine_move

.segment "UI_CODE"

; Say that engine_move is the hint, and then why. A key breaks that off, and is left pending.
; in:   text_column, text_row = the move
; uses: A, X, Y
.proc give_reason
        lda engine_move
        sta hinted
        ldx engine_goal         ; in Capture Go owners mean nothing
        bne load
        jsr look
        bne bare
        ldx #engine::MAX_POINTS
:       lda engine_owner-1,x
        sta hint_owners-1,x
        dex
        bne :-
        lda #ENGINE_PASS
        jsr look
        bne bare
        ldx #engine::MAX_POINTS
:       lda engine_owner-1,x
        sta hint_owners+engine::MAX_POINTS-1,x
        dex
        bne :-
load:   lda #OVERLAY_HINT
        jsr overlay_try
        jcc hint_explain
bare:   notice words_hint
        jmp engine_cancel

; A = the move to try; the zero flag is clear if a key came.
look:   sta engine_line
        notice words_hint
        lda #ENGINE_LARGE
        ldx #1
        jsr engine_begin_glance
        jsr think
        sta pending_key
        rts
.endproc
