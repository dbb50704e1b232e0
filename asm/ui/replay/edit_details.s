; Editing the game's details, which are properties of the root. Part of the scope in replay.s, in the overlay WRITING.

.segment "WRITING_BSS"
detail_chosen:  .res 1

.segment "WRITING_CODE"

; O: list the details, and edit those that are picked.
.proc edit_details
        jsr tree_look_root
list:   ldax #words_edit_details
        jsr open_page
        say words_detail_list_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        ldy #EDITOR_TOP
        jsr move_pen
        lda detail_chosen
        sta choice
        ldax #print_listed_detail
        ldy #DETAILS
        jsr choose
        bcs done
        sta detail_chosen
        ldax #words_edit_details
        jsr open_page
        ldx #DETAIL_COLUMN + 8
        ldy #0
        jsr move_pen
        ldy detail_chosen
        ldax #words_detail_names
        jsr print_item
        ldy detail_chosen
        jsr name_detail
        ldy #1
        jsr edit_property
        lda text_changed
        beq list
        jsr copy_detail
        jmp list
done:   jsr tree_look_here
        jmp draw_screen
.endproc

; in:   A = a detail's place in the list
.proc print_listed_detail
        tay
        jmp print_detail
.endproc

; The panel and a save take some details from the record, so give it the one that was edited.
.proc copy_detail
        ldy detail_chosen
        cpy #DETAIL_RESULT
        bcc :+
        bne done
        lda #0
        sta record_counted
:       lda sizes,y
        sta size+1
        lda detail_offsets,y
        sta offset+1
        jsr name_detail
        jsr find_words
offset: ldy #0                          ; patched above
        bcs ended
size:   ldx #0                          ; likewise
copy:   jsr tree_char
        sta record_info,y
        iny
        dex
        bne copy
ended:  lda #0
        sta record_info,y
done:   rts

sizes:  .byte RECORD_TEXT_SIZE - 1, RECORD_RANK_SIZE - 1, RECORD_TEXT_SIZE - 1, RECORD_RANK_SIZE - 1, RECORD_TEXT_SIZE - 1
.endproc
