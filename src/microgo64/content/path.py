"""The text format of the path; docs/maintainers/path-in-the-source.md describes it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from microgo64.content import script
from microgo64.content.script import CONTENT, Line, Located, ScriptError
from microgo64.content.subjects import SUBJECTS
from microgo64.reference.engine import OPPONENTS
from microgo64.reference.engine.board import SIZES

FILE = "path.txt"
STEP_NUMBERS = range(1, 112)
KYUS = range(10, 31)
PROBLEM_COUNTS = range(1, 9)
GOALS = (1, 3, 5)
SMALL_SIZE, MOST_STONES_ON_SMALL, MOST_STONES = 8, 5, 9
MOST_KOMI = 60


@dataclass(frozen=True)
class Lesson:
    number: int
    part: int  # 0 for the whole


@dataclass(frozen=True)
class Problems:
    count: int
    subject: int | None  # its place in SUBJECTS; None for any
    kyu: int
    need: int


@dataclass(frozen=True)
class Practice:
    """Problems at the player's rank, for ever: the last step."""

    count: int


@dataclass(frozen=True)
class Match:
    size: int
    opponent: str
    handicap: int = 0
    komi: float = 0.5
    goal: int = 0  # the stones that win at Capture Go
    white: bool = False
    beginner: bool = False


Task = Lesson | Problems | Practice | Match


@dataclass(frozen=True)
class Step(Located):
    number: int  # its bit in the saved progress
    title: str
    task: Task
    words: str


@dataclass(frozen=True)
class Stage(Located):
    title: str
    steps: tuple[Step, ...]
    help: str  # after repeated losses
    placed: tuple[int, int] | None  # the right answers in the placement test that lead here, and the kyu that they show


@dataclass(frozen=True)
class Route:
    stages: tuple[Stage, ...]
    test: int  # the lesson that is the placement test
    test_parts: int
    test_need: int  # right answers in a part, to be given the next

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for step in stage.steps]


def _within(line: Line, name: str, text: str, allowed: range) -> int:
    if int(text) not in allowed:
        raise line.error(f"{name} must be from {allowed[0]} to {allowed[-1]}")
    return int(text)


def _form(line: Line, pattern: str, expected: str) -> re.Match[str]:
    found = re.fullmatch(pattern, line.whole(), re.ASCII)
    if not found:
        raise line.error(f"expected {expected}")
    return found


def _lesson(line: Line, parts: dict[int, int]) -> Lesson:
    number, part = _form(line, r"lesson (\d{1,2})(?: part (\d{1,2}))?", "`lesson N` or `lesson N part N`").groups("0")
    if int(number) not in parts:
        raise line.error(f"there is no lesson {number}")
    if int(part) > parts[int(number)]:
        raise line.error(f"lesson {number} has {parts[int(number)]} parts")
    return Lesson(int(number), int(part))


def _problems(line: Line) -> Problems:
    pattern = r"problems (\d{1,2}) (\w+) at (\d{1,2}) kyu, need (\d{1,2})"
    count, key, kyu, need = _form(line, pattern, "`problems N SUBJECT at N kyu, need N`").groups()
    keys = [subject.key for subject in SUBJECTS]
    if key not in [*keys, "any"]:
        raise line.error(f"the subject must be any, or one of {', '.join(keys)}")
    return Problems(
        _within(line, "the count", count, PROBLEM_COUNTS),
        keys.index(key) if key in keys else None,
        _within(line, "the grade", kyu, KYUS),
        _within(line, "what is needed", need, range(1, int(count) + 1)),
    )


def _match(line: Line) -> Match:
    pattern = (
        r"game (\d{1,2})x\1 against (\w+)(?:, capture (\d))?(?:, handicap (\d{1,2}))?(?:, komi (-?\d{1,2}\.5))?"
        r"(, white)?(, beginner)?"
    )
    expected = "`game 9x9 against OPPONENT`, then any of `, capture N, handicap N, komi N.5, white, beginner` in order"
    size, opponent, goal, handicap, komi, white, beginner = _form(line, pattern, expected).groups()
    if opponent not in OPPONENTS:
        raise line.error(f"the opponent must be one of {', '.join(OPPONENTS)}")
    if goal and int(goal) not in GOALS:
        raise line.error("Capture Go is played to 1, 3 or 5 stones")
    if komi and abs(float(komi)) > MOST_KOMI:
        raise line.error(f"the komi must be within {MOST_KOMI}")
    most = MOST_STONES_ON_SMALL if int(size) <= SMALL_SIZE else MOST_STONES
    return Match(
        _within(line, "the size", size, range(SIZES[0], SIZES[-1] + 1)),
        opponent,
        _within(line, "the handicap", handicap, range(2, most + 1)) if handicap else 0,
        float(komi or Match.komi),
        int(goal or 0),
        bool(white),
        bool(beginner),
    )


def _step(line: Line, parts: dict[int, int]) -> Step:
    number, _, title = line.rest.partition(" ")
    if not re.fullmatch(r"[0-9]{1,3}", number) or not title:
        raise line.error("expected `step NUMBER TITLE`")
    if len(line.under) != 2 or line.under[1].keyword != "say" or not line.under[1].rest:
        raise line.error("a step has two lines under it: what is to be done, and `say WORDS`")
    what, say = line.under
    task: Task
    match what.keyword:
        case "lesson":
            task = _lesson(what, parts)
        case "problems":
            task = _problems(what)
        case "game":
            task = _match(what)
        case "practice":
            task = Practice(
                _within(what, "the count", _form(what, r"practice (\d)", "`practice N`")[1], PROBLEM_COUNTS)
            )
        case _:
            raise what.error("expected `lesson`, `problems`, `game` or `practice`")
    words = say.whole().partition(" ")[2]
    return Step(_within(line, "a step's number", number, STEP_NUMBERS), title, task, words, where=line.where)


def _stage(line: Line, steps: list[Step]) -> Stage:
    if not line.rest or not steps:
        raise line.error("a stage has a title, and steps after it")
    words, placed = "", None
    for under in line.under:
        if under.keyword == "help":
            words = under.whole().partition(" ")[2]
        else:
            expected = "`help WORDS` or `placement N right is N kyu`"
            right, kyu = _form(under, r"placement (\d{1,2}) right is (\d{1,2}) kyu", expected).groups()
            placed = int(right), _within(under, "the rank", kyu, range(1, 31))
    if not words and any(isinstance(step.task, Match) for step in steps):
        raise line.error("a stage with a game needs `help WORDS`, for someone who keeps losing")
    return Stage(line.rest, tuple(steps), words, placed, where=line.where)


def _check_whole(route: Route, parts: dict[int, int]) -> None:
    taken: dict[int, str] = {}
    for step in route.steps:
        if taken.setdefault(step.number, step.where) != step.where:
            raise ScriptError(f"{step.where}: this number is taken by {taken[step.number]}")
        if isinstance(step.task, Practice) != (step is route.steps[-1]):
            raise ScriptError(f"{step.where}: the last step, and no other, must be `practice`")
    tasks = [step.task for step in route.steps]
    for step in route.steps:
        # A lesson is marked as done when its steps are.
        if isinstance(step.task, Lesson) and step.task.part:
            number = step.task.number
            if missing := [part for part in range(1, parts[number] + 1) if Lesson(number, part) not in tasks]:
                raise ScriptError(f"{step.where}: part {missing[0]} of lesson {number} is not on the path")
    least = -1
    for stage in route.stages:
        if stage.placed:
            if stage.placed[0] <= least:
                raise ScriptError(f"{stage.where}: a later stage must need more right answers")
            least = stage.placed[0]
    if not route.stages[0].placed or route.stages[0].placed[0]:
        raise ScriptError(f"{route.stages[0].where}: the first stage needs `placement 0 right is 30 kyu`")


def parse(text: str, name: str, parts: dict[int, int]) -> Route:
    """`parts` has the number of parts of each lesson. Raises ScriptError."""
    lines = script.outline(text, name)
    if len(lines) < 2 or lines[1].keyword != "stage":
        raise ScriptError(f"{name}:1: the path starts with `placement`, and then `stage`")
    pattern, expected = r"placement lesson (\d{1,2}), need (\d{1,2})", "`placement lesson N, need N`"
    test, need = map(int, _form(lines[0], pattern, expected).groups())
    if not parts.get(test):
        raise lines[0].error(f"there is no lesson {test} with parts")
    groups: list[tuple[Line, list[Step]]] = []
    for line in lines[1:]:
        if line.keyword == "stage":
            groups.append((line, []))
        elif line.keyword == "step":
            groups[-1][1].append(_step(line, parts))
        else:
            raise line.error("expected `stage TITLE` or `step NUMBER TITLE`")
    route = Route(tuple(_stage(*group) for group in groups), test, parts[test], need)
    _check_whole(route, parts)
    return route


def read(path: Path = CONTENT / FILE, content: Path = CONTENT) -> Route:
    parts = {int(book.name[:2]): len(script.parts(book)) for book in script.lesson_books(content)}
    return parse(path.read_text(encoding="utf-8-sig", errors="replace"), path.name, parts)
