; The keys of a lesson, and the menu that gives the joystick the same.

.segment "TEACH_CODE"

menu_keys:      .byte 0, 'N', 'U', 'A', 'H', 'P'        ; in the order of text_menu
MENU_READING = 4
MENU_PLAYING = * - menu_keys

; Wait for a key. Going back and leaving are done here, and do not return.
; out:  A = key
.proc get_command
        lda keys
        beq @wait
        lda learner
        jsr cursor_show
@wait:  jsr wait_key
        pha
        jsr cursor_hide
        pla
        cmp #'M'
        bne @key
        jsr page_menu
@key:   cmp #'A'
        beq @leave
        cmp #KEY_STOP
        beq @leave
        cmp #'U'
        beq @back
        cmp #KEY_LEFT
        beq @back
        cmp #KEY_DELETE
        beq @back
        rts
@back:  jmp previous_page
@leave: lda grade
        bne @left               ; leaving a problem loses nothing, so there is no question
        ldax #text_abandon
        jsr ask
        bcs @left
        jsr redraw
        jmp get_command
@left:  jmp abandon_script
.endproc

; out:  A = the key that the chosen item stands for, or 0
.proc page_menu
        lda #AREA_WORDS
        jsr open_area
        lda #0
        sta choice
        ldy #MENU_READING
        lda keys
        beq @choose
        ldy #MENU_PLAYING
@choose:
        ldax #text_menu
        jsr choose_text
        bcc @chosen
        lda #0
@chosen:
        pha
        jsr redraw
        pla
        tax
        lda menu_keys,x
        rts
.endproc

; Let the learner read until a key says go on.
.proc wait_to_go_on
        lda #KEYS_READING
        jsr show_keys
@key:   jsr get_command
        cmp #KEY_RETURN
        beq @done
        cmp #KEY_RIGHT
        beq @done
        cmp #' '
        beq @done
        cmp #KEY_CLICK
        beq @done
        cmp #'N'
        bne @key
@done:  rts
.endproc
