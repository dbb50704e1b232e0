"""A position that may become a problem, and the tests that every source puts it to."""

from __future__ import annotations

from dataclasses import dataclass

from microgo64.reference.prover import BLACK, PASS, Goal, Position, ProofError, parse_goal
from microgo64.reference.prover.goals import BestCount, Connection, Fight, Threat
from microgo64.reference.prover.position import bits

from .grading import kyu


@dataclass(frozen=True)
class Draft:
    """Black is to play. It holds only text and numbers, so that it can be kept as JSON."""

    subject: str
    theme: str
    diagram: str
    goal: str
    prompt: str
    words: str
    kyu: int
    shapes: list[str]  # two drafts that share one of these are repeats
    stones: int
    play: str = ""  # White's move before the task, which sets a ko


class Capped(dict):  # type: ignore[type-arg]
    """A search's table that gives the search up when it is full."""

    def __init__(self, most: int) -> None:
        self.most = most

    def __setitem__(self, key: object, value: object) -> None:
        if len(self) > self.most:
            raise ProofError("too big to search")
        super().__setitem__(key, value)


def capped(text: str, position: Position, effort: int) -> Goal:
    """The goal, which raises ProofError once it has searched so many positions."""
    goal = parse_goal(text, position)
    inner = goal.threatened if isinstance(goal, Threat) else goal
    if isinstance(inner, Fight):
        inner.search.most_positions = effort
    elif isinstance(inner, Connection):
        inner.search.known = Capped(effort)
    return goal


def answers(goal: Goal, most: int = 1) -> list[int]:
    """The right first moves; none if there are more than `most`, or no move is needed."""
    start = goal.start
    if goal.holds(start.after(PASS)) or not goal.holds(start):
        return []
    found = []
    for move in goal.right_moves(start):
        found.append(move)
        if len(found) > most:
            return []
    return found


def names(position: Position, chains: int) -> str:
    """A point of each chain."""
    parts = [part for stones in position.stones for part in position.grid.parts(chains, stones)]
    return " ".join(position.grid.vertex(part & -part) for part in parts)


def counted(chain: int) -> str:
    return "stones" if chain.bit_count() > 1 else "stone"


def shape(position: Position, points: int) -> str:
    """What stands on the points, the same however it is turned, mirrored or shifted along an edge."""
    grid, own = position.grid, position.stones[position.turn]
    cells = [
        (*grid.point(point), 0 if point & position.empty else 1 + bool(point & own), grid.beside[point].bit_count())
        for point in bits(points)
    ]
    forms = []
    for turn in range(8):
        cells = [(c, r, s, e) if turn % 2 else (-r, c, s, e) for r, c, s, e in cells]
        top, left = (min(cell[axis] for cell in cells) for axis in (0, 1))
        forms.append(" ".join(sorted(f"{r - top}{c - left}{s}{e}" for r, c, s, e in cells)))
    return min(forms)


def in_atari(position: Position) -> int:
    chains = (chain for stones in position.stones for chain in position.grid.parts(stones, stones))
    return sum(chain for chain in chains if position.liberties(chain).bit_count() < 2)


def diagram(position: Position, learner: int, marks: int) -> str:
    """The board with the learner's stones black."""
    own, grid = position.stones[learner], position.grid
    signs = [
        "." if point & position.empty else "OX@#"[bool(point & own) + 2 * bool(point & marks)]
        for point in bits(grid.all)
    ]
    return "\n".join(" ".join(signs[start : start + grid.size]) for start in range(0, len(signs), grid.size))


def draft(
    goal: Goal, text: str, marks: int, kind: tuple[str, str], prompt: str, words: str, shapes: list[str]
) -> Draft:
    """`kind` is the subject and the theme. The words speak as if the learner were Black."""
    start = goal.start
    drawn = diagram(start, goal.learner, marks)
    fresh = goal if isinstance(goal, BestCount) else parse_goal(text, Position.from_diagram(drawn, BLACK))
    stones = (start.grid.all ^ start.empty).bit_count()
    return Draft(*kind, drawn, text, prompt, words, kyu(fresh, kind[0]), shapes, stones)
