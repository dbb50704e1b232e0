"""Compiles one problem to the bytes that asm/teach/practice reads.

    problem  its length, its number (a word), size, Kind, Term bits, escape, figure, the verdict's words, the prompt's
             words, the goal's two stones, stones, notes, 0, node
    stones   two corners of a rectangle, and two bits for each of its points, the lowest first: 1 the learner's, 2 the
             opponent's, 3 empty and inside the fence
    note     a Note and a cell
    node     branches: a right one first, and last the one that names no move
    branch   BRANCH_ bits + the number of moves, the moves, a count and the line, [words], [a count and a node]
    cell     (row + 1) * STRIDE + column + 1, or 0 for a pass or for no stone

`escape` is the liberties with which a chain is out. `figure` is the most moves that the learner has, or in a count 128
plus the best lead, or 0. Words are numbers: build/problems.py gives them out.

The goal is set up here, for its fence, but nothing is searched.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag

from microgo64.build import problem_words
from microgo64.build.problem_words import cell
from microgo64.content import check
from microgo64.content.problem_sets import Problem
from microgo64.content.script import Branch, ScriptError
from microgo64.reference.prover import Position, ProofError, fence, parse_goal
from microgo64.reference.prover.fence import Fence
from microgo64.reference.prover.goals import LADDER_LIBERTIES, Atari, Connection, Fight, Goal, Terms, Threat
from microgo64.reference.prover.position import bits

BRANCH_RIGHT, BRANCH_WORDS, BRANCH_GOES_ON, BRANCH_MOVES = 0x80, 0x40, 0x20, 0x1F
CELL_INSIDE = 3
EVEN = 128
NEVER = 99  # liberties

Code = list[int | bytes]  # the bytes are packed words, each of which becomes one byte


class Kind(IntEnum):
    CHASE = 0
    RACE = 1
    SIEGE = 2
    LINK = 3
    COUNT = 4


class Term(IntFlag):
    KO_LEARNER = 1  # who has the ko threats
    KO_OPPONENT = 2
    KO_MASTER = 3
    MARKED = 0x10  # the goal's chains are marked
    ONE_MOVE = 0x20
    FENCED = 0x40
    ATTACKING = 0x80


class Note(IntEnum):
    BARS_LEARNER = 1
    BARS_OPPONENT = 2
    MARK = 3  # a whole chain
    PLAY = 4


@dataclass
class Aim:
    """What the practice screen knows of a goal. The verdict is for a Black learner."""

    kind: Kind
    terms: int
    verdict: str
    stones: list[int] = field(default_factory=list)
    fence: Fence = field(default_factory=Fence)
    escape: int = NEVER
    figure: int = 0


def _fight(goal: Fight) -> Aim:
    terms = goal.terms
    verdict = {
        "capture": "You cannot keep it in atari." if terms.liberties == LADDER_LIBERTIES else "White gets away.",
        "escape": "White catches you.",
        "kill": "White lives.",
        "live": "Your group dies.",
        "race": "You cannot win the race.",
    }[goal.verb]
    if terms.moves and goal.attacking:
        verdict = "That takes nothing marked." if terms.moves == 1 else "That does not capture in time."
    kind = Kind.RACE if goal.guards else Kind.SIEGE if goal.verb in ("kill", "live") else Kind.CHASE
    flags = Term.ATTACKING * goal.attacking | (Term.KO_LEARNER if terms.ko else Term.KO_OPPONENT)
    stones = [*bits(goal.targets), *bits(goal.guards)]
    figure = (terms.moves or 0) * goal.attacking
    return Aim(kind, flags, verdict, stones, goal.fence, min(goal.search.escape, NEVER), figure)


def _aim(goal: Goal) -> Aim:
    if isinstance(goal, Fight):
        return _fight(goal)
    if isinstance(goal, Connection):
        verdict = "White cuts you." if goal.joining else "White connects."
        return Aim(Kind.LINK, Term.ATTACKING * (not goal.joining), verdict, [goal.first, goal.second], goal.fence)
    once = Term.ONE_MOVE | Term.ATTACKING
    if isinstance(goal, Atari):
        return Aim(Kind.CHASE, once, "That is no safe atari.", [*bits(goal.targets)])
    assert isinstance(goal, Threat)
    verdict = "That was no threat to the marked stones."
    if isinstance(goal.threatened, Fight) and goal.threatened.verb == "capture":
        return Aim(Kind.CHASE, once, verdict, [*bits(goal.threatened.targets)])
    return Aim(Kind.COUNT, once, verdict)


def aim(goal: str, position: Position) -> Aim:
    """Raises ProofError for a goal that is malformed."""
    verb, *words = goal.split()
    terms = Terms.parse(words, position.grid) if verb == "best" else None
    if terms and terms.area:  # BestCount would search as it is made
        borders = fence.around_borders(position, terms.area)
        figure = 0 if terms.lead is None else EVEN + terms.lead
        return Aim(Kind.COUNT, Term.ATTACKING, "That loses points.", fence=borders, figure=figure)
    found = _aim(parse_goal(goal, position))
    if len(found.stones) > 2:
        raise ProofError("a problem's goal names at most two stones")
    return found


def _stones(one: Problem, inside: int) -> Iterator[int]:
    board, grid = one.board, one.position.grid
    own, other = (board.black, board.white) if one.ask.colour == "B" else (board.white, board.black)
    values = dict.fromkeys(map(grid.point, bits(inside)), CELL_INSIDE) | dict.fromkeys(own, 1) | dict.fromkeys(other, 2)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*values or [(0, 0)], strict=True))
    yield from (cell((rows[0], columns[0])), cell((rows[-1], columns[-1])))
    points = [values.get((row, column), 0) for row in rows for column in columns]
    for start in range(0, len(points), 4):
        yield sum(value << 2 * place for place, value in enumerate(points[start : start + 4]))


def _counted(code: Code) -> Code:
    return [len(code), *code]


def _node(branches: Sequence[Branch], one: Problem) -> Code:
    code: Code = []
    for branch in sorted(branches, key=lambda branch: (not branch.right, branch.moves is None)):
        words = branch.words or ("That is it." if branch.right and not branch.branches else "")
        if len(branch.moves or ()) > BRANCH_MOVES:
            raise ScriptError(f"{branch.where}: a branch of a problem names at most {BRANCH_MOVES} moves")
        flags = BRANCH_RIGHT * branch.right | BRANCH_WORDS * bool(words) | BRANCH_GOES_ON * bool(branch.branches)
        code += [flags | len(branch.moves or ()), *map(cell, branch.moves or ()), *_counted([*map(cell, branch.line)])]
        if words:
            lines = problem_words.WINDOW[1] if branch.right else problem_words.LINES_AFTER_FACTS
            code.append(problem_words.pack(words, one, branch.where, lines))
        if branch.branches:
            code += _counted(_node(branch.branches, one))
    return code


def _notes(kind: Note, points: Iterable[int], position: Position) -> Iterator[int]:
    for point in points:
        yield from (kind, cell(position.grid.point(point)))


def compile_problem(one: Problem) -> Code:
    """Raises ScriptError for one that the practice screen has no room for."""
    position, grid = one.position, one.position.grid
    with check.located(one.ask.where):
        goal = aim(one.goal, position)
    marked = {position.chain(grid.mask([point])) for point in one.marks}
    named = {position.chain(stone) for stone in goal.stones}
    terms = goal.terms | Term.FENCED * (
        goal.fence != Fence() or (goal.kind > Kind.RACE and not goal.terms & Term.ONE_MOVE)
    )
    if named and named <= marked:
        terms, marked = terms | Term.MARKED, marked - named
    inside = position.empty & ~goal.fence.outside | grid.mask(filter(None, [one.opening])) if terms & Term.FENCED else 0
    verdict = goal.verdict if one.ask.colour == "B" else goal.verdict.replace("White", "Black")
    code: Code = [
        *one.number.to_bytes(2, "little"),
        *(grid.size, goal.kind, terms, goal.escape, goal.figure),
        *(problem_words.pack(words, one, one.ask.where) for words in (verdict, one.ask.words)),
        *[*(cell(grid.point(stone)) for stone in goal.stones), 0, 0][:2],
        *_stones(one, inside),
        *([Note.PLAY, cell(one.opening)] if one.opening else []),
        *_notes(Note.BARS_LEARNER, bits(goal.fence.rims[position.turn]), position),
        *_notes(Note.BARS_OPPONENT, bits(goal.fence.rims[1 - position.turn]), position),
        *_notes(Note.MARK, sorted(chain & -chain for chain in marked), position),
        0,
        *_node(one.ask.branches, one),
    ]
    if len(code) >= 255:
        raise ScriptError(f"{one.where}: this packs to {len(code) + 1} bytes and there is room for 255: ask for less")
    return [len(code) + 1, *code]
