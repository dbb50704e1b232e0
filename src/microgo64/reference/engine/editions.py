"""Which nets an edition plays with, and what they leave time for. Nothing else in the engine differs between them."""

from collections.abc import Callable

from .experts import ExpertNet, shipped_experts
from .net import Net, shipped

AnyNet = Net | ExpertNet
DISK = "disk"
_NETS: dict[str, Callable[[str], AnyNet]] = {DISK: shipped, "easyflash": shipped_experts}
HAS_SECOND_THOUGHTS = {"easyflash"}  # on the disk, one look takes all of `normal`'s time


def net_of(edition: str, name: str) -> AnyNet:
    """An edition's net called "small" or "large"."""
    if edition not in _NETS:
        raise ValueError(f"there is no edition {edition}: choose {' or '.join(_NETS)}")
    return _NETS[edition](name)
