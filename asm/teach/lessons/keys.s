; The keys of a lesson, and the menu that gives the joystick the same.

.segment "TEACH_CODE"

menu_keys:      .byte 0, 'N', 'U', 'A', 'H', 'P', 'D'   ; in the order of text_menu
menu_lengths:   .byte 4, 6, 6, 5                        ; by KEYS_xxx
menu_starts:    .byte 0, 0, MENU_PASS, 0
MENU_PASS = 5                                           ; while marking, Done takes its place

; Wait for a key. Going back and leaving are done here, and do not return.
; out:  A = key, or 0
.proc get_command
        lda keys
        beq @wait
        lda learner
        jsr cursor_show
@wait:  jsr wait_key
        pha
        jsr cursor_hide
        pla
.endproc                        ; falls through

; As get_command, for a key that has been read.
; in:   A = key
.proc obey_key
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
        lda #0
        rts
@left:  jmp abandon_script
.endproc

; out:  A = the key that the chosen item stands for, or 0
.proc page_menu
        lda #AREA_WORDS
        jsr open_area
        ldx keys
        lda menu_starts,x
        sta choice
        ldy menu_lengths,x
        ldax #@print
        jsr choose
        bcc @chosen
        lda #0
@chosen:
        pha
        jsr redraw
        pla
        jsr @item
        lda menu_keys,y
        rts

@print: jsr @item
        ldax #text_menu
        jmp print_item

@item:  tay
        cpy #MENU_PASS
        bne @found
        ldx keys
        cpx #KEYS_MARKING
        bne @found
        iny
@found: rts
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
