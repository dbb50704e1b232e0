; The SGF reader: gathering the details that details.s describes. Part of the scope in read.s.
;
; Those with a place of their own in the writer come first, and the rest of the root node gets the room that is left.

RAW_SIZE = LONGEST_RULES + 4              ; with two letters and the closing bracket, and one more to show that it is full

; Lists, which index `detail_lengths`
OWN_PLACE = 0
THE_REST  = 1

raw  = ring + 256                       ; the last value as the file has it, after the two letters of its property
rest = raw + RAW_SIZE
.assert rest + ::SGF_DETAILS_SIZE <= go_list_end, error, "the details must fit past the ring"

.segment "FILES_BSS"
raw_length:     .res 1                  ; RAW_SIZE if it cannot be kept
details:        .res ::SGF_DETAILS_SIZE

.segment "FILES_CODE"

; Begin a value.
; uses: A
.proc start_raw
        lda initials
        sta raw
        lda initials+1
        bne :+
        lda #' '
:       sta raw+1
        lda #2
        sta raw_length
        rts
.endproc

; Add a byte to the value.
; in:   A = byte
; uses: X
.proc keep_raw
        ldx raw_length
        cpx #RAW_SIZE
        bcs done
        sta raw,x
        inc raw_length
done:   rts
.endproc

; Note that the value would not be read the same again.
; uses: X
.proc spoil_raw
        ldx #RAW_SIZE
        stx raw_length
        rts
.endproc

; Keep the value of a property that the reader does not know, if it is one of the root's.
; uses: A, X, Y
.proc keep_unknown
        ldx #THE_REST
        lda past_root
        ora raw                         ; $FF if its name is too long
        bpl keep_detail
        jmp note_loss
.endproc

; Keep the value for its own place in the writer.
; uses: A, X, Y
.proc keep_known
        lda raw
        ora #::SGF_OWN_PLACE
        sta raw
        ldx #OWN_PLACE
.endproc                                ; falls through

; in:   X = the list
; uses: A, X, Y
.proc keep_detail
        lda raw_length
        cmp #RAW_SIZE
        bcs lost
        adc detail_lengths,x
        bcs lost
        ldy detail_lengths,x
        sta detail_lengths,x
        lda lists_low,x
        sta sgf_cell
        lda lists_high,x
        sta sgf_cell+1
        ldx #1
:       lda raw-1,x
        sta (sgf_cell),y
        iny
        inx
        cpx raw_length
        bcc :-
        lda #0                          ; in place of the closing bracket
        sta (sgf_cell),y
        rts
lost:   jmp note_loss

lists_low:      .lobytes details, rest
lists_high:     .hibytes details, rest
.endproc

; Make one list of the two.
; uses: A, X, Y
.proc end_details
        ldx detail_lengths + OWN_PLACE
        ldy #0
entry:  stx detail_lengths + OWN_PLACE
        cpy detail_lengths + THE_REST
        beq done
byte:   lda rest,y
        sta details,x
        iny
        inx
        beq full
        cmp #0
        bne byte
        beq entry
full:   jsr note_loss
done:   ldx detail_lengths + OWN_PLACE
        lda #0
        sta details,x
        rts
.endproc

; Make the details of the file last read those of the game.
; uses: A, X
.proc adopt_details
        ldx #0
:       lda details,x
        sta sgf_details,x
        inx
        bne :-
        lda sgf_rules
        sta sgf_details_rules
        rts
.endproc
