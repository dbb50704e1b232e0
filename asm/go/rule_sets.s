; What the game's rule set says. src/microgo64/reference/rules/sets.py has the rows, and flags.py their meanings.
;
; go_rules is the number of a row, or GO_CUSTOM plus RULE_ flags. Nothing is derived from it and kept, so it may be set
; at any time.

.segment "GO_CODE"

.include "generated/rule_sets/columns.inc"

; The row that the rule set has or, if it is a custom one, takes its komi and its ending from.
; out:  A = row
; uses: nothing
.proc go_rule_row
        lda go_rules
        bpl done
        and #RULE_AREA
        beq territory
        lda #GO_CHINESE
        rts
territory:
        lda #GO_JAPANESE
done:   rts
.endproc

.segment "GO_RAM"

; out:  A = the usual komi of an even game, in half points
; uses: nothing
.proc go_even_komi
        lda #go_komi_column - go_flags_column
        bne go_rule_column
.endproc

; out:  A = the usual komi of a handicap game, in half points
; uses: nothing
.proc go_handicap_komi
        lda #go_handicap_komi_column - go_flags_column
        bne go_rule_column
.endproc

; out:  A = the ENDING_ flags
; uses: nothing
.proc go_ending_flags
        lda #go_ending_column - go_flags_column
        ; falls through
.endproc

; in:   A = a column, as an offset from the first
; out:  A = the rule set's entry
; uses: nothing
.proc go_rule_column
        sta column+1
        jsr go_rule_row
        clc
column: adc #0                  ; patched above
entry:  stx keep+1
        tax
        lda go_flags_column,x
keep:   ldx #0                  ; patched above
        rts
.endproc

; out:  A = the RULE_ flags
; uses: nothing
.proc go_rule_flags
        lda go_rules
        bpl go_rule_column::entry
        rts
.endproc

.segment "GO_CODE"

; out:  A = 0, with Z set, unless living stones count instead of prisoners
; uses: nothing
.proc go_counts_area
        jsr go_rule_flags
        and #RULE_AREA
        rts
.endproc

; out:  A = the ko rule, with Z set if there is none
; uses: nothing
.proc go_ko_rule
        jsr go_rule_flags
        and #RULE_KO
        rts
.endproc
