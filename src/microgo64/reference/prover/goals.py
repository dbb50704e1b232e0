"""What a learner is asked to achieve, and whether a position still achieves it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from microgo64.reference.prover import fence
from microgo64.reference.prover.capture import FOR_EVER, CaptureSearch
from microgo64.reference.prover.connection import ConnectionSearch
from microgo64.reference.prover.endgame import EndgameSearch
from microgo64.reference.prover.position import BLACK, PASS, Grid, Position, ProofError, bits

ESCAPE_LIBERTIES = 4
LADDER_LIBERTIES = 3
CONNECTION_MOVES = 4
SIEGE_MOVES = 30


class Goal(ABC):
    """A goal of the side `learner`, set in the position `start`."""

    one_move = False  # judged on the first move alone

    def __init__(self, start: Position, learner: int) -> None:
        self.start, self.learner = start.with_turn(learner), learner

    @abstractmethod
    def holds(self, position: Position) -> bool:
        """Whether the learner gets there from a position reached from the start, against any play."""

    def settled(self, position: Position) -> bool:
        """Whether the outcome can be seen on the board, with no reading."""
        return self.one_move or self.captured(position)

    def captured(self, position: Position) -> bool:
        """Whether a stone that the goal names has been taken, which ends the matter."""
        return False

    def rival(self) -> Goal | None:
        """The goal with the ko threats on the other side, where that means something."""
        return None

    def focus(self, position: Position) -> int:
        """The points that the fight is about."""
        return position.grid.all

    def right_moves(self, position: Position) -> Iterator[int]:
        return (move for move, following in position.options() if self.holds(following))

    def moves_made(self, position: Position, colour: int) -> int:
        return (position.ply - self.start.ply + (colour == self.learner)) // 2


@dataclass
class Terms:
    """The words of a goal after its verb."""

    points: list[int] = field(default_factory=list)
    moves: int | None = None
    liberties: int | None = None
    ko: bool = False
    area: int | None = None
    lead: int | None = None

    @classmethod
    def parse(cls, words: list[str], grid: Grid) -> Terms:
        terms = cls()
        while words:
            match words:
                case ["in", count, *words]:
                    terms.moves = number(count, least=1)
                case ["libs", count, *words]:
                    terms.liberties = number(count, least=LADDER_LIBERTIES)
                case ["by", count, *words]:
                    terms.lead = -number(count[1:]) if count.startswith("-") else number(count)
                case ["ladder", *words]:
                    terms.liberties = LADDER_LIBERTIES
                case ["ko", *words]:
                    terms.ko = True
                case ["area", *words]:
                    terms.area = 0
                case [word, *words] if terms.area is not None:
                    terms.area |= rectangle(word, grid)
                case [word, *words]:
                    terms.points.append(grid.parse(word))
        return terms


def number(word: str, least: int = 0) -> int:
    if not word.isdecimal() or not least <= int(word) < 400:
        raise ProofError(f"expected a number from {least} up, not {word!r}")
    return int(word)


def rectangle(word: str, grid: Grid) -> int:
    """A point, or the rectangle between two corners, as in A1-C3."""
    first, dash, second = word.partition("-")
    rows, columns = zip(grid.point(grid.parse(first)), grid.point(grid.parse(second if dash else first)), strict=True)
    return grid.mask((r, c) for r in range(min(rows), max(rows) + 1) for c in range(min(columns), max(columns) + 1))


class Fight(Goal):
    """capture, escape, kill, live and race."""

    def __init__(self, start: Position, verb: str, terms: Terms) -> None:
        self.verb, self.terms = verb, terms
        self.guards = terms.points[0] if verb == "race" else 0
        self.targets = sum(set(terms.points)) & ~self.guards
        defender = start.colour(self.targets)
        if self.guards and start.colour(self.guards) == defender:
            raise ProofError("a race is between a black chain and a white one")
        self.attacking = verb in ("capture", "kill", "race")
        super().__init__(start, defender ^ self.attacking)

        enclosed = verb in ("kill", "live")
        self.fence = fence.Fence()
        if terms.area is not None:
            self.fence = fence.around_area(start, terms.area)
        elif enclosed:
            self.fence = fence.around_group(start, self.targets)
        elif self.guards and (pockets := fence.around_race(start, self.targets | self.guards)):
            self.fence, enclosed = pockets, True
        fewest = min(start.liberties(target).bit_count() for target in bits(self.targets))
        escape = terms.liberties or (FOR_EVER if enclosed else max(ESCAPE_LIBERTIES, fewest + 2))
        self.depth = terms.moves or (SIEGE_MOVES if enclosed else 3 * start.grid.size)
        ko_master = self.learner if terms.ko else 1 - self.learner
        self.search = CaptureSearch(start, self.targets, self.guards, self.fence, escape, ko_master)

    def read(self, position: Position) -> tuple[bool, int, int]:
        used = self.moves_made(position, self.search.attacker) if self.terms.moves else 0
        return self.search.solve(position, self.depth - used)

    def holds(self, position: Position) -> bool:
        if self.terms.moves and self.moves_made(position, self.search.attacker) > self.depth:
            return not self.attacking
        return self.read(position)[0] == self.attacking

    def captured(self, position: Position) -> bool:
        attacker = self.search.attacker
        return bool(self.targets & ~position.stones[1 - attacker] or self.guards & ~position.stones[attacker])

    def rival(self) -> Goal:
        return Fight(self.start, self.verb, replace(self.terms, ko=not self.terms.ko))

    def focus(self, position: Position) -> int:
        return self.read(position)[2] & ~self.fence.outside


class Connection(Goal):
    """connect and cut."""

    def __init__(self, start: Position, verb: str, terms: Terms) -> None:
        self.first, self.second = terms.points
        self.joining = verb == "connect"
        super().__init__(start, start.colour(self.first | self.second) ^ (not self.joining))
        self.depth = terms.moves or CONNECTION_MOVES
        self.counted = terms.moves is not None
        self.fence = fence.around_area(start, terms.area) if terms.area else fence.around_gap(start, *terms.points)
        self.search = ConnectionSearch(start, self.first, self.second, self.fence)

    def holds(self, position: Position) -> bool:
        made = self.moves_made(position, self.search.joiner)
        # With no limit given the horizon moves along, or any line would cut by running out of moves.
        depth = self.depth - (made if self.counted else self.joining and position.turn != self.learner)
        return (depth >= 0 and self.search.solve(position, depth)) == self.joining

    def captured(self, position: Position) -> bool:
        return bool((self.first | self.second) & ~position.stones[self.search.joiner])

    def settled(self, position: Position) -> bool:
        return self.captured(position) or (
            bool(position.chain(self.first) & self.second) and self.holds(position) == self.joining
        )

    def focus(self, position: Position) -> int:
        return position.grid.all ^ self.fence.outside


class Atari(Goal):
    """Leave every chain named with one liberty, by a stone that is not in atari itself."""

    one_move = True

    def __init__(self, start: Position, targets: int) -> None:
        super().__init__(start, 1 - start.colour(targets))
        self.targets = targets
        if any(start.liberties(target).bit_count() == 1 for target in bits(targets)):
            raise ProofError("the chain is in atari already")

    def holds(self, position: Position) -> bool:
        if position.ply == self.start.ply:
            return any(True for _ in self.right_moves(position))
        stone = position.stones[self.learner] & self.start.empty
        if not stone or self.targets & position.empty or position.liberties(stone).bit_count() == 1:
            return False
        return all(position.liberties(target).bit_count() == 1 for target in bits(self.targets))


class Threat(Goal):
    """A move after which another goal, out of reach until then, is reached if the opponent plays elsewhere."""

    one_move = True

    def __init__(self, threatened: Goal) -> None:
        super().__init__(threatened.start, threatened.learner)
        self.threatened = threatened
        if threatened.holds(self.start):
            raise ProofError("there is nothing to threaten: the goal can be reached at once")

    def holds(self, position: Position) -> bool:
        if position.ply == self.start.ply:
            return any(True for _ in self.right_moves(position))
        return self.threatened.holds(replace(position.after(PASS), ply=self.start.ply))


class BestCount(Goal):
    def __init__(self, start: Position, area: int) -> None:
        super().__init__(start, start.turn)
        self.fence = fence.around_borders(start, area)
        self.search = EndgameSearch(start, self.fence)
        self.best = self.lead(start)

    def lead(self, position: Position) -> int:
        """The learner's lead on the board when both sides have played their best."""
        return self.search.value(position) * (1 if self.learner == BLACK else -1)

    def holds(self, position: Position) -> bool:
        return self.search.reaches(position, self.learner, self.best)

    def focus(self, position: Position) -> int:
        return position.grid.all ^ self.fence.outside


def parse_goal(text: str, position: Position) -> Goal:
    """A goal such as `kill C3`. The stones named say whose it is; `best` is the goal of the side to move."""
    verb, *words = text.split() or [""]
    if verb == "threaten":
        return Threat(parse_goal(" ".join(words), position))
    terms = Terms.parse(words, position.grid)
    match verb, terms.points:
        case ("capture" | "escape" | "kill" | "live", [_, *_]) | ("race", [_, _]):
            return Fight(position, verb, terms)
        case "connect" | "cut", [_, _]:
            return Connection(position, verb, terms)
        case "atari", [_, *_] if terms == Terms(terms.points):
            return Atari(position, sum(set(terms.points)))
        case "best", [] if terms.area:
            goal = BestCount(position, terms.area)
            if terms.lead not in (None, goal.best):
                raise ProofError(f"the best lead is {goal.best}, not {terms.lead}")
            return goal
    raise ProofError(f"{text!r} is not a goal: docs/maintainers/prover.md lists them")
