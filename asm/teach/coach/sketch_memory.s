; The variables of sketch.s and errors.s, whole pages first. They lie in the engine's buffers, since the coach works only
; while the engine has no job.

position:       .res 256        ; the game's stones
cells:          .res 256        ; the same with whatever is being tried
seen:           .res 256        ; = stamp where the last flood has been
members:        .res 256        ; the last block: a chain, or an empty region
liberties:      .res 256
stones:         .res 256        ; the stones that touch it
rim:            .res 256        ; a copy of those, for weakest
trail:          .res 128        ; the stones that a ladder has added
untried:        .res 64         ; the chaser's other moves,
untried_depth:  .res 64         ; each with the length of the trail before it
wall:           .res 256        ; points to go through while the floods reuse their own lists

target_column:  .res 1          ; the move, on the board
target_row:     .res 1
left:           .res 1          ; where the sketch lies on the board
top:            .res 1
liberty_count:  .res 1
cut_off:        .res 1
limit:          .res 1
saved_y:        .res 1
fewest:         .res 1
capture:        .res 1
enemy:          .res 1
played:         .res 1
captured:       .res 1
runner:         .res 1
trail_length:   .res 1
trail_end:      .res 1
untried_count:  .res 1
undecided:      .res 1
steps_left:     .res 1
not_running:    .res 1
last:           .res 1
side:           .res 1
subject:        .res 1
chain_size:     .res 1
room:           .res 1
colour:         .res 1
verdict:        .res 1
