; The overlay in which problems are practised: lists and rounds, the stored answers, and a reader for playing on.
;
; Every move that is shown goes through the real rules, so the player's own game is copied aside meanwhile.

.scope practice

.segment "PRACTICE_ZP"
problem:        .res 2          ; in the book
source:         .res 2
attacker:       .res 1          ; the colours of the fight; in a count, the learner is the attacker
defender:       .res 1
side:           .res 1          ; and in the reader, the one to move
enemy:          .res 1
ply:            .res 1
list_top:       .res 1
taken_top:      .res 1
taken_before:   .res 1
stamp:          .res 1          ; what `chain` has found
stone_count:    .res 1
liberty_count:  .res 1
own:            .res 1          ; from here on, any routine's
enough:         .res 1
head:           .res 1
cell:           .res 1
count:          .res 1
direction:      .res 1

.segment "PRACTICE_CODE"
.include "generated/constants/subjects.inc"
.include "generated/problems.inc"
.include "generated/text/practice.inc"
.include "teach/path/rating.s"
.include "teach/lessons/shelter.s"
.include "board.s"
.include "problem.s"
.include "values.s"
.include "reader.s"
.include "progress.s"
.include "screen.s"
.include "explain.s"
.include "solving.s"
.include "menus.s"

.segment "PRACTICE_BSS"
shelter:        .res SHELTER_SIZE

.segment "PRACTICE_CODE"

; Put the game aside. The overlays' zero page holds anything.
.proc begin
        lda #0
        sta ply
        sta list_top
        sta taken_top
        lda #$FF                ; the first chain wipes `seen`
        sta stamp
        jmp shelter_game
.endproc

.endscope

.segment "PRACTICE_CODE"

; Offer the lists of problems, until the player leaves.
; out:  carry set if there is progress to save
.proc practice_menu
        jsr practice::begin
        jsr practice::main_list
        jsr practice::restore_game
        lda practice::progress_changed
        cmp #1
        rts
.endproc

; Set the player a few problems.
; in:   A = a subject or $FF for any, X = the grade to aim at in kyu, Y = how many, with bit 7 set for a test
; out:  carry set if they left early; X = how many they attempted, of which A were right at the first try with no hint
.proc practice_run_some
        sta practice::wanted_subject
        sty practice::testing
        tya
        and #$7F
        sta practice::round_length
        txa
        jsr practice::level_of_kyu
        sta practice::wanted_level
        jsr practice::begin
        jsr practice::run_round
        php
        jsr practice::restore_game
        lda practice::round_right
        ldx practice::round_tried
        plp
        rts
.endproc
