; The resident part of the course: what has been done, and the way into the overlay.

.include "teach/path/profile.s"

TEACH_MENU           = 0
TEACH_DEMONSTRATION  = 1
TEACH_AFTER_PROBLEMS = 2        ; the menu again

.segment "UI_CODE"

; Show the demonstration, or the menu of the whole course. The game on the board is kept.
; uses: everything; the caller redraws the screen
.proc teach_demonstration
        lda #TEACH_DEMONSTRATION
        bne teach_enter         ; always
.endproc

; Open Learn Go at its main menu.
.proc teach_menu
        lda #TEACH_MENU
.endproc                        ; falls through

; in:   A = TEACH_xxx
.proc teach_enter
        pha
        lda #OVERLAY_TEACH
        jsr overlay_load
        pla
        bcs @done
        jsr lessons_run
        pha
        jsr @save
        pla
        beq @done
        lda #OVERLAY_PRACTICE
        jsr overlay_load
        bcs @back
        jsr practice_menu
        jsr @save
@back:  lda #TEACH_AFTER_PROBLEMS
        bne teach_enter         ; always
@save:  bcc @done
        jsr progress_save       ; at once, since people switch a C64 off without quitting
@done:  clc
        rts
.endproc
