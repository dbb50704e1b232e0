; Choosing the line. Part of the scope in tree.s.

.segment "TREE_EDITS_CODE"

; Go back to the last node of the main line on the way here, and make the main line the line.
; out:  carry clear
.proc to_main
again:  jsr on_main
        bcs arrived
        jsr step_back
        bcc again                       ; always
arrived:
        jsr aim_at_node
        jsr lead_through
        jmp settle
.endproc

; Go to a node, by way of the root. The line then leads through it.
; in:   A/X = its handle
; out:  carry set and A = the reason if an impossible move is in the way
.proc seek
        stax tree_node
        stax here
        jsr lead_through
        jsr replay_to_node
        jmp goto::stopped
.endproc

; Put a child of tree_node on the line.
; in:   A = its index
; out:  carry set if there is none
.proc choose
        pha
        jsr look_here
        pla
        jsr nth_child
        jcs goto::done
        jsr lead_through
        jmp settle
.endproc

; Let the line lead through the node at `here`, which is tree_node or below it, and on by first children.
; uses: A, X
.proc lead_through
        ldax here
        stax tree_via
.endproc                                ; falls through

; Forget the part of the line that lies ahead.
; uses: A
.proc unfill
        lda #0
        sta filled
        jmp go_end_record_here
.endproc

; out:  carry set if tree_node is on the main line
; uses: A
.proc on_main
        lda detours
        ora detours+1
        eor #$FF
        cmp #$FF
        rts
.endproc

; out:  A/X = the handle of the node that is looked at, good until the next edit
; uses: nothing
.proc where
        ldax tree_looked
        rts
.endproc
