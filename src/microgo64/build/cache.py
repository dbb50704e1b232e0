"""One build for each state of the sources, kept on disk because every command needs its symbols."""

import hashlib
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from .errors import BuildError
from .host_files import write_atomically
from .paths import ASM, PACKAGE, cache_directory
from .product import DISK, EDITIONS, Build

_KEPT = 24
_Result = TypeVar("_Result")


def source_hash() -> str:
    digest = hashlib.sha256()
    for root in ASM, PACKAGE:
        for path in sorted(root.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                content = path.read_bytes()
                digest.update(f"{path.relative_to(root)} {len(content)} ".encode() + content)
    return digest.hexdigest()[:32]


@cache
def build(edition: str = DISK) -> Build:
    """An edition, built from the present sources."""
    if edition not in EDITIONS:
        raise BuildError(f"there is no edition {edition}: choose {' or '.join(EDITIONS)}")
    if edition != DISK:
        return build().editions[edition]
    return recalled(cache_directory() / "builds" / source_hash(), Build) or rebuild()


def rebuild() -> Build:
    """Build every edition afresh, whatever the cache holds, and return the disk's."""
    from .pipeline import make  # imports every generator, which a cached build does not need

    return remembered(cache_directory() / "builds" / source_hash(), make())


def recalled(path: Path, kind: type[_Result]) -> _Result | None:
    with suppress(Exception):  # whatever is wrong with a cached file, the cure is to make it again
        if isinstance(cached := pickle.loads(path.read_bytes()), kind):
            return cached
    return None


def remembered(path: Path, result: _Result) -> _Result:
    with suppress(OSError):  # a read-only home only costs time
        write_atomically({path: pickle.dumps(result)})
        _prune(path.parent)
    return result


def _prune(folder: Path) -> None:
    for path in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
        path.unlink()
