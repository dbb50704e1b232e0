; A page of text. An overlay includes this in its own scope and code segment.

; Clear the screen for a page, and print its heading.
; in:   A/X = the heading
; uses: A, X, Y
.proc open_page
        pha
        txa
        pha
        jsr clear_screen
        lda #WINDOW_PAGE
        jsr open_window
        lda #STYLE_HEADING
        jsr set_style
        pla
        tax
        pla
        jsr print_text
        jsr print_newline
        lda #STYLE_PLAIN
        jsr set_style
        jmp print_newline
.endproc
