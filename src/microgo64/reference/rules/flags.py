"""What one rule set can differ from another in. Assembly knows these as RULE_NAME and ENDING_NAME."""

from enum import IntFlag


class Rule(IntFlag):
    """All that one of KataGo's rule strings can choose."""

    KO = 0x03
    """Holds one of the next three, or 0 if a ko may be retaken at once."""
    SIMPLE_KO = 0x01
    POSITIONAL = 0x02
    """No stone may bring back an earlier board."""
    SITUATIONAL = 0x03
    """No stone may bring back an earlier board with the same player to move."""
    AREA = 0x04
    """Living stones count, instead of prisoners."""
    SUICIDE = 0x08
    """Of two stones or more. One alone would leave the board as it was, which every ko rule forbids."""
    SEKI_TAX = 0x10
    """Eyes in seki count for nobody."""
    HANDICAP = 0x60
    """Holds one of the next two, or 0 if White gets no points for handicap stones."""
    EVERY_STONE = 0x20
    ALL_BUT_ONE = 0x40


class Ending(IntFlag):
    PASSES = 0x03
    """Holds how many in a row end the game, or 0 if none do."""
    TWO_PASSES = 0x02
    THREE_PASSES = 0x03
    PLAYED_OUT = 0x40
    """A stone is dead only once it is captured."""
    PASS_STONES = 0x80
    """Every pass hands over a prisoner, and White passes last."""


CUSTOM = 0x80
"""Added to `Rule` flags, this makes the number of a rule set that has no row."""
