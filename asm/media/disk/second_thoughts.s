; On the disk, one look takes all of `normal`'s time.

.segment "ENGINE_CODE"

; uses: nothing
.proc second_thoughts
        rts
.endproc
