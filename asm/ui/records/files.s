; The files overlay: opening and saving games, and the session.

FILES_LOAD      = 0
FILES_SAVE      = 2
FILES_QUIT      = 4
FILES_RESTORE   = 6
FILES_COMMENTS  = 8
FILES_PROGRESS  = 10

.segment "FILES_CODE"
.include "system/files.s"
.include "sgf/game.s"
.include "sgf/read.s"
.include "sgf/write.s"
.include "sgf/board.s"

.assert RECORD_TEXT_SIZE = SGF_TEXT_SIZE, error, "names are copied between record_info and sgf_game as one block"

.scope files

.segment "FILES_CODE"
.include "generated/text/files.inc"
.include "shared.s"
.include "drive.s"
.include "directory.s"
.include "load.s"
.include "save.s"
.include "session.s"

.segment "FILES_CODE"

; in:   Y = the job
.proc run
        lda jobs+1,y
        pha
        lda jobs,y
        pha
        jmp cursor_hide
jobs:   .word load_game - 1, save_game - 1, quit - 1, restore - 1, load_comments - 1, save_progress - 1
.endproc

.endscope

files_run = files::run
