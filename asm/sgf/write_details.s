; The SGF writer: the details of an opened file, which details.s describes. Part of the scope in write.s.

; Write CA as it was read. Text that is not ASCII and came without one must stay without.
; uses: A, X, Y
.proc put_charset
        ldx #charset - words
        jsr put_as_read
        bcc done
        ldy #0
entry:  lda sgf_details,y
        jeq put_word
:       iny
        lda sgf_details-1,y
        beq entry
        bpl :-
done:   rts
.endproc

; Write RU as it was read, unless the rules have been changed since.
; uses: A, X, Y
.proc put_rules
        ldx #rules - words
        lda sgf_rules
        cmp sgf_details_rules
        bne :+
        jsr put_as_read
        bcc put_charset::done
:       jsr put_word
        jsr sgf_write_rules
        jmp end_value
.endproc

; Write a property that has a place of its own, if it is among the details.
; in:   X = the property, as an offset into `words`
; out:  carry set if it is not
; uses: A, Y
.proc put_as_read
        stx list_name
        lda words+1,x
        pha
        lda words,x
        ora #::SGF_OWN_PLACE
        tay
        pla
        tax
        tya
        jsr sgf_find_detail
        bcs done
        jsr put_detail_name
        jsr put_detail_value
        clc
done:   ldx list_name
        rts
.endproc

; Write the details that have no place of their own. Entries of one property in a row are a list of values.
; uses: A, X, Y
.proc put_other_details
        ldy #0
        sty wanted
entry:  lda sgf_details,y
        beq done
        iny
        iny
        and #::SGF_OWN_PLACE            ; which SGF_DROPPED has too
        bne skip
        lda sgf_details-2,y
        ldx sgf_details-1,y
        cmp wanted
        bne name
        cpx mask
        beq value
name:   sta wanted
        stx mask
        jsr put_detail_name
value:  jsr put_detail_value
skip:   iny
        lda sgf_details-1,y
        bne skip
        beq entry
done:   rts
.endproc

; in:   Y = where a detail's value begins
; uses: A
.proc put_detail_name
        lda sgf_details-2,y
        and #<~::SGF_OWN_PLACE
        jsr put
        lda sgf_details-1,y
        cmp #' '
        jne put
        rts
.endproc

; in:   Y = where a detail's value begins
; out:  Y = where it ends
; uses: A
.proc put_detail_value
        lda #'['
:       jsr put
        lda sgf_details,y
        jeq end_value
        iny
        bne :-                          ; always
.endproc
