"""The players' clocks, and the strength that a clock can afford. Seconds are those of a PAL C64."""

from dataclasses import dataclass

from microgo64.build.move_times import LONGEST_SECONDS as LONGEST_SECONDS
from microgo64.build.move_times import longest_move as longest_move
from microgo64.reference.engine import STRENGTHS, named_strength

MOVES_FOR_EACH_EMPTY_POINT = 0.4  # of one player, until the game ends
FEWEST_MOVES_LEFT = 8


def strength_within(seconds: float, asked: str, size: int, edition: str) -> str:
    """The best strength up to the one asked for that fits, or else the best of the quickest."""
    lower = STRENGTHS[: STRENGTHS.index(named_strength(asked))]
    times = {strength: longest_move(strength, size, edition) for strength in (*lower, asked)}
    seconds = max(min(times.values()), seconds)
    return [strength for strength, time in times.items() if time <= seconds][-1]


@dataclass(frozen=True)
class TimeSettings:
    """Main time, and then a period for every so many stones. Japanese byo-yomi has a period for each stone."""

    main: float
    period: float = 0
    stones: float = 1
    japanese: bool = False


class Clock:
    """One player's. It runs by our own reckoning until the controller says what is really left."""

    def __init__(self, settings: TimeSettings) -> None:
        self.settings, self.left = settings, settings.main
        self.stones = 0.0
        """Those still to be played in this period; 0 in main time."""

    def set(self, seconds: float, stones: float) -> None:
        """In Japanese byo-yomi a controller counts periods in the place of stones, and we plan to spend none."""
        self.left, self.stones = seconds, min(stones, 1) if self.settings.japanese else stones

    def allowance(self, empty_points: int) -> float:
        """The seconds that the next move may take."""
        if self.stones > 0:
            return self.left / self.stones
        moves = max(FEWEST_MOVES_LEFT, MOVES_FOR_EACH_EMPTY_POINT * empty_points)
        return self.left / moves + self.settings.period / self.settings.stones

    def charge(self, seconds: float) -> None:
        self.left -= seconds
        if self.stones <= 0 and self.left < 0 < self.settings.period:
            self.left, self.stones = self.left + self.settings.period, self.settings.stones
        if self.stones > 0:
            self.stones -= 1
            if self.stones <= 0 and self.settings.period:
                self.left, self.stones = self.settings.period, self.settings.stones
