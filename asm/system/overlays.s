; Which overlays are in memory, and where another would go. Each medium has its own file_fetch.

.segment "SYSTEM_BSS"
overlay_loaded: .res 1          ; the overlay asked for last, or 0
overlay_intact: .res OVERLAY_COUNT      ; for each, non-zero while nothing can have overwritten it
load_address:   .res 2

.segment "SYSTEM_CODE"

overlay_first_pages:
        .hibytes OVERLAY_STARTS
overlay_last_pages:
        .hibytes OVERLAY_ENDS

; Make way for an overlay, unless it is still there.
; in:   A = OVERLAY_xxx
; out:  carry clear if it is there; else X/Y = where it goes
; uses: A, X, Y
.proc overlay_begin
        sta overlay_loaded
        tax
        lda overlay_intact-1,x
        eor #1
        lsr
        bcc done
        ldy overlay_first_pages-1,x
        lda overlay_last_pages-1,x
        jsr forget_pages
        ldx #0
        sec
done:   rts
.endproc

; Note that the overlay has arrived. One below the window is not counted on to stay: its memory is anybody's scratch.
; out:  carry clear
; uses: A, X
.proc overlay_end
        ldx overlay_loaded
        lda overlay_first_pages-1,x
        cmp #>WINDOW_START
        rol overlay_intact-1,x
        rts
.endproc

; Note that every overlay has been overwritten.
; uses: A, X, Y
.proc overlay_forget
        lda #0
.endproc                        ; falls through

; Note that the scratch room is about to be used, up to a page.
; in:   A = the first page that stays as it is
; uses: A, X, Y
.proc scratch_claim
        sec
        sbc #1
        ldy #0
.endproc                        ; falls through

; Forget the overlays that have a part in some pages.
; in:   Y = the first page, A = the last
; uses: A, X
.proc forget_pages
        sta last+1
        ldx #OVERLAY_COUNT
last:   lda #0                  ; patched above
        cmp overlay_first_pages-1,x
        bcc next
        tya
        cmp overlay_last_pages-1,x
        beq forget
        bcs next
forget: lsr overlay_intact-1,x
next:   dex
        bne last
        rts
.endproc
