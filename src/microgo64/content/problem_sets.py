"""The problems, one by one: each file of problems/ is a subject, and each problem a board and one task."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from microgo64.content import check, script
from microgo64.content.script import Ask, Board, Claim, Mark, Play, Point, Script, ScriptError
from microgo64.content.subjects import SUBJECTS
from microgo64.reference.prover import Position

LARGEST_BOARD = 13


@dataclass(frozen=True)
class Problem:
    number: int
    kyu: int
    subject: int  # its place in SUBJECTS
    board: Board
    opening: Point | None  # the opponent's move before the task, which sets a ko
    marks: frozenset[Point]
    ask: Ask
    goal: str
    position: Position  # at the task
    where: str


def problem(one: Script, subject: int) -> Problem:
    """Raises ScriptError for what the practice screen cannot turn or show."""
    if one.number is None or one.kyu is None:
        raise ScriptError(f"{one.where}: problems go in problems/, lessons in lessons/")
    board, *between, ask = (step for step in one.steps if not isinstance(step, Claim))
    plays = [step for step in between if isinstance(step, Play)]
    if not (isinstance(board, Board) and isinstance(ask, Ask) and all(isinstance(s, Play | Mark) for s in between)):
        raise ScriptError(f"{one.where}: a problem is a `board` and an `ask`, with only `play` and `mark` between")
    moves = [move for step in plays for move in step.moves]
    if moves and (len(moves) > 1 or moves[0] is None or plays[0].colour == ask.colour):
        raise ScriptError(f"{plays[0].where}: a problem can start with one stone of the opponent's, and no more")
    if board.size > LARGEST_BOARD:
        raise ScriptError(f"{board.where}: a problem's board has at most {LARGEST_BOARD} rows")
    if ask.goal is None:
        raise ScriptError(f"{ask.where}: a problem needs a goal")
    marking = [step for step in (board, *between) if isinstance(step, Board | Mark)][-1]
    position = next(position for step, position in check.positions(one.steps) if step is ask)
    if set(marking.marks.values()) - {script.PLAIN_MARK} or position.grid.mask(marking.marks) & position.empty:
        raise ScriptError(f"{marking.where}: in a problem only stones are marked")
    opening = moves[0] if moves else None
    marks = frozenset(marking.marks)
    return Problem(one.number, one.kyu, subject, board, opening, marks, ask, ask.goal, position, one.where)


def file_name(subject: int) -> str:
    return f"{SUBJECTS[subject].lesson:02}-{SUBJECTS[subject].key}.txt"


def problems(content: Path = script.CONTENT) -> list[Problem]:
    """All of them, by their numbers."""
    names = [file_name(subject) for subject in range(len(SUBJECTS))]
    found: dict[int, Problem] = {}
    for book in script.problem_books(content):
        if book.name not in names:
            raise ScriptError(f"{book.name}:1: a file of problems is named after its subject: {', '.join(names)}")
        for one in (problem(one, names.index(book.name)) for one in book.scripts):
            if found.setdefault(one.number, one) is not one:
                raise ScriptError(f"{one.where}: this number is taken by {found[one.number].where}")
    return [found[number] for number in sorted(found)]
