"""The rows of reference/rules/sets.py as the 6502's tables."""

from collections.abc import Callable, Iterable

from microgo64.build import text
from microgo64.reference.rules.sets import ROWS

CUSTOM_TITLE = "Custom"
TITLES = (*(row.title for row in ROWS.values()), CUSTOM_TITLE)


def _line(label: str, values: Iterable[int]) -> str:
    return f"{label}: .byte {', '.join(str(int(value)) for value in values)}\n"


def columns() -> str:
    """For asm/go/rule_sets.s. Komi is in half points."""
    rows = ROWS.values()
    return (
        _line("go_flags_column", (row.flags for row in rows))
        + _line("go_ending_column", (row.ending for row in rows))
        + _line("go_komi_column", (round(2 * row.komi) for row in rows))
        + _line("go_handicap_komi_column", (round(2 * row.handicap_komi) for row in rows))
    )


def titles() -> str:
    """For the screen."""
    return _line("words_rule_sets", b"".join(map(text.pack, TITLES)))


INCLUDES: dict[str, Callable[[], str]] = {"rule_sets/columns.inc": columns, "rule_sets/titles.inc": titles}
