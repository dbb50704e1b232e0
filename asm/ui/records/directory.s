; The player's files on the disk. Part of the scope in files.s.

MAX_FILES = 144                         ; all that a 1541 holds

; Each is padded with 0, and one more place takes those that are not kept. They take the room of sgf_game's moves,
; and their sizes that of its grid.
names      = sgf_moves
sizes_low  = sgf_grid
sizes_high = sgf_grid + MAX_FILES + 1
.assert 2 * (MAX_FILES + 1) <= ::SGF_GRID_SIZE, error, "the sizes must fit"
.assert (MAX_FILES + 1) * NAME_LENGTH <= ::SGF_ROOM, error, "the directory must fit"

; The bits of `found`: which of the program's own files the disk has. replace.s and leftovers.s explain them.
HAS_PROGRAM          = $01
HAS_SETTINGS         = $02
HAS_PENDING_SETTINGS = $04
HAS_PENDING_GAME     = $08
HAS_LEFTOVER_NEW     = $10
HAS_LEFTOVER_OLD     = $20
HAS_DRAFT            = $80
UNFINISHED = HAS_DRAFT | HAS_PENDING_SETTINGS | HAS_PENDING_GAME
LEFTOVERS  = HAS_LEFTOVER_NEW | HAS_LEFTOVER_OLD

PENDING_PREFIX_LENGTH = 3

.segment "FILES_ZP"
entry:          .res 2

.segment "FILES_BASE_BSS"
file_count:     .res 1
blocks_free:    .res 2
line_number:    .res 2
found:          .res 1
list_whole:     .res 1                  ; non-zero if the list is known to have every file
pending_game:   .res NAME_LENGTH + 1    ; the name, if HAS_PENDING_GAME

.segment "FILES_BASE_CODE"

; Each name is followed by its bit. '#' is any digit, and '*' a pending game's stem.
own_names:
        .byte "MICROGO 64", 0, HAS_PROGRAM
        .byte "&MG", 0, 0
        .byte "MG.##", 0, 0
settings_name:
        .byte "MICROGO.CFG", 0, HAS_SETTINGS
draft_name:
        .byte "MICROGO.TMP", 0, HAS_DRAFT
leftover_new:
        .byte "MICROGO.NEW", 0, HAS_LEFTOVER_NEW
leftover_old:
        .byte "MICROGO.OLD", 0, HAS_LEFTOVER_OLD
pending_settings:
        .byte "MI!(SETTINGS)", 0, HAS_PENDING_SETTINGS
        .byte "MI!*", 0, HAS_PENDING_GAME
        .byte 0

; List the files that are not the program's own, and note those that are. The drive sends its directory as a BASIC
; listing: each line has a link, a number of blocks, and text with the name in quotes. The first line is the disk's
; name, and the one with no quotes gives the blocks free.
; in:   Y = to_list or to_list_ours, as an offset in `patterns`; after disk_begin
; out:  status; found, blocks_free and the list
; uses: X, Y
.proc list_files
        sty request+1
        jsr list_quickly
        bcc finish
        jsr clear_list
request:
        ldy #0                          ; patched above
        jsr spell_command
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
ended:  jmp file_close
finish: rts
.endproc

; out:  A = 0
; uses: nothing
.proc clear_list
        lda #0
        sta list_whole
        sta file_count
        sta found
        sta blocks_free
        sta blocks_free+1
        rts
.endproc

; List every file from the directory's own sectors, if the fast loader is in the drive.
; in:   Y = as for list_files; only to_list_ours wants blocks_free, which costs a turn of the disk
; out:  carry set if that cannot be done, else A = 0
; uses: X, Y
.proc list_quickly
        jsr clear_list
        jsr file_enter
        cpy #to_list_ours - patterns
        beq :+
        lda #1
:       sta first+1
        fast_open_directory
        bcs failed
first:  lda #0                          ; patched above
        bne sector
        jsr fast_block
        bcs failed
        jsr count_free_blocks
sector: jsr fast_block
        bcs failed
        lda #0
slot:   pha
        jsr note_slot
        pla
        clc
        adc #32
        bne slot
        lda stream_ended
        beq sector
        inc list_whole
        lda #0
        clc
failed: jmp file_leave
.endproc

; Add up the map of free blocks in stream_buffer, which has four bytes for each track.
; uses: A, X
.proc count_free_blocks
        ldx #4 * 35
track:  cpx #4 * 18                     ; the directory's
        beq next
        lda stream_buffer,x
        clc
        adc blocks_free
        sta blocks_free
        bcc next
        inc blocks_free+1
next:   dex
        dex
        dex
        dex
        bne track
        rts
.endproc

; Note an entry of the directory's sector in stream_buffer.
; in:   A = its offset
; uses: A, X, Y
.proc note_slot
        tay
        lda stream_buffer+2,y
        beq done
        pha
        lda stream_buffer+30,y
        sta line_number
        lda stream_buffer+31,y
        sta line_number+1
        lda file_count
        jsr aim_entry
        tya
        tax
        ldy #0
letter: lda stream_buffer+5,x
        inx
        cmp #::FAST_NAME_END
        bne :+
        dex
        lda #0
:       sta (entry),y
        iny
        cpy #NAME_LENGTH
        bcc letter
        pla
        ldx #7
        asl
        bcc :+
        lsr
        and #7
        tax
:       ldy #0
        lda (entry),y
        beq done
        lda kinds,x
        jmp note_entry
done:   rts
kinds:  .byte "DSPURRR*"
.endproc

; out:  A = the next character of a line, with Z set at its end
; uses: nothing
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
        jsr note_entry
        lda #' '
done:   rts
.endproc

; Note the file at `entry`, of line_number blocks, and keep it in the list if it could be a game.
; in:   A = the first letter of its type, or * if it was never closed
; uses: A, X, Y
.proc note_entry
        cmp #'D'                        ; DEL or DIR
        beq done
        pha
        jsr test_own
        pla
        bcs done
        cmp #'S'                        ; SEQ, PRG or USR
        beq wanted
        cmp #'P'
        beq wanted
        cmp #'U'
        bne done
wanted: ldx file_count
        lda line_number
        sta sizes_low,x
        lda line_number+1
        sta sizes_high,x
        cpx #MAX_FILES
        bcs done
        inc file_count
done:   rts
.endproc

; If the name at `entry` is one of own_names, add its bit to `found`.
; out:  carry set if the list is to leave it out; what may be a game stays, for a disk that cannot be mended
; uses: A, X, Y
.proc test_own
        ldx #$FF
name:   ldy #$FF
letter: inx
        iny
        lda own_names,x
        cmp #'#'
        beq digit
        cmp #'*'
        beq stem
        cmp (entry),y
        bne other
        cmp #0
        bne letter
own:    lda own_names+1,x
        tay
        ora found
        sta found
        tya
        and #LEFTOVERS | HAS_PENDING_GAME
        beq done                        ; with the carry set
foreign:
        clc
done:   rts

digit:  lda (entry),y
        eor #'0'
        cmp #10
        bcc letter
other:  dex
:       inx
        lda own_names,x
        bne :-
        inx
        lda own_names+1,x
        bne name
        beq foreign                     ; always

stem:   lda (entry),y                   ; only what a save could have written, as it goes into commands
        beq foreign
check:  cmp #'!'
        beq :+
        cmp #'('
        beq :+
        cmp #')'
        beq :+
        jsr input_line::allowed
        bcs foreign
:       iny
        cpy #NAME_LENGTH
        bcs foreign
        lda (entry),y
        bne check
:       lda (entry),y
        sta pending_game,y
        dey
        bpl :-
        inx
        sec
        bcs own                         ; always
.endproc

; in:   A = a file's place in the list
; out:  entry = its name
; uses: A, X
.proc aim_entry
        ldx #0
        stx entry+1
        ldx #4
shift:  asl
        rol entry+1
        dex
        bne shift
        adc #<names
        sta entry
        lda entry+1
        adc #>names
        sta entry+1
        rts
.endproc

; out:  carry set if file_name is in the list, and X = its place
; uses: A, Y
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
