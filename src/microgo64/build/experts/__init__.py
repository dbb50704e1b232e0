"""The EasyFlash's expert nets as 6502 code in the cartridge's banks, with what their driver includes."""

import functools
import hashlib
from collections.abc import Callable

from microgo64.build.cache import recalled, remembered
from microgo64.build.paths import CONTENT, PACKAGE, cache_directory
from microgo64.reference.engine.experts import ExpertNet, shipped_experts

from . import sources
from .banks import Rom, pack

NAMES = ("large", "small")


def shipped_nets() -> dict[str, ExpertNet]:
    return {name: shipped_experts(name) for name in NAMES}


@functools.cache
def rom() -> Rom:
    """The shipped nets' banks. They take some seconds, so they are kept on disk by a hash of their sources."""
    inputs = [
        *sorted(CONTENT.glob("engine/*.npz")),
        *sorted(PACKAGE.glob("build/experts/*.py")),
        *(PACKAGE / "reference" / "engine" / f"{name}.py" for name in ("codes", "experts", "net", "routes")),
    ]
    path = cache_directory() / "experts" / hashlib.sha256(b"".join(one.read_bytes() for one in inputs)).hexdigest()[:32]
    return recalled(path, Rom) or remembered(path, pack(shipped_nets()))


INCLUDES: dict[str, Callable[[], str | bytes]] = {
    "experts.inc": lambda: sources.constants(shipped_nets()),
    "routes.inc": sources.route_tables,
    "small_experts.bin": lambda: rom().directories["small"],
    "large_experts.bin": lambda: rom().directories["large"],
}
