"""Fights that are sifted from games: captures, escapes, ladders, nets, tesuji and connections."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from microgo64.content.answers import Answers
from microgo64.reference.prover import BLACK, PASS, WHITE, Goal, Position, ProofError, check_claim
from microgo64.reference.prover.goals import Fight
from microgo64.reference.prover.position import bits
from tools.find_problems import positions

from .draft import Draft, answers, capped, counted, draft, in_atari, names, shape

GLANCE = 200  # positions searched before a fight is given up as unclear
READING = 1500
MOST_STONES = 26

Line = tuple[int, ...]
Question = tuple[str, int]  # a goal, and the chains that it names
Ask = Callable[[Position, int, int], Iterator[Question]]  # about a colour's chains at some points
Telling = tuple[str, str, str]  # the subject, the theme, and the words for the right answer


def chains(position: Position, near: int, colour: int) -> list[tuple[int, int]]:
    """The chains of a colour at those points, each with its number of liberties."""
    found = position.grid.parts(near, position.stones[colour])
    return [(chain, position.liberties(chain).bit_count()) for chain in found]


def ask_fights(position: Position, near: int, colour: int) -> Iterator[Question]:
    for chain, liberties in chains(position, near, colour):
        for verb in {1: ["escape"], 2: ["capture", "escape"], 3: ["capture"]}.get(liberties, []):
            yield f"{verb} {names(position, chain)}", chain


def ask_first_steps(position: Position, near: int, colour: int) -> Iterator[Question]:
    """Captures in one move, and double ataris."""
    found = chains(position, position.grid.grow(near), colour)
    for chain, liberties in found:
        if liberties == 1 and chain & near:
            yield f"capture {names(position, chain)} in 1", chain
    for one, other in combinations([chain for chain, liberties in found if liberties == 2], 2):
        if position.liberties(one) & position.liberties(other):
            yield f"capture {names(position, one | other)} in 2", one | other


def ask_ladders(position: Position, near: int, colour: int) -> Iterator[Question]:
    for chain, liberties in chains(position, near, colour):
        if liberties == 2 and position.ply < 30:
            yield f"capture {names(position, chain)} ladder", chain


def ask_links(position: Position, near: int, colour: int) -> Iterator[Question]:
    grid = position.grid
    found = [chain for chain, liberties in chains(position, grid.grow(near, 2), colour) if liberties > 1]
    for one, other in combinations(found, 2):
        gap = grid.grow(one, 2) & grid.grow(other, 3) | grid.grow(one, 3) & grid.grow(other, 2)
        apart = grid.grow(position.liberties(one)) & position.liberties(other)
        if apart and (one | other) & near and (one | other).bit_count() > 3 and (gap & position.empty).bit_count() < 11:
            for verb in "connect", "cut":
                yield f"{verb} {names(position, one | other)}", one | other


def tell_capture(goal: Fight, line: Line) -> Telling | None:
    start, grid = goal.start, goal.start.grid
    key, first, end = grid.vertex(line[0]), start.after(line[0]), start.after(*line)
    if not goal.captured(end):
        return None
    if len(line) == 1:
        if not grid.beside[line[0]] & start.empty and not grid.beside[line[0]] & start.stones[goal.learner]:
            return "ko", "surrounded", f"{key} is not suicide: the capture gives it a liberty."
        return "capture", "atari", f"{key} was the last liberty."
    if goal.terms.moves == 2:
        return "capture", "double", f"A double atari: after {key}, White can save only one side."
    steps = [start.after(*line[:count]) for count in range(1, len(line), 2)]
    all_atari = all(step.liberties(goal.targets).bit_count() == 1 for step in steps)
    grown = steps[-1].chain(goal.targets)
    if end.prisoners[1 - goal.learner] > start.prisoners[1 - goal.learner]:
        if len(line) == 3 and line[0] == line[2]:
            return "tesuji", "snapback", f"A snapback: if White takes {key}, you take back more."
        if first.liberties(line[0]).bit_count() > 1:
            return "tesuji", "sacrifice", f"After {key}, a stone given away leaves White short of liberties."
        if (grown & start.stones[1 - goal.learner]) != start.chain(goal.targets):
            return "tesuji", "connect-and-die", f"After the throw-in at {key}, White can only connect and die."
        return "tesuji", "throw-in", f"The throw-in at {key} takes away a liberty that White never gets back."
    if first.prisoners != start.prisoners:
        return None
    if all_atari and len(line) >= 9:
        return "ladders", "ladder", f"From {key} the ladder works: White never gets a third liberty."
    if all_atari:
        if any(grid.beside[stone].bit_count() < 4 for stone in bits(grown & start.empty)):
            return "capture", "edge", f"Atari at {key} drives White to the edge, where liberties run out."
        return "capture", "wall", f"Atari at {key} drives White into your own stones."
    if not line[0] & start.liberties(goal.targets):
        return "nets", "net", f"A net: {key} gives no atari, but closes every way out."
    if len(line) >= 7:
        return "nets", "loose", f"Block at {key} first. White can run, but never gains enough liberties."
    return "capture", "block", f"{key} blocks the only way out."


def tell_escape(goal: Fight, line: Line) -> Telling | None:
    start, grid = goal.start, goal.start.grid
    key, first, chain = grid.vertex(line[0]), start.after(line[0]), start.chain(goal.targets)
    other = first.stones[1 - goal.learner]
    if first.prisoners != start.prisoners:
        return "escape", "take", f"Capturing at {key} gives your stones room."
    if first.chain(goal.targets) & start.stones[goal.learner] != chain:
        return "escape", "join", f"{key} joins them to your other stones, and their liberties."
    if grid.grow(line[0]) & in_atari(first) & other & ~in_atari(start):
        return "escape", "counter", f"{key} is atari, so White has no time to close in."
    if line[0] & start.liberties(chain):
        return "escape", "run", f"{key} is the way out: White cannot keep you short of liberties."
    return "escape", "step", f"Running at once fails. {key} prepares the way out."


def tell_link(goal: Goal, verb: str, line: Line, ends: int) -> Telling | None:
    """A cut is no cut if the cutting stone can be caught, however many moves that takes."""
    start, grid = goal.start, goal.start.grid
    key, first = grid.vertex(line[0]), start.after(line[0])
    cut = line[:1] if verb == "cut" else (PASS, *Answers(goal).play_out(start.after(PASS), 1))
    if not cut[-1] or not check_claim(f"safe {grid.vertex(cut[-1])}", start.after(*cut)):
        return None
    one, other = grid.parts(ends, ends)
    direct = line[0] & start.liberties(one) & start.liberties(other)
    if verb == "cut":
        if direct:
            return "connect", "cut", f"{key} is the point where White would have joined."
        return "connect", "part", f"After {key}, White cannot close the gap."
    if first.prisoners != start.prisoners:
        return "connect", "take", f"Capturing at {key} opens the way between them."
    if direct:
        return "connect", "solid", f"{key} makes one chain of them."
    if grid.beside[line[0]].bit_count() < 4:
        return "connect", "under", f"{key} connects along the edge."
    return "connect", "link", f"After {key}, White cannot keep them apart."


def prompt_for(text: str, named: int) -> str:
    verb, stones = text.split()[0], counted(named)
    if text.endswith("in 1"):
        return f"Capture the marked {stones} with one move."
    if text.endswith("in 2"):
        return "Capture one of the marked chains in two moves."
    if text.endswith("in 4"):
        return f"Capture the marked {stones} in four moves at most."
    if text.endswith("ladder"):
        return f"Capture the marked {stones} in a ladder."
    return {
        "capture": f"Capture the marked {stones}.",
        "escape": f"Save your marked {stones}.",
        "connect": "Make sure that the marked chains can connect.",
        "cut": "Cut the marked chains apart.",
    }[verb]


def trimmed(goal: Goal, text: str, named: int, line: Line) -> Goal | None:
    """The same fight without the stones that stand apart from it: whole chains, or if those are long, their ends."""
    start, grid = goal.start, goal.start.grid
    action = named | sum(set(line))
    near = grid.grow(action, 2) | goal.focus(start) | goal.focus(start.after(PASS))
    whole = [grid.flood(near, stones) for stones in start.stones]
    close = [stones & grid.grow(action, 2) for stones in start.stones]
    cropped = [grid.flood(stones, kept & grid.grow(action, 3)) for stones, kept in zip(close, whole, strict=True)]
    for black, white in whole, cropped, close:
        simpler = Position(grid, (black, white))
        if (black | white).bit_count() <= MOST_STONES and not in_atari(simpler) & ~grid.flood(
            grid.grow(action), black | white
        ):
            found = capped(text, simpler, READING)
            if answers(found) == [line[0]]:
                return found
    return None


def is_firm(goal: Goal, text: str, move: int) -> bool:
    """Whether the answer stays the same when a chain needs one more liberty to count as out."""
    if not isinstance(goal, Fight) or goal.terms.moves or goal.terms.liberties or not goal.search.open:
        return True
    try:
        return answers(capped(f"{text} libs {goal.search.escape + 1}", goal.start, READING)) == [move]
    except ProofError:
        return True  # a chain that is still caught is found quickly


def sift(position: Position, text: str, named: int) -> Draft | None:
    verb = text.split()[0]
    glance = capped(text, position, GLANCE * (1 if verb in ("capture", "escape") else 4))
    if glance.holds(glance.start.after(PASS)) or not glance.holds(glance.start):
        return None
    goal = capped(text, position, READING)
    if not (right := answers(goal)):
        return None
    length = 40 if verb == "capture" else 4
    line = (right[0], *Answers(goal).play_out(goal.start.after(right[0]), length))
    if text.endswith("ladder") and len(line) < 9:
        return None
    if not (simpler := trimmed(goal, text, named, line)):
        return None
    if isinstance(simpler, Fight):
        line = (right[0], *Answers(simpler).play_out(simpler.start.after(right[0]), length))
        told = (tell_capture if simpler.attacking else tell_escape)(simpler, line)
    else:
        told = tell_link(simpler, verb, line, named)
    if not told or not is_firm(simpler, text, right[0]):
        return None
    start, grid = simpler.start, position.grid
    around = grid.grow(named | right[0]) | grid.diagonals(right[0])
    shapes = [shape(start, around), *([shape(start, grid.grow(named))] if told[0] == "tesuji" else [])]
    return draft(simpler, text, named, told[:2], prompt_for(text, named), told[2], shapes)


def drafts(ask: Ask, game: Path) -> Iterator[Draft]:
    """Puts one kind of question after each move. A fight yields one draft, however long it lasts."""
    used, asked = 0, set()
    for played, last in positions([game]):
        position, near = Position(played.grid, played.stones, ply=played.ply), played.grid.grow(last)
        for text, named in (*ask(position, near, BLACK), *ask(position, near, WHITE)):
            sight = text, named, played.grid.grow(named, 2) & position.empty
            if not named & used and sight not in asked:
                asked.add(sight)
                with suppress(ProofError):
                    if found := sift(position, text, named):
                        used |= named
                        yield found


QUESTIONS = {"first-steps": ask_first_steps, "fights": ask_fights, "ladders": ask_ladders, "links": ask_links}
