; What an opened file says of its game beyond the moves, kept byte for byte so that a save can write it again.
;
; An entry is a property's two letters (a blank after a single one), its value with the file's own escapes and encoding,
; and a 0. Another 0 ends the list. The writer has places of its own for CA, RU, PB, PW and RE; their first letter is
; small. PB, PW and RE are here only if the 20 characters of ASCII that the screen shows are not all of them.

SGF_DETAILS_SIZE = 256
SGF_OWN_PLACE    = $20                  ; makes a letter small
SGF_DROPPED      = '-'                  ; as a first letter: the entry no longer holds

.segment "GO_RAM"

; Find one of the details.
; in:   A, X = the first and the second letter of its entry
; out:  carry clear and Y = where its value begins in sgf_details; or carry set
; uses: A
.proc sgf_find_detail
        sta first+1
        ldy #0
entry:  lda sgf_details,y
        sec
        beq done
        iny
        iny
first:  cmp #0                          ; patched above
        bne skip
        txa
        cmp sgf_details-1,y
        clc
        beq done
skip:   iny
        lda sgf_details-1,y
        bne skip
        beq entry
done:   rts
.endproc

.segment "GO_BSS"
sgf_details:       .res SGF_DETAILS_SIZE
sgf_details_rules: .res 1               ; the rule set that their RU was taken to mean
