; A value's text as the screen can show it. Part of the scope in tree.s.

CARRIAGE_RETURN = 13
LINE_FEED       = 10
BACKSLASH       = 92

.segment "TREE_CODE"

; Read a character of the value: with no escapes, a line feed for any line end, and the nearest in ASCII.
; out:  A = the character, which is ? if there is none like it; or 0 with Z set at the end
; uses: nothing
.proc value_character
        sty keep+1
        ldy #0
        arena_in
        lda (tree_at),y
        arena_out
        cmp #BACKSLASH
        beq next
        cmp #$7F
        bcs next
        cmp #' '
        bcc next
        inc tree_at                     ; the usual case, written out for speed
        bne keep
        inc tree_at+1
        bne keep                        ; always

next:   jsr value_byte
        beq keep
        cmp #BACKSLASH
        bne plain
        jsr value_byte
        jsr fold_line_end
        cmp #LINE_FEED
        beq next                        ; a soft line break is no character
plain:  jsr fold_line_end
        jsr fold_accent
keep:   ldy #0                          ; patched above
        ora #0
        rts
.endproc

; Make CR, LF, CR LF and LF CR one line feed, and any other control code a blank.
; in:   A = byte
; out:  A = character
; uses: nothing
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
        jsr peek_value
partner:
        cmp #0                          ; patched above
        bne :+
        jsr value_byte
:       lda #LINE_FEED
        rts
.endproc

; Make a character of UTF-8 or Latin-1 the nearest in ASCII. A byte that starts no UTF-8 sequence is Latin-1.
; in:   A = its first byte
; out:  A = character
; uses: Y
.proc fold_accent
        cmp #$7F
        bcc done
        tay
        cmp #$C2
        bcc latin
        jsr continuation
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
        bne rest
        cmp #$80
        bne rest
        jsr continuation                ; dashes and curly quotation marks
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
rest:   jsr continuation
        bcc rest
unknown:
        lda #'?'
        rts

; out:  carry clear and A = the next byte if it continues a sequence; otherwise it is left unread
continuation:
        jsr peek_value
        eor #$80
        cmp #$40
        jcc value_byte
        rts

plain_letters:
        .byte "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTs"
        .byte "aaaaaaaceeeeiiiidnooooo/ouuuuyty"
.endproc
