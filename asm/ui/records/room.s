; When the tree has to give up its room, or has none left. Part of the scope in files.s.

.segment "SAVE_CODE"

; The engine wants the room of a tree that has changed: offer to save it.
; out:  carry set if it was saved
.proc shelter
        ldax #words_save
        jsr open_page
        print words_engine_needs_room
        ldax #words_save_it_now
        jsr ask
        jcs save_game
        rts
.endproc

; The tree has no room for what has been played since it was last entered. Offer to part the two: the tree goes to its
; file, and the game in play goes on as a record of its own.
; out:  carry set if that was done
.proc part_game
        ldax #words_save
        jsr open_page
        print words_no_room_for_moves
        lda tree_changed
        beq :+
        print words_tree_saved_first
:       ldax #words_part_them
        jsr ask
        bcc done
        lda tree_changed
        beq :+
        jsr summarise
        jsr save_tree
        bcc done
:       jsr record_forget
        sec
done:   rts
.endproc

; As describe_game, but a tree without room is parted from the game.
; out:  carry set if the player would not have that
; uses: A, X, Y
.proc describe_or_part
again:  jsr describe_game
        bcc done
        jsr part_game
        bcs again
        sec
done:   rts
.endproc
