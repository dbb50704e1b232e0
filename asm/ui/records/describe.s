; Making the tree say all that a saved game does: its terms, its players and its end. Part of the scope in files.s.

.segment "SAVE_CODE"
.include "go/game_aside.s"

game_copy = sgf_grid
.assert GAME_SIZE <= ::SGF_GRID_SIZE + ::SGF_ROOM && sgf_moves = sgf_grid + ::SGF_GRID_SIZE, error, "the copy must fit"

.segment "SAVE_BSS"
marks_wanted:   .res 1
described_at:   .res 1                  ; the stack

.segment "SAVE_CODE"

; Bring the tree up to date with the game, and fill in sgf_game for the summary. The board is left exactly as it was.
; Call tree_release after writing.
;
; An opened game gets nothing that its file lacked, unless the player has changed it.
; out:  carry set if the tree has no room for that; else board_sum, record_sum and record_position
; uses: A, X, Y
.proc describe_game
        jsr summarise
        ldx #<game_copy
        ldy #>game_copy
        jsr game_aside
        tsx
        stx described_at
        jsr tree_enter
        bcs leave
        jsr tree::hand_over
        lda go_number
        clc
        adc tree_skipped
        sta record_position
        lda go_number+1
        adc tree_skipped+1
        sta record_position+1
        jsr sum_board
        stax board_sum
        jsr sum_record
        stax record_sum
        jsr game_back
        inc tree_automatic
        jsr tree_look_root
        jsr describe_terms
        jsr describe_end
        clc
leave:  ldx described_at
        txs
        php
        jsr game_back
        lda #0
        sta tree_automatic
        plp
        rts
.endproc

; Fill in sgf_game, but for the result.
; uses: A, X, Y
.proc summarise
        lda go_size
        sta sgf_size
        lda go_rules
        sta sgf_rules
        lda go_length
        clc
        adc tree_skipped
        sta sgf_length
        lda go_length+1
        adc tree_skipped+1
        sta sgf_length+1
        ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda record_black_name,x
        sta sgf_black_name,x
        dex
        bpl :-
        lda record_opened
        bne done
        lda #::GO_BLACK
        ldx #0
        jsr name_player
        lda #::GO_WHITE
        ldx #::SGF_TEXT_SIZE

; A = colour, X = offset of the name
name_player:
        ldy sgf_black_name,x
        bne done
        stx offset+1
        sta colour+1
        jsr computer_plays
        ldy #computer - fixed_texts
        bcs offset
        jsr computer_takes_part
        ldy #player - fixed_texts
        bcs offset
colour: ldx #0                          ; patched above
        ldy colour_names-1,x
offset: ldx #0                          ; patched above
copy:   lda fixed_texts,y
        sta sgf_black_name,x
        beq done
        inx
        iny
        bne copy
done:   rts

colour_names:
        .byte black - fixed_texts, white - fixed_texts
.endproc

fixed_texts:
computer:
        computer_name_bytes
player: .byte "Player", 0
black:  .byte "Black", 0
white:  .byte "White", 0
resigned:
        .byte "+R", 0
on_time:
        .byte "+T", 0
void:   .byte "oid", 0
our_format:
        .byte "4", 0
our_game:
        .byte "1", 0
our_charset:
        .byte "UTF-8", 0
our_program:
        .byte "MicroGo 64:1", 0

; Give the node that is looked at a property, or leave describe_game if there is no room.
.macro put_property name, text
        ldax #text
        stax tree_text
        ldname name
        jsr put_or_leave
.endmacro

; in:   A, X = a property's name; sgf_spelt
; uses: A, X, Y
.proc put_spelt
        ldy #<sgf_spelt
        sty tree_text
        ldy #>sgf_spelt
        sty tree_text+1
.endproc                                ; falls through

; The same for tree_text.
.proc put_or_leave
        jsr tree_put
check:  jcs describe_game::leave
        jmp sgf_begin_spelling
.endproc

; Put the size, komi, rules, handicap and players in the root.
; uses: A, X, Y
.proc describe_terms
        jsr sgf_begin_spelling
        lda record_opened
        jne opened
        ldname "PL"                     ; it comes later
        jsr tree_find
        lda #0
        bcs :+
        jsr tree_byte
:       sta turn
        ldname "PL"
        jsr tree_remove
        put_property "FF", our_format
        put_property "GM", our_game
        put_property "CA", our_charset
        put_property "AP", our_program
        jsr size
        jsr komi
        jsr rules
        lda go_handicap
        beq :+
        jsr sgf_put_number
        ldname "HA"
        jsr put_spelt
:       put_property "PL", turn
        ldname "PB"
        ldy #0
        jsr name
        ldname "PW"
        ldy #::SGF_TEXT_SIZE
        jsr name
        jsr describe_clocks
        jmp note_terms

; A, X = the property, Y = the offset of the name. One that was typed may be longer in the tree.
name:   stax letters
        sty offset+1
        lda record_black_name,y
        beq offset
        ldax letters
        jsr tree_find
        bcc done
offset: lda #0                          ; patched above
        clc
        adc #<sgf_black_name
        sta tree_text
        lda #>sgf_black_name
        adc #0
        sta tree_text+1
        ldax letters
        jmp put_or_leave

opened: lda go_size                     ; a file that was too large may have lost it
        cmp #19
        beq :+
        ldname "SZ"
        jsr tree_find
        bcc :+
        lda record_lossy
        beq :+
        jsr size
:       lda go_rules
        cmp record_terms
        beq :+
        jsr rules
:       ldax go_komi
        cmp record_terms+1
        bne :+
        cpx record_terms+2
        beq done
:       jsr komi
        jmp note_terms
done:   rts

size:   lda go_size
        jsr sgf_put_number
        ldname "SZ"
        jmp put_spelt
komi:   ldax go_komi
        jsr sgf_put_half_points
        ldname "KM"
        jmp put_spelt
rules:  jsr sgf_write_rules
        ldname "RU"
        jmp put_spelt

turn:   .byte 0, 0
.endproc

; Put the result in the root and in sgf_result, and a finished count's marks in the last node.
;
; An opened game keeps the file's result until it is played on, unless a player has since resigned, or that result was
; just the count of the file's marks, which the players may have changed. A result that gives way is kept as OR.
; uses: A, X, Y
.proc describe_end
        lda record_result
        sta sgf_result
        lda record_marked
        sta sgf_marked
        lda record_opened
        beq anew
        lda record_saved
        beq anew
        lda go_counted
        beq done
        lda record_marked
        beq anew
        lda record_result
        bne done
        lda go_status                   ; its marks give a finished game the result that it lacks
        beq done
        jsr find_result
        jmp put_result
anew:   lda #0
        sta sgf_marked
        jsr go_at_end
        bcc :+
        lda go_counted
        sta sgf_marked
:       lda sgf_result
        beq ours
        lda record_counted
        bne ours
        lda go_resigned
        beq marks
        jsr sgf_resigner
        cmp go_resigned
        beq marks

ours:   jsr find_result
        lda sgf_result
        bne changed
        ldname "RE"
        jsr tree_find
        bcs marks
        jsr tree_byte
        beq marks
changed:
        jsr put_result
marks:  lda sgf_marked
        jne put_marks
done:   rts
.endproc

; Put sgf_result in the root.
; uses: A, X, Y
.proc put_result
        jsr keep_old_result
        put_property "RE", sgf_result
        rts
.endproc

; Replace the territory marks of the main line's last node.
; uses: A, X, Y
.proc put_marks
:       lda #0
        jsr tree_look_child
        bcc :-
        ldx #::GO_BLACK
        jsr list
        ldx #::GO_WHITE
list:   stx marks_wanted
        lda tree::test_set_up::letters,x
        tax
        lda #'T'
        jsr tree_remove
        ldax #write
        jsr tree::add_points
        jmp put_or_leave::check

write:  ldy #0
line:   ldx #0
point:  jsr go_map_at
        bpl :+
        jsr go_at                       ; a dead stone is known by the other colour's mark, whoever has its region
        eor #::GO_EDGE
:       and #::GO_OWNER
        cmp marks_wanted
        bne :+
        jsr tree::emit_point_value
:       inx
        cpx go_size
        bcc point
        iny
        cpy go_size
        bcc line
        rts
.endproc

; Rename an opened file's RE as OR, unless it only followed the marks or has been renamed before.
; uses: A, X, Y
.proc keep_old_result
        lda record_opened
        beq done
        lda record_counted
        beq :+
        lda record_result
        bne done
:       ldname "OR"
        jsr tree_find
        bcc done
        ldname "RE"
        jsr tree_find
        bcs done
        jsr tree_byte
        beq done
        ldy #tree::NAME_AT
        lda #'O'
        jsr tree::store
        iny
        lda #'R' | $80
        jmp tree::store
done:   rts
.endproc

; Put in sgf_result how the game on the board has ended, if it has; and leave sgf_marked only if that is by its count.
; uses: A, X, Y
.proc find_result
        ldx go_resigned
        beq not_resigned
        lda winners-1,x
        ldy #resigned - fixed_texts
        ldx clock_state
        cpx #::CLOCKS_RUN_OUT
        bne ended
        ldy #on_time - fixed_texts
        bne ended                       ; always
not_resigned:
        jsr go_at_end
        bcc uncounted
        lda #'V'
        ldy #void - fixed_texts
        ldx go_status
        cpx #::GO_OVER_REPEATED
        beq ended
        lda sgf_marked
        beq uncounted
        txa
        ora game_finished
        beq uncounted
        ldax go_lead
        jsr sgf_spell_result
        ldx #::SGF_TEXT_SIZE - 1
:       lda sgf_spelt,x
        sta sgf_result,x
        dex
        bpl :-
        rts

ended:  sta sgf_result
        ldx #2 * ::SGF_TEXT_SIZE + 1
        jsr summarise::copy
        beq unmark                      ; always
uncounted:
        lda sgf_result
        bne done
unmark: sta sgf_marked                  ; a count along the way is not the game's
done:   rts

winners:
        .byte "WB"
.endproc
