"""The rule sets, as rows of flags. The 6502's tables, the C64's option and both SGF readers are made from these.

To add one, give it the next number in `Rules`, a row in `ROWS`, and a topic in content/pages/3-rules.txt.
"""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from . import katago
from .flags import CUSTOM, Ending, Rule

LONGEST_NAME = 196


class Row(NamedTuple):
    title: str
    flags: Rule
    ending: Ending
    komi: float
    handicap_komi: float
    names: tuple[str, ...]
    """What files and controllers call it. The first is the one that is written."""


class Rules(IntEnum):
    """MICROGO.CFG stores these numbers. A set that only a KataGo rule string names is CUSTOM plus its flags."""

    MICROGO = 0
    JAPANESE = 1
    CHINESE = 2
    FREE = 3
    AGA = 4
    NEW_ZEALAND = 5
    ING = 6
    TROMP_TAYLOR = 7

    @classmethod
    def _missing_(cls, value: object) -> Rules | None:
        if not isinstance(value, int) or not CUSTOM <= value <= 0xFF:
            return None
        flags = Rule(value - CUSTOM)
        if not flags & Rule.KO or Rule.HANDICAP in flags:
            return None
        member = int.__new__(cls, value)
        member._name_, member._value_ = katago.spell(flags), int(value)
        cls._value2member_map_[value] = member
        return member

    @classmethod
    def recognise(cls, name: str) -> tuple[Rules, bool] | None:
        """The rule set with this whole name, and whether it is exactly what the name means."""
        if len(name) > LONGEST_NAME:
            return None
        letters = katago.bare(name)
        for rules, row in ROWS.items():
            if letters in map(katago.bare, row.names):
                return rules, True
        found = katago.read(name)
        return found and (cls(CUSTOM + found[0]), found[1])

    @classmethod
    def parse(cls, name: str) -> Rules:
        found = cls.recognise(name)
        if found is None:
            raise ValueError(f"{name!r} is not a rule set")
        if not found[1]:
            raise ValueError(f"{name!r} has a button or a tax on groups, which cannot be counted")
        return found[0]

    @property
    def row(self) -> Row:
        """A custom set ends its games, and has its komi, as the Chinese or the Japanese rules do."""
        if self in ROWS:
            return ROWS[self]
        flags = Rule(self - CUSTOM)
        like = ROWS[Rules.CHINESE if flags & Rule.AREA else Rules.JAPANESE]
        return like._replace(title=self.name, flags=flags, names=(self.name,))

    @property
    def title(self) -> str:
        return self.row.title

    @property
    def ko(self) -> Rule:
        return self.row.flags & Rule.KO

    @property
    def superko(self) -> bool:
        return self.ko in (Rule.POSITIONAL, Rule.SITUATIONAL)

    @property
    def area(self) -> bool:
        """Whether living stones count, instead of prisoners."""
        return Rule.AREA in self.row.flags

    @property
    def suicide(self) -> bool:
        return Rule.SUICIDE in self.row.flags

    @property
    def seki_tax(self) -> bool:
        return Rule.SEKI_TAX in self.row.flags

    @property
    def pass_stones(self) -> bool:
        return Ending.PASS_STONES in self.row.ending

    @property
    def played_out(self) -> bool:
        return Ending.PLAYED_OUT in self.row.ending

    @property
    def passes_to_end(self) -> int | None:
        return int(self.row.ending & Ending.PASSES) or None

    def komi(self, handicap: int = 0) -> float:
        return self.row.handicap_komi if handicap else self.row.komi

    def compensation(self, handicap: int) -> int:
        """The points that White gets for Black's handicap stones."""
        kind = self.row.flags & Rule.HANDICAP
        return max(0, handicap - (kind == Rule.ALL_BUT_ONE)) if kind else 0


ROWS = {
    Rules.MICROGO: Row("Microgo", Rule.SIMPLE_KO | Rule.SEKI_TAX, Ending.THREE_PASSES, 0.0, 0.0, ("Microgo",)),
    Rules.JAPANESE: Row(
        "Japanese",
        Rule.SIMPLE_KO | Rule.SEKI_TAX,
        Ending.TWO_PASSES,
        6.5,
        0.5,
        ("Japanese", "Japan", "JP", "JPN", "Korean", "Korea", "KR", "日本", "日本ルール", "日本规则", "日本規則"),
    ),
    Rules.CHINESE: Row(
        "Chinese",
        Rule.POSITIONAL | Rule.AREA | Rule.EVERY_STONE,
        Ending.TWO_PASSES,
        7.5,
        0.5,
        ("Chinese", "China", "CN", "Chinese-KGS", "Chinese-OGS", "中国", "中國", "中国ルール", "中国规则", "中國規則"),
    ),
    Rules.FREE: Row("Free", Rule.SUICIDE | Rule.SEKI_TAX, Ending(0), 0.0, 0.5, ("Free",)),
    Rules.AGA: Row(
        "AGA",
        Rule.SITUATIONAL | Rule.AREA | Rule.ALL_BUT_ONE,
        Ending.TWO_PASSES | Ending.PASS_STONES,
        7.5,
        0.5,
        ("AGA", "AGA (Area)", "AGA (Territory)", "BGA", "French"),
    ),
    Rules.NEW_ZEALAND: Row(
        "New Zealand", Rule.SITUATIONAL | Rule.AREA | Rule.SUICIDE, Ending.TWO_PASSES, 7.0, 0.0, ("NZ", "New Zealand")
    ),
    Rules.ING: Row(
        "Ing",
        Rule.POSITIONAL | Rule.AREA | Rule.SUICIDE,
        Ending.TWO_PASSES,
        7.5,
        0.5,
        ("GOE", "Ing", "Ing's", "Ing Goe", "应氏", "應氏", "应氏规则", "應氏規則"),
    ),
    Rules.TROMP_TAYLOR: Row(
        "Tromp-Taylor",
        Rule.POSITIONAL | Rule.AREA | Rule.SUICIDE,
        Ending.TWO_PASSES | Ending.PLAYED_OUT,
        7.5,
        0.5,
        ("Tromp-Taylor", "TT"),
    ),
}
