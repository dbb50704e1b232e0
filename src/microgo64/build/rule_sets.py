"""The rows of reference/rules/sets.py as the 6502's tables."""

from collections.abc import Callable, Iterable

from microgo64.build import text
from microgo64.reference.rules import katago
from microgo64.reference.rules.flags import CUSTOM, Rule
from microgo64.reference.rules.sets import ROWS

CUSTOM_TITLE = "Custom"
TITLES = (*(row.title for row in ROWS.values()), CUSTOM_TITLE)

# The kinds of entry in the table of names. Bit 7 tells a kind from a letter.
KIND, WHOLE, WRITTEN, NAMES_TAX, INEXACT = 0x80, 0x40, 0x20, 0x10, 0x08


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


def names() -> str:
    """For asm/sgf/rule_names.s.

    An entry is its letters, its kind, a mask of the bits of go_rules that it decides, and their value. It is the WHOLE
    of a name or else a word of a rule string, and if WRITTEN it is spelt as the writer spells it. A 0 ends the table.
    """
    table = bytearray()

    def add(name: str, kind: int, mask: int, value: int) -> None:
        table.extend((name if kind & WRITTEN else katago.bare(name)).encode() + bytes([KIND | kind, mask, value]))

    for rules, row in ROWS.items():
        for name in filter(str.isascii, row.names):
            add(name, WHOLE | WRITTEN * (name == row.names[0]), 0xFF, rules)
    for name, flags in katago.INEXACT_NAMES.items():
        add(name, WHOLE | INEXACT, 0xFF, CUSTOM + flags)
    for name, word in katago.WORDS.items():
        kind = WRITTEN * (name in katago.WRITTEN) | NAMES_TAX * (word.field == Rule.SEKI_TAX)
        add(name, kind | INEXACT * (not word.exact), CUSTOM + word.field, CUSTOM + word.value)
    constants = dict(WHOLE=WHOLE, WRITTEN=WRITTEN, NAMES_TAX=NAMES_TAX, INEXACT=INEXACT, UNSAID=int(katago.UNSAID))
    return "".join(f"{name} = {value}\n" for name, value in constants.items()) + _line("names", [*table, 0])


INCLUDES: dict[str, Callable[[], str]] = {
    f"rule_sets/{source.__name__}.inc": source for source in (columns, titles, names)
}
