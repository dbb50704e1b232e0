; Quitting, and the next start. docs/formats.md describes both files. Part of the scope in files.s.

SETTINGS_VERSION = 1
CHUNK_COUNT      = 3
PROGRESS_CHUNK   = 1
GAME_CHUNK       = 2

settings_image = sgf_moves + 2 * ::GO_MAX_MOVES
.assert 2 * ::GO_MAX_MOVES + 256 * (CHUNK_COUNT + 1) <= ::SGF_ROOM, error, "a page for each chunk must fit past the moves"

.segment "FILES_ZP" : zeropage
image:          .res 2                  ; a chunk's page of settings_image

.segment "FILES_CODE"

board_name:     .byte "(LAST GAME).SGF", 0        ; no name that a player can type, so it replaces no saved game
signature:      .byte "MG64", SETTINGS_VERSION
SIGNATURE_LENGTH = * - signature

; The blocks of memory that the settings file holds.
chunk_tags:     .byte "SPG"
chunks_low:     .lobytes settings, progress, record_info
chunks_high:    .hibytes settings, progress, record_info
chunk_lengths:  .byte settings_end - settings, progress_end - progress, record_info_end - record_info
.assert settings_end - settings + progress_end - progress + record_info_end - record_info < 240, error, "one block"

; Q: save the board and the settings, and say that the machine may be switched off.
.proc quit
again:  ldax #words_quit
        jsr open_page
        say words_saving
        jsr save_session
        bcs failed
        ldax #words_quit
        jsr open_page
        print words_switch_off
        say words_play_on
        jsr wait_key
        clc
        rts

failed: jsr ask_to_retry
        bcs again
        rts
.endproc

; Write the board, if there is a game, and then the settings, which describe that game.
; out:  carry set if that failed: see drive_status
.proc save_session
        lda game_on
        beq options
        jsr describe_game
        ldax go_number
        stax record_position
        ldax #board_name
        jsr set_file_name
        jsr read_blocks_free
        bcs done
        jsr write_game
        bcs done
options:
        jsr image_memory
        jmp save_image
done:   rts
.endproc

; Save the progress without being asked. If the disk has a game that Q saved, it and its settings stay as they are.
.proc save_progress
        jsr read_settings
        bcs afresh
        lda chunks_found + GAME_CHUNK
        bne progress_only
afresh: jsr image_memory
        lda #0
        sta chunks_found + GAME_CHUNK
progress_only:
        ldx #PROGRESS_CHUNK
        jsr image_chunk
.endproc                                ; falls through

; Write settings_image as the settings file.
; out:  carry set if that failed
.proc save_image
        jsr name_settings
        jsr read_blocks_free
        bcs save_session::done
        lda #1
        sta file_blocks
        ldax #write_settings
        jmp write_file
.endproc

; Fill settings_image from memory. With no game on the board, the game's chunk is left out.
.proc image_memory
        ldx #CHUNK_COUNT - 1
:       jsr image_chunk
        dex
        bpl :-
        lda game_on
        bne :+
        sta chunks_found + GAME_CHUNK
:       rts
.endproc

; in:   X = chunk, which is kept
.proc image_chunk
        jsr aim_chunk
        lda chunk_lengths,x
        sta chunks_found,x
        tay
next:   dey
        lda (entry),y
        sta (image),y
        tya
        bne next
        rts
.endproc

; Make file_name that of the settings file.
.proc name_settings
        ldax #settings_name
        jsr set_file_name
        sta file_name + SETTINGS_NAME_LENGTH
        rts
.endproc

; Write the settings file's bytes; docs/formats.md describes them.
.proc write_settings
        jsr start_sum
        ldx #0
:       lda signature,x
        jsr put
        inx
        cpx #SIGNATURE_LENGTH
        bcc :-
        ldx #0
chunk:  lda chunks_found,x
        beq skip
        jsr aim_chunk
        lda chunk_tags,x
        jsr put
        lda chunks_found,x
        jsr put
        ldy #0
:       lda (image),y
        jsr put
        iny
        tya
        cmp chunks_found,x
        bcc :-
skip:   inx
        cpx #CHUNK_COUNT
        bcc chunk
        lda #0
        jsr put
        lda sum
        jsr file_write
        lda sum+1
        jmp file_write

put:    pha
        jsr add_to_sum
        pla
        jmp file_write
.endproc

; in:   X = chunk
; out:  entry = its place in memory, image = its place in settings_image
.proc aim_chunk
        lda #<settings_image
        sta image
        txa
        clc
        adc #>settings_image
        sta image+1
        lda chunks_low,x
        sta entry
        lda chunks_high,x
        sta entry+1
        rts
.endproc

; Restore the settings, and then the game if there is one. A file that is damaged, or of a later version, is ignored.
; out:  carry set if a game was restored
.proc restore
        jsr read_settings
        bcs none
        ldx #0
        jsr take_chunk
        ldx #PROGRESS_CHUNK
        jsr take_chunk
        jsr settings_apply
        lda chunks_found + GAME_CHUNK
        beq none
        ldax #board_name
        jsr set_file_name
        jsr read_file
        bcs none
        jsr take_game
        ldx #GAME_CHUNK
        jsr take_chunk
        lda #0
        sta record_black_name + ::RECORD_TEXT_SIZE - 1
        sta record_white_name + ::RECORD_TEXT_SIZE - 1
        sta record_result + ::RECORD_TEXT_SIZE - 1
        sta record_file + NAME_LENGTH
        inc comments_sum                ; whatever comments the game had are not in memory
        ldax record_position
        jsr go_goto
        sec
        rts
none:   clc
        rts
.endproc

; Copy a chunk into memory. If the file's is shorter, being older, the rest keeps its start-up value.
; in:   X = chunk
.proc take_chunk
        jsr aim_chunk
        ldy chunks_found,x
        beq done
next:   dey
        lda (image),y
        sta (entry),y
        tya
        bne next
done:   rts
.endproc

; Read the settings file, putting each known chunk in a page of settings_image and its length in chunks_found.
; out:  carry set unless the file is whole
.proc read_settings
        lda #0
        ldx #CHUNK_COUNT
:       sta chunks_found,x
        dex
        bpl :-
        jsr name_settings
        jsr disk_begin
        jsr open_file
        bcs closed
        jsr parse
        php
        jsr file_close
        plp
closed: jmp disk_end

parse:  tsx
        stx stack+1
        jsr start_sum
        ldx #0
:       jsr get
        cmp signature,x
        bne bad
        inx
        cpx #SIGNATURE_LENGTH
        bcc :-
chunk:  jsr get
        tay
        beq ended
        ldx #CHUNK_COUNT                ; an unknown tag gets the page and the length past the known ones
:       dex
        bmi unknown
        cmp chunk_tags,x
        bne :-
        beq known
unknown:
        ldx #CHUNK_COUNT
known:  txa
        clc
        adc #>settings_image
        sta write+2
        jsr get
        sta length+1
        cmp chunk_lengths,x
        bcc :+
        lda chunk_lengths,x
:       sta chunks_found,x
        ldy #0
length: cpy #0                          ; patched above
        beq chunk
        jsr get
write:  sta settings_image,y            ; patched above
        iny
        bne length

ended:  jsr file_read
        eor sum
        bne bad
        jsr file_read
        bcs bad
        eor sum+1
        beq done
bad:    sec
stack:  ldx #0                          ; patched above
        txs
done:   rts

get:    jsr file_read
        bcs bad
        pha
        jsr add_to_sum
        pla
        rts
.endproc

.segment "FILES_BSS"
chunks_found:   .res CHUNK_COUNT + 1
