; The player's files on the disk. Part of the scope in files.s.

MAX_FILES = 144                         ; all that a 1541 holds

; Each is padded with 0, and one more place takes those that are not kept. They take the room of sgf_game's moves.
names = sgf_moves
.assert (MAX_FILES + 1) * NAME_LENGTH <= ::SGF_ROOM, error, "the directory must fit"
.assert MAX_FILES * NAME_LENGTH >= 2 * ::GO_MAX_MOVES, error, "read_blocks_free must spare the moves"

.segment "FILES_ZP"
entry:          .res 2

.segment "FILES_BSS"
sizes_low:      .res MAX_FILES + 1
sizes_high:     .res MAX_FILES + 1
file_count:     .res 1
blocks_free:    .res 2
line_number:    .res 2

.segment "FILES_CODE"

; As read_directory, but keeping no names, so that sgf_game stays whole.
.proc read_blocks_free
        lda #MAX_FILES
        bne read_directory_from
.endproc

; List the files that are not the program's own. The drive sends its directory as a BASIC listing: each line has a
; link, a number of blocks, and text with the name in quotes. The first line is the disk's name, and the one with no
; quotes gives the blocks free.
; out:  carry set if that failed: see drive_status
.proc read_directory
        lda #0
.endproc                                ; falls through

; in:   A = the first place in the list to fill
.proc read_directory_from
        sta file_count
        lda #0
        sta blocks_free
        sta blocks_free+1
        jsr disk_begin
        jsr file_open_directory
        bcs finish
        ldx #6                          ; the load address, and the first line's link and number
:       jsr file_read
        dex
        bne :-
skip:   jsr read_text
        bne skip
line:   jsr file_read
        jsr file_read
        jsr file_read
        sta line_number
        jsr file_read
        sta line_number+1
        bcs ended
seek:   jsr read_text
        beq last
        cmp #'"'
        bne seek
        jsr read_entry
        tax
        bne skip
        beq line

last:   ldax line_number
        stax blocks_free
ended:  jsr file_close
finish: sta drive_status
        jmp disk_end
.endproc

; out:  A = the next character of a line, with Z set at its end
.proc read_text
        jsr file_read
        bcc :+
        lda #0
:       cmp #0
        rts
.endproc

; Read a name, from after its opening quote, and the first letter of its type. Keep it if it could be a game.
; out:  A = the last character read
.proc read_entry
        lda file_count
        jsr aim_entry
        ldy #0
next:   jsr read_text
        beq done
        cmp #'"'
        beq pad
        cpy #NAME_LENGTH
        bcs next
        sta (entry),y
        iny
        bne next
pad:    tya
        tax
        lda #0
:       cpy #NAME_LENGTH
        bcs type
        sta (entry),y
        iny
        bne :-
type:   jsr read_text
        cmp #' '
        beq type
        cpx #0
        beq done
        cmp #'S'                        ; SEQ, PRG or USR; not DEL, DIR, REL, or * for a file that was never closed
        beq wanted
        cmp #'P'
        beq wanted
        cmp #'U'
        bne done
wanted: jsr test_own
        beq done
        ldx file_count
        lda line_number
        sta sizes_low,x
        lda line_number+1
        sta sizes_high,x
        cpx #MAX_FILES
        bcs :+
        inc file_count
:       lda #' '
done:   rts
.endproc

; out:  Z set if the name at `entry` is one of the program's; A is not 0
; uses: X, Y
.proc test_own
        ldx #$FF
name:   ldy #$FF
letter: inx
        iny
        lda own_names,x
        cmp #'#'
        beq digit
        cmp (entry),y
        bne other
        cmp #0
        bne letter
        lda #' '
        ldy #0
        rts
digit:  lda (entry),y
        eor #'0'
        cmp #10
        bcc letter
other:  dex
:       inx
        lda own_names,x
        bne :-
        lda own_names+1,x
        bne name
        lda #' '
        rts

own_names:
        .byte "MICROGO 64", 0, "&MG", 0, "MG.##", 0, "MICROGO.CFG", 0, 0
.endproc

; in:   A = a file's place in the list
; out:  entry = its name
; uses: A, X
.proc aim_entry
        ldx #0
        stx entry+1
        ldx #4
:       asl
        rol entry+1
        dex
        bne :-
        adc #<names
        sta entry
        lda entry+1
        adc #>names
        sta entry+1
        rts
.endproc

; out:  carry set if file_name is in the list
; uses: A, X, Y
.proc find_listed
        ldx file_count
next:   txa
        clc
        beq done
        dex
        txa
        pha
        jsr aim_entry
        pla
        tax
        ldy #0
letter: lda file_name,y
        cmp (entry),y
        bne next
        cmp #0
        beq done
        iny
        cpy #NAME_LENGTH
        bcc letter
done:   rts
.endproc

; Ask the drive for file_name, which the list may have left out. Call it between disk_begin and disk_end.
; out:  carry set if there is such a file
.proc find_name
        jsr open_file
        bcc found
        clc
        rts
found:  jsr file_close
        sec
        rts
.endproc
