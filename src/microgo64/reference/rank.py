"""The estimate of a player's rank, in exact integers: the specification of asm/teach/path/{skill,rating,rate_game}.s.

Each game or problem is a bout against an opponent of known skill, and moves the estimate by how surprising its result
was, as in Elo's system. Skill is counted upwards from 30 kyu.
"""

from dataclasses import dataclass, field
from math import log10

from microgo64.reference.engine import OPPONENTS
from microgo64.reference.engine.board import SIZES

# The anchors. A row is a match of even 9x9 games from docs/measurements.md: a player, its opponent, wins and games.
# Each row names one player that an earlier row has placed.
GNU_GO_KYU = 8  # assumed
ELO_A_RANK = 45  # assumed: on 9x9, the better by five ranks wins about four games in five
_LADDER = (
    ("quick", "step8", 38, 60),
    ("step8", "step7", 34, 60),
    ("step7", "step6", 40, 60),
    ("step6", "step5", 46, 60),
    ("step5", "step4", 40, 60),
    ("step4", "step3", 36, 60),
    ("step3", "step2", 36, 60),
    ("step2", "step1", 35, 60),
)
MATCHES = {
    "easyflash": (
        ("quick", "gnugo", 39, 80),
        ("normal", "gnugo", 162, 200),
        ("deep", "gnugo", 70, 80),
        ("normal", "step9", 42, 60),
        *_LADDER,
    ),
    "disk": (
        ("normal", "gnugo", 56, 80),
        ("normal", "step9", 42, 60),
        ("step9", "quick", 47, 60),
        *_LADDER,
    ),
}
STAND_INS = {"gentle": "step4", "deep": "normal"}  # for a strength that has no match

WEAKEST_KYU = 30
BEST_SKILL = (WEAKEST_KYU - 1) * 256
FAIR_KOMI = 13  # in half points
STONE_WORTH = 2 * FAIR_KOMI  # on 19x19 that is one rank; on a smaller board it is more, by the ratio of the areas
MOST_ADVANTAGE = 255  # in half points
PROBLEM_MARGIN = 32  # in eighths of a rank: a player solves about three in four of the problems of their own grade
GAME_WEIGHT, SMALL_GAME_WEIGHT, PROBLEM_WEIGHT = 4, 2, 1
FULL_SIZE = 9  # the least on which a game has its full weight
PACES = (8, 6, 5, 4, 4, 3, 3, 3)  # the ranks that a wholly surprising game moves the estimate, by evidence // 16
MOST_EVIDENCE = 16 * len(PACES) - 1
FARTHEST_LEAD = 16  # in ranks
HISTORY_LENGTH = 24
MOST_HALVINGS = 5
FAIR_FORM = 192  # of a subject before its first problem

# In 256ths, by the winner's lead in ranks. A win against someone far weaker tells nothing.
SURPRISES = (
    *(round(256 / (1 + 10 ** (lead * ELO_A_RANK / 400))) for lead in range(-FARTHEST_LEAD, FARTHEST_LEAD)),
    0,
)
# Sixteen times the eighths of a rank that half a point is worth.
POINT_WORTHS = {size: round(16 * 8 * 19**2 / size**2 / STONE_WORTH) for size in SIZES}


def anchors(edition: str) -> dict[str, int]:
    """The skill of each opponent, in eighths of a rank."""
    ranks = {"gnugo": float(WEAKEST_KYU - GNU_GO_KYU)}
    for player, opponent, wins, games in MATCHES[edition]:
        gap = 400 * log10(wins / (games - wins)) / ELO_A_RANK
        if opponent in ranks:
            ranks[player] = ranks[opponent] + gap
        else:
            ranks[opponent] = ranks[player] - gap
    return {name: min(255, max(0, round(8 * ranks[name if name in ranks else STAND_INS[name]]))) for name in OPPONENTS}


def kyu_of(eighths: int) -> int:
    return max(1, WEAKEST_KYU - (eighths + 4) // 8)


@dataclass
class Rating:
    skill: int = 0  # in 256ths of a rank
    evidence: int = 0  # the sum of the weights
    games: int = 0
    problems: int = 0
    history: list[int] = field(default_factory=list)  # in eighths of a rank, oldest first
    halvings: int = 0
    since_sample: int = 0
    forms: dict[int, int] = field(default_factory=dict)  # by subject: recent success, of 255

    @property
    def kyu(self) -> int:
        return kyu_of(self.skill >> 5)

    @property
    def weakest_subject(self) -> int | None:
        """Of those that have gone worse than expected."""
        weak = [(form, subject) for subject, form in self.forms.items() if form < FAIR_FORM]
        return min(weak)[1] if weak else None

    def game(self, opponent: int, size: int, handicap: int, komi: float, black: bool, won: bool) -> None:
        """`opponent` is from `anchors`, and `black` and `won` speak of the player."""
        advantage = STONE_WORTH * max(handicap - 1, 0) + FAIR_KOMI - round(2 * komi)
        worth = min(abs(advantage), MOST_ADVANTAGE) * POINT_WORTHS[size] >> 4
        self.games = min(self.games + 1, 0xFFFF)
        weight = GAME_WEIGHT if size >= FULL_SIZE else SMALL_GAME_WEIGHT
        self._bout(opponent - worth if (advantage >= 0) == black else opponent + worth, weight, won)

    def problem(self, kyu: int, subject: int, solved: bool) -> None:
        form = self.forms.get(subject, FAIR_FORM)
        self.forms[subject] = form + (255 - form) // 4 if solved else form - form // 4
        self.problems = min(self.problems + 1, 0xFFFF)
        self._bout(8 * (WEAKEST_KYU - kyu) - PROBLEM_MARGIN, PROBLEM_WEIGHT, solved)

    def _bout(self, opponent: int, weight: int, won: bool) -> None:
        lead = ((self.skill >> 5) - opponent) * (1 if won else -1)
        surprise = SURPRISES[min(max((lead + 4 >> 3) + FARTHEST_LEAD, 0), 2 * FARTHEST_LEAD)]
        change = surprise * PACES[self.evidence // 16] * weight >> 2
        self.skill = min(self.skill + change, BEST_SKILL) if won else max(self.skill - change, 0)
        self.evidence = min(self.evidence + weight, MOST_EVIDENCE)
        self.since_sample += weight
        if self.since_sample >= GAME_WEIGHT << self.halvings:
            self.since_sample = 0
            if len(self.history) == HISTORY_LENGTH:
                self.history = self.history[::2]
                self.halvings = min(self.halvings + 1, MOST_HALVINGS)
            self.history.append(self.skill >> 5)
