; Loading overlays and data files while the program runs.

.segment "SYSTEM_BSS"
overlay_loaded: .res 1          ; the overlay loaded last, or 0
overlay_intact: .res 1          ; the same, if nothing can have overwritten it
load_address:   .res 2

.segment "SYSTEM_CODE"

overlay_starts_low:     .lobytes OVERLAY_STARTS
overlay_starts_high:    .hibytes OVERLAY_STARTS

; Bring an overlay into its room, with its variables zeroed, unless it is still there.
; One that borrows the engine's scratch room cancels the engine, and is loaded every time.
; in:   A = OVERLAY_xxx
; out:  carry set if the player gave up
; uses: A, X, Y
.proc overlay_load
        sta overlay_loaded
        tax
        lda overlay_starts_high-1,x
        cmp #>(__SCRATCH_START__ + __SCRATCH_SIZE__)
        txa
        bcs :+
        jsr engine_cancel
        lda #0
:       pha                     ; what will be intact afterwards
        ldy overlay_loaded
        cpy overlay_intact
        beq there
        jsr overlay_forget
        ldx overlay_starts_low-1,y
        lda overlay_starts_high-1,y
        tay
        lda overlay_loaded
        jsr data_load
        bcc there
        pla
        rts
there:  pla
        sta overlay_intact
        clc
        rts
.endproc

; Note that the loaded overlay has been overwritten.
; uses: A
.proc overlay_forget
        lda #0
        sta overlay_intact
        rts
.endproc

; Load a file, asking for the program's disk until it is there.
; in:   A = FILE_xxx, X/Y = where to
; out:  carry set if the player gave up
; uses: A, X, Y
.proc data_load
        sta stream_file
        stx load_address
        sty load_address+1
@again: jsr ui_loading
        jsr disk_begin
        ldx load_address
        ldy load_address+1
        jsr stream_load
        jsr disk_end
        bcc @done
        jsr ui_ask_for_disk
        bcc @again
@done:  rts
.endproc
