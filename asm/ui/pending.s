; Entry points that are not there yet.

.segment "UI_CODE"
teach_demonstration:
teach_menu:

; ---

coach_refresh:
coach_step:
coach_clear:
coach_check:
coach_note_lead:
coach_new_game:
; -
pages_instructions:
pages_rules:
; -
review_game:

; ---

replay_screen:
setup_screen:
; -
load_screen:
save_screen:
quit_screen:
session_restore:

; ---
        clc
        rts
