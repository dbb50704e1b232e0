; The two overlays for the player's files: FILES opens games and restores the session, and SAVE writes them. Both begin
; with FILES_BASE, which either may call and which calls neither. Most jobs need the tree's overlay beside them.

FILES_LOAD      = 0
FILES_RESTORE   = 2
FILES_PICK      = 4
FILES_OPEN      = 6
FILES_FETCH     = 8
FILES_SAVE      = 10                    ; this job and the later ones are in SAVE
FILES_QUIT      = 12
FILES_SHELTER   = 14
FILES_OVERFLOW  = 16
FILES_PROGRESS  = 18

.segment "FILES_BASE_CODE"
.include "system/files.s"
.include "sgf/game.s"
.include "sgf/read.s"
.include "sgf/spelling.s"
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
.include "identity.s"

.segment "FILES_CODE"
.include "generated/text/opening.inc"
.include "load.s"
.include "collection.s"
.include "session.s"
.include "remarks.s"
.include "time_notes.s"

.segment "SAVE_CODE"
.include "generated/text/saving.inc"
.include "describe.s"
.include "time_terms.s"
.include "replace.s"
.include "save.s"
.include "room.s"
.include "quit.s"
.include "profiles.s"
.include "path_save.s"
.include "players.s"

.segment "FILES_BASE_CODE"

; in:   Y = the job
.proc run
        lda jobs+1,y
        pha
        lda jobs,y
        pha
        jmp cursor_hide
jobs:   .word load_game - 1, restore - 1, pick_game - 1, open_game - 1, fetch_tree - 1
        .word save_game - 1, quit - 1, shelter - 1, part_game - 1, save_progress - 1
.endproc

.endscope

files_run = files::run
