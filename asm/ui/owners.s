; Showing the engine's estimate. An overlay includes this in its own scope and code segment, and names two tables by
; point: owners_shown, as engine_owner, and dead_shown, which is non-zero at each dead stone.

SURE_OWNER   = 20                       ; of the engine's 32
LIKELY_OWNER = 8

; Make {colour} who leads by engine_lead, and {number} by how many whole points.
; out:  carry clear if that is none
; uses: A, X, Y
.proc name_lead
        ldy #GO_BLACK
        sty text_colour
        ldax engine_lead
        cpx #0
        bpl :+
        inc text_colour
        jsr negate
:       tay
        txa
        lsr
        sta text_number + 1
        tya
        ror
        sta text_number
        ora text_number + 1
        cmp #1
        rts
.endproc

; Mark a dead stone, or an empty point's likely owner.
; in:   X, Y = the point
; out:  Y = the same row
; uses: A
.proc show_owner
        sty point_row
        txa
        jsr point_number
        lda dead_shown,y
        bne dead
        lda owners_shown,y
        pha
        ldy point_row
        jsr go_at
        cmp #1
        pla
        bcs done                        ; a living stone
        ldy go_turn
        cmp #$80
        bcc :+
        eor #$FF
        adc #0
        pha
        tya
        eor #GO_BLACK ^ GO_WHITE
        tay
        pla
:       cmp #LIKELY_OWNER
        bcc done
        cmp #SURE_OWNER
        tya
        .assert ::MARK_BLACK_SHADE = ::GO_BLACK, error, "a colour is its own shade"
        bcc mark
        adc #MARK_BLACK_AREA - GO_BLACK - 1
        bne mark                        ; always
dead:   lda #MARK_BLACK_AREA            ; on a stone either area shows it as dead
mark:   ldy point_row
        jsr set_mark
done:   ldy point_row
        rts
.endproc
