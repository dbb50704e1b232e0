"""The folder of labelled positions, and drawing batches from it.

A shard `SIZE-SEED-NUMBER.npy` holds the labels of some games. They are positions, not features, so they outlast a
change of features: delete `examples/`, which holds what the students read, and it is made again.
"""

import io
import math
from pathlib import Path

import numpy as np

from microgo64.build.host_files import write_atomically

from .native import Array
from .student import Lot
from .targets import examples

LOT_POINTS = 2800  # as MOST_POINTS in c/student.h: what a processor works on at a time


def save_whole(path: Path, array: Array) -> None:
    """Others may be reading or writing the same file, and a run may be stopped at any time."""
    np.save(file := io.BytesIO(), array)
    write_atomically({path: file.getvalue()})


class Shard:
    def __init__(self, path: Path) -> None:
        positions, weights = (path.parent / "examples" / f"{path.stem}-{part}.npy" for part in ("points", "weights"))
        if not weights.exists():
            for place, array in zip((positions, weights), examples(np.load(path)), strict=True):
                save_whole(place, array)
        self.positions, self.cumulative = np.asarray(np.load(positions, mmap_mode="r")), np.load(weights).cumsum()
        self.size = math.isqrt(self.positions.shape[1])

    def draw(self, count: int, rng: np.random.Generator) -> Lot:
        rows = np.searchsorted(self.cumulative, rng.random(count) * self.cumulative[-1])
        as_bytes = self.positions.view(np.uint8)[rows]  # numpy gathers bytes much faster than records
        return Lot(as_bytes.view(self.positions.dtype), int(rng.integers(8)))


class Pool:
    """Every position is drawn as often as its weight says, whatever its size."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.shards = folder, dict[Path, Shard]()

    def refresh(self) -> None:
        """Take in the shards that another process has added."""
        self.shards = {path: self.shards.get(path) or Shard(path) for path in sorted(self.folder.glob("*.npy"))}

    def __len__(self) -> int:
        return sum(len(shard.cumulative) for shard in self.shards.values())

    def draw(self, lots: int, lot_points: int, rng: np.random.Generator) -> list[Lot]:
        """Each lot is from one shard. Those of one size are together, which spares the student some work."""
        shards = list(self.shards.values())
        shares = np.array([shard.cumulative[-1] * shard.size**2 for shard in shards])
        chosen = [shards[at] for at in rng.choice(len(shards), lots, p=shares / shares.sum())]
        return [shard.draw(lot_points // shard.size**2, rng) for shard in sorted(chosen, key=lambda shard: shard.size)]
