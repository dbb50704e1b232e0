"""The binary's review and hints, worked by their keys and read from its screen and its memory."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from microgo64.build import DISK
from microgo64.machine.c64 import Machine
from microgo64.machine.game import PAL_CYCLES_A_SECOND, PASS, BinaryGame
from microgo64.reference.coach.mistakes import Mistake
from microgo64.reference.coach.reasons import Reason
from microgo64.reference.game import Game

LONGEST_REVIEW = 2_000_000_000  # cycles; twice what the longest game on the largest board takes


@dataclass(frozen=True)
class Remark:
    """What the coach says of a move."""

    kind: Mistake | Reason
    marked: set[int]
    words: str


@dataclass(frozen=True)
class Finding:
    number: int
    cost: float
    played: list[int | None]  # the move, and what could follow
    better: list[int | None]
    mistake: Remark
    reason: Remark


@dataclass(frozen=True)
class Review:
    leads: dict[int, float]  # the player's, by move number
    findings: list[Finding]  # worst first
    seconds: float  # on a PAL C64


@cache
def _two_people(edition: str, core: str | None) -> Machine:
    machine = Machine.boot(core=core, seed=1, edition=edition)
    machine.type("CC4")
    return machine


def _holding(game: Game, edition: str, core: str | None) -> Machine:
    machine = _two_people(edition, core).copy()
    BinaryGame.attach(machine).load(game)
    return machine


def _remark(machine: Machine, kind: Mistake | Reason, first_line: int) -> Remark:
    size = machine.peek("go_size")
    marked = {spot // 16 * size + spot % 16 for spot, mark in enumerate(machine.read("explainer::marked", 256)) if mark}
    return Remark(kind, marked, " ".join(" ".join(machine.lines()[first_line:][:2]).split()))


def hint(game: Game, edition: str = DISK, strength: int = 1, core: str | None = None) -> tuple[int, Remark] | None:
    """The hint in a game against an opponent of this strength, and its reason; None for a pass."""
    machine = _holding(game, edition, core)
    machine.poke("strength", strength)
    machine.call("draw_game_screen")
    machine.type("H")
    if "Hint: pass" in machine.text():
        return None
    return machine.peek("hinted"), _remark(machine, Reason(machine.peek("explainer::reason")), 23)


def review(game: Game, colour: int, edition: str = DISK, core: str | None = None) -> Review:
    """The review of one colour's moves among those on the board, which must be two or more."""
    machine = _holding(game, edition, core)
    machine.poke("human_colour", colour)
    start = machine.cycles
    machine.type("V", limit=LONGEST_REVIEW)
    seconds = (machine.cycles - start) / PAL_CYCLES_A_SECOND
    stored = machine.read("reviewer::leads", machine.peek("reviewer::length") + 1)
    leads = {number: (lead - machine.symbols["reviewer::LEAD_ZERO"]) / 2 for number, lead in enumerate(stored) if lead}
    return Review(leads, [_next_finding(machine) for _ in range(machine.peek("reviewer::found"))], seconds)


def _next_finding(machine: Machine) -> Finding:
    machine.type("{RIGHT}")
    mistake = _remark(machine, Mistake(machine.peek("explainer::mistake")), 22)
    machine.type("{DOWN}{DOWN}")
    reason = _remark(machine, Reason(machine.peek("explainer::reason")), 22)
    slot = machine.peek("reviewer::slot")

    def field(name: str, length: int) -> bytes:
        start = machine.address("reviewer::suspects") + slot + machine.symbols[f"explainer::Suspect::{name}"]
        return machine.read(start, length)

    played, better = (
        [None if move == PASS else move for move in line] for line in (field("played", 4), field("better", 3))
    )
    return Finding(
        field("number", 1)[0], machine.call("reviewer::cost_of", 0, slot).a / 2, played, better, mistake, reason
    )
