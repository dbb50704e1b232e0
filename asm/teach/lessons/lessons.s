; The overlay that teaches: demonstration, lessons, problems, example games, glossary and tips.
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
.include "menus.s"
.include "shelter.s"

.endscope

.segment "TEACH_CODE"

; in:   A = non-zero for the demonstration alone, else the menu
; out:  carry set if something new has been completed
.proc lessons_run
        pha
        jsr course::shelter_game
        pla
        beq @menu
        lda #course::BOOK_DEMONSTRATION
        jsr course::play_lesson
        jmp @leave
@menu:  jsr course::main_menu
@leave: jsr course::restore_game
        lsr course::progress_changed
        rts
.endproc
