"""The end of a game: which stones are dead, whether anything is left to play, and the count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from microgo64.reference.game import Game
from microgo64.reference.prover import fence
from microgo64.reference.prover.endgame import EndgameSearch
from microgo64.reference.prover.goals import Goal, Terms, parse_goal
from microgo64.reference.prover.life import lives, room_of
from microgo64.reference.prover.position import BLACK, WHITE, Position, ProofError, bits
from microgo64.reference.rules import Rules


@dataclass(frozen=True)
class Tally:
    territory: tuple[int, ...]  # Black's and White's
    prisoners: tuple[int, ...]  # with the dead stones

    def points(self, colour: int) -> int:
        return self.territory[colour] + self.prisoners[colour]

    @property
    def lead(self) -> int:
        return self.points(BLACK) - self.points(WHITE)


def tally(position: Position, dead: int) -> Tally:
    """Counted by the reference scorer, as the game's own rules count."""
    grid = position.grid
    game = Game.from_diagram(str(position), rules=Rules.MICROGO)
    count = game.count(dead={row * grid.size + column for row, column in map(grid.point, bits(dead))})
    prisoners = (taken + extra for taken, extra in zip(position.prisoners, count.extra, strict=True))
    return Tally(tuple(count.territory), tuple(prisoners))


def result_name(lead: float) -> str:
    return f"{'B' if lead > 0 else 'W'}+{abs(lead):g}" if lead else "0"


def count_terms(words: Sequence[str], position: Position) -> tuple[list[str], int, float]:
    """Takes `komi K` and a last `dead POINTS` from the words. Gives the other words, the dead stones and the komi."""
    words, komi, dead = list(words), 0.0, 0
    if "komi" in words[:-1]:
        at = words.index("komi")
        try:
            komi = float(words[at + 1])
        except ValueError:
            raise ProofError(f"{words[at + 1]!r} is not a komi") from None
        del words[at : at + 2]
    if "dead" in words:
        at = words.index("dead")
        for word in words[at + 1 :]:
            dead |= position.chain(position.grid.parse(word))
        del words[at:]
    return words, dead, komi


def neutral_points(position: Position, dead: int) -> int:
    """The empty points that both sides' living stones can reach."""
    grid, room = position.grid, position.empty | dead
    black, white = (grid.flood(grid.grow(stones & ~dead), room) for stones in position.stones)
    return black & white


def siege(position: Position, stone: int, dead: int) -> Goal:
    """The goal that settles a chain, with no need to win a ko: to live, or for a dead one to take it."""
    grid, enemy = position.grid, position.stones[1 - position.colour(stone)]
    name = grid.vertex(stone)
    if stone & dead and position.liberties(stone).bit_count() <= 3:
        chase = parse_goal(f"capture {name}", position)
        if chase.holds(chase.start.with_turn(1 - chase.learner)):
            return chase
    area = " ".join(map(grid.vertex, bits(room_of(position, stone, dead & enemy))))
    return parse_goal(f"{'kill' if stone & dead else 'live'} {name} area {area}", position)


@lru_cache(maxsize=1)  # several tasks are often set on one board
def prove_life_and_death(position: Position, dead: int) -> None:
    """Raises ProofError unless those stones die though they move first, and all others live though they move second."""
    grid = position.grid
    for colour, stones in enumerate(position.stones):
        for chain in grid.parts(stones, stones):
            stone = chain & -chain
            if not chain & dead and not lives(position, stone, dead):
                raise ProofError(f"{grid.vertex(stone)} is called alive, but can be killed")
            if chain & dead and not siege(position, stone, dead).holds(position.with_turn(colour)):
                raise ProofError(f"{grid.vertex(stone)} is called dead, but can live")


def prove_finished(position: Position, dead: int) -> None:
    """Raises ProofError unless the stones are as they are called, and no point is open but the liberties of a seki."""
    prove_life_and_death(position, dead)
    for point in bits(neutral_points(position, dead)):
        for colour in (BLACK, WHITE):
            following = position.with_turn(colour).play(point)
            if following and following.liberties(point).bit_count() > 1:
                raise ProofError(f"the game is not over: {position.grid.vertex(point)} is still open")


class Finished(Goal):
    """`pass [dead POINTS]`: nothing is left to play, so a stone can only fill territory or be lost."""

    one_move = True

    def __init__(self, start: Position, text: str) -> None:
        super().__init__(start, start.turn)
        words, dead, _ = count_terms(text.split(), start)
        if words != ["pass"]:
            raise ProofError("expected `pass`, then perhaps `dead POINTS`")
        prove_finished(start, dead)

    def holds(self, position: Position) -> bool:
        return position.stones == self.start.stones


class Ending:
    """The last open points of a game, written `area ...`, and lines of best play in them."""

    def __init__(self, start: Position, words: Sequence[str], dead: int) -> None:
        terms = Terms.parse(list(words), start.grid)
        if not terms.area or terms != Terms(area=terms.area):
            raise ProofError("expected `area` and the points that are still open")
        self.start, self.dead = start, dead
        self.search = EndgameSearch(start, fence.around_borders(start, terms.area))

    def count_after(self, position: Position, line: Sequence[int]) -> Tally:
        """The count at the end of a line. Raises ProofError unless every move is best, and none is left to make."""
        grid, value = position.grid, self.search.value(position)
        for move in line:
            mover, position = position.turn, position.after(move)
            if not self.search.reaches(position, mover, value if mover == BLACK else -value):
                raise ProofError(f"{grid.vertex(move)} is not best play")
        dead = self.dead & ~position.empty
        black, white = (stones & ~dead for stones in position.stones)
        lead, neutral = self.search.count(black, white), neutral_points(position, dead)
        spare = neutral.bit_count() % 2  # the search counts stones, so an odd neutral point goes to the first player
        for colour, own in (BLACK, lead), (WHITE, -lead):
            if neutral.bit_count() > 2 or self.search.reaches(position.with_turn(colour), colour, own + spare + 1):
                raise ProofError(f"after {' '.join(map(grid.vertex, line))} there is still something to play")
        return tally(position, dead)
