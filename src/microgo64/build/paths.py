"""Where the sources are, in a checkout and in an installed package."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CONTENT = PACKAGE / "content"
ASM = PACKAGE / "asm" if (PACKAGE / "asm").is_dir() else PACKAGE.parent.parent / "asm"


def cache_directory() -> Path:
    """A folder for what can be made again. It may not exist yet."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return Path(base) / "microgo64"
