; Changing the properties of the node that is looked at. Part of the scope in tree.s.

PROPERTY_FRAME = 7                      ; the most that a property needs beside the text of its value

.segment "TREE_EDITS_BSS"
values_writer:  .res 2
verbatim:       .res 1                  ; bit 7: the text has its escapes already
joining:        .res 1                  ; 1 to lengthen the last value, 0 to add values

.segment "TREE_EDITS_CODE"

; Give a property the one value tree_text, or remove it if that is empty.
; in:   A, X = its letters, with X = 0 if it has one
; out:  carry set and A = TREE_FULL if there is no room
.proc put
        jsr set_name
        ldax #write_text
        jsr measure
        lda size
        ora size+1
        beq remove_named
        jsr find_named
        bcs check
        jsr token_size                  ; the old one's room counts too
        sec
        sbc #PROPERTY_FRAME - 1
        bcs :+
        dex
:       eor #$FF
        sec
        adc size
        sta size
        txa
        eor #$FF
        adc size+1
        sta size+1
        bmi fits
        ora size
        beq fits
check:  ldy #PROPERTY_FRAME
        jsr check_room
        bcs done
fits:   jsr find_named                  ; it keeps its place among the others
        bcs first
        jsr remove_all
        jsr create_at_place
first:  ldax #write_text
        ldy #1
        jsr choose_values
        jmp add_chosen
done:   rts
.endproc

; As `put`, for a text that is as a file has it, with its escapes.
.proc put_raw
        dec verbatim
        jsr put
        inc verbatim
        rts
.endproc

; As `append`, likewise.
.proc append_raw
        dec verbatim
        jsr append
        inc verbatim
        rts
.endproc

; Remove a property.
; in:   A, X = its letters, with X = 0 if it has one
; out:  carry clear
.proc remove
        jsr set_name
.endproc                                ; falls through

; The same for `name`.
.proc remove_named
        jsr find_named
        bcs none
        jsr remove_all
        jmp finish_edit
none:   clc
        rts
.endproc

; Take out the property at `here`, and any of the same name.
; out:  place = where the last was; joining = 1
; uses: A, X, Y
.proc remove_all
next:   jsr take_out_token
        jsr find_named
        bcc next
        lda #1
        sta joining
        rts
.endproc

; Add tree_text to the end of a property's value.
; in:   A, X = its letters, with X = 0 if it has one
; out:  carry set and A = TREE_FULL if there is no room
.proc append
        jsr set_name
        ldax #write_text
        ldy #1
        bne add_values                  ; always
.endproc

; Add tree_point to a property's list, with tree_text as its label unless that address is below 256.
; in:   A, X = its letters
; out:  carry set and A = TREE_FULL if there is no room
.proc put_point
        jsr set_name
        ldax #write_given_point
        jsr measure
        ldy #PROPERTY_FRAME
        jsr check_room
        jcs put::done
        jsr remove_named_point
        jcs put::done
        ldax #write_given_point
        ldy #0
.endproc                                ; falls through

; Add to the property `name`, which is made if need be.
; in:   A/X = a writer, Y = `joining`
; out:  carry set and A = TREE_FULL if there is no room
.proc add_values
        jsr choose_values
        jsr measure
measured:
        ldy #PROPERTY_FRAME
        jsr check_room
        bcc add_chosen
        rts
.endproc

; The same for the writer that choose_values was given. There must be room.
.proc add_chosen
        jsr find_named
        bcc :+
        jsr create
        jsr find_named
:       jsr aim_at_trailer
        lda joining
        ldx #0
        jsr retreat
        ldax values_writer
        jsr insert_here
        jsr resize_property
        jmp finish_edit
.endproc

; Add to the list `name`, unless there is nothing to add.
; in:   A/X = a writer of values
; out:  carry set and A = TREE_FULL if there is no room
; uses: X, Y
.proc add_points
        ldy #0
        jsr choose_values
        jsr measure
        lda size
        ora size+1
        clc
        jne add_values::measured
        rts
.endproc

; in:   A/X = a writer of values, Y = `joining`
; uses: nothing
.proc choose_values
        stax values_writer
        sty joining
        rts
.endproc

; Make the property `name`, before any set-up stones: with an empty value if `joining`, else with none.
; uses: A, X, Y
.proc create
        ldax tree_looked
        stax here
        jsr next_set_up
        jsr mark_place
.endproc                                ; falls through

; The same, at `place`.
.proc create_at_place
        jsr aim_at_place
        ldax #write
        jsr insert_here
        ldax place
        stax property
        ldax size
        jmp set_property_size

write:  jsr emit_two
        ldax name
        jsr emit
        txa
        beq :+
        jsr emit
:       ldx joining
        beq :+
        lda #0
        jsr emit
:       jmp emit_two
.endproc

; Add `size` to that of the property being read.
; uses: A, X, Y
.proc resize_property
        jsr aim_at_property
        jsr token_size
        clc
        adc size
        tay
        txa
        adc size+1
        tax
        tya
.endproc                                ; falls through

; in:   A/X = the size of the property being read
; uses: A, X, Y
.proc set_property_size
        stax size
        jsr aim_at_property
        lda size+1
        ora #$80
        pha
        ldy #0
        jsr store
        lda size
        iny
        jsr store
        ldx size+1
        dex                             ; to a page before its end
        jsr advance
        lda size
        ldy #$FE
        jsr store
        iny
        pla
        jmp store
.endproc

; Take tree_point out of a property's list. A rectangle that holds it becomes its other points.
; in:   A, X = its letters
; out:  carry set and A = TREE_FULL if there is no room for those
.proc remove_point
        jsr set_name
.endproc                                ; falls through

; The same for `name`.
.proc remove_named_point
again:  jsr find_named
        bcs none
point:  jsr next_point
        bcs none
        cpx tree_point
        bne point
        cpy tree_point+1
        bne point
        ldax #write_other_points
        ldy #0
        jsr choose_values
        jsr measure
        lda size
        ora size+1
        sta others+1
        beq :+
        ldy #0
        jsr check_room
        bcs done
:       jsr pass_value
        ldax value
        stax place
        ldax tree_at
        stax here
        jsr take_out
        jsr resize_property
others: lda #0                          ; patched above
        beq emptied
        ldax value
        stax here
        ldax values_writer
        jsr insert_here
        jsr resize_property
emptied:
        jsr aim_at_trailer
        jsr behind
        beq :+
        jsr aim_at_property
        jsr take_out_token
:       jsr finish_edit
        bcc again                       ; always
none:   clc
done:   rts
.endproc

; A writer: the points of the rectangle last read, but for tree_point.
.proc write_other_points
        ldy top
line:   ldx left
point:  cpx tree_point
        bne other
        cpy tree_point+1
        beq next
other:  jsr emit_point_value
next:   cpx right
        inx
        bcc point
        cpy bottom
        iny
        bcc line
        rts
.endproc

; A writer: tree_point as a value, with its label if it has one.
.proc write_given_point
        ldx tree_point
        ldy tree_point+1
        lda tree_text+1
        beq emit_point_value
        jsr emit_point
        lda #':'
        jsr emit
        jsr write_text
        jmp emit
.endproc

; Hand over a point as a value.
; in:   X, Y = the point
; uses: A
.proc emit_point_value
        jsr emit_point
        lda #0
        jmp emit
.endproc

; in:   X, Y = a point
; uses: A
.proc emit_point
        txa
        jsr letter
        tya
letter: clc
        adc #'a'
        jmp emit
.endproc

; A writer: tree_text with its escapes.
; out:  A = 0
.proc write_text
        ldax tree_text
        stax here
        ldy #0
next:   lda (here),y
        beq done
        bit verbatim
        bmi plain
        cmp #'['                        ; [ \ and ] are neighbours in ASCII
        bcc plain
        cmp #']' + 1
        bcs plain
        lda #BACKSLASH
        jsr emit
        lda (here),y
plain:  jsr emit
        iny
        bne next
        inc here+1
        bne next                        ; always
done:   rts
.endproc
