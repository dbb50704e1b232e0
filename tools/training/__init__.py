"""Training of the opponent's nets and book, with KataGo as the teacher. Run `tools/train --help`."""
