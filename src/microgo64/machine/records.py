"""Opening and saving a game with the binary's own routines, but without its screens and questions."""

from microgo64.build.d64 import Disk
from microgo64.errors import UserError
from microgo64.machine.c64 import Machine

_NAME = "GAME.SGF"
_CYCLES = 2_000_000_000
_IN_PART = {
    "SGF_TOO_LARGE": "the game is too large for the C64 to hold whole: some comments or variations are left out",
    "SGF_DAMAGED": "what follows the main line is damaged, and the C64 reads it only in part",
    "SGF_NARROWED": "of UTF-16 the C64 keeps only Latin letters",
}


def keys_to_open(name: bytes) -> str:
    """The keys that open a file of the disk, from the title or the board."""
    return "O{UP*3}{RETURN}" + name.decode() + "{RETURN}"


def _load(machine: Machine, *overlays: str) -> None:
    for overlay in overlays:
        machine.call("overlay_load", a=machine.symbols[f"OVERLAY_{overlay}"])
    machine.write("files::file_name", _NAME.encode() + b"\0")


def open_game(machine: Machine, data: bytes, number: int = 1) -> list[str]:
    """Make a game of a file the machine's, as O does. Returns what was left out. Raises UserError if it is refused.

    The file is on a disk of its own while it is read.
    """
    _load(machine, "TREE", "FILES")
    own, disk = machine.drive.image, Disk.blank()
    disk.add(_NAME.encode(), data)
    machine.drive.insert(bytes(disk))
    machine.poke_word("sgf_wanted", number - 1)
    refused = any(machine.call(f"files::{step}", limit=_CYCLES).carry for step in ("read_file", "make_room"))
    machine.drive.insert(own)
    if refused:
        raise UserError("the C64 refuses the file")
    machine.call("files::open_read_game", limit=_CYCLES)
    return [words for name, words in _IN_PART.items() if machine.peek("sgf_warnings", machine.symbols[name])]


def has_tree(machine: Machine) -> bool:
    """Whether the game on the board was opened or edited, and so may hold more than its moves. A lesson's is not."""
    return bool(machine.peek("tree_kept")) and "teach_enter" not in machine.callers()


def saved_game(machine: Machine) -> bytes:
    """What S would write. The machine is left in no state to go on."""
    if machine.peek("tree_away") and not _fetched(machine):
        raise UserError("the game's variations are in a file that is no longer on the disk")
    _load(machine, "TREE", "TREE_EDITS", "SAVE")
    machine.drive.connected = True
    machine.drive.insert(bytes(Disk.blank()))
    if machine.call("files::describe_game", limit=_CYCLES).carry:
        raise UserError("the game's memory is too full for the moves played since it was opened")
    if any(machine.call(f"files::{step}", limit=_CYCLES).carry for step in ("prepare_to_write", "write_game")):
        raise UserError("the game does not fit on a disk")
    return machine.drive.files()[_NAME]


def _fetched(machine: Machine) -> bool:
    _load(machine, "TREE", "FILES")
    return not machine.call("files::read_tree_again", limit=_CYCLES).carry
