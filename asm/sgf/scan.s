; The SGF reader's lower half: bytes to signs and property names. Part of the scope in read.s.
;
; Bytes come from file_read and pass through a ring of 256, so the reader can look ahead and step back although the
; file is only streamed. Zero bytes are dropped, which leaves 0 to mean the end of the file, and lets UTF-16 through.

LOOK_AHEAD      = 200                   ; well inside the ring

; The overlay's room is tight, and the rules make no list while a file is being read.
ring = go_list
.assert go_list_end - go_list >= 256, error, "the ring must fit"

.segment "FILES_ZP"
at:             .res 1                  ; the next byte of the ring to hand out
filled:         .res 1                  ; the next byte of the ring to fill
mark:           .res 1                  ; where a look ahead began

.segment "FILES_BSS"
ended:          .res 1                  ; bit 7: file_read must not be called again
value:          .res ::SGF_TEXT_SIZE    ; the last value that the reader understands
value_length:   .res 1
value_cut:      .res 1                  ; non-zero if the last value is not ASCII
suspect:        .res 1                  ; bit 7: the value so far ends in ";B[.."
last_sign:      .res 1
sign_before:    .res 1
letters:        .res 1
capitals:       .res 1
initials:       .res 2

.segment "FILES_CODE"

; The next byte.
; out:  A = byte, Z set at the end of the file. `dec at` steps back
; uses: X
.proc get
        ldx at
        cpx filled
        bne have
        ldx #0                          ; counts zero bytes: 256 in a row are padding, not text
fetch:  bit ended
        bmi end
        jsr file_read
        bcs end
        cmp #0
        bne keep
        ror wide                        ; the comparison has set the carry
        dex
        bne fetch
end:    lda #$80
        sta ended
        asl
keep:   ldx at
        sta ring,x
        inc filled
have:   inc at
        lda ring,x
        rts
.endproc

; The next byte of a look ahead, which reads as ")" once it has gone too far.
; out:  A = byte
; uses: X
.proc peek
        lda at
        sec
        sbc mark
        cmp #LOOK_AHEAD
        bcc get
        lda #')'
        rts
.endproc

; in:   A = byte
; out:  carry clear if it is white space, the two bytes of a no-break space included. Keeps A
.proc test_blank
        cmp #$A0
        beq blank
        cmp #$C2
        beq blank
        cmp #0
        beq done
        cmp #' ' + 1
done:   rts
blank:  clc
        rts
.endproc

; in:   A = byte
; out:  carry clear if it is a letter. Keeps A, X and Y
.proc test_letter
        pha
        ora #$20
        sec
        sbc #'a'
        cmp #26
        pla
        rts
.endproc

; The next byte that is not blank.
; out:  A = byte, or 0 at the end of the file
; uses: X
.proc get_sign
        jsr get
        jsr test_blank
        bcc get_sign
        rts
.endproc

; The same, within a look ahead.
; out:  A = byte
; uses: X
.proc peek_sign
        jsr peek
        jsr test_blank
        bcc peek_sign
        rts
.endproc

; Look ahead for something that can only be SGF: one of ; ( ) [ or a name with its [, or the end of the file.
; out:  Z set if it is there
; uses: A, X
.proc sgf_follows
        lda at
        sta mark
        jsr peek_sign
        cmp #0
        beq back
        cmp #';'
        beq back
        cmp #'('
        beq back
        cmp #')'
        beq back
name:   jsr test_letter
        bcs bracket
        jsr peek
        jmp name
bracket:
        jsr test_blank
        bcs :+
        jsr peek_sign
:       cmp #'['
back:   php
        lda mark
        sta at
        plp
        rts
.endproc

; Read past whatever stands before the game, and past its opening parenthesis.
.proc find_start
        lda #>::SGF_MAX_PREAMBLE
        sta letters                     ; pages of text still to allow
        lda #32
        sta last_sign
        sta capitals                    ; control codes still to allow: a program or a picture is refused at once
next:   jsr get
        beq no_sgf
        cmp #9
        bcs :+
        dec capitals
        beq no_sgf
:       ldx last_sign                   ; if a game's beginning is damaged, a variation would pass for the game
        sta last_sign
        cmp #'['
        bne :+
        cpx #'A'
        bcc :+
        cpx #'Z' + 1
        bcs :+
        warn ::SGF_SKIPPED
:       cmp #'('
        beq try
        ldx at
        bne next
        dec letters
        bpl next
no_sgf: lda #::SGF_NOT_SGF
        jmp refuse

try:    jsr get_sign
        cmp #';'
        bne no_semicolon
        jsr get_sign
        dec at
        tax
        beq no_sgf
        jsr sgf_follows                 ; a smiley starts no game
        bne next
        rts

no_semicolon:                           ; some servers leave it out: accept one or two capitals and a [
        dec at
        lda at
        sta mark
        ldy #0
capital:
        jsr get
        iny
        cmp #'A'
        bcc back
        cmp #'['
        bcs :+
        cpy #3
        bcc capital
:       bne back
        cpy #1
        beq back
        lda #'['
back:   ldx mark
        stx at
        cmp #'['
        bne next
        cpy #1
        beq next
        rts
.endproc

; Read a property's name, and begin it in the tree. Only its capitals count (AddBlack is AB), unless it has none and is short (ab).
; in:   A = its first letter
; out:  initials = the short name, 0 in the second byte if it has one letter, $FF in the first if it is too long
; uses: A, X, Y
.proc read_name
        pha
        jsr open_property
        pla
        ldy #0
        sty letters
        sty initials+1
next:   cmp #'a'
        bcs small
        pha
        cpy #2
        bcs :+
        sta initials,y
:       tya
        beq :+
        lda last_byte
        jsr keep
:       pla
        sta last_byte
        cpy #3
        bcs small
        iny
small:  ldx letters
        cpx #3
        bcs :+
        and #$DF
        sta value,x
        inc letters
:       jsr get
        jsr test_letter
        bcc next
        dec at
        tya
        bne counted
        lda value
        sta initials
        ldy letters
        cpy #1
        beq last
        jsr keep
        lda value+1
        sta initials+1
        cpy #2
        beq last
        jsr keep
        lda value+2
        warn ::SGF_MENDED               ; it keeps three letters
last:   sta last_byte
counted:
        cpy #3
        bcc :+
        lda #$FF
        sta initials
:       lda last_byte
        jmp end_name
.endproc
