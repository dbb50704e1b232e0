"""The numbers that the 6502 and Python must agree on. Python has each once, and the assembly includes it from here."""

from collections.abc import Callable, Mapping
from enum import IntEnum, IntFlag
from functools import partial

from microgo64.reference import board, dead_stones, scoring
from microgo64.reference.rules import MAX_MOVES, Rules, Status
from microgo64.reference.rules.flags import CUSTOM, Ending, Rule


def _members(prefix: str, kind: type[IntEnum | IntFlag]) -> dict[str, int]:
    return {prefix + name: int(member) for name, member in kind.__members__.items()}


def _chosen(prefix: str, module: object, names: str) -> dict[str, int]:
    return {prefix + name: getattr(module, name) for name in names.split()}


def _go() -> dict[str, int]:
    return {
        **_chosen("GO_", board, "EMPTY BLACK WHITE MIN_SIZE MAX_SIZE"),
        **_chosen("GO_", scoring, "ROOM_FOR_TWO_EYES MOST_LIBERTIES_IN_SEKI"),
        **_chosen("GO_", dead_stones, "MOST_ROOM_OF_THE_DEAD"),
        **_members("GO_", board.Refusal),
        **{f"GO_OVER_{status.name}" if status else "GO_PLAYING": int(status) for status in Status},
        **_members("GO_", Rules),
        **_members("RULE_", Rule),
        **_members("ENDING_", Ending),
        "GO_CUSTOM": CUSTOM,
        "GO_RULE_SETS": len(Rules),
        "GO_MAX_MOVES": MAX_MOVES,
    }


def _source(constants: Callable[[], Mapping[str, int]]) -> str:
    return "".join(f"{name} = {value}\n" for name, value in constants().items())


INCLUDES: dict[str, Callable[[], str]] = {
    f"constants/{name}.inc": partial(_source, constants) for name, constants in {"go": _go}.items()
}
