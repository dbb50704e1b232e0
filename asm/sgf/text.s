; The SGF reader: the text of a value. Part of the scope in read.s.

BACKSLASH       = 92
RAW_SIZE        = LONGEST_RULES + 2     ; with one more to show that it is full, and a 0

raw = ring + 256                        ; the start of the last value, as the file has it
.assert raw + RAW_SIZE <= stream_buffer, error, "it must fit between the ring and the block"

.segment "FILES_BSS"
raw_length:     .res 1
last_byte:      .res 1

.segment "FILES_CODE"

; Read a value, from after its [ to after its ], into the tree and into `raw`.
; uses: A, X, Y
.proc read_value
        ldax out
        stax value_at
        lda #0
        sta raw_length
        sta value_cut
        sta suspect
        sta last_sign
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
        bcc kept
        ldx last_sign
        stx sign_before
        sta last_sign
kept:   jsr keep_raw
        jmp next

escape: lsr suspect
        jsr keep_raw
        jsr get_in_value
        bne kept                        ; always

close:  lda #::SGF_UNCLOSED
        bit suspect
        bmi fault
        lda property
        cmp #FIRST_TEXT
        bcc done
        jsr sgf_follows
        beq done
        lda #BACKSLASH                  ; its writer forgot to escape this one, unless it is half of a character
        bit last_byte
        bmi :+
        jsr keep_raw
:       lda #']'
        warn ::SGF_MENDED
        bne kept                        ; always
done:   ldx raw_length
        lda #0
        sta raw,x
        rts

get_in_value:
        jsr get
        beq :+
        rts
:       lda #::SGF_CUT_OFF
fault:  jmp refuse
.endproc

; Add a byte to the value.
; in:   A = byte
; uses: A, X
.proc keep_raw
        sta last_byte
        ldx raw_length
        cpx #RAW_SIZE - 1
        bcs :+
        sta raw,x
        inc raw_length
:       cmp #$7F
        bcc :+
        sta value_cut
:       jmp keep
.endproc

; Warn if a name or a comment has letters that the screen lacks, or has lost bytes of UTF-16.
; uses: A, X, Y
.proc check_letters
        lda value_cut
        beq done
        bit wide
        bpl :+
        warn ::SGF_NARROWED
:       lda property
        cmp #FIRST_SHOWN
        bcc done
        cmp #FIRST_UNREAD
        bcs done
        lda sgf_warnings + ::SGF_LETTERS
        ora sgf_warnings + ::SGF_TOO_LARGE
        ora frozen
        bne done
        ldax value_at
        stax tree_at
next:   jsr tree::peek_value
        tax
        jsr tree_char
        beq done
        cpx #$7F
        bcc next
        cmp #'?'
        bne next
        warn ::SGF_LETTERS
done:   rts
.endproc

; Put `raw` in `value` as plain ASCII. Points and numbers lose their blanks and capitals; other values lose leading and
; repeated blanks.
; uses: A, X, Y
.proc simplify_value
        ldax #raw
        stax tree_at
        ldx #0
        ldy property
next:   lda #0
        sta value,x
        jsr tree_char
        beq done
        cmp #' ' + 1
        bcs visible
        cpy #FIRST_TEXT
        bcc next
        txa
        beq next
        lda #' '
        cmp value-1,x
        beq next
visible:
        cpy #FIRST_SHOWN
        bcs store
        jsr test_letter
        bcs store
        ora #$20
store:  cpx #::SGF_TEXT_SIZE - 1
        bcs done
        sta value,x
        inx
        bne next                        ; always
done:   stx value_length
        rts
.endproc
