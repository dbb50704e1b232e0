; The reader's warnings, in an overlay that takes the room of FILES_BUFFER once a file is open. Part of the scope in
; files.s.

.segment "REMARKS_CODE"

.include "generated/text/remarks.inc"

; List the reader's warnings.
.proc show_remarks
        ldax #words_opened
        jsr open_file_page
        ldy #0
next:   sty which+1
        lda sgf_warnings,y
        beq which
        ldax sgf_length
        cpy #::SGF_KOMI_CHANGED
        bcc :+
        ldax sgf_komi
:       stax text_number
        ldax #words_warnings
        jsr print_item
        jsr print_newline
        lda pen_row                     ; part them while there is room
        cmp #12
        bcs :+
        jsr print_newline
:       lda pen_row
        cmp #20
        bcc which
        jsr wait_for_reader
        ldax #words_opened
        jsr open_file_page
which:  ldy #0                          ; patched above
        iny
        cpy #::SGF_WARNING_COUNT
        bcc next
        jmp wait_for_reader
.endproc
