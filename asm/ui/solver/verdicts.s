; What a node of a problem says about the way to it: the marks that authors and servers use for right and wrong.
; Part of the scope in solver.s. docs/own-problems.md lists them for players.

SAYS_RIGHT  = $80
OPEN_END    = $40                       ; of a branch: some line in it ends without having been called wrong
CHOSEN      = $20                       ; the opponent is to prefer this reply
SHUNNED     = $10                       ; or to avoid it
CODE_WORD   = $08                       ; meant for programs: it is not shown, and it overrules the prose
CONCLUDES   = $04                       ; right, and the problem may end here
SAYS_WRONG  = $01
SAYS_SOLVED = SAYS_RIGHT | CONCLUDES
VERDICT     = SAYS_SOLVED | SAYS_WRONG

.segment "SOLVER_BSS"
player:         .res 1                  ; the colour that solves
said:           .res 1                  ; by the node being read
word_start:     .res 2

.segment "SOLVER_CODE"

; A small letter stands for either case, and a full stop for the end of a clause.
.macro phrase meaning, words
        .byte meaning, words, 0
.endmacro

openings:                               ; these count only at the start of a text
        phrase SAYS_SOLVED | CODE_WORD, "+"
        phrase SAYS_SOLVED, "correct"
        phrase SAYS_SOLVED, "right."
        phrase SAYS_SOLVED, "right answer"
        phrase SAYS_SOLVED, "solution"
        phrase SAYS_SOLVED, "success"
        phrase SAYS_WRONG, "wrong"
        phrase SAYS_WRONG, "fail"
phrases:                                ; and these at the start of any word
        phrase SAYS_SOLVED | CODE_WORD, "RIGHT"
        phrase CHOSEN | CODE_WORD, "CHOICE"
        phrase SHUNNED | CODE_WORD, "NOTTHIS"
        phrase CODE_WORD, "FORCE"
        phrase SAYS_WRONG, "WRONG"
        phrase SAYS_WRONG, "incorrect"
        phrase SAYS_WRONG, "not correct"
        phrase SAYS_WRONG, "isn't correct"
        phrase SAYS_WRONG, "almost correct"
        phrase SAYS_SOLVED, "also correct"
        phrase SAYS_SOLVED, "correct."
        ; Chinese, Japanese and Korean, in UTF-8
        .byte SAYS_WRONG, $E4, $B8, $8D, $E6, $AD, $A3, 0       ; fusei(kai), bu zheng(que)
        .byte SAYS_SOLVED, $E6, $AD, $A3, $E8, $A7, $A3, 0      ; seikai
        .byte SAYS_SOLVED, $E6, $AD, $A3, $E7, $A1, $AE, 0      ; zhengque
        .byte SAYS_WRONG, $E5, $A4, $B1, $E6, $95, $97, 0       ; shippai
        .byte SAYS_WRONG, $E5, $A4, $B1, $E8, $B4, $A5, 0       ; shibai
        .byte SAYS_SOLVED, $EC, $A0, $95, $ED, $95, $B4, 0      ; jeonghae
        .byte SAYS_SOLVED, $EC, $A0, $95, $EB, $8B, $B5, 0      ; jeongdap
        .byte SAYS_WRONG, $EC, $8B, $A4, $ED, $8C, $A8, 0       ; silpae
        .byte 0
        .assert * - openings <= 256, error, "X must reach every phrase"

; Read what the node that is looked at says.
; out:  A = said
; uses: X, Y
.proc read_verdict
        lda #0
        sta said
        ldname "N"
        jsr read_words
        ldname "C"
        jsr read_words
        ldx #last - meanings
next:   stx which+1
        cpx #of_move - meanings
        bcs look
        jsr tree::aim_at_looked
        jsr tree::read_move
        cmp player                      ; the opponent's good and bad moves say nothing about the answer
        bne which
        ldx which+1
look:   ldy second_letters,x
        lda first_letters,x
        pha
        tya
        tax
        pla
        jsr tree_find
        bcs which
        ldx which+1
        lda meanings,x
        cpx #good_for - meanings
        bcc :+
        ldy player
        cpy #GO_BLACK
        beq :+
        eor #VERDICT
:       jsr note_meaning
which:  ldx #0                          ; patched above
        dex
        bpl next
        lda said
        rts

first_letters:  .byte "TBDWGG"
second_letters: .byte "EMOVBW"
meanings:       .byte SAYS_RIGHT, SAYS_WRONG, SAYS_WRONG
of_move:        .byte SAYS_WRONG
good_for:       .byte SAYS_SOLVED
last:           .byte SAYS_WRONG
.endproc

; Add a meaning to `said`. Of two verdicts the first holds, unless the second is a code word.
; in:   A = the meaning
; uses: A, X
.proc note_meaning
        tax
        cmp #SAYS_SOLVED | CODE_WORD
        bne prose
        lda said
        and #<~VERDICT
        sta said
prose:  lda said
        and #VERDICT
        cmp #1
        txa
        bcc :+
        and #<~VERDICT
:       ora said
        sta said
        rts
.endproc

; Add the phrases of a text to `said`.
; in:   A, X = its property's letters
; uses: A, X, Y
.proc read_words
        jsr tree_find
        bcs done
blank:  jsr tree::peek_value
        beq done
        cmp #' ' + 1
        bcs :+
        jsr tree_byte
        bne blank                       ; always
:       ldx #openings - openings
try:    jsr match_phrase
        beq word
        jsr note_meaning
start:  ldx #phrases - openings
        bne try                         ; always

        ; Pass over the rest of the word. A capital or a character of three bytes may begin another within it.
word:   jsr tree_byte
        beq done
        cmp #'A'
        bcc start
        jsr tree::peek_value
        cmp #$E0
        bcs start
        cmp #'A'
        bcc word
        cmp #'Z' + 1
        bcs word
        bcc start                       ; always
done:   rts
.endproc

; See whether a phrase stands at tree_at, and if so pass over it.
; in:   X = the first to try, as an offset from `openings`
; out:  A = its meaning, or 0 with Z set; word_start = tree_at as it was
; uses: X, Y
.proc match_phrase
        lda tree_at
        sta word_start
        lda tree_at+1
        sta word_start+1
        jsr tree::peek_value
        ora #$20
        sta initial+1
phrase_start:
        ldy openings,x
        beq ended
        lda openings+1,x
        ora #$20
initial:
        cmp #0                          ; patched above
        bne skip
letter: inx
        lda openings,x
        beq ended
        cmp #'.'
        beq clause
        jsr tree_byte
        cmp openings,x
        beq letter
        cmp #'A'
        bcc other
        ora #$20
        bmi other
        cmp openings,x
        beq letter
other:  jsr back_to_word
skip:   inx
        lda openings,x
        bne skip
        inx
        bne phrase_start                ; always
clause: jsr tree::peek_value
        cmp #' '
        beq other
        cmp #'?'
        bcs other
ended:  tya
        rts
.endproc

; Take back what match_phrase has read.
; uses: A
.proc back_to_word
        lda word_start
        sta tree_at
        lda word_start+1
        sta tree_at+1
        rts
.endproc
