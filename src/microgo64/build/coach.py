"""The tables and numbers of the coach and of the review, from the reference."""

from collections.abc import Callable, Iterable

from microgo64.build.paths import CONTENT
from microgo64.build.text import pack
from microgo64.reference.coach import beginner, choices, costs, life, mistakes, reasons


def _numbers(module: object, names: str) -> list[str]:
    return [f"{name} = {getattr(module, name)}" for name in names.split()]


def _bytes(values: Iterable[int]) -> str:
    return f".byte {', '.join(map(str, values))}"


def _reasons() -> str:
    lines = _numbers(reasons, "SURELY_MINE LIKELY_MINE SHORTEST_LADDER SMALLEST_GROUP")
    lines += [f"REASON_{reason.name} = {reason.value}" for reason in reasons.Reason]
    lines += [f"SHIFT_{name.upper()} = {n * len(reasons.Shift._fields)}" for n, name in enumerate(reasons.SHIFTS)]
    lines += [f"shift_{field} = shifts + {n}" for n, field in enumerate(reasons.Shift._fields)]
    return "\n".join([*lines, "shifts:", *map(_bytes, reasons.SHIFTS.values()), ""])


def _warnings() -> str:
    return "\n".join([*_numbers(life, "SMALLEST_CHAIN"), *_numbers(beginner, "URGENT"), ""])


def _costs() -> str:
    return "\n".join([*_numbers(costs, "LONGEST TRIES SUSPECTS FINALISTS MISTAKES WIDEST_GAP LEAST_COST"), ""])


def _choices() -> str:
    return "\n".join([*_numbers(choices, "MOST_CHOICES FAR_BEHIND COST_SHIFT WIDEST_GAP"), ""])


def lesson_title(number: int) -> str:
    (path,) = (CONTENT / "lessons").glob(f"{number:02}-*.txt")
    return next(line for line in path.read_text("utf-8").splitlines() if line.startswith("title ")).partition(" ")[2]


def _mistakes() -> str:
    lessons = [mistakes.LESSONS[kind] for kind in mistakes.Mistake]
    titles = [_bytes(pack(lesson_title(number))) for number in lessons]
    kinds = [f"MISTAKE_{kind.name} = {kind.value}" for kind in mistakes.Mistake]
    return "\n".join([*kinds, f"lesson_numbers: {_bytes(lessons)}", "lesson_titles:", *titles, ""])


INCLUDES: dict[str, Callable[[], str | bytes]] = {
    "coach/warnings.inc": _warnings,
    "coach/reasons.inc": _reasons,
    "coach/costs.inc": _costs,
    "coach/choices.inc": _choices,
    "coach/mistakes.inc": _mistakes,
}
