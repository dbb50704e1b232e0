"""Everything that Python makes for the C64 program."""

from collections.abc import Callable

# The source includes each of these as "generated/NAME".
GENERATED: dict[str, Callable[[], str | bytes]] = {
    # name: generator
}

# Files that the program loads with data_load. A file NAME gets the constant FILE_NAME; they are numbered in order.
DATA_FILES: list[Callable[[], dict[str, bytes]]] = [
    # generator
]
