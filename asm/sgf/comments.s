; The SGF reader: keeping the first comments. Part of the scope in read.s; game.s describes the layout.

.segment "FILES_CODE"

COMMENT_LIMIT = comments + ::COMMENTS_SIZE - ::COMMENT_HEADER - 4

; Begin an empty list of comments, in the place of any overlay that lay there.
; uses: A, X, Y
.proc start_comments
        ldy #>comments
        lda #>(comments + ::COMMENTS_SIZE - 1)
        jsr forget_pages
        lda #0
        sta header+1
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
        jsr test_room
        bcs done
        ldx comment
        stx comment_start
        ldx comment+1
        stx comment_start+1
        ldx #::COMMENT_HEADER + 1       ; close_comment fills the header in
:       jsr put_comment_byte
        dex
        bne :-
        rts
second: pha
        lda #LINE_FEED
        jsr room
        pla
room:   jsr test_room
        bcc put_comment_byte
done:   rts

test_room:
        ldx comment
        cpx #<COMMENT_LIMIT
        tay
        lda comment+1
        sbc #>COMMENT_LIMIT
        tya
        bcc done
        warn ::SGF_COMMENTS_CUT
        sec
        rts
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

; At the end of a node its comment's move is known: fill in the header, or join it to an earlier one on that move.
; uses: A, X, Y
.proc close_comment
        lda comment_start+1
        beq done
        lda #0
        jsr put_comment_byte
        lda header+1
        beq separate
        ldy #::COMMENT_NUMBER
        lda (header),y
        cmp sgf_length
        bne separate
        iny
        lda (header),y
        cmp sgf_length+1
        bne separate
        ldx comment_start+1             ; the earlier one's 0 and this one's header become white space
        ldy comment_start
        bne :+
        dex
:       dey
        sty sgf_cell
        stx sgf_cell+1
        ldy #::COMMENT_HEADER
        lda #LINE_FEED
:       sta (sgf_cell),y
        lda #' '
        dey
        bpl :-
        bmi link

separate:
        lda comment_start
        sta header
        lda comment_start+1
        sta header+1
        ldy #::COMMENT_NUMBER
        lda sgf_length
        sta (header),y
        iny
        lda sgf_length+1
        sta (header),y
        iny
        lda move
        asl
        asl
        asl
        sta (header),y
        lda move+1
        and #::SGF_ROW
        eor (header),y
        sta (header),y
link:   ldy #::COMMENT_NEXT_LOW
        lda comment
        sta (header),y
        dey
        lda comment+1
        sta (header),y
        sty comment_start+1
done:   rts
.endproc

; Close the list of comments.
.proc end_comments
        lda #0
        jmp put_comment_byte
.endproc
