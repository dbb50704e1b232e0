; The game tree: two overlays, which those that show, open and save games call. TREE has what opening a file needs, and
; TREE_EDITS the rest. docs/maintainers/tree.md has the design, and
; src/microgo64/reference/tree.py is the specification.
;
; A routine that can refuse returns carry set and the reason in A, and has then changed nothing. Registers are kept only
; where a header says so.

; The format of the tokens, and the limits
.include "generated/constants/tree.inc"

TREE_ROOT = ARENA_START + TREE_BRACKET

; Load the name of a property: A, X = its letters, with X = 0 if it has one.
.macro ldname name
        lda #.strat(name, 0)
    .if .strlen(name) > 1
        ldx #.strat(name, 1)
    .else
        ldx #0
    .endif
.endmacro

.include "resident.s"

.segment "TREE_ZP" : zeropage
tree_at:        .res 2                  ; the next byte of a value

.segment "TREE_BSS"
tree_text:      .res 2                  ; the address of a text to be stored, which ends in 0
tree_point:     .res 2                  ; a column and a row
tree_automatic: .res 1                  ; non-zero while the edits are not the player's: they may use TREE_MARGIN
tree_smothered: .res 1                  ; set to non-zero when set-up stones with no liberty are left out

.scope tree

.include "tokens.s"
.include "arena.s"
.include "properties.s"
.include "text.s"
.include "set_up.s"
.include "walk.s"
.include "record.s"

.include "generated/text/tree.inc"

.include "look.s"
.include "lines.s"
.include "room.s"
.include "property_edits.s"
.include "branches.s"
.include "edits.s"
.include "played.s"

.endscope

words_tree_full   = tree::words_full

tree_enter        = tree::enter
tree_leave        = tree::leave
tree_release      = tree::release
tree_exit         = tree::exit
tree_play_on      = tree::play_on

tree_next         = tree::next
tree_back         = tree::back
tree_goto         = tree::goto
tree_rewind       = tree::rewind
tree_choose       = tree::choose
tree_to_main      = tree::to_main
tree_on_main      = tree::on_main
tree_where        = tree::where
tree_seek         = tree::seek
tree_fill         = tree::fill

tree_look         = tree::look
tree_look_here    = tree::look_here
tree_look_root    = tree::look_root
tree_look_child   = tree::look_child
tree_look_on      = tree::look_on
tree_children     = tree::children
tree_siblings     = tree::siblings
tree_child        = tree::child
tree_move         = tree::move
tree_find_child   = tree::find_child

tree_find         = tree::find
tree_byte         = tree::value_byte
tree_char         = tree::value_character
tree_next_value   = tree::next_value
tree_next_point   = tree::next_point
tree_next_label   = tree::next_point
tree_put          = tree::put
tree_append       = tree::append
tree_put_raw      = tree::put_raw
tree_append_raw   = tree::append_raw
tree_remove       = tree::remove
tree_put_point    = tree::put_point
tree_remove_point = tree::remove_point

tree_play         = tree::play
tree_replace      = tree::replace
tree_insert       = tree::insert_move
tree_delete       = tree::delete
tree_cut          = tree::cut
tree_promote      = tree::promote
tree_add_node     = tree::add_node
tree_set_stone    = tree::set_stone
tree_set_turn     = tree::set_turn
