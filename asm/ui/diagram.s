; A numbered diagram, as in a book: some moves laid over the position on the board, which does not change. Captured stones
; stay, and a move where a stone already stands is told in a note: "12 at 5". An overlay includes this in its own scope and
; code segment, with labels.s.

MOST_NOTES   = 12
MOST_NUMBERS = 100
MOST_ON_BIG  = 50                       ; a big point takes four glyphs

diagram_source: .word 0
diagram_first:  .byte 0                 ; the first move's number
diagram_count:  .byte 0
diagram_index:  .byte 0
diagram_noted:  .byte 0                 ; how many notes there are
diagram_notes:  .res MOST_NOTES         ; the index of each one's move

.include "generated/text/diagram.inc"

; Draw the moves that follow the position on the board, from go_record.
; in:   A = the first one's number, 1 to 100; Y = the most to show
; out:  as draw_diagram
; uses: X, Y
.proc draw_record_diagram
        sta diagram_first
        ldax #recorded
        jmp draw_diagram

recorded:
        sec
        adc go_number
        ldx go_number + 1
        bcc :+
        inx
:       cpx go_length + 1
        bne compared
        cmp go_length
        beq there
compared:
        bcs done
there:  jsr go_move_at
        clc
done:   rts
.endproc

; Draw any moves. It stops early after MOST_NUMBERS, or when the notes or the glyphs run out. The marks are cleared first,
; and the next clear_marks and draw_board bring back the position.
; in:   A/X = a routine that gives move A, from 0, as A = colour and X, Y = point or pass, or sets the carry if there is none;
;       Y = the most to show; diagram_first = the first one's number, 1 to 100
; out:  A = diagram_count, how many it shows
; uses: X, Y
.proc draw_diagram
        stax diagram_source
        sty diagram_count
        lda #MOST_NUMBERS
        jsr at_most
        lda board_big
        beq again
        lda #MOST_ON_BIG
        jsr at_most
again:  jsr clear_marks
        lda #0
        sta diagram_noted
        sta diagram_index
lay:    lda diagram_index
        cmp diagram_count
        bcs laid
        jsr diagram_move
        bcs laid
        sta colour + 1
        cpx #GO_PASS
        beq note
        jsr go_at
        bne note
colour: lda #0                          ; patched above
        jsr put_stone
        jmp next
note:   ldx diagram_noted
        cpx #MOST_NOTES
        beq laid
        lda diagram_index
        sta diagram_notes,x
        inc diagram_noted
next:   inc diagram_index
        bne lay                         ; always
laid:   lda diagram_index
        sta diagram_count
        ldax #put_numbers
        jsr draw_labelled
        php
        ldax #lift
        jsr for_each_laid
        plp
        lda diagram_count
        bcc done
        cmp #2
        bcc done
        lsr diagram_count
        bne again                       ; always
done:   rts

at_most:
        cmp diagram_count
        bcs done
        sta diagram_count
        rts

put_numbers:
        ldax #number
        jmp for_each_laid
number: lda diagram_index
        clc
        adc diagram_first
        jmp label_number

lift:   lda #GO_EMPTY
put_stone:
        pha
        jsr find_row
        txa
        tay
        pla
        sta (cell_pointer),y
        rts
.endproc

; in:   A = a move's index in the diagram
; out:  A = colour, X, Y = point or pass; carry set if there is none
.proc diagram_move
        ldx diagram_source
        stx give + 1
        ldx diagram_source + 1
        stx give + 2
give:   jmp $FFFF                       ; patched above
.endproc

; Call a routine for each move that has a stone of its own. It gets X, Y = the point, and diagram_index.
; in:   A/X = the routine
; uses: A, X, Y
.proc for_each_laid
        stax call + 1
        lda diagram_count
        sta diagram_index
next:   dec diagram_index
        bmi done
        lda diagram_index
        ldx diagram_noted
noted:  dex
        bmi laid
        cmp diagram_notes,x
        bne noted
        beq next                        ; always
laid:   jsr diagram_move
call:   jsr $FFFF                       ; patched above
        jmp next
done:   rts
.endproc

; Print one of the last diagram's notes at the pen: "12 at 5", "12 at C3" or "12 passes", after a stone.
; in:   A = which, from 0 to below diagram_noted
; uses: A, X, Y
.proc print_diagram_note
        tax
        lda diagram_notes,x
        pha
        jsr diagram_move
        stx text_column
        sty text_row
        jsr print_stone
        pla
        jsr number
        print words_noted_move
        bit text_column
        bpl stone
        ldax #words_noted_pass
        jmp print_text
stone:  print words_noted_at
        lda #$FF
        sta under + 1
        ldax #compare
        jsr for_each_laid
under:  lda #0                          ; patched here
        bmi unnumbered
        jsr number
        lda text_number
        jmp print_byte
unnumbered:
        lda #TEXT_POINT
        jsr print_char
        jmp print_flush

compare:
        cpx text_column
        bne done
        cpy text_row
        bne done
        lda diagram_index
        sta under + 1
done:   rts
number: clc
        adc diagram_first
        jmp set_number
.endproc
