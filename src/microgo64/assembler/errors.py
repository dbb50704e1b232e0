"""Faults in the source, and where they are."""

from typing import NamedTuple


class Place(NamedTuple):
    """A line of source. Inside a macro, `caller` is the line that used the macro."""

    file: str
    line: int
    caller: "Place | None" = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def outermost(self) -> "Place":
        return self.caller.outermost if self.caller else self


class Fault(Exception):
    """A cause whose place the caller knows."""


class AssemblyError(Exception):
    """One or more lines of the form `file:line: cause`."""


def describe(place: Place, cause: object) -> str:
    used = f" (in a macro used at {place.outermost})" if place.caller else ""
    return f"{place}: {cause}{used}"


def refuse(messages: list[str], limit: int = 20) -> None:
    """Raise one error for all the messages, if there are any."""
    distinct = list(dict.fromkeys(messages))
    if len(distinct) > limit:
        distinct[limit:] = [f"and {len(distinct) - limit} more"]
    if distinct:
        raise AssemblyError("\n".join(distinct))
