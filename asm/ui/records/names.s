; The name of the file in hand. Part of the scope in files.s.

NAME_LENGTH   = 16
SUFFIX_LENGTH = 4
STEM_LENGTH   = NAME_LENGTH - SUFFIX_LENGTH

.segment "FILES_BASE_BSS"
file_name:      .res NAME_LENGTH + 1

.segment "FILES_BASE_CODE"

suffix:         .byte ".SGF", 0
board_name:     .byte "(LAST GAME).SGF", 0        ; no name that a player can type, so it replaces no saved game

; Begin a page about the file.
; in:   A/X = its heading
.proc open_file_page
        jsr open_page
        jsr print_file_name
        jsr print_newline
        jmp print_newline
.endproc

; Print file_name.
.proc print_file_name
        ldax #file_name
        jmp print_plain
.endproc

; Copy a name into file_name.
; in:   A/X = the name, which ends in 0 or after 16 characters
; uses: A, X
.proc set_file_name
        stax read+1
        ldx #NAME_LENGTH - 1
read:   lda $FFFF,x                     ; patched above
        sta file_name,x
        dex
        bpl read
        lda #0
        sta file_name + NAME_LENGTH
        rts
.endproc

; Make file_name the game's file.
; uses: A, X
.proc keep_file_name
        ldx #NAME_LENGTH
:       lda file_name,x
        sta record_file,x
        dex
        bpl :-
        rts
.endproc

; out:  Y = the length of file_name
; uses: A
.proc name_length
        ldy #$FF
:       iny
        lda file_name,y
        bne :-
        rts
.endproc

; Take a typed suffix off file_name, and the blanks off both its ends.
; out:  Z set if nothing is left
; uses: A, X, Y
.proc trim_name
first:  lda file_name
        cmp #' '
        bne :+
        ldx #0
shift:  inx
        lda file_name,x
        sta file_name-1,x
        bne shift
        beq first                       ; always
:       jsr drop_suffix
        jsr name_length
next:   tya
        beq done
        dey
        lda file_name,y
        eor #' '
        bne done
        sta file_name,y
        beq next
done:   rts
.endproc

; uses: A, X, Y
.proc add_suffix
        jsr name_length
        ldx #0
:       lda suffix,x
        sta file_name,y
        iny
        inx
        cpx #4
        bne :-
        lda #0
        sta file_name,y
        rts
.endproc

; Take .SGF off file_name, if it ends so.
; uses: A, X, Y
.proc drop_suffix
        jsr name_length
        ldx #3
next:   dey
        bmi done
        lda file_name,y
        and #$7F
        cmp suffix,x
        bne done
        dex
        bpl next
        lda #0
        sta file_name,y
done:   rts
.endproc
