; The jobs, and the switch between a job and its caller.
;
; Pondering guesses the player's move with the small net, plays it in `position` and chooses a move there, exactly as a
; move job would. If the game then turns out to be that position, the job simply becomes a move job.
;
; A job runs between the medium's job_memory_in and job_memory_out. ENGINE_CODE may be ROM that shows only then, so what
; the interface calls, what reads the game and what patches itself is in ENGINE_RAM.

.enum
NO_JOB
PONDERING
ANSWERING
.endenum

.segment "ENGINE_BSS"
job:            .res 1
guessed:        .res 1          ; non-zero once a ponder has played its guess
kept_count:     .res 1          ; 0 when the job has finished
kept:           .res 16         ; the job's part of the stack; it never yields inside a reading
stack_base:     .res 1

.segment "ENGINE_RAM"

; Start choosing a move for the side to move.
; uses: A, X, Y
.proc begin_move
        jsr read_game
        jsr find_repeats
        ora changed
        bne afresh
        lda guessed
        beq afresh
        lda #ANSWERING
        sta job
        rts
afresh: ldx #<(choose - 1)
        ldy #>(choose - 1)
        ; falls through
.endproc

; in:   X, Y = the job's address - 1
.proc begin
        stx kept
        sty kept+1
        lda #<(finish - 1)
        sta kept+2
        lda #>(finish - 1)
        sta kept+3
        lda #4
        sta kept_count
        lda #ANSWERING
        sta job
        lda #0
        sta trial_first
        sta trial_end
        sta guessed
        jmp claim_planes
.endproc

; Start judging which stones are dead.
; uses: A, X, Y
.proc begin_judge
        jsr read_game
as_it_stands:                   ; for a caller that has filled in `position` itself
        ldx #<(judge - 1)
        ldy #>(judge - 1)
        bne begin
.endproc

; Start a glance: one look at the position, with no book, noise or manners.
; in:   A = the view, + ENGINE_LARGE for the large net; X = how many moves of engine_line to play first
; uses: A, X, Y
.proc begin_glance
        sta view
        txa
        pha
        jsr read_game
        ldx #<(glance - 1)
        ldy #>(glance - 1)
        jsr begin
        pla
        sta trial_end
        rts
.endproc

; The player is to move: start on the reply to the likeliest move.
; uses: A, X, Y
.proc begin_ponder
        jsr read_game
        ldx #<(ponder - 1)
        ldy #>(ponder - 1)
        jsr begin
        lda #PONDERING
        sta job
        lda #0
        sta repeat_count
        rts
.endproc

.segment "ENGINE_CODE"

; The job of a glance.
; uses: everything
.proc glance
        lda view
        cmp #::ENGINE_LARGE
        jsr first_look
        jsr expected_move
        sta chosen
        jmp estimate_lead
.endproc

; The job of pondering.
; uses: everything
.proc ponder
        lda #0
        clc
        jsr first_look
        jsr expected_move
        jsr advance
        inc guessed
        jmp choose
.endproc

.segment "ENGINE_RAM"

; Drop the job. The engine's scratch room is free until the next one begins.
; uses: A
.proc cancel
        lda #0
        sta job
        sta guessed
        sta kept_count
        rts
.endproc

; Work for about a frame.
; out:  carry set if the job has finished, or there is none
; uses: A, X, Y
.proc step
        ldy kept_count
        beq publish
        jsr job_memory_in
        tsx
        stx stack_base
:       lda kept-1,y
        pha
        dey
        bne :-
        rts
.endproc

; A job returns here, and so from the last `step`.
.proc finish
        jsr job_memory_out
        lda #0
        sta kept_count
        ; falls through
.endproc

; A ponder's result is shown only when the game has caught up with it.
.proc publish
        lda job
        cmp #ANSWERING
        bne done
        lda chosen
        sta engine_move
        lda area_lead
        clc
        adc settled_lead
        sta engine_lead
        lda area_lead+1
        adc settled_lead+1
        sta engine_lead+1
        lda #NO_JOB
        sta job
done:   sec
        rts
.endproc

; Return from `step`; the next one carries on from here.
; uses: A, X, Y
.proc yield
        ldy #0
:       pla
        sta kept,y
        iny
        tsx
        cpx stack_base
        bne :-
        sty kept_count
        jsr job_memory_out
        clc
        rts
.endproc
