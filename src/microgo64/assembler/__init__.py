"""An assembler and linker for a subset of ca65's and ld65's syntax. It knows nothing of Go."""

from collections.abc import Mapping
from pathlib import Path

from .config import parse_config
from .errors import AssemblyError
from .linker import Placed, Program, Room, link
from .statements import Assembler

__all__ = ["AssemblyError", "Placed", "Program", "Room", "assemble"]


def assemble(
    main: Path, config: str | Mapping[str, str], generated: Mapping[str, str | bytes] | None = None
) -> Program:
    """Assemble and link one translation unit.

    `config` is the text of an ld65 configuration, or its parts by file name.
    `generated` holds files that exist only in memory, by the name under which the source includes them.
    """
    layout = parse_config(config)
    return link(Assembler(main, generated or {}).run(), layout)
