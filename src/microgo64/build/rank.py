"""The numbers and tables of reference/rank.py, for the assembly."""

from collections.abc import Callable

from microgo64.content.subjects import SUBJECTS
from microgo64.reference import rank


def _constants() -> str:
    numbers = {name: value for name, value in vars(rank).items() if name.isupper() and isinstance(value, int)}
    return "".join(f"RANK_{name} = {value}\n" for name, value in (numbers | {"SUBJECTS": len(SUBJECTS)}).items())


def anchors(edition: str) -> dict[str, Callable[[], str | bytes]]:
    """What differs between the editions."""
    return {"rank/anchors.bin": lambda: bytes(rank.anchors(edition).values())}


INCLUDES: dict[str, Callable[[], str | bytes]] = {
    "rank/constants.inc": _constants,
    "rank/surprises.bin": lambda: bytes(rank.SURPRISES),
    "rank/paces.bin": lambda: bytes(rank.PACES),
    "rank/point_worths.bin": lambda: bytes(rank.POINT_WORTHS.values()),
}
