"""KataGo's rule strings, such as koPOSITIONALscoreAREAtaxNONEsui1. The C64 reads them by the same words."""

import re
from typing import NamedTuple

from .flags import Rule

NOTHING = Rule(0)
UNSAID = Rule.POSITIONAL | Rule.AREA | Rule.SUICIDE
"""KataGo's defaults. Unless a tax is named, eyes in seki count by area and not by territory."""


class Word(NamedTuple):
    field: Rule
    value: Rule
    exact: bool = True
    """False for the button and the tax on every group, which are not counted here."""


# In the order in which KataGo writes them; and a word stands before any that it begins with.
WORDS = {
    "koSIMPLE": Word(Rule.KO, Rule.SIMPLE_KO),
    "koPOSITIONAL": Word(Rule.KO, Rule.POSITIONAL),
    "koSITUATIONAL": Word(Rule.KO, Rule.SITUATIONAL),
    "scoreAREA": Word(Rule.AREA, Rule.AREA),
    "scoreTERRITORY": Word(Rule.AREA, NOTHING),
    "taxNONE": Word(Rule.SEKI_TAX, NOTHING),
    "taxSEKI": Word(Rule.SEKI_TAX, Rule.SEKI_TAX),
    "taxALL": Word(Rule.SEKI_TAX, Rule.SEKI_TAX, exact=False),
    "sui0": Word(Rule.SUICIDE, NOTHING),
    "sui1": Word(Rule.SUICIDE, Rule.SUICIDE),
    "button0": Word(NOTHING, NOTHING),
    "button1": Word(NOTHING, NOTHING, exact=False),
    "whb0": Word(Rule.HANDICAP, NOTHING),
    "whbN-1": Word(Rule.HANDICAP, Rule.ALL_BUT_ONE),
    "whbN": Word(Rule.HANDICAP, Rule.EVERY_STONE),
    "fpok0": Word(NOTHING, NOTHING),
    "fpok1": Word(NOTHING, NOTHING),
}
WRITTEN = [name for name, word in WORDS.items() if word.field and word.exact and name != "whb0"]

# Its names for rule sets that have a button or a tax on every group, with the flags that come nearest.
INEXACT_NAMES = {
    "StoneScoring": Rule.SIMPLE_KO | Rule.AREA | Rule.SEKI_TAX,
    "AGA-Button": Rule.SITUATIONAL | Rule.AREA | Rule.ALL_BUT_ONE,
}

# Its JSON form has the same words under longer keys. They are replaced in this order.
_JSON = {
    "scoring": "score",
    "suicide": "sui",
    "hasbutton": "button",
    "whitehandicapbonus": "whb",
    "friendlypassok": "fpok",
    "true": "1",
    "false": "0",
}


def bare(name: str) -> str:
    """What of a name is compared: its letters and digits, without capitals or a last word "rules"."""
    return re.sub("rules?$", "", "".join(filter(str.isalnum, name.lower())))


_BARE_WORDS = {bare(name): word for name, word in WORDS.items()}


def read(text: str) -> tuple[Rule, bool] | None:
    """The flags, and whether they are all that the string asks for; or None if it is no rule string."""
    letters = bare(text)
    for name, flags in INEXACT_NAMES.items():
        if letters == bare(name):
            return flags, False
    if text.lstrip().startswith("{"):
        for long, short in _JSON.items():
            letters = letters.replace(long, short)
    flags, said, exact, at = UNSAID, NOTHING, True, 0
    while at < len(letters) or not at:
        name = next((name for name in _BARE_WORDS if letters.startswith(name, at)), "")
        if not name:
            return None
        word = _BARE_WORDS[name]
        flags, said, exact = flags & ~word.field | word.value, said | word.field, exact and word.exact
        at += len(name)
    return flags if said & Rule.SEKI_TAX or flags & Rule.AREA else flags | Rule.SEKI_TAX, exact


def spell(flags: Rule) -> str:
    """The string as KataGo would write it."""
    return "".join(name for name in WRITTEN if flags & WORDS[name].field == WORDS[name].value)
