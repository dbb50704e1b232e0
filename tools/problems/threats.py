"""Ko threats: a position in which Black is one move short of a goal, and a ko in a free corner."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from microgo64.content import problem_sets
from microgo64.reference.prover import BLACK, WHITE, Position, ProofError
from microgo64.reference.prover.position import bits, grid_of

from .draft import Draft, answers, capped, counted, diagram, draft, in_atari, names, shape

GRID = grid_of(9)
READING = 1500
# Black's stones, White's, and the point where White takes.
KOS = [
    [sum(map(GRID.parse, points.split())) for points in ko]
    for ko in (
        ("H9 J8 H7 G8", "G9 F8 G7", "H8"),
        ("B9 A8 B7 C8", "C9 D8 C7", "B8"),
        ("H1 J2 H3 G2", "G1 F2 G3", "H2"),
        ("B1 A2 B3 C2", "C1 D2 C3", "B2"),
    )
]
WORDS = {
    "kill": ("kill the marked group", "White must answer to live"),
    "capture": ("capture the marked {}", "White must answer to save the {}"),
    "cut": ("cut the marked chains", "White must answer to stay connected"),
}


def threat(position: Position, goal: str, marks: int) -> Draft | None:
    """Raises ProofError if the goal needs no threat. There is a draft only if one or two moves make one."""
    free = [ko for ko in KOS if not GRID.grow(sum(ko), 2) & ~position.empty]
    if not free:
        return None
    black, white, taking = free[0]
    before = Position(GRID, (position.stones[BLACK] | black, position.stones[WHITE] | white), WHITE)
    text, verb = f"threaten {goal}", goal.split()[0]
    threatened = capped(text, before.after(taking), READING)
    right = answers(threatened, most=2)
    if not right or (verb != "cut" and capped(f"{goal} ko", position, READING).holds(position)):
        return None
    aim, answer = (words.format(counted(marks)) for words in WORDS[verb])
    prompt = f"White has taken the ko. As a ko threat, threaten to {aim}."
    shapes = [shape(position, GRID.grow(sum(right)))]
    found = draft(
        threatened, text, marks, ("ko", f"threat to {verb}"), prompt, f"{answer}, and you take the ko back.", shapes
    )
    return replace(found, diagram=diagram(before, BLACK, marks), play=GRID.vertex(taking))


@cache
def starts() -> list[problem_sets.Problem]:
    return [
        one
        for one in problem_sets.problems()
        if one.position.grid is GRID and one.ask.colour == "B" and one.goal.split()[0] in ("capture", "cut")
    ]


def drafts(seed: int) -> Iterator[Draft]:
    """From a problem that is already in the sets, with one of Black's stones taken away."""
    one = starts()[seed % len(starts())]
    black, white = one.position.stones
    marks = GRID.mask(one.marks)
    stone = Random(seed).choice([*bits(GRID.grow(marks) & black), 0])
    position = Position(GRID, (black ^ stone, white))
    if stone and not in_atari(position):
        with suppress(ProofError):
            if found := threat(position, f"{one.goal.split()[0]} {names(position, marks)}", marks):
                yield found
