"""The text format of lessons and problems; docs/maintainers/writing-lessons.md describes it.

This module checks form only. Whether the moves are legal is checked when the disk is built,
and whether the answers are true by `lessons --check`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from microgo64.reference.board import COLUMN_LETTERS

Point = tuple[int, int]  # row and column, from the top left
Move = Point | None  # None is a pass
Marks = dict[Point, str]  # a letter of LABELS, or PLAIN_MARK

LABELS = "abcdef"
PLAIN_MARK = "+"
LAST_PROBLEM = 607
GRADES = range(1, 6)
KYUS = range(30, 9, -2)
KYU_OF_GRADE = dict(zip(GRADES, (28, 24, 20, 14, 10), strict=True))
LARGEST_FILE = 1 << 20
CONTENT = Path(__file__).parent


class ScriptError(ValueError):
    """A fault in a lesson or a problem. The message starts with its file and line."""


@dataclass(frozen=True)
class Located:
    where: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Board(Located):
    size: int
    black: frozenset[Point]
    white: frozenset[Point]
    marks: Marks


@dataclass(frozen=True)
class Say(Located):
    words: str


@dataclass(frozen=True)
class Play(Located):
    colour: str
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Figure(Play):
    """Moves that are shown all at once, numbered as in a book."""

    first: int = 1


@dataclass(frozen=True)
class Back(Located):
    count: int


@dataclass(frozen=True)
class Mark(Located):
    marks: Marks


@dataclass(frozen=True)
class Refuse(Located):
    colour: str
    point: Point


@dataclass(frozen=True)
class Count(Located):
    dead: tuple[Point, ...]


@dataclass(frozen=True)
class Claim(Located):
    text: str


@dataclass(frozen=True)
class Estimate(Located):
    """A statement that cannot be proved, for tools/judge_lessons.py."""

    text: str


@dataclass(frozen=True)
class Part(Located):
    title: str


@dataclass(frozen=True)
class Branch(Located):
    """The answer to some of the learner's moves: to all not named elsewhere if `moves` is None."""

    right: bool
    moves: tuple[Move, ...] | None
    line: tuple[Move, ...] = ()
    words: str = ""
    branches: tuple[Branch, ...] = ()


@dataclass(frozen=True)
class Ask(Located):
    colour: str
    words: str
    goal: str | None
    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Answer(Located):
    """The reply to some answers to a judgement task: to all not named elsewhere if `names` is None."""

    right: bool
    names: tuple[str, ...] | None
    colour: str  # who starts the line
    line: tuple[Move, ...]
    marks: Marks
    words: str


@dataclass(frozen=True)
class Judge(Located):
    """A task that is answered by a verdict, not by a move. content/judgements.py gives each kind its meaning."""

    kind: str
    terms: tuple[str, ...]
    words: str
    answers: tuple[Answer, ...]


Step = Board | Say | Play | Back | Mark | Refuse | Count | Claim | Ask | Judge | Part | Estimate
Page = Say | Ask | Judge  # the steps that wait for the learner


@dataclass(frozen=True)
class Script(Located):
    """A lesson, or one problem with its number and how hard it is: in kyu, and as the nearest of five grades."""

    number: int | None
    grade: int | None
    steps: tuple[Step, ...]
    kyu: int | None = None


@dataclass(frozen=True)
class Book:
    """One file: a lesson, or a set of problems."""

    name: str
    title: str
    scripts: tuple[Script, ...]


def vertex(move: Move, size: int) -> str:
    return "pass" if move is None else f"{COLUMN_LETTERS[move[1]]}{size - move[0]}"


def parse_move(text: str, size: int) -> Move:
    if text == "pass":
        return None
    found = re.fullmatch(r"([A-HJ-T])([1-9]\d?)", text)
    if not found or COLUMN_LETTERS.index(found[1]) >= size or int(found[2]) > size:
        raise ValueError(f"{text!r} is not a point of a {size}x{size} board")
    return size - int(found[2]), COLUMN_LETTERS.index(found[1])


def branch_for(branches: Sequence[Branch], move: Move) -> Branch:
    """The branch that answers a move."""
    named = (branch for branch in branches if branch.moves and move in branch.moves)
    return next(named, None) or next(branch for branch in branches if branch.moves is None)


def main_line(ask: Ask) -> tuple[Move, ...]:
    """The moves along the first right branches: the script goes on from their end."""
    moves: list[Move] = []
    branches = ask.branches
    while branches:
        first = next(branch for branch in branches if branch.right)
        assert first.moves
        moves += [first.moves[0], *first.line]
        branches = first.branches
    return tuple(moves)


def parts(book: Book) -> list[str]:
    """The titles of a lesson's parts."""
    return [step.title for step in book.scripts[0].steps if isinstance(step, Part)]


def part_steps(book: Book, part: int) -> tuple[Step, ...]:
    """The steps of a lesson's part, which is counted from 1."""
    steps = book.scripts[0].steps
    starts = [index for index, step in enumerate(steps) if isinstance(step, Part)] + [len(steps)]
    return steps[starts[part - 1] + 1 : starts[part]]


def format_branches(branches: Iterable[Branch], size: int, depth: int = 1) -> str:
    """An answer tree as it is written under `ask`."""
    text = ""
    for branch in branches:
        parts = ["right" if branch.right else "wrong"]
        parts += ["*"] if branch.moves is None else [vertex(move, size) for move in branch.moves]
        if branch.line:
            parts += [">", *(vertex(move, size) for move in branch.line)]
        words = f": {branch.words}" if branch.words else ""
        text += f"{'  ' * depth}{' '.join(parts)}{words}\n"
        text += format_branches(branch.branches, size, depth + 1)
    return text


@dataclass
class Line:
    """A line of a file, with the lines that are indented under it."""

    where: str
    indent: int
    text: str
    under: list[Line] = field(default_factory=list)

    def error(self, cause: str) -> ScriptError:
        return ScriptError(f"{self.where}: {cause}")

    @property
    def keyword(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2].strip()

    def whole(self) -> str:
        return " ".join([self.text, *(line.whole() for line in self.under)])


def outline(text: str, name: str) -> list[Line]:
    """A file's unindented lines, without blank lines and comments."""
    top = Line(name, -1, "")
    open_lines = [top]
    for number, raw in enumerate(text.expandtabs(4).splitlines(), 1):
        if not raw.strip() or raw.startswith("#"):
            continue
        line = Line(f"{name}:{number}", len(raw) - len(raw.lstrip()), " ".join(raw.split()))
        while open_lines[-1].indent >= line.indent:
            open_lines.pop()
        open_lines[-1].under.append(line)
        open_lines.append(line)
    return top.under


# Words may wrap so that a line starts with "right" or "wrong": a branch has a move next.
_BRANCH = re.compile(r"(right|wrong) (\*|pass\b|[A-Z]\d)")
_ANSWER = re.compile(r"(right|wrong)((?: [\w*+.]+)*)(?: >([^:]*))?(?::(.*))?")
_GOAL = re.compile(r"goal \S")


class _StepReader:
    """Reads the steps of one script, remembering the size of its board."""

    def __init__(self) -> None:
        self.size = 0

    def step(self, line: Line) -> Step:
        where = line.where
        rest = line.whole().partition(" ")[2]
        if line.keyword == "board":
            return self.board(line)
        if line.keyword == "part" and rest:
            self.size = 0
            return Part(rest, where=where)
        if not self.size:
            raise line.error("a lesson or a problem starts with `board`, and so does each part")
        match line.keyword, rest.split():
            case "say", [_, *_]:
                return Say(rest, where=where)
            case "claim", [_, *_]:
                return Claim(rest, where=where)
            case "estimate", [_, *_]:
                return Estimate(rest, where=where)
            case "play" | "figure" as keyword, ["B" | "W" as colour, *moves] if moves:
                return (Play if keyword == "play" else Figure)(colour, self.moves(line, moves), where=where)
            case "figure", [first, "B" | "W" as colour, *moves] if moves and re.fullmatch(r"[1-9]\d{0,2}", first):
                return Figure(colour, self.moves(line, moves), int(first), where=where)
            case "back", [count] if count.isdecimal() and 0 < int(count) < 256:
                return Back(int(count), where=where)
            case "mark", marks:
                return Mark(dict(self.mark(line, mark) for mark in marks), where=where)
            case "refuse", ["B" | "W" as colour, point]:
                return Refuse(colour, self.point(line, point), where=where)
            case "count", [] | ["dead", _, *_] as dead:
                return Count(tuple(self.point(line, point) for point in dead[1:]), where=where)
            case "ask", ["B" | "W" as colour, _, *_]:
                return self.ask(line, colour)
            case "judge", [_, *_]:
                return self.judge(line)
        raise line.error(
            "expected `say WORDS`, `play B|W MOVES`, `back N`, `mark POINTS`, `refuse B|W POINT`, "
            "`count [dead POINTS]`, `claim TEXT`, `ask B|W WORDS`, `judge KIND`, `figure [N] B|W MOVES`, "
            "`estimate TEXT`, `part TITLE` or `board`"
        )

    def moves(self, line: Line, texts: Iterable[str]) -> tuple[Move, ...]:
        try:
            return tuple(parse_move(text, self.size) for text in texts)
        except ValueError as error:
            raise line.error(str(error)) from None

    def point(self, line: Line, text: str) -> Point:
        (point,) = self.moves(line, [text])
        if point is None:
            raise line.error("a point is needed here, not a pass")
        return point

    def mark(self, line: Line, text: str) -> tuple[Point, str]:
        label, _, point = text.rpartition("=")
        if label and label not in list(LABELS):
            raise line.error(f"a label is one of the letters {LABELS}")
        return self.point(line, point), label or PLAIN_MARK

    def board(self, line: Line) -> Board:
        rows = [row.whole().replace(" ", "") for row in line.under]
        if line.rest and (rows or not line.rest.isdecimal()):
            raise line.error("`board` takes either a size or a diagram")
        self.size = len(rows) or int(line.rest or 0)
        if not 2 <= self.size <= len(COLUMN_LETTERS):
            raise line.error("a board has 2 to 19 rows")
        for row, source in zip(rows, line.under, strict=True):
            if len(row) != self.size:
                raise source.error(f"{len(row)} points in a row of a board with {self.size} rows")
            if strange := set(row) - set(".XO#@" + PLAIN_MARK + LABELS):
                raise source.error(f"{min(strange)!r} means nothing in a diagram")
        signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        return Board(
            self.size,
            frozenset(point for point, sign in signs.items() if sign in "X#"),
            frozenset(point for point, sign in signs.items() if sign in "O@"),
            {p: s if s in LABELS else PLAIN_MARK for p, s in signs.items() if s not in ".XO"},
            where=line.where,
        )

    def ask(self, line: Line, colour: str) -> Ask:
        goals = [under for under in line.under if _GOAL.match(under.text)]
        if len(goals) > 1:
            raise goals[1].error("a task has one goal")
        others = [under for under in line.under if under not in goals]
        words, branches = self.words_and_branches(line, line.rest[2:], others)
        if not branches:
            raise line.error("a task needs answers: `right ...` and `wrong * ...`")
        goal = goals[0].whole().partition(" ")[2] if goals else None
        return Ask(colour, words, goal, branches, where=line.where)

    def judge(self, line: Line) -> Judge:
        first = next((at for at, under in enumerate(line.under) if _ANSWER.fullmatch(under.text)), len(line.under))
        head, _, words = " ".join([line.rest, *(under.whole() for under in line.under[:first])]).partition(":")
        answers = tuple(map(self.answer, line.under[first:]))
        if sum(answer.right for answer in answers) != 1:
            raise line.error("a judgement needs exactly one `right` answer")
        kind, *terms = head.split() or [""]
        return Judge(kind, tuple(terms), words.strip(), answers, where=line.where)

    def answer(self, line: Line) -> Answer:
        found = _ANSWER.fullmatch(line.whole())
        if not found:
            raise line.error("expected `right ANSWER` or `wrong ANSWER`, then perhaps `> B|W MOVES` and `: WORDS`")
        shown, _, marked = (found[3] or "").partition("mark")
        colour, *moves = shown.split() or ["B"]
        if colour not in ("B", "W"):
            raise line.error("the line starts with B or W, for the side that moves first")
        names = None if found[2].split() == ["*"] else tuple(found[2].split())
        if names is None and found[1] == "right":
            raise line.error("the right answer is named: `*` goes with `wrong`")
        marks = dict(self.mark(line, mark) for mark in marked.split())
        words = (found[4] or "").strip()
        return Answer(found[1] == "right", names, colour, self.moves(line, moves), marks, words, where=line.where)

    def words_and_branches(self, line: Line, words: str, under: list[Line]) -> tuple[str, tuple[Branch, ...]]:
        branches: list[Branch] = []
        named: set[Move] = set()
        for source in under:
            if _BRANCH.match(source.text):
                branches.append(self.branch(source))
                for move in branches[-1].moves or ():
                    if move in named:
                        raise source.error(f"{vertex(move, self.size)} is answered twice")
                    named.add(move)
            elif branches:
                raise source.error("expected `right MOVES` or `wrong MOVES`")
            else:
                words += " " + source.whole()
        if branches and sum(branch.moves is None for branch in branches) != 1:
            raise line.error("the answers under this line need exactly one `wrong *`")
        if branches and not any(branch.right for branch in branches):
            raise line.error("no answer under this line is right")
        return words.strip(), tuple(branches)

    def branch(self, line: Line) -> Branch:
        head, colon, words = line.rest.partition(":")
        named, _, replies = head.partition(">")
        right = line.keyword == "right"
        moves = None if named.split() == ["*"] else self.moves(line, named.split())
        reply = self.moves(line, replies.split())
        words, branches = self.words_and_branches(line, words, line.under)
        if words and not colon:
            raise line.error("a colon goes between the moves and the words")
        if right and moves is None:
            raise line.error("right moves are named: `*` goes with `wrong`")
        if branches and not right:
            raise line.error("a wrong move ends with its refutation: no answers go under it")
        if branches and len(reply) % 2 == 0:
            raise line.error("the learner moves next, so the line must end with the opponent")
        return Branch(right, moves, reply, words, branches, where=line.where)


def _heading(head: Line) -> tuple[int, int, int]:
    """A problem's number, grade and kyu."""
    found = re.fullmatch(r"problem (\d{1,3}) (grade|kyu) (\d\d?)", head.whole())
    if found and 1 <= (number := int(found[1])) <= LAST_PROBLEM:
        level = int(found[3])
        if found[2] == "grade" and level in GRADES:
            return number, level, KYU_OF_GRADE[level]
        if found[2] == "kyu" and level in KYUS:
            return number, min(GRADES, key=lambda grade: abs(KYU_OF_GRADE[grade] - level)), level
    raise head.error(
        f"expected `problem N grade G` or `problem N kyu K`: N from 1 to {LAST_PROBLEM}, G 1 to 5, "
        f"K even and from {KYUS[0]} to {KYUS[-1]}"
    )


def _script(head: Line, lines: list[Line]) -> Script:
    number, grade, kyu = _heading(head) if head.keyword == "problem" else (None, None, None)
    reader = _StepReader()
    steps = tuple(reader.step(line) for line in lines)
    if not any(isinstance(step, Ask if number else Page) for step in steps):
        raise head.error("a problem needs an `ask`" if number else "the lesson says nothing")
    return Script(number, grade, steps, kyu, where=head.where)


def parse(text: str, name: str) -> Book:
    """Read a lesson or a set of problems. `name` is the file's, for messages."""
    lines = outline(text, name)
    if not lines or lines[0].keyword != "title" or not lines[0].rest or lines[0].under:
        raise ScriptError(f"{lines[0].where if lines else name + ':1'}: `title WORDS` comes first")
    starts = [index for index, line in enumerate(lines) if line.keyword == "problem"] or [0]
    if starts[0] > 1:
        raise lines[1].error("in a set of problems every step belongs to a `problem`")
    ends = [*starts[1:], len(lines)]
    scripts = (_script(lines[a], lines[a + 1 : b]) for a, b in zip(starts, ends, strict=True))
    return Book(name, lines[0].rest, tuple(scripts))


def read(path: Path) -> Book:
    if path.stat().st_size > LARGEST_FILE:
        raise ScriptError(f"{path.name}: the file is too large to be a lesson")
    return parse(path.read_text(encoding="utf-8-sig", errors="replace"), path.name)


def lesson_books(content: Path = CONTENT) -> list[Book]:
    """The demonstration, the lessons and the example games, in the order of their numbers."""
    return [read(path) for path in sorted((content / "lessons").glob("[0-9]*.txt"))]


def problem_books(content: Path = CONTENT) -> list[Book]:
    return [read(path) for path in sorted((content / "problems").glob("[0-9]*.txt"))]
