"""What a person reads of a linked program: the memory map, and labels for VICE's monitor."""

from collections.abc import Iterable

from .linker import Room


def memory_map(rooms: Iterable[Room]) -> str:
    lines = [f"{'room':<16}{'range':<12}{'used':>6}{'free':>6}  segments"]
    for room in rooms:
        if room.used:
            span = f"${room.start:04X}-${room.start + room.size - 1:04X}"
            segments = ", ".join(f"{each.name} {each.size}" for each in room.segments if each.size)
            lines.append(f"{room.name:<16}{span:<12}{room.used:>6}{room.size - room.used:>6}  {segments}")
    return "\n".join(lines) + "\n"


def vice_labels(rooms: Iterable[Room]) -> str:
    """A file for `x64sc -moncommands`. The monitor allows no colons in a name."""
    labels = sorted((address, name.replace("::", "__")) for room in rooms for name, address in room.labels.items())
    return "".join(f"al C:{address:04x} .{name}\n" for address, name in labels)
