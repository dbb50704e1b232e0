; Moving along the line: by steps, by number and by itself. Part of the scope in replay.s.

AUTOPLAY_TICKS  = 50
LEAP            = 10                    ; moves

.segment "REPLAY_BSS"
digits:         .res 1                  ; how many have been typed
number_words:   .res 2
line_turns:     .res 1                  ; non-zero if the line may leave the main line somewhere ahead

.segment "REPLAY_CODE"

; A step by hand shows at once. Only autoplay takes the time to listen for atari and to let captures fade.
.proc forward
        jsr tree_next
        bcs stopped
made:   jsr tree_move
        cpx #GO_PASS
        beq shown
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

; One node back.
.proc back
        jsr tree_on_main
        php
        jsr tree_back
        plp
        bcc :+
        jsr straighten_line
:       jmp draw_step
.endproc

; Back on the main line, forget the variation that was visited last: a turn that lies ahead unseen would surprise.
.proc straighten_line
        lda line_turns
        beq done
        jsr tree_on_main
        bcc done
        lsr line_turns
        jmp tree_to_main
done:   rts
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
        cpx go_number+1
        bne :+
        cmp go_number
:       php
        jsr tree_goto
        bcc :+
        sta stuck
:       plp
        bcs :+
        jsr straighten_line
:       jmp draw_step
.endproc

; +: on to the next node that has a comment or variations, or to the end.
.proc to_next_note
next:   jsr tree_next
        bcs ended
        jsr has_note
        bcc next
        jmp draw_step
ended:  jsr forward::stopped
        jmp draw_step
.endproc

; -: back to the last such node, or to the start.
.proc to_last_note
next:   jsr tree_back
        bcs found
        jsr has_note
        bcc next
found:  jsr straighten_line
        jmp draw_step
.endproc

; out:  carry set if the node on the board has a comment or several children
.proc has_note
        jsr find_comment
        bcs :+
        sec
        rts
:       jsr tree_children
        cmp #2
        rts
.endproc

; G: go to a move of the line by its number.
.proc to_number
        ldax go_number
        stax text_number
        ldax #words_go_to
        jsr ask_number
        jcs jump
        rts
.endproc

; Ask for a move's number: typed, or turned with the joystick.
; in:   A/X = the question, text_number = the offer
; out:  carry set and A/X = the number, unless the player backed out
.proc ask_number
        stax number_words
        jsr tree_fill
        lda #0
        sta digits
show:   ldax number_words
        jsr begin_message
        print words_turn_it
        jsr finish_window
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
        bcc :+
        clc
        rts
:       ldx digits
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
        rts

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
        lda fork_count
        bne :+
        jsr to_start
:       ldax #words_autoplay_keys
        jsr print_keys
next:   jsr tree_next
        bcc :+
        jsr forward::stopped
        bcc done                        ; always
:       jsr survey_node
        lda fork_count
        lsr
        ora annotated
        bne marked
        jsr tree_move
        beq marked
        jsr show_move
        jsr draw_step::panel
        jmp shown
marked: jsr forward::made
shown:  lda fork_count
        beq done
        jsr show_status
        jsr find_comment
        bcs short
        jsr pause
        bne done
        jsr pause
        bne done
short:  jsr pause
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
