; The path's overlay: the page of the next step, the map, and the rank. This file has the way in, and the errands on
; which entry.s goes for it.

.scope path

.enum
ERRAND_NONE                             ; the player has come by the key
ERRAND_LESSON
ERRAND_PROBLEMS
ERRAND_PRACTICE
ERRAND_TEST
ERRAND_READING
ERRAND_SAVE
ERRAND_SAVE_GAME
ERRAND_REVIEW
ERRAND_FAREWELL
.endenum

.segment "PATH_BSS"
stack_level:    .res 1

.segment "PATH_CODE"
.include "generated/route.inc"
.include "generated/text/path.inc"
.include "rating.s"
.include "steps.s"
.include "outcomes.s"
.include "page.s"
.include "game.s"
.include "map.s"
.include "history.s"

.segment "PATH_CODE"

; Go on from the errand that has just come back.
; out:  carry set for another errand, with A = its overlay, or 0 if it is resident
; uses: X, Y
.proc run
        tsx
        stx stack_level
        jsr cursor_hide
        jsr find_place
        ldx path_errand
        lda #ERRAND_NONE
        sta path_errand
        lda returns_high,x
        pha
        lda returns_low,x
        pha
        rts

.define FIRST_RETURNS arrive - 1, after_lesson - 1, after_problems - 1, after_practice - 1, after_test - 1
.define LATER_RETURNS after_reading - 1, after_save - 1, after_game_save - 1, after_review - 1, leave - 1
returns_low:
        .lobytes FIRST_RETURNS, LATER_RETURNS
returns_high:
        .hibytes FIRST_RETURNS, LATER_RETURNS
.endproc

; The routines from here on do not return: they leave `run`, from any depth.

; Send for a routine, whose arguments are in path_registers.
; in:   A/X = its address less one, Y = its overlay or 0, path_errand
.proc send
        stax path_routine
        tya
        sec
        bcs unwind                      ; always
.endproc

; Leave the path, after saving what is unsaved.
.proc farewell
        lda path_unsaved
        beq leave
        lda #ERRAND_FAREWELL
        ldx #0
        beq send_save                   ; always
.endproc

; Go to the board.
.proc leave
        clc
.endproc                                ; falls through

; in:   A and the carry, as `run` gives them
.proc unwind
        ldx stack_level
        txs
        rts
.endproc

; Save the progress.
; in:   A = the errand, X = non-zero if a game of the path has just ended
.proc send_save
        sta path_errand
        stx path_registers
        lda #0
        sta path_unsaved
        ldax #::files::save_path - 1
        ldy #::OVERLAY_SAVE
        bne send                        ; always
.endproc

; in:   A = a lesson's number, X = its part or 0, Y = the errand
.proc send_lesson
        stax path_registers
        sty path_errand
        ldax #lessons_run_part - 1
        ldy #::OVERLAY_TEACH
        bne send                        ; always
.endproc

; in:   A = a subject or ANY_SUBJECT, X = the grade in kyu, Y = how many; path_errand
.proc send_problems
        cpx #EASIEST_KYU
        bcc :+
        ldx #EASIEST_KYU
:       cpx #HARDEST_KYU
        bcs :+
        ldx #HARDEST_KYU
:       stax path_registers
        sty path_registers+2
        ldax #practice_run_some - 1
        ldy #::OVERLAY_PRACTICE
        bne send                        ; always
.endproc

.endscope

path_run = path::run
