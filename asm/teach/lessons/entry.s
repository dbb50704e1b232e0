; The resident part of the course: what has been done, and the way into the overlay.

.include "teach/path/profile.s"

.segment "UI_CODE"

; Show the demonstration, or the menu of the whole course. The game on the board is kept.
; uses: everything; the caller redraws the screen
.proc teach_demonstration
        lda #1
        bne teach_enter         ; always
.endproc

; Open Learn Go at its main menu.
.proc teach_menu
        lda #0
.endproc                        ; falls through

; in:   A = non-zero for the demonstration alone
.proc teach_enter
        pha
        lda #OVERLAY_TEACH
        jsr overlay_load
        pla
        bcs @done
        jsr lessons_run
        bcc @done
        jsr progress_save       ; at once, since people switch a C64 off without quitting
@done:  clc
        rts
.endproc
