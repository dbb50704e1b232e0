"""The numbers that the 6502 and Python must agree on. Python has each once, and the assembly includes it from here."""

from collections.abc import Callable, Mapping
from enum import IntEnum, IntFlag
from functools import partial

from microgo64.build.engine import BOOK_DEPTH
from microgo64.content.subjects import SUBJECTS
from microgo64.reference import board, dead_stones, scoring, tree
from microgo64.reference.coach import errors, influence, sketch
from microgo64.reference.engine import (
    BOOK_LEAD,
    capture_go,
    choice,
    codes,
    features,
    fights,
    judgement,
    ladder,
    look_ahead,
    mirror,
    net,
    outlook,
    seki,
    stance,
    steps,
    zones,
)
from microgo64.reference.engine import board as engine_board
from microgo64.reference.rules import MAX_MOVES, Rules, Status, sets
from microgo64.reference.rules.flags import CUSTOM, Ending, Rule
from microgo64.sgf import reader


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
        "ENGINE_MIN_SIZE": min(engine_board.SIZES),
        "ENGINE_MAX_SIZE": max(engine_board.SIZES),
    }


def _codes() -> dict[str, int]:
    return {name: value for name, value in vars(codes).items() if name.isupper() and isinstance(value, int)}


def _engine() -> dict[str, int]:
    return {
        **_chosen("", board, "EMPTY BLACK WHITE"),
        **_chosen("", engine_board, "EDGE"),
        **_members("", choice.Strength),
        **_chosen("", choice, "OPENING INSIDE_MARGIN MIRROR_BONUS SECOND_VIEW"),
        **_chosen("", judgement, "SURE BENEFIT"),
        **_chosen("", mirror, "LEAST_PAIRS"),
        **_chosen("", outlook, "HOPELESS_MOVES"),
        **_chosen("", seki, "LARGEST_NAKADE"),
        **_chosen("", features, "BUDGET THOROUGH_BUDGET"),
        **_chosen("", fights, "SLACK CHAIN_BUDGET WIDE_BUDGET"),
        **_chosen("", ladder, "WIDE_DEPTH"),
        **_chosen("", look_ahead, "CANDIDATES LOOKS CLEAR_LEAD LIKELY VIEW_STEP CLOSE_CALL"),
        **_chosen("", stance, "BOLDEST SAFEST"),
        **_chosen("", zones, "REACH CONTESTED"),
        **_chosen("", net, "TOP MAX_CHANNELS MAX_TERMS"),
        **_chosen("", capture_go, "CAPTURE_BUDGET CAPTURE_READINGS"),
        **_chosen("", steps, "LURE"),
        "FIRST_STEP": len(choice.Strength),
        "LAST_STEP": len(choice.Strength) + len(steps.LAPSES) - 1,
        "FIGHT_BUDGET": fights.BUDGET,
        "ENDLESS": choice.ENDLESS - engine_board.POINTS,  # moves more than the board has points
        "BOOK_LEAD": 2 * BOOK_LEAD,  # in half points
        "BOOK_DEPTH": BOOK_DEPTH,
        "DEPTH": ladder.MAX_DEPTH,
        "USUAL_LINES": engine_board.USUAL_SIZE,
    }


def _coach() -> dict[str, int]:
    return {
        **_chosen("", sketch, "EMPTY MINE THEIRS EDGE BEYOND SPAN LADDER_STEPS"),
        **_chosen("", influence, "NEUTRAL STONE CLAIM FAINT SWEEPS"),
        **_chosen("", errors, "LARGEST_TERRITORY LARGEST_DEAD_SHAPE LARGEST_PREY SOUND_WALL"),
        **_members("", errors.Error),
    }


def _sgf() -> dict[str, int]:
    """Komi is in half points."""
    return {
        "PLAUSIBLE_KOMI": round(2 * reader.PLAUSIBLE_KOMI),
        "MAX_KOMI": round(2 * reader.MAX_KOMI),
        "LONGEST_RULES": sets.LONGEST_NAME,
    }


def _subjects() -> dict[str, int]:
    return {f"SUBJECT_{one.key.upper()}": place for place, one in enumerate(SUBJECTS)} | {"SUBJECTS": len(SUBJECTS)}


def _tree() -> dict[str, int]:
    names = "NODE BRACKET OPEN CLOSE COORDINATE PASS NO_MOVE JOINED RESUMED WHITE FULL ROOM MARGIN"
    return _chosen("TREE_", tree, names)


def _source(constants: Callable[[], Mapping[str, int]]) -> str:
    return "".join(f"{name} = {value}\n" for name, value in constants().items())


INCLUDES: dict[str, Callable[[], str]] = {
    f"constants/{constants.__name__[1:]}.inc": partial(_source, constants)
    for constants in (_go, _codes, _engine, _coach, _sgf, _tree, _subjects)
}
