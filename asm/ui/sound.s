; Sound. Each sound is two voices that are struck and die away by themselves, so nothing has to follow them.

.segment "UI_CODE"

TRIANGLE = $11
NOISE    = $81

;             pitch, attack and decay, waveform: twice
sounds: .byte $60, $01, NOISE,    $2A, $03, TRIANGLE    ; a stone: a click, and the knock of the wood
        .byte $48, $08, NOISE,    $59, $57, TRIANGLE    ; a capture: stones rattle into the bowl
        .byte $60, $01, NOISE,    $3A, $49, TRIANGLE    ; atari: the click, then a chime
        .byte $09, $18, TRIANGLE, $0A, $18, TRIANGLE    ; refused: a low murmur
        .byte $2C, $09, TRIANGLE, $42, $79, TRIANGLE    ; good: a rising fifth
        .byte $70, $01, TRIANGLE, $38, $02, TRIANGLE    ; one of a clock's last seconds
        .byte $45, $0B, TRIANGLE, $68, $0A, TRIANGLE    ; a bell: overtime begins, a period goes, or the time is up

; in:   A = SOUND_x
; uses: A, X, Y
.proc play_sound
        ldx sound_on
        beq done
        tay
        lda #15
        sta SID_VOLUME
        ldx #0
        jsr strike
        ldx #7
strike: lda #0
        sta SID_CONTROL,x
        sta SID_SUSTAIN_RELEASE,x
        sta SID_FREQUENCY,x
        lda sounds,y
        sta SID_FREQUENCY+1,x
        lda sounds + 1,y
        sta SID_ATTACK_DECAY,x
        lda sounds + 2,y
        sta SID_CONTROL,x
        iny
        iny
        iny
done:   rts
.endproc
