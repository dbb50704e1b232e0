; Entry points that are not there yet.

.segment "UI_CODE"
.ifndef settings_save
settings_save:
        clc
        rts
.endif
.ifndef TEACH_PROGRESS_SIZE
teach_progress = progress
TEACH_PROGRESS_SIZE = progress_end - progress
.endif
