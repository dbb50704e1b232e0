; The SGF reader: passing over the games of a collection, and finding what to call each. Part of the scope in read.s.

SGF_TITLE_SIZE = 24                     ; with its 0

.segment "FILES_BSS"
depth:          .res 2
title_rank:     .res 1
title:          .res SGF_TITLE_SIZE

.segment "FILES_CODE"

; Pass over the open file's next game.
; out:  carry set if there is none; else `title` = the start of its GN, or else of its players' names or first comment
; uses: A, X, Y
.proc next_game
        tsx
        stx stack
        jsr find_start
.endproc                                ; falls through

; The same, from within its opening parenthesis.
.proc pass_game
        lda #0
        sta depth
        sta depth+1
        sta title
        sta title_rank
next:   jsr get
        beq ended
        cmp #'['
        beq in_value
        cmp #')'
        beq close
        cmp #'('
        bne letter
        inc depth
        bne next
        inc depth+1
letter: cmp #'A'
        bcc sign
        cmp #'Z' + 1
        bcs next
        ldx initials+1
        stx initials
        sta initials+1
        bcc next                        ; always
sign:   lda #0
        sta initials+1
        beq next                        ; always
close:  lda depth
        bne :+
        dec depth+1
        bmi ended
:       dec depth
        jmp next
ended:  clc
        rts

in_value:
        ldy #0
byte:   jsr get
        beq ended
        cmp #']'
        beq closed
        cmp #BACKSLASH
        bne plain
        jsr note
        jsr get
plain:  jsr note
        jmp byte
closed: jsr sgf_follows
        bne byte
        lda #0
        sta raw,y
        jsr offer_title
        jmp sign

note:   sta raw,y
        cpy #4 * SGF_TITLE_SIZE
        bcs :+
        iny
:       rts
.endproc

; Make `raw` the title if its property ranks above the present one's. White's name joins Black's.
; in:   Y = its length
; uses: A, X, Y
.proc offer_title
        tya
        beq done
        ldy #names_end - first_letters
find:   lda initials
        cmp first_letters-1,y
        bne :+
        lda initials+1
        cmp second_letters-1,y
        beq found
:       dey
        bne find
done:   rts

found:  ldax #raw
        stax tree_at
        ldx #0
        lda ranks-1,y
        cmp title_rank
        bcc done
        sta title_rank
        bne copy
        cmp #PLAYERS
        bne done
:       inx
        lda title,x
        bne :-
        lda #'-'
        bne store                       ; always
copy:   jsr tree_char
        beq ended
        cmp #' '
        bcs store
        lda #' '
store:  cpx #SGF_TITLE_SIZE - 1
        bcs ended
        sta title,x
        inx
        bne copy                        ; always
ended:  lda #0
        sta title,x
        rts

PLAYERS = 2
first_letters:  .byte 0, "PPG"
names_end:
second_letters: .byte "CBWN"
ranks:          .byte 1, PLAYERS, PLAYERS, 3
.endproc
