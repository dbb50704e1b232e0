; The opponent's entry points. This version only passes.

ENGINE_PASS = 81

.segment "ENGINE_BSS"
engine_strength: .res 1
engine_seed:    .res 2
engine_cleanup: .res 1
engine_move:    .res 1
engine_lead:    .res 2
engine_dead:    .res 81

.segment "ENGINE_CODE"
engine_begin_move:
engine_begin_ponder:
engine_begin_judge:
engine_cancel:
engine_step:
        lda #ENGINE_PASS
        sta engine_move
        sec
        rts
