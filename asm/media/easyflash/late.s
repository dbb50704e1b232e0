; Nothing of the cartridge's program comes after the title: the disk's late.s says what these are for.

.segment "UI_CODE"

; uses: nothing
.proc late_finish
        rts
.endproc

late_step = late_finish
late_wait = late_finish
late_place_referee = late_finish
