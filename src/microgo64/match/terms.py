"""What decides a match's games, and what is kept of each."""

from dataclasses import dataclass

from microgo64.build import DISK
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.engine import OPPONENTS, SIZE

OURSELVES = "microgo64"
BUILT_IN = ("random", *OPPONENTS)


@dataclass(frozen=True)
class Terms:
    """All that decides a match's games. A match is resumed only on the same terms."""

    opponent: str
    referee: str | None
    strength: str
    rules: str
    komi: float
    handicap: int
    colour: str
    seed: int
    disk: str  # the image's digest
    size: int = SIZE
    edition: str = DISK
    opening: int = 0  # random moves that each game starts with


@dataclass(frozen=True)
class Result:
    number: int
    colour: int  # ours
    result: str
    opponent: str
    referee: str
    seconds: list[float]  # of each of our moves, on a PAL C64
    fingerprint: str

    @property
    def winner(self) -> int:
        return {"B+": BLACK, "W+": WHITE}.get(self.result[:2], 0)
