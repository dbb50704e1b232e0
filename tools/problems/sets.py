"""Changing the files of problems: adding the best drafts, and grading."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import indent

from microgo64.build.problem_code import compile_problem
from microgo64.content import problem_sets, script
from microgo64.content.answers import Answers
from microgo64.content.check import Checker, fingerprint
from microgo64.content.problem_sets import Problem
from microgo64.content.subjects import SUBJECTS
from microgo64.reference.prover import BLACK, WHITE, Position, ProofError, parse_goal
from microgo64.reference.prover.goals import BestCount

from .draft import Draft, shape
from .grading import kyu

MOST_BYTES = 100
TURNS = 3
HEADING = re.compile(r"problem (\d+) \w+ (\d+)")


def path_of(subject: int) -> Path:
    return script.CONTENT / "problems" / problem_sets.file_name(subject)


def read_set(subject: int) -> list[str]:
    """The title, and then the text of each problem."""
    return [block.strip() for block in re.split(r"^(?=problem )", path_of(subject).read_text(), flags=re.MULTILINE)]


def write_set(subject: int, title: str, blocks: list[str]) -> None:
    """The easiest go first."""
    order = {block: (-int(found[2]), int(found[1])) for block in blocks if (found := HEADING.match(block))}
    path_of(subject).write_text("\n\n".join([title, *sorted(blocks, key=order.__getitem__)]) + "\n")


def regrade(subject: int) -> None:
    title, *blocks = read_set(subject)
    graded = []
    for block in blocks:
        one = problem_sets.problem(script.parse(f"{title}\n{block}", "").scripts[0], subject)
        grade = kyu(parse_goal(one.goal, one.position), SUBJECTS[subject].key)
        graded.append(HEADING.sub(f"problem {one.number} kyu {grade}", block, count=1))
    write_set(subject, title, graded)


def with_side(words: str, line: tuple[script.Move, ...], size: int) -> str:
    """Names the edge that the words speak of, if the line keeps to one."""
    edges = {"top": (0, 0), "bottom": (0, size - 1), "left": (1, 0), "right": (1, size - 1)}
    touched = [name for name, (axis, end) in edges.items() if any(move and move[axis] == end for move in line)]
    return words.replace("the edge", f"the {touched[0]} edge") if len(touched) == 1 else words


def written(draft: Draft, number: int) -> str:
    position = Position.from_diagram(draft.diagram, WHITE if draft.play else BLACK)
    grid = position.grid
    goal = parse_goal(draft.goal, position.after(grid.parse(draft.play)) if draft.play else position)
    answers = Answers(goal, draft.words, 1 if isinstance(goal, BestCount) else TURNS)
    tree = answers.tree()
    told = with_side(draft.words, script.main_line(script.Ask("B", "", None, tree)), grid.size)
    return (
        f"problem {number} kyu {draft.kyu}\nboard\n{indent(draft.diagram, '  ')}\n"
        + (f"play W {draft.play}\n" if draft.play else "")
        + f"ask B {draft.prompt}\n  goal {draft.goal}\n"
        + script.format_branches(tree, grid.size).replace(draft.words, told).rstrip()
    )


def core(one: Problem) -> str:
    """What stands round the first right move and the marked stones: problems that share it are repeats."""
    grid = one.position.grid
    key = grid.mask(filter(None, script.main_line(one.ask)[:1]))
    near = grid.grow(key) | grid.diagonals(key)
    marked = grid.mask(one.marks)
    return shape(one.position, near | (marked if marked.bit_count() > 5 else grid.grow(marked)))


def clutter(draft: Draft) -> int:
    """Many stones are harder to take in, and a board on which one side has most of them looks like no game."""
    black = sum(map(draft.diagram.count, "X#"))
    return draft.stones + abs(2 * black - draft.stones)


def varied(drafts: list[Draft]) -> Iterator[Draft]:
    """Each time, the plainest draft of the theme, the words and the grade that have had fewest turns."""
    left = list(drafts)
    turns: Counter[object] = Counter()
    while left:
        draft = min(left, key=lambda d: (turns[d.theme] + turns[d.words] + 2 * turns[d.kyu], clutter(d)))
        left.remove(draft)
        turns.update([draft.theme, draft.words, draft.kyu])
        yield draft


def add(subject: int, drafts: list[Draft], count: int) -> int:
    """Write so many of the drafts into the subject's file, under new numbers. Gives how many there were."""
    known = problem_sets.problems()
    seen: set[object] = {key for one in known for key in (core(one), fingerprint(one.position))}
    number = known[-1].number
    title, *blocks = read_set(subject)
    for draft in varied(drafts):
        if number == min(known[-1].number + count, script.LAST_PROBLEM):
            break
        if seen.isdisjoint(draft.shapes):
            with suppress(ProofError, script.ScriptError):
                block = written(draft, number + 1)
                book, checker = script.parse(f"{title}\n{block}", ""), Checker()
                one = problem_sets.problem(book.scripts[0], subject)
                keys = core(one), fingerprint(one.position)
                if seen.isdisjoint(keys) and len(compile_problem(one)) <= MOST_BYTES:
                    checker.book(book)
                    if not checker.faults:
                        seen.update(draft.shapes, keys)
                        blocks.append(block)
                        number += 1
    write_set(subject, title, blocks)
    return number - known[-1].number
