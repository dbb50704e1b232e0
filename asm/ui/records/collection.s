; The list of a collection's games. Part of the scope in files.s.

LISTED_GAMES = 80                       ; at a time
titles = sgf_moves
.assert LISTED_GAMES * sgf_reader::SGF_TITLE_SIZE <= ::SGF_ROOM, error, "the titles must fit"

.segment "FILES_BSS"
first_listed:   .res 2
games_passed:   .res 2
game_count:     .res 1
more_games:     .res 1                  ; 1 if the list does not reach the last

.segment "FILES_CODE"

; Let the player pick a game of file_name.
; out:  carry set for none; else sgf_wanted
.proc choose_game
        lda #0
        tax
part:   stax first_listed
again:  ldax #words_pick_game
        jsr open_file_page
        say words_reading_disk
        jsr list_games
        bcc :+
        jsr ask_to_retry
        bcs again
        sec
        rts
:       say words_list_keys
        lda #WINDOW_PAGE
        jsr open_window
        ldx #0
        stx choice
        ldy #4
        jsr move_pen
        lda game_count
        sec
        adc more_games
        tay
        ldax #print_game
        jsr choose
        bcs done
        pha
        jsr number_game
        pla
        sec
        sbc game_count
        bcc picked
        cmp more_games
        bcs done
        ldax text_number
        jmp part
picked: ldax text_number
        stax sgf_wanted
done:   rts
.endproc

; in:   A = an item of the list
; out:  text_number = its game, from 0
; uses: A
.proc number_game
        clc
        adc first_listed
        sta text_number
        lda first_listed+1
        adc #0
        sta text_number+1
        rts
.endproc

; in:   A = an item of the list
.proc print_game
        cmp game_count
        bcc game
        sbc game_count
        eor more_games
        tay
        ldax #words_after_games
        jmp print_item
game:   pha
        adc #1
        jsr number_game
        print words_game_number
        pla
        jsr aim_title
        ldax entry
        jmp print_plain
.endproc

; in:   A = an item of the list
; out:  entry = its title
; uses: A, X
.proc aim_title
        sta times+1
        asl
times:  adc #0                          ; patched above
        ldx #0
        stx entry+1
        ldx #3
        .assert sgf_reader::SGF_TITLE_SIZE = 3 << 3 && 3 * LISTED_GAMES < 256, error, "three times, and three shifts"
        jmp aim_entry::shift
.endproc

; Read the titles of the games from first_listed on.
; out:  carry set if that failed: see drive_status
; uses: A, X, Y
.proc list_games
        ldax #file_name
        stax source
        jsr disk_begin
        jsr open_source
        bcs ended
        jsr sgf_start
        ldax first_listed
        stax games_passed
        lda #0
        sta game_count
        sta more_games
next:   jsr sgf_next_game
        bcs close
        lda games_passed
        bne passed
        lda games_passed+1
        beq listed
        dec games_passed+1
passed: dec games_passed
        jmp next
listed: lda game_count
        cmp #LISTED_GAMES
        bcs more
        inc game_count
        jsr aim_title
        ldy #sgf_reader::SGF_TITLE_SIZE - 1
:       lda sgf_title,y
        sta (entry),y
        dey
        bpl :-
        bmi next                        ; always
more:   inc more_games
close:  jsr file_close
ended:  sta drive_status
        jmp disk_end
.endproc
