; Between a rule set and its name in RU. One table serves both ways: it has the whole names of the rule sets and the
; words of KataGo's rule strings. build/rule_sets.py makes it, and describes its entries.

.scope rule_names

.segment "FILES_BSS"
seen:           .res 1                  ; the kinds of the entries found, ORed
from:           .res 1
rules:          .res 1

.segment "FILES_BASE_CODE"

.include "generated/rule_sets/names.inc"

.segment "FILES_CODE"

; Take the rule set from the reader's last value. Only letters and digits count, and a last word "rules" does not.
; uses: A, X, Y, sgf_cell
.proc read
text = sgf_reader::raw
        ldx #0
        ldy #0
sift:   lda text,x
        bmi keep
        ora #$20
        jsr sgf_reader::test_letter
        bcc keep
        lda text,x
        cmp #'0'
        bcc :+
        cmp #'9' + 1
        bcs :+
keep:   sta text,y
        iny
:       inx
        cpx sgf_reader::raw_length
        bcc sift
        jsr drop_suffix
        lda #0
        sta text,y
        sta seen
        sta from
        lda #UNSAID
        sta rules

word:   jsr first_entry
try:    ldx from
        ldy #$FF
letter: iny
        lda (sgf_cell),y
        bmi found
        beq unknown
        cmp #'-'
        beq letter
        ora #$20
        inx
        cmp text-1,x
        beq letter
other:  jsr next_entry
        jmp try

found:  and #WHOLE
        beq take
        lda from
        ora text,x
        bne other
take:   lda (sgf_cell),y
        ora seen
        sta seen
        iny
        lda rules
        ora (sgf_cell),y
        eor (sgf_cell),y
        iny
        ora (sgf_cell),y
        sta rules
        stx from
        lda text,x
        bne word

        lda seen
        and #INEXACT
        beq :+
        warn ::SGF_RULES_INEXACT
:       lda seen
        and #WHOLE | NAMES_TAX
        bne settled
        lda rules
        and #::RULE_AREA
        bne settled
        lda rules
        ora #::RULE_SEKI_TAX
        sta rules
settled:
        lda rules
        sta sgf_rules
        rts
unknown:
        warn ::SGF_RULES_UNKNOWN
        rts

; Y = the length of the text, before and after
drop_suffix:
        sty from
        ldx #3
        tya
        beq whole
        lda text-1,y
        cmp #'s'
        bne :+
        dey
:       tya
        beq whole
        dey
        lda text,y
        cmp suffix,x
        bne whole
        dex
        bpl :-
        rts
whole:  ldy from
        rts
suffix: .byte "rule"
.endproc

.segment "SAVE_CODE"

; Hand the name of sgf_rules to the writer.
; uses: A, X, Y, sgf_cell
.proc write
        jsr first_entry
entry:  jsr find_kind
        beq done
        and #WRITTEN
        beq next
        iny
        lda (sgf_cell),y
        and sgf_rules
        iny
        cmp (sgf_cell),y
        bne next
        ldy #0
:       lda (sgf_cell),y
        bmi next
        jsr sgf_put
        iny
        bne :-
next:   jsr next_entry
        jmp entry
done:   rts
.endproc

.segment "FILES_BASE_CODE"

; Aim sgf_cell at the table.
; uses: A
.proc first_entry
        lda #<names
        sta sgf_cell
        lda #>names
        sta sgf_cell+1
        rts
.endproc

; out:  A = the kind of the entry at sgf_cell, at offset Y; Z set at the end of the table
.proc find_kind
        ldy #$FF
:       iny
        lda (sgf_cell),y
        beq done
        bpl :-
done:   rts
.endproc

; uses: A, Y
.proc next_entry
        jsr find_kind
        tya
        clc
        adc #3
        adc sgf_cell
        sta sgf_cell
        bcc :+
        inc sgf_cell+1
:       rts
.endproc

.endscope

sgf_read_rules  = rule_names::read
sgf_write_rules = rule_names::write
