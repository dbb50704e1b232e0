"""Two chains that cut each other off at an edge, drawn at random."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from microgo64.content.answers import Answers
from microgo64.reference.prover import PASS, Position, ProofError, fence
from microgo64.reference.prover.goals import Fight

from .draft import Draft, answers, capped, draft, names, shape
from .enclosures import GRID, MOST_EMPTY, READING, is_tidy, ring, some
from .games import Line, Telling

TRIES = 400  # for each seed


def grown(rng: Random, stone: int, within: int, size: int) -> int:
    chain = stone
    for _ in range(size - 1):
        chain |= some(rng, GRID.grow(chain) & within & ~chain, 1)
    return chain


def race(rng: Random) -> tuple[Position, int, int]:
    """The position, Black's chain and White's. They start from a cross-cut, Black's on the left."""
    row, column = rng.choice((6, 6, 7)), rng.randint(1, 4)
    left, right = (
        GRID.mask((r, c) for r in range(row, 9) for c in columns)
        for columns in (range(column + 1), range(column + 1, 9))
    )
    own = grown(rng, GRID.mask([(row, column)]), left, rng.randint(2, 6))
    other = grown(rng, GRID.mask([(row, column + 1)]), right, rng.randint(2, 6))
    stones = [own, other]
    above = (left | right) >> GRID.width
    for colour, (chain, side) in enumerate(((own, left), (other, right))):
        room = chain | GRID.grow(chain) & side & ~some(rng, GRID.grow(chain), 2)
        room |= some(rng, GRID.grow(room) & side, rng.randint(0, 2))
        stones[1 - colour] |= ring(room) & (side | above & side >> GRID.width)
        stones[rng.randint(0, 1)] |= some(rng, room & ~chain, rng.choice((0, 0, 1)))
    return Position(GRID, (stones[0], stones[1])), own, other


def tell(goal: Fight, line: Line) -> Telling | None:
    start, key = goal.start, goal.start.grid.vertex(line[0])
    first, missed = start.after(line[0]), start.after(PASS)
    lost = missed.after(*Answers(goal).play_out(missed, 15))
    if not goal.guards & lost.empty or not goal.targets & start.after(*line).empty:
        return None  # it is a race only if the loser is captured
    mine, theirs = start.liberties(goal.guards), start.liberties(goal.targets)
    if first.prisoners != start.prisoners:
        return None
    if first.liberties(goal.guards).bit_count() > mine.bit_count():
        return "races", "gain", f"{key} gains liberties first. Then you are ahead."
    if first.liberties(line[0]).bit_count() == 1:
        return "races", "throw-in", f"Giving up a stone at {key} costs White a liberty."
    if line[0] & theirs & ~mine and mine & theirs:
        return "races", "outside", f"Start outside, at {key}. A shared liberty is one of yours too."
    if line[0] & theirs:
        return "races", "order", f"The order matters: {key} is the liberty to take first."
    return "races", "quiet", f"{key} takes no liberty yet, but it wins the race."


def sift(position: Position, own: int, other: int) -> Draft | None:
    own, other = position.chain(own), position.chain(other)
    pockets = fence.around_race(position, own | other)
    mine, theirs = position.liberties(own).bit_count(), position.liberties(other).bit_count()
    if not pockets or (position.empty & ~pockets.outside).bit_count() > MOST_EMPTY or not -1 <= theirs - mine <= 1:
        return None
    text = f"race {names(position, own)} {names(position, other)}"
    goal = capped(text, position, READING)
    assert isinstance(goal, Fight)
    if not (right := answers(goal)):
        return None
    told = tell(goal, (right[0], *Answers(goal).play_out(position.after(right[0]), 15)))
    shapes = [shape(position, GRID.grow(own | other))]
    return told and draft(goal, text, own | other, told[:2], "Win the race.", told[2], shapes)


def drafts(seed: int) -> Iterator[Draft]:
    rng = Random(seed)
    for _ in range(TRIES):
        position, own, other = race(rng)
        if is_tidy(position):
            with suppress(ProofError):
                if found := sift(position, own, other):
                    yield found
