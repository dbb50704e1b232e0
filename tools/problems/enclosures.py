"""Groups that are shut in at an edge, drawn at random: eyes, life and death, seki and ko."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from microgo64.content.answers import Answers
from microgo64.reference.prover import BLACK, WHITE, Position, ProofError, check_claim, fence
from microgo64.reference.prover.goals import Fight
from microgo64.reference.prover.position import bits, grid_of

from .draft import Draft, answers, capped, draft, in_atari, names, shape
from .threats import threat

GRID = grid_of(9)
READING = 2500
MOST_EMPTY = 9
MOST_STONES = 27
PLAIN_SPACE = 4  # with no more empty points than this, it is a problem about eyes
TRIES = 20  # for each seed
FIRST_LINE = GRID.mask((8, column) for column in range(9))
LOW = GRID.mask((row, column) for row in (6, 7, 8) for column in range(7))


def ring(points: int) -> int:
    return (GRID.grow(points) | sum({bit for point in bits(points) for bit in bits(GRID.diagonals(point))})) & ~points


def some(rng: Random, points: int, count: int) -> int:
    choices = list(bits(points))
    return sum(rng.sample(choices, min(count, len(choices))))


def eye_space(rng: Random, size: int) -> int:
    """Joined points that keep close to the edge, and mostly to the corner."""
    space = GRID.mask([(8, rng.choice((0, 0, 0, 1, 3)))])
    while space.bit_count() < size:
        choices = list(bits(GRID.grow(space) & LOW & ~space))
        weights = [(GRID.point(p)[0] - 5) ** 2 * (GRID.beside[p] & space).bit_count() ** 2 for p in choices]
        space |= rng.choices(choices, weights)[0]
    return space


def enclosure(rng: Random, crowded: bool) -> Position:
    """White's group inside Black's wall. A crowded one has a black chain inside, as a seki needs."""
    space = eye_space(rng, rng.randint(5, 8) if crowded else rng.randint(3, 7))
    sides = GRID.grow(space) & ~space
    corners = ring(space) & ~sides
    group = sides | corners & ~some(rng, corners, rng.choice((0, 0, 1, 1, 2)))
    gaps = some(rng, group & (FIRST_LINE if rng.random() < 0.8 else -1), rng.choice((0, 1, 1, 2)) >> crowded)
    inside = space | group
    inside |= some(rng, GRID.grow(inside) & ~inside & (GRID.grow(gaps) or -1), rng.choice((0, 0, 1, 1, 2)))
    wall = ring(inside)
    wall |= sum(pocket for pocket in GRID.parts(GRID.all, GRID.all & ~inside & ~wall) if pocket.bit_count() < 6)
    for stone in bits(wall & ~GRID.grow(inside)):  # one corner stone spared still leaves a sound wall
        parts = list(GRID.parts(wall ^ stone, wall ^ stone))
        if len(parts) <= 2 and min(part.bit_count() for part in parts) > 2 and rng.random() < 0.5:
            wall ^= stone
    within = some(rng, space, 1 if crowded else rng.choice((0, 0, 1, 1, 2)))
    for _ in range(rng.randint(1, 3) if crowded else 0):
        within |= some(rng, GRID.grow(within, rng.choice((1, 1, 2))) & space & ~within, 1)
    group = group & ~gaps | some(rng, space & ~within, rng.choice((0, 0, 1)) >> crowded)
    return Position(GRID, (wall | within | some(rng, gaps, rng.choice((0, 0, 1))), group))


def is_tidy(position: Position) -> bool:
    """No lumps of stones, and nothing hanging in atari but a lone stone."""
    black, white = position.stones
    lumps = sum((stones & stones >> 1 & stones >> 10 & stones >> 11).bit_count() for stones in position.stones)
    breathing = all(position.liberties(chain) for stones in position.stones for chain in GRID.parts(stones, stones))
    return (
        breathing and lumps <= 1 and (black | white).bit_count() <= MOST_STONES and in_atari(position).bit_count() < 2
    )


def is_seki(position: Position, group: int) -> bool:
    inside = GRID.parts(GRID.grow(position.liberties(group)), position.stones[BLACK])
    return any(
        chain.bit_count() > 1
        and position.liberties(chain).bit_count() <= 3
        and check_claim(f"seki {names(position, position.chain(group))} {names(position, chain)}", position)
        for chain in inside
    )


def false_eyes(position: Position) -> int:
    return sum(p for p in bits(position.empty & LOW) if check_claim(f"false-eye {GRID.vertex(p)}", position))


def tell(goal: Fight, move: int, room: int) -> tuple[str, str, str]:
    """The subject, the theme and the words."""
    start, key = goal.start, GRID.vertex(move)
    first = start.after(move)
    if goal.terms.ko:
        return "ko", goal.verb, f"{key} leads to a ko, and nothing better was to be had."
    subject = "eyes" if room.bit_count() <= PLAIN_SPACE else "life"
    wall = GRID.flood(GRID.grow(goal.fence.outside), start.stones[BLACK])
    rim = move & GRID.grow(wall)
    if goal.attacking:
        if first.liberties(move).bit_count() == 1 and first.prisoners == start.prisoners:
            return subject, "sacrifice", f"White can take {key}, but gets no second eye by it."
        if false_eyes(first) & ~false_eyes(start):
            return subject, "false", f"{key} makes an eye false."
        if rim:
            return subject, "reduce", f"{key} shrinks the eye space from outside."
        return subject, "vital", f"{key} is the vital point: White cannot make two eyes around it."
    if is_seki(first.after(*Answers(goal).play_out(first, 4)), goal.targets):
        return "seki", "live", f"{key} makes seki: White cannot fill your liberties and still kill you."
    if first.prisoners != start.prisoners:
        return subject, "take", f"Capturing at {key} gives you room for two eyes."
    if rim:
        return subject, "widen", f"{key} keeps enough eye space to live."
    return subject, "divide", f"{key} is the vital point, for you and for White."


PROMPTS = {
    "kill": "Kill the marked group.",
    "live": "Make the marked group live.",
    "kill ko": "The best that you can get is a ko for the marked group's life. Find it.",
    "live ko": "Your marked group can only live by a ko. Find it.",
}


def sift(position: Position, group: int, room: int, verb: str) -> Draft | None:
    text = f"{verb} {names(position, group)}"
    goal = capped(text, position, READING)
    if not goal.holds(goal.start):
        text, verb = f"{text} ko", f"{verb} ko"
        goal = capped(text, position, READING)
    assert isinstance(goal, Fight)
    if not (right := answers(goal)):
        return None
    subject, theme, words = tell(goal, right[0], room)
    prompt = PROMPTS[verb]
    if subject == "seki":
        prompt = "Save the marked group. It need not have two eyes."
    elif not goal.terms.ko and answers(capped(f"{text} ko", position, READING)) != right:
        prompt = f"{prompt[:-1]}, without a ko."
    inside = GRID.flood(
        room, GRID.all & ~position.stones[WHITE] & ~GRID.flood(GRID.grow(goal.fence.outside), position.stones[BLACK])
    )
    marks = GRID.flood(group, position.stones[WHITE])
    return draft(goal, text, marks, (subject, theme), prompt, words, [shape(position, inside)])


def drafts(seed: int, crowded: bool = False) -> Iterator[Draft]:
    rng = Random(seed)
    for attempt in range(TRIES):
        position = enclosure(rng, crowded)
        if not is_tidy(position):
            continue
        group = max(GRID.parts(GRID.all, position.stones[WHITE]), key=int.bit_count)
        with suppress(ProofError):
            room = position.empty & ~fence.around_group(position, group).outside
            if (
                not 3 <= room.bit_count() <= MOST_EMPTY
                or 3 * group.bit_count() < 2 * position.stones[WHITE].bit_count()
            ):
                continue
            found = sift(position, group, room, "live" if crowded else rng.choice(("kill", "live")))
            if not found and attempt < 2 and not crowded:
                found = threat(position, f"kill {names(position, group)}", group)
            if found:
                yield found
