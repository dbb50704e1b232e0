; Entry points that are not there yet.

.segment "UI_CODE"
.ifndef teach_demonstration
teach_demonstration:
.endif
.ifndef teach_menu
teach_menu:
.endif
.ifndef coach_refresh
coach_refresh:
.endif
.ifndef coach_step
coach_step:
.endif
.ifndef coach_clear
coach_clear:
.endif
.ifndef coach_check
coach_check:
.endif
.ifndef coach_note_lead
coach_note_lead:
.endif
.ifndef coach_new_game
coach_new_game:
.endif
.ifndef pages_instructions
pages_instructions:
.endif
.ifndef pages_rules
pages_rules:
.endif
.ifndef review_game
review_game:
.endif
.ifndef replay_screen
replay_screen:
.endif
.ifndef setup_screen
setup_screen:
.endif
.ifndef load_screen
load_screen:
.endif
.ifndef save_screen
save_screen:
.endif
.ifndef quit_screen
quit_screen:
.endif
.ifndef settings_save
settings_save:
.endif
.ifndef session_restore
session_restore:
.endif
.ifndef record_forget
record_forget:
.endif
        clc
        rts
.ifndef teach_progress
teach_progress: .res 32
TEACH_PROGRESS_SIZE = 32
.endif
