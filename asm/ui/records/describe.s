; What a saved game says beyond its moves. Part of the scope in files.s.

.segment "SAVE_CODE"

; Fill sgf_game from the game in memory, with its players and its result.
;
; An opened game gets no names that its file lacked. It keeps the file's result while its moves are the same, unless a
; player has since resigned, or that result was just the count of the file's marks, which the players may have changed.
; uses: A, X, Y
.proc describe_game
        jsr sgf_from_board
        ldx #3 * ::SGF_TEXT_SIZE - 1
:       lda record_black_name,x
        sta sgf_black_name,x
        dex
        bpl :-
        lda record_opened
        bne result
        lda #::GO_BLACK
        ldx #0
        jsr name_player
        lda #::GO_WHITE
        ldx #::SGF_TEXT_SIZE
        jsr name_player

result: jsr sum_record
        beq :+
        lda #0
        sta sgf_result
:       lda sgf_result
        beq ours
        lda record_counted
        bne ours
        lda go_resigned
        beq kept
        jsr sgf_resigner
        cmp go_resigned
        bne ours
kept:   inc sgf_result_kept
        rts

ours:   ldx go_resigned
        beq not_resigned
        lda winners-1,x
        ldy #resigned - names
        bne ended                       ; always
not_resigned:
        jsr go_at_end
        bcc uncounted
        lda #'V'
        ldy #void - names
        ldx go_status
        cpx #::GO_OVER_REPEATED
        beq ended
        lda sgf_marked
        beq uncounted
        txa
        ora game_finished
        beq uncounted
        ldax go_lead
        jmp sgf_spell_result

ended:  sta sgf_result
        ldx #2 * ::SGF_TEXT_SIZE + 1
        jsr copy_name
        jmp unmark
uncounted:
        lda sgf_result
        bne done
unmark: lda #0                          ; a count along the way is not the game's
        sta sgf_marked
        lda #::SGF_STONE
        jmp sgf_mask_grid
done:   rts

; A = colour, X = offset of the name
name_player:
        ldy sgf_black_name,x
        bne done
        stx offset+1
        sta colour+1
        jsr computer_plays
        ldy #computer - names
        bcs offset
        jsr computer_takes_part
        ldy #player - names
        bcs offset
colour: ldx #0                          ; patched above
        ldy colour_names-1,x
offset: ldx #0                          ; patched above
copy_name:
        lda names,y
        sta sgf_black_name,x
        beq done
        inx
        iny
        bne copy_name

winners:
        .byte "WB"
colour_names:
        .byte black - names, white - names
names:
computer:
        computer_name_bytes
player: .byte "Player", 0
black:  .byte "Black", 0
white:  .byte "White", 0
resigned:
        .byte "+R", 0
void:   .byte "oid", 0
.endproc

; out:  Z clear if saving over the game's file would lose something that it holds
.proc would_lose
        lda sgf_marked
        bne :+
        jsr sum_record
        bne :+
        lda record_marked
        bne done
:       lda record_lossy
done:   rts
.endproc
