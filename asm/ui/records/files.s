; The two overlays for the player's files: FILES opens games and restores the session, and SAVE writes them. Both begin
; with FILES_BASE, which either may call and which calls neither.

FILES_LOAD      = 0
FILES_RESTORE   = 2
FILES_COMMENTS  = 4
FILES_SAVE      = 6                     ; this job and the later ones are in SAVE
FILES_QUIT      = 8
FILES_PROGRESS  = 10

.segment "FILES_BASE_CODE"
.include "system/files.s"
.include "sgf/game.s"
.include "sgf/read.s"
.include "sgf/write.s"
.include "sgf/board.s"

.assert RECORD_TEXT_SIZE = SGF_TEXT_SIZE, error, "names are copied between record_info and sgf_game as one block"

.scope files

.segment "FILES_BASE_CODE"
.include "generated/text/files.inc"
.include "shared.s"
.include "names.s"
.include "drive.s"
.include "directory.s"
.include "mend.s"
.include "leftovers.s"
.include "settings_file.s"

.segment "FILES_CODE"
.include "generated/text/opening.inc"
.include "load.s"
.include "session.s"

.segment "SAVE_CODE"
.include "generated/text/saving.inc"
.include "describe.s"
.include "replace.s"
.include "save.s"
.include "quit.s"
.include "profiles.s"

.segment "FILES_BASE_CODE"

; in:   Y = the job
.proc run
        lda jobs+1,y
        pha
        lda jobs,y
        pha
        jmp cursor_hide
jobs:   .word load_game - 1, restore - 1, load_comments - 1, save_game - 1, quit - 1, save_progress - 1
.endproc

.endscope

files_run = files::run
