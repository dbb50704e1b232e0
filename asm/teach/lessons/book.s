; Loading and reading a book. build/course_code.py describes the format.

.segment "TEACH_BSS"
book:           .res 1          ; which one is in the buffer
list_left:      .res 1          ; points of the current list still to be read
book_buffer:    .res BOOK_ROOM

.segment "TEACH_CODE"

; in:   A = book
; out:  carry set if the player gave up waiting for the disk
.proc load_book
        sta book
        clc
        adc #FILE_BOOK_0
        ldx #<book_buffer
        ldy #>book_buffer
        jmp data_load
.endproc

; Go to an entry of the index with which a book starts.
; in:   A = entry, Y = the size of one
; uses: A, X, Y
.proc seek_entry
        tax
        lda #<(book_buffer + 1)
        sta script
        lda #>(book_buffer + 1)
        sta script+1
@size:  txa
        clc
        adc script
        sta script
        bcc @next
        inc script+1
@next:  dey
        bne @size
        rts
.endproc

; Go on reading at an address.
; in:   A/X = address
.proc seek
        stax script
        rts
.endproc

; out:  A = the next byte, flags set from it
; uses: Y
.proc read_byte
        ldy #0
        lda (script),y
        inc script
        bne @done
        inc script+1
@done:  ora #0
        rts
.endproc

; out:  A/X = the address that the next offset stands for
; uses: Y
.proc read_address
        jsr read_byte
        clc
        adc #<book_buffer
        pha
        jsr read_byte
        adc #>book_buffer
        tax
        pla
        rts
.endproc

; Start on a list of points.
; out:  A = its length, flags set from it
; uses: Y
.proc open_list
        jsr read_byte
        sta list_left
        rts
.endproc

; out:  X, Y = the list's next point; carry set if there is none
.proc next_point
        sec
        lda list_left
        bne @more
        rts
@more:  dec list_left
.endproc                        ; falls through

; out:  X, Y = the next point (both GO_PASS for a pass); carry clear
.proc read_point
        jsr read_byte
        cmp #POINT_FAR
        beq @far
        tax
        bcs @row                ; a pass
        and #$0F
        pha
        txa
        lsr
        lsr
        lsr
        lsr
        tay
        pla
        tax
        clc
        rts
@far:   jsr read_byte
        tax
        jsr read_byte
@row:   tay
        clc
        rts
.endproc

; Read past a list of points.
.proc skip_list
        jsr open_list
@point: jsr next_point
        bcc @point
        rts
.endproc
