; The SGF reader: the text of a value, with its escapes, line ends and accents. Part of the scope in read.s.

CARRIAGE_RETURN = 13
LINE_FEED       = 10
BACKSLASH       = 92

.segment "FILES_CODE"

; Read a value, from after its [ to after its ], and hand each character to keep_character.
; uses: A, X, Y
.proc read_value
        lda #0
        sta value_length
        sta value_cut
        sta value
        sta suspect
        sta last_sign
        jsr start_raw
next:   jsr get_in_value
        cmp #BACKSLASH
        beq escape
        cmp #']'
        beq close
        cmp #'['
        bne plain
        lda sign_before                 ; a move inside a value: the value before it was never closed
        eor #';'
        bne judged
        lda last_sign
        eor #'B'
        beq judged
        eor #'B' ^ 'W'
judged: cmp #1
        ror
        eor #$80
        sta suspect
        lda #'['
plain:  cmp #' ' + 1
        bcc :+
        ldx last_sign
        stx sign_before
        sta last_sign
:       jsr fold_line_end
keep:   jsr fold_accent
        jsr keep_character
        jmp next

escape: lsr suspect
        jsr get_in_value
        jsr fold_line_end
        cmp #LINE_FEED
        bne keep
        beq next                        ; a soft line break is no character

close:  lda #::SGF_UNCLOSED
        bit suspect
        bmi fault
        lda property
        cmp #FIRST_TEXT
        bcc done
        jsr sgf_follows
        beq done
        warn ::SGF_MENDED               ; its writer forgot to escape this one
        jsr spoil_raw
        lda #']'
        bne keep
done:   rts

get_in_value:
        jsr get
        jne keep_raw
        lda #::SGF_CUT_OFF
fault:  jmp refuse
.endproc

; Make CR, LF, CR LF and LF CR one line feed, and any other control code a blank.
; in:   A = byte
; out:  A = character
; uses: X
.proc fold_line_end
        cmp #' '
        bcs done
        cmp #LINE_FEED
        beq line_end
        cmp #CARRIAGE_RETURN
        beq line_end
        lda #' '
done:   rts
line_end:
        eor #LINE_FEED ^ CARRIAGE_RETURN
        sta partner+1
        jsr get
partner:
        cmp #0                          ; patched above
        beq :+
        dec at
:       lda #LINE_FEED
        rts
.endproc

; Make a character of UTF-8 or Latin-1 the nearest in ASCII. A byte that starts no UTF-8 sequence is Latin-1.
; in:   A = its first byte
; out:  A = character
; uses: X, Y
.proc fold_accent
        cmp #$7F
        bcc done
        sta value_cut
        bit wide
        bpl :+
        jsr spoil_raw
:       tay
        cmp #$C2
        bcc latin
        jsr get_continuation
        bcs latin
        cpy #$C4
        bcs longer
        cpy #$C3
        bcc :+
        ora #$40
:       tay
latin:  lda #' '
        cpy #$A0
        beq done
        cpy #$C0
        bcc unknown
        lda plain_letters-$C0,y
done:   rts

longer: cpy #$E2
        bne skip
        cmp #$80
        bne skip
        jsr get_continuation            ; dashes and curly quotation marks
        bcs unknown
        tay
        lda #'-'
        cpy #$98
        bcc done
        lda #39
        cpy #$9C
        bcc done
        lda #'"'
        cpy #$A0
        bcc done
skip:   jsr get_continuation
        bcc skip
unknown:
        lda property                    ; only names and comments are ever shown
        cmp #FIRST_SHOWN
        bcc :+
        cmp #FIRST_UNREAD
        bcs :+
        warn ::SGF_LETTERS
:       lda #'?'
        rts

; out:  carry clear and A = the next byte if it continues a sequence; otherwise it is left unread
get_continuation:
        jsr get
        eor #$80
        cmp #$40
        eor #$80
        bcs :+
        jsr keep_raw
        clc
        rts
:       dec at
        rts

plain_letters:
        .byte "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTs"
        .byte "aaaaaaaceeeeiiiidnooooo/ouuuuyty"
.endproc

; Add a character to the comment or to `value`. Points and numbers lose their blanks and capitals; other values lose
; leading and repeated blanks.
; in:   A = character
; uses: A, X, Y
.proc keep_character
        ldy property
        cpy #COMMENT
        jeq keep_comment_character
        ldx value_length
        cmp #' ' + 1
        bcs visible
        cpy #FIRST_TEXT
        bcc done
        txa
        beq done
        lda #' '
        cmp value-1,x
        beq done
visible:
        cpy #FIRST_SHOWN
        bcs store
        jsr test_letter
        bcs store
        ora #$20
store:  cpx #::SGF_TEXT_SIZE - 1
        bcs full
        sta value,x
        lda #0
        sta value+1,x
        inc value_length
done:   rts
full:   sta value_cut
        rts
.endproc
