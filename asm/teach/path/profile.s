; The present player's profile: all that they have done. It is resident, so that it lasts without a drive.
; docs/formats.md has it as chunk P of the settings file, so only ever add to its end. All zeros are a newcomer.

.include "generated/rank/constants.inc"

PROBLEM_BYTES      = 76
PATH_STEP_BYTES    = 14
PLAYER_NAME_LENGTH = 8

.segment "UI_BSS"

profile:
; These only ever gain bits, lowest first, so two copies can be joined.
progress:         .res 4                ; the lessons done, by their files' numbers
problems_solved:  .res PROBLEM_BYTES    ; by the problems' numbers
progress_skipped: .res 4                ; the lessons that were read to the end with a task skipped
problems_missed:  .res PROBLEM_BYTES
path_done:        .res PATH_STEP_BYTES  ; by the steps' numbers
progress_end:

player_name:      .res PLAYER_NAME_LENGTH + 1   ; empty until it is given
path_step:        .res 1                ; the number of the step to take next, or 0 before the first visit
path_setbacks:    .res 1                ; failures in a row at that step

; As Rating in reference/rank.py.
rank_skill:       .res 2
rank_evidence:    .res 1
rank_games:       .res 2
rank_problems:    .res 2
history_count:    .res 1
history_halvings: .res 1
history_since:    .res 1
rank_history:     .res RANK_HISTORY_LENGTH
subject_forms:    .res 12               ; 0 for a subject not yet tried
.assert RANK_SUBJECTS <= 12, error, "more subjects need room at the profile's end"

practice_state:   .res 20               ; the practice screen's own
profile_end:

PROFILE_LENGTH = profile_end - profile
