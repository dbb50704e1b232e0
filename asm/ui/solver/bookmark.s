; Keeping the place in a collection, so that the next problem is read without all those before it. Part of the scope in
; solver.s, but it lies in FILES: on the disk the KERNAL hides the solver's own room.
;
; Through the KERNAL the file is left open. The fast loader would keep the disk turning, so it is stopped, and started
; again at the next sector. Either way the bytes that have been read ahead are put aside, as the rules use their room.

kept_ring  = comment + COMMENT_ROOM
kept_block = kept_ring + 256
.import __FILES_BUFFER_LAST__
.assert kept_block + 256 <= __FILES_BUFFER_LAST__, error, "the bookmark must fit"

.segment "FILES_BSS"
bookmarked:     .res 1                  ; 1 if the next game of the file last read can be read from here
kept_ended:     .res 1
kept_status:    .res 1

.segment "FILES_CODE"

; Read game sgf_wanted of file_name, which is the one after the bookmark if there is one.
; out:  as files::read_file
; uses: X, Y
.proc read_game
        jsr disk_begin
        jsr resume_file
        bcs afresh
        jsr read_on
        bcc accepted
        jsr file_close                  ; whatever is wrong, the file read from its start will say so truly
afresh: ldax #files::file_name
        stax files::source
        jsr files::open_source
        jcs files::read_named::failed
        jsr sgf_read
        bcs close
accepted:
        lda sgf_more
        bne pause
close:  jmp files::read_named::close

pause:  inc bookmarked
        ldx #0
        stx files::drive_status
:       lda sgf_reader::ring,x
        sta kept_ring,x
        lda stream_buffer,x
        sta kept_block,x
        inx
        bne :-
        lda stream_ended
        sta kept_ended
        lda SERIAL_STATUS
        sta kept_status
        jsr file_enter
        bit file_mode
        bvs fast
        jsr serial_untalk
        jmp paused
fast:   jsr fast_close
paused: clc
        jmp disk_end
.endproc

; As sgf_read, from the opening parenthesis that the last one has just passed.
.proc read_on
        tsx
        stx sgf_reader::stack
        jsr sgf_reader::start::next_game
        dec sgf_reader::at
        jsr sgf_reader::find_start
        jmp sgf_reader::read::found
.endproc

; Take up the file at the bookmark, which is then gone. Call it after disk_begin.
; out:  carry set if there is none, or the drive does not answer
; uses: A, X, Y
.proc resume_file
        lsr bookmarked
        bcc failed
        ldx #0
:       lda kept_ring,x
        sta sgf_reader::ring,x
        lda kept_block,x
        sta stream_buffer,x
        inx
        bne :-
        jsr file_enter
        bit file_mode
        bvc serial
        clc
        lda kept_ended
        sta stream_ended
        bne done
        sta fast_name
        ldax kept_block                 ; its link
        stax fast_name+1
        lda #1
        jsr fast_request
done:   jmp file_leave

serial: lda #SERIAL_DATA + SERIAL_COMMAND_CHANNEL
        jsr serial_listen               ; the KERNAL would hang on a talker that has gone
        jsr serial_unlisten
        asl SERIAL_STATUS
        bcs done
        lda #SERIAL_DATA + SERIAL_FILE_CHANNEL
        jsr serial_talk
        lda kept_status
        sta SERIAL_STATUS
        clc
        bcc done                        ; always
failed: sec
        rts
.endproc

; Give up the bookmark, before the drive is used for anything else.
; uses: A, X, Y
.proc drop_bookmark
        jsr disk_begin
        jsr resume_file
        bcs :+
        jsr file_close
:       jmp disk_end
.endproc
