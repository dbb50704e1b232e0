"""The subjects of the problems. Saved progress and the program name one by its place here, so new ones go last."""

from typing import NamedTuple


class Subject(NamedTuple):
    key: str  # its problems are in problems/NN-KEY.txt
    name: str
    lesson: int  # the one to read first: the NN


SUBJECTS = (
    Subject("capture", "Capture", 1),
    Subject("escape", "Escape", 1),
    Subject("connect", "Connect and cut", 1),
    Subject("ko", "Suicide and ko", 2),
    Subject("eyes", "Eyes", 3),
    Subject("seki", "Seki", 3),
    Subject("endgame", "Endgame", 5),
    Subject("ladders", "Ladders", 6),
    Subject("nets", "Nets", 7),
    Subject("races", "Capturing races", 8),
    Subject("tesuji", "Snapback, tesuji", 9),
    Subject("life", "Life and death", 10),
)
