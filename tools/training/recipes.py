"""The four nets, and how much is labelled for them."""

from dataclasses import dataclass, replace

from .student import Mix, Shape


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    steps: int
    lots: int  # in a batch
    rate: float  # Adam's
    tap_rate: float  # Muon's
    pull: float  # toward the ternary values, at the end
    mix: Mix

    def further(self) -> "Recipe":
        """For a net that starts from a trained one: larger batches and gentler steps keep more of what it knows."""
        gentler = {name: 0.75 * getattr(self, name) for name in ("rate", "tap_rate", "pull")}
        return replace(self, steps=self.steps // 2, lots=2 * self.lots, **gentler)


_LARGE, _SMALL = Mix(), Mix(owner=1.5)  # a small net has no channels to spare for the owners

# By the name of the net's file, in content/engine.
RECIPES = {
    "easyflash_large.npz": Recipe(Shape(32, 12, 30, 8, 4, True, "tnzg"), 24000, 16, 0.006, 0.012, 0.2, _LARGE),
    "large.json": Recipe(Shape(28, 8, 45, 8, 4, True), 24000, 16, 0.005, 0.012, 0.8, _LARGE),
    "easyflash_small.npz": Recipe(Shape(16, 4, 20, 4, 0, False, "tngt"), 18000, 16, 0.008, 0.016, 0.6, _SMALL),
    "small.json": Recipe(Shape(12, 4, 18, 3, 0, False), 12000, 16, 0.005, 0.012, 1.1, _SMALL),
}

# The size and the number of games of each shard, repeating. Three quarters of the teacher's time go to 9x9.
SHARD_PLAN = [
    *[(9, 512), (9, 512), (13, 128), (9, 512), (9, 512), (7, 384), (9, 512), (9, 512), (11, 160), (9, 512), (9, 512)],
    *[(5, 256), (6, 128), (9, 512), (9, 512), (13, 128), (9, 512), (9, 512), (8, 192), (10, 96), (9, 512), (12, 64)],
]
SHARDS = 2 * len(SHARD_PLAN)
