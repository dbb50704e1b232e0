; The SGF reader: keeping the first comments. Part of the scope in sgf_read.s; ui/records.s describes the layout.

.segment "FILES_CODE"

COMMENT_LIMIT = comments + ::COMMENTS_SIZE - ::COMMENT_TRAILER - 3

.proc start_comments
        lda #<comments
        sta comment
        lda #>comments
        sta comment+1
        rts
.endproc

; Add a character to this node's comment, unless it is a leading blank or there is no room.
; in:   A = character
; uses: X, Y
.proc keep_comment_character
        ldx value_length                ; non-zero once this value has shown a character
        bne room
        cmp #' ' + 1
        bcc done
        sta value_length
        jsr note_loss
        ldx comment_start+1
        bne second
        ldx comment
        stx comment_start
        ldx comment+1
        stx comment_start+1
        bne room                        ; always
second: pha
        lda #LINE_FEED
        jsr room
        pla
room:   ldx comment
        cpx #<COMMENT_LIMIT
        tay
        lda comment+1
        sbc #>COMMENT_LIMIT
        tya
        bcc put_comment_byte
        warn ::SGF_COMMENTS_CUT
done:   rts
.endproc

; uses: Y
.proc put_comment_byte
        ldy #0
        sta (comment),y
        inc comment
        bne :+
        inc comment+1
:       rts
.endproc

; At the end of a node its comment's move is known: write the trailer.
; uses: A, X, Y
.proc close_comment
        ldx comment_start+1
        beq done
        lda comment_start
        cmp comment
        bne :+
        cpx comment+1
        beq closed                      ; there was no room for any of it
:       ldy sgf_length
        iny
        cpy last_commented
        bne trailer
        ldy sgf_length+1
        iny
        cpy last_commented+1
        bne trailer
        sec                             ; a second comment on one move: blank out the first one's trailer
        sbc #::COMMENT_TRAILER
        sta sgf_cell
        bcs :+
        dex
:       stx sgf_cell+1
        ldy #::COMMENT_TRAILER - 1
        lda #LINE_FEED
:       sta (sgf_cell),y
        lda #' '
        dey
        bpl :-
trailer:
        lda #0
        jsr put_comment_byte
        lda sgf_length
        jsr put_comment_byte
        lda sgf_length+1
        jsr put_comment_byte
        lda move
        asl
        asl
        asl
        sta sgf_cell
        lda move+1
        and #::SGF_ROW
        eor sgf_cell
        jsr put_comment_byte
        ldx sgf_length
        inx
        stx last_commented
        ldx sgf_length+1
        inx
        stx last_commented+1
closed: lda #0
        sta comment_start+1
done:   rts
.endproc

.proc end_comments
        lda #0
        jmp put_comment_byte
.endproc
