; The overlay that teaches: demonstration, lessons, judgement tasks, example games, glossary and tips.
;
; It plays scripts that build/course.py compiles from text, one data file ("book") at a time.
; Every move goes through the real rules, so the player's own game is copied aside meanwhile.

.scope course

.segment "TEACH_ZP"
script:         .res 2          ; the next byte of the book
source:         .res 2

.segment "TEACH_CODE"
.include "generated/course.inc"
.include "generated/text/lessons.inc"
.include "book.s"
.include "progress.s"
.include "screen.s"
.include "keys.s"
.include "newcomer.s"
.include "steps.s"
.include "task.s"
.include "judge.s"
.include "figure.s"
.include "menus.s"
.include "shelter.s"

.segment "TEACH_BSS"
shelter:        .res SHELTER_SIZE

.endscope

.segment "TEACH_CODE"

; in:   A = TEACH_xxx
; out:  carry set if something new has been completed; A = non-zero if the learner has asked for the problems
.proc lessons_run
        pha
        jsr course::shelter_game
        pla
        cmp #TEACH_DEMONSTRATION
        bne @menu
        lda #course::BOOK_DEMONSTRATION
        jsr course::play_lesson
        lda #0
        beq @leave              ; always
@menu:  .assert TEACH_AFTER_PROBLEMS = course::ITEM_PROBLEMS, error, "it is the item to start at"
        jsr course::main_menu
@leave: pha
        jsr course::restore_game
        pla
        lsr course::progress_changed
        rts
.endproc

; Run a part of a lesson, or all of it. A part leaves the progress as it was.
; in:   A = the number of a lesson's file, X = one of its parts, from 1, or 0 for the whole
; out:  carry set if the learner left before the end; else X = the tasks, of which A were answered at the first try with
;       no hint, and Y skipped
.proc lessons_run_part
        stx course::part
        ldx #course::BOOK_GLOSSARY
@find:  dex
        cmp course::script_bits,x
        bne @find
        txa
        pha
        jsr course::shelter_game
        pla
        jsr course::play_lesson
        php
        jsr course::restore_game
        jsr course::count_tasks
        plp
        rts
.endproc
