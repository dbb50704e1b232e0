; Moving through the record: by steps, by number and by itself. Part of the scope in replay.s.

AUTOPLAY_TICKS  = 50
LEAP            = 10                    ; moves

.segment "REPLAY_CODE"

; A step by hand shows at once. Only autoplay takes the time to listen for atari and to let captures fade.
.proc forward
        jsr go_redo
        bcs stopped
        lda go_last_x
        bmi shown
        ldx #SOUND_STONE
        lda go_captured
        beq :+
        ldx #SOUND_CAPTURE
:       txa
        jsr play_sound
shown:  jmp draw_step
stopped:
        cmp #GO_NO_MOVE
        beq done
        sta stuck
        lda #SOUND_REFUSED
        jsr play_sound
done:   clc
        rts
.endproc

; One move back.
.proc back
        jsr go_undo
        jmp draw_step
.endproc

; LEAP moves back, or to the start.
.proc leap_back
        lda go_number
        ldx go_number+1
        sec
        sbc #LEAP
        bcs jump
        dex
        bpl jump
.endproc                                ; falls through

; To the position before the first move.
.proc to_start
        lda #0
        tax
        beq jump
.endproc

; LEAP moves forward, or to the end.
.proc leap_forward
        ldax go_number
        clc
        adc #LEAP
        bcc jump
        inx
        bne jump
.endproc

; As far as the record can be played.
.proc to_end
        lda #$FF
        tax
.endproc                                ; falls through

; in:   A/X = a move number
.proc jump
        jsr go_goto
        bcc :+
        sta stuck
:       jmp draw_step
.endproc

; Ask for a move number: typed, or turned with the joystick.
.proc to_number
        ldax go_number
        stax text_number
        lda #0
        sta digits                      ; how many have been typed
show:   say words_go_to
        jsr wait_key
        cmp #KEY_RETURN
        beq go
        ldx #3
:       cmp turn_keys,x
        beq turn
        dex
        bpl :-
        cmp #KEY_DELETE
        beq clear
        eor #'0'
        cmp #10
        bcs forward::done
        ldx digits
        beq first
        cpx #3
        bcc append
first:  ldx #0
        stx digits
        stx text_number
        stx text_number+1
append: inc digits
        ldx text_number                 ; below 100, and now times ten
        sta text_number
:       txa
        beq show
        lda #10
        ldy #0
        jsr add
        dex
        bpl :-                          ; always

clear:  lda #0
        sta text_number
        sta text_number+1
        beq turned                      ; always

turn:   lda turns,x
        ldy #0
        cmp #0
        bpl :+
        dey
:       jsr add
        bmi clear
        lda go_length
        cmp text_number
        lda go_length+1
        sbc text_number+1
        bcs turned
        ldax go_length
        stax text_number
turned: lda #0
        sta digits
        jmp show

go:     ldax text_number
        jmp jump

add:    clc
        adc text_number
        sta text_number
        tya
        adc text_number+1
        sta text_number+1
        rts

turn_keys:
        .byte KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP
turns:  .byte 1, <-1, LEAP, <-LEAP
.endproc

; Replay by itself, from the start if it stands at the end, until a key is pressed. A comment is given longer.
.proc autoplay
        jsr go_at_end
        bcc :+
        jsr to_start
:       ldax #words_autoplay_keys
        jsr print_keys
next:   jsr go_redo
        bcc :+
        jsr forward::stopped
        bcc done                        ; always
:       jsr show_move
        jsr draw_step::panel
        jsr go_at_end
        bcs done
        jsr show_status
:       jsr pause
        beq next
done:   jmp draw_keys

; out:  Z clear if a key was pressed
pause:  lda #AUTOPLAY_TICKS
        jsr start_timer
:       jsr poll_key
        bne :+
        jsr idle                        ; watching is waiting for the player, as far as a driver of keys can tell
        jsr timer_running
        bmi :-
        lda #0
:       rts
.endproc
