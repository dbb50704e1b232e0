"""Nets and tesuji, which games seldom hold: a random walk from a known one, a stone at a time, through others."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random

from microgo64.content import check, script
from microgo64.content.answers import Answers
from microgo64.reference.prover import BLACK, WHITE, Position, ProofError
from microgo64.reference.prover.goals import Fight
from microgo64.reference.prover.position import bits

from .draft import Draft, answers, capped, in_atari, names, shape
from .games import sift, tell_capture

SUBJECTS = ("nets", "tesuji")
STEPS = 900
READING = 500
MOST_STONES = 20


@cache
def starts() -> list[tuple[Position, int]]:
    """The shipped problems of those subjects, each with the chain to be captured."""
    books = [book for book in script.problem_books() if any(subject in book.name for subject in SUBJECTS)]
    return [
        (position, position.chain(position.grid.parse(words[1])))
        for one in (one for book in books for one in book.scripts)
        for step, position in check.positions(one.steps)
        if isinstance(step, script.Ask) and len(words := str(step.goal).split()) == 2 and words[0] == "capture"
    ]


def subject_of(position: Position, chain: int) -> str | None:
    with suppress(ProofError):
        goal = capped(f"capture {names(position, chain)}", position, READING)
        assert isinstance(goal, Fight)
        if right := answers(goal):
            told = tell_capture(goal, (right[0], *Answers(goal).play_out(position.after(right[0]), 15)))
            return told and told[0]
    return None


def changed(rng: Random, position: Position, chain: int) -> tuple[Position, int] | None:
    """One or two points near the chain are emptied or get a stone. None if that looks like no game."""
    grid = position.grid
    black, white = position.stones
    points = rng.choice([*bits(grid.grow(chain, rng.choice((1, 1, 2, 2, 3))))])
    for point in points, rng.choice([0, 0, *bits(grid.beside[points])]):
        colour = rng.choice((BLACK, WHITE, None))
        black, white = black & ~point | point * (colour == BLACK), white & ~point | point * (colour == WHITE)
    following = Position(grid, (black, white))
    parts = list(grid.parts(chain, white))
    lumps = any(s & s >> 1 & s >> grid.width & s >> grid.width + 1 for s in (black, white))
    if len(parts) != 1 or following == position or lumps or in_atari(following):
        return None
    balanced = abs(black.bit_count() - white.bit_count()) <= 5 and (black | white).bit_count() <= MOST_STONES
    return (following, parts[0]) if balanced and following.liberties(parts[0]).bit_count() <= 3 else None


def pared(position: Position, chain: int, subject: str) -> Position:
    """Without the lone stones that make no difference."""
    for stone in bits(position.grid.all & ~position.empty & ~chain):
        if position.chain(stone) == stone:
            simpler = Position(position.grid, (position.stones[BLACK] & ~stone, position.stones[WHITE] & ~stone))
            if subject_of(simpler, chain) == subject:
                position = simpler
    return position


def drafts(seed: int) -> Iterator[Draft]:
    rng = Random(seed)
    position, chain = starts()[seed % len(starts())]
    subject = subject_of(position, chain) or ""
    seen = {shape(known, known.grid.grow(target)) for known, target in starts()}
    for _ in range(STEPS):
        if subject in SUBJECTS and (step := changed(rng, position, chain)) and subject_of(*step) == subject:
            position, chain = step
            if (core := shape(position, position.grid.grow(chain))) not in seen:
                seen.add(core)
                with suppress(ProofError):
                    if found := sift(pared(position, chain, subject), f"capture {names(position, chain)}", chain):
                        yield found
