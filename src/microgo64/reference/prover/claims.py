"""Statements about a position, such as `dead C3` or `after b D4: cannot escape C3`."""

from __future__ import annotations

from microgo64.reference.prover import counting
from microgo64.reference.prover.goals import number, parse_goal
from microgo64.reference.prover.position import BLACK, PASS, WHITE, Position, ProofError, bits

COLOURS = {"b": BLACK, "w": WHITE, "B": BLACK, "W": WHITE}


def check_claim(text: str, position: Position) -> bool:
    """Whether a claim is true. Raises ProofError if it is malformed or names a stone that is not there."""
    head, colon, rest = text.partition(":")
    words = head.split()
    if colon and words[:1] == ["after"] and len(words) % 2:
        for colour, move in zip(words[1::2], words[2::2], strict=True):
            position = position.with_turn(_colour(colour)).after(PASS if move == "pass" else position.grid.parse(move))
        return check_claim(rest, position)
    if colon and words[:1] == ["worth"] and len(words) > 2:
        return _worth(words[2:], rest, position) == number(words[1])
    for kind in (_fight, _fact, _move, _count):
        if (verdict := kind(text.split(), position)) is not None:
            return verdict
    raise ProofError(f"{text.strip()!r} is not a claim: docs/maintainers/prover.md lists them")


def _colour(word: str) -> int:
    if word not in COLOURS:
        raise ProofError(f"expected b or w, not {word!r}")
    return COLOURS[word]


def _worth(terms: list[str], lines: str, position: Position) -> int:
    """The difference in the count between `b MOVES / w MOVES`, each of which must be best play to the end."""
    area, dead, _ = counting.count_terms(terms, position)
    leads = {}
    for colour, *moves in (line.split() or [""] for line in lines.split("/")):
        ending = counting.Ending(position.with_turn(_colour(colour)), area, dead)
        line = [PASS if move == "pass" else position.grid.parse(move) for move in moves]
        leads[_colour(colour)] = ending.count_after(ending.start, line).lead
    if len(leads) != 2:
        raise ProofError("`worth` needs both lines: `b MOVES / w MOVES`")
    return leads[BLACK] - leads[WHITE]


def _fight(words: list[str], position: Position) -> bool | None:
    def can(*goal_words: str) -> bool:
        goal = parse_goal(" ".join(goal_words), position)
        return goal.holds(goal.start)

    match words:
        case ["can", *goal]:
            return can(*goal)
        case ["cannot", *goal]:
            return not can(*goal)
        case ["dead", *terms]:
            return not can("live", "ko", *terms)
        case ["alive", *terms]:
            return not can("kill", "ko", *terms)
        case ["unsettled", *terms]:
            return can("kill", *terms) and can("live", *terms)
        case ["caught", *terms]:
            return not can("escape", "ko", *terms)
        case ["safe", *terms]:
            return not can("capture", "ko", *terms)
        case ["connected", *terms]:
            return not can("cut", *terms)
        case ["ko", *terms]:
            return can("kill", "ko", *terms) and not can("kill", *terms)
        case ["seki", first, second]:
            return _seki(position, position.grid.parse(first), position.grid.parse(second))
    return None


def _seki(position: Position, one: int, other: int) -> bool:
    """The chains share a liberty, and whoever starts, neither is taken without giving up a group.

    Stones inside a group can be a sacrifice, so a plain race would not tell: it is seki when neither side
    wins the race and a side that is all around the other does not die afterwards.
    """
    grid = position.grid
    if position.colour(one) == position.colour(other) or not position.liberties(one) & position.liberties(other):
        return False
    area = " ".join(map(grid.vertex, bits(position.liberties(one) | position.liberties(other))))
    for own, enemy in ((one, other), (other, one)):
        if check_claim(f"can race {grid.vertex(own)} {grid.vertex(enemy)} ko libs 99 area {area}", position):
            return False
        inside = not grid.grow(position.chain(own)) & ~position.chain(own) & ~grid.grow(position.chain(enemy))
        if inside and check_claim(f"can kill {grid.vertex(enemy)} ko", position):
            return False
    return True


def _fact(words: list[str], position: Position) -> bool | None:
    point = position.grid.parse
    match words:
        case ["liberties", stone, count]:
            return position.liberties(point(stone)).bit_count() == number(count)
        case ["atari", stone]:
            return position.liberties(point(stone)).bit_count() == 1
        case ["stones", stone, count]:
            return position.chain(point(stone)).bit_count() == number(count)
        case ["chain" | "apart" as word, first, second]:
            position.colour(point(first) | point(second))
            return bool(position.chain(point(first)) & point(second)) == (word == "chain")
        case ["eye" | "false-eye" as word, where]:
            return _eye(position, point(where)) == word
    return None


def _eye(position: Position, point: int) -> str | None:
    """An eye is false when the enemy holds two of its diagonals, or one at the edge."""
    beside, diagonals = position.grid.beside[point], position.grid.diagonals(point)
    for colour in (BLACK, WHITE):
        if point & position.empty and not beside & ~position.stones[colour]:
            spoilt = (diagonals & position.stones[1 - colour]).bit_count() + (diagonals.bit_count() < 4)
            return "false-eye" if spoilt >= 2 and beside & ~position.chain(beside & -beside) else "eye"
    return None


def _move(words: list[str], position: Position) -> bool | None:
    match words:
        case ["legal" | "illegal" | "suicide" | "retake" as word, colour, where]:
            position, move = position.with_turn(_colour(colour)), position.grid.parse(where)
            legal, ko = position.play(move) is not None, move == position.ko
            suicide = bool(move & position.empty) and not legal and not ko
            return {"legal": legal, "illegal": not legal, "suicide": suicide, "retake": ko}[word]
        case ["captures", colour, where, count]:
            following = position.with_turn(_colour(colour)).after(position.grid.parse(where))
            return sum(following.prisoners) - sum(position.prisoners) == number(count)
    return None


def _count(words: list[str], position: Position) -> bool | None:
    """Counted by the reference scorer, as the game's own rules count."""
    if words[:1] not in (["territory"], ["prisoners"], ["result"]):
        return None
    words, dead, komi = counting.count_terms(words, position)
    count = counting.tally(position, dead)
    match words:
        case ["territory", colour, points]:
            return count.territory[_colour(colour)] == number(points)
        case ["prisoners", colour, stones]:
            return count.prisoners[_colour(colour)] == number(stones)
        case ["result", result]:
            return result == counting.result_name(count.lead - komi)
    return None
