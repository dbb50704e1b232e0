"""Training of the opponent's nets and book, with KataGo as the teacher. Run `python -m tools.training --help`."""
