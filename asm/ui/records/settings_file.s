; MICROGO.CFG, which docs/formats.md describes. It is read into settings_image and written from there. Part of the
; scope in files.s.
;
; A setting is added in ui/settings.s, and a fact about the game at the end of record_info, or about the player at the end
; of the profile. Anything else needs a piece and a chunk in the tables here.

SETTINGS_VERSION = 1
FIRST_RANGED     = 15                   ; the ranged settings that stand before the free ones in the file

; The pieces of memory that settings_image holds, one after the other.
FREE_LENGTH     = ::settings_end - ::free_settings
SETTINGS_LENGTH = ::RANGED_SETTINGS + FREE_LENGTH
PROGRESS_LENGTH = ::PROFILE_LENGTH
GAME_LENGTH     = ::record_info_end - ::record_info
BOARD_LENGTH    = 2
.assert FREE_LENGTH = 52, error, "the settings behind these would move in the file"

; In the file, the lessons skipped stand among the bits of the problems solved.
RELEASED_BITS  = 32
SKIPPED_LENGTH = 4
LATER_BITS     = ::progress_skipped - ::progress - RELEASED_BITS

PROGRESS_PIECE = 6                      ; the profile's last
GAME_PIECE     = 7
PIECE_COUNT    = 9
.define SETTINGS_PIECES settings, free_settings, settings + FIRST_RANGED
.define PROFILE_PIECES progress, progress_skipped, progress + RELEASED_BITS, problems_missed

; The chunks that it is cut into.
PROGRESS_CHUNK = 1
GAME_CHUNK     = 2
BOARD_CHUNK    = 3
OTHERS_CHUNK   = 4                      ; from here on, the other players' profiles: only profiles.s has room for them
OTHER_PLAYERS  = 3
CHUNK_COUNT    = OTHERS_CHUNK + OTHER_PLAYERS

SIGNATURE_LENGTH = 5

.segment "FILES_ZP" : zeropage
image:          .res 2                  ; points into settings_image

.segment "FILES_BASE_BSS"
settings_image: .res SETTINGS_LENGTH
saved_progress: .res PROGRESS_LENGTH
saved_game:     .res GAME_LENGTH
saved_board_sum: .res BOARD_LENGTH
chunks_found:   .res CHUNK_COUNT        ; non-zero for those that were read, or are to be written
board_sum:      .res BOARD_LENGTH       ; a checksum of the game that the settings describe

.segment "FILES_BASE_CODE"

signature:      .byte "MG64", SETTINGS_VERSION

pieces_low:     .lobytes SETTINGS_PIECES, PROFILE_PIECES, record_info, board_sum
pieces_high:    .hibytes SETTINGS_PIECES, PROFILE_PIECES, record_info, board_sum
piece_lengths:  .byte FIRST_RANGED, FREE_LENGTH, RANGED_SETTINGS - FIRST_RANGED
                .byte RELEASED_BITS, SKIPPED_LENGTH, LATER_BITS, ::profile_end - ::problems_missed
                .byte GAME_LENGTH, BOARD_LENGTH

.define OTHERS other_profiles, other_profiles + PROGRESS_LENGTH, other_profiles + 2 * PROGRESS_LENGTH
chunk_tags:     .byte "SPGB123"
chunks_low:     .lobytes settings_image, saved_progress, saved_game, saved_board_sum, OTHERS
chunks_high:    .hibytes settings_image, saved_progress, saved_game, saved_board_sum, OTHERS
chunk_lengths:  .byte SETTINGS_LENGTH, PROGRESS_LENGTH, GAME_LENGTH, BOARD_LENGTH, 0, 0, 0

; Fill settings_image from memory, with every chunk but those of the game.
; uses: A, X, Y
.proc image_memory
        ldx #CHUNK_COUNT - 1
:       txa
        cmp #GAME_CHUNK
        lda #0
        sbc #0
        sta chunks_found,x
        dex
        bpl :-
        ldx #PIECE_COUNT
        clc
        bcc copy_pieces                 ; always
.endproc

; Copy pieces from settings_image into memory.
; in:   X = how many, from the first
; uses: A, X, Y
.proc take_pieces
        sec
.endproc                                ; falls through

; in:   X = how many; carry set to copy into memory, clear to copy out of it
.proc copy_pieces
        stx count+1
        ror inwards
        ldax #settings_image
        stax image
        ldx #0
piece:  lda pieces_low,x
        sta entry
        lda pieces_high,x
        sta entry+1
        ldy #0
byte:   tya
        cmp piece_lengths,x
        bcs next
        lda (entry),y
        bit inwards
        bpl :+
        lda (image),y
:       sta (entry),y
        sta (image),y
        iny
        bne byte                        ; always
next:   clc
        adc image
        sta image
        bcc :+
        inc image+1
:       inx
count:  cpx #0                          ; patched above
        bcc piece
        rts
inwards:
        .byte 0
.endproc

; in:   X = chunk
; out:  image = its place
; uses: A
.proc aim_chunk
        lda chunks_low,x
        sta image
        lda chunks_high,x
        sta image+1
        rts
.endproc

; Make the profile at `image` a newcomer's.
; uses: A, Y
.proc clear_profile
        lda #0
        ldy #PROGRESS_LENGTH
:       dey
        sta (image),y
        bne :-
        rts
.endproc

; Read a settings file into settings_image, where what it lacks is as in memory, or in a profile 0. Call it after
; disk_begin.
; in:   A/X = its name, which becomes the source
; out:  carry set unless the file is whole, with A = the drive's status
; uses: X, Y
.proc read_named_settings
        stax source
.endproc                                ; falls through

; As read_named_settings, for the source.
.proc read_source_settings
        jsr image_memory
        jsr open_source
        bcs done
        jsr parse
        php
        jsr file_close
        plp
        rts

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
        ldy #0                          ; how much of it to keep
        ldx #CHUNK_COUNT
:       dex
        bmi kept
        cmp chunk_tags,x
        bne :-
        sta chunks_found,x
        jsr aim_chunk
        cpx #PROGRESS_CHUNK
        bne :+
        jsr clear_profile
:       ldy chunk_lengths,x
kept:   sty room+1
        jsr get
        sta length+1
        ldy #0
length: cpy #0                          ; patched above
        beq chunk
        jsr get
room:   cpy #0                          ; patched above
        bcs :+
        sta (image),y
:       iny
        bne length                      ; always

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

; As read_named_settings, with its own disk_begin and disk_end.
; in:   A/X = the name of a settings file
; out:  as read_named_settings
; uses: X, Y
.proc read_settings
        stax source
        jsr disk_begin
        jsr read_source_settings
        jmp disk_end
.endproc

; out:  A/X = a checksum of the record's moves and of the position on the board
; uses: Y
.proc sum_board
        jsr sum_record
        ldax #point
        jsr for_each_point
        ldax sum
        rts
point:  jsr go_at
        jmp add_to_sum
.endproc
