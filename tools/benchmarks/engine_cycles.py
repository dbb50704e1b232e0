"""Where the cycles of the engine's moves go, in games against itself.

Usage: python -m tools.benchmarks.engine_cycles [--games N] [--size N] [--edition NAME]
"""

import re
from collections import Counter

import click
import numpy as np

from microgo64.build import EDITIONS
from microgo64.build.paths import ASM
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference import engine
from microgo64.reference.engine.board import SIZES
from microgo64.reference.engine.editions import net_of
from microgo64.reference.engine.experts import ExpertNet
from microgo64.reference.rules import Rules, Status

SUMS, SET_UP = "layers: sums, ramps and stores", "layers: calls, unpacking and set-up"
POOLING, STEM, HEADS = "maximum over chains and zones", "stem and routes", "heads"
READING, SWITCHING, REST = "features and reading", "switching to and from the interface", "choice and the rest"


def routines_in(*files: str) -> list[str]:
    texts = (path.read_text(encoding="utf-8") for file in files for path in ASM.glob(f"**/{file}.s"))
    return [proc or label for text in texts for proc, label in re.findall(r"^(?:\.proc (\w+)|(\w+):)", text, re.M)]


PARTS = {
    SUMS: ["kernel", "kernel_ramp", "kernel_tail", "kernel_start"],
    SET_UP: [
        *("run_net", "run_layer", "next_byte", "begin_stint", "rom_select", "clear_borders"),
        *("unpack_terms", "build_ramp", "find_plane", "place_planes", "prepare_planes"),
    ],
    POOLING: ["pool", "list_parts", "pool_small", "pool_large"],
    STEM: routines_in("easyflash/stem", "easyflash/routes"),
    HEADS: ["run_heads", "collect_logits"],
    READING: routines_in("engine/board", "ladder", "features", "fights", "zones"),
    SWITCHING: ["step", "yield", "job_memory_in", "job_memory_out"],
    REST: [],
}
PART_OF = {routine: part for part, routines in PARTS.items() for routine in routines}


def cycles_of_move(game: BinaryGame) -> Counter[str]:
    """Choose the last move again, with one look. Code in the nets' banks has no names, so it counts by when it ran."""
    machine, cycles, finished = game.machine, Counter[str](), False
    pairs_left = machine.symbols.get("engine::pairs_left")
    cycles[REST] = machine.call("engine_begin_move").cycles
    for stage in STEM, SUMS, HEADS:
        with machine.profile() as profile:
            while not finished and bool(pairs_left and machine.peek(pairs_left)) == (stage == SUMS):
                finished = machine.call("engine_step").carry
        for routine, spent in profile.routines.items():
            part = stage if routine.startswith("bank") else PART_OF.get(routine.removeprefix("engine::"), REST)
            cycles[part] += spent
    return cycles


def layer_cycles(cycles: Counter[str], edition: str, name: str, size: int) -> float:
    """For each point and each weight that it runs."""
    net = net_of(edition, name)
    weights = np.count_nonzero(net.taps[:, 0] if isinstance(net, ExpertNet) else net.taps)
    return (cycles[SUMS] + cycles[SET_UP]) / int(weights) / size**2


def played_moves(edition: str, strength: str, size: int, games: int) -> list[Counter[str]]:
    moves = []
    for seed in range(games):
        game = BinaryGame(size, Rules.JAPANESE, edition=edition)
        while game.status is Status.PLAYING:
            move = game.choose_move(strength, seed)
            moves.append(cycles_of_move(game))
            game.play(move)
    return moves


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=3, show_default=True)
@click.option("--size", type=click.IntRange(SIZES[0], SIZES[-1]), default=engine.SIZE, show_default=True)
@click.option("--edition", "editions", type=click.Choice(list(EDITIONS)), multiple=True, default=list(EDITIONS))
def main(games: int, size: int, editions: list[str]) -> None:
    for edition in editions:
        for strength, net in ("quick", "small"), ("normal", "large"):
            moves = played_moves(edition, strength, size, games)
            seconds = [move.total() / PAL_CYCLES_A_SECOND for move in moves]
            print(f"{edition} {strength}: {np.mean(seconds):.2f} s a move, {max(seconds):.2f} s at most")
            thought = [move for move in moves if move[SUMS]]
            mean = Counter({part: round(sum(move[part] for move in thought) / len(thought)) for part in PARTS})
            for part, spent in *mean.items(), ("all, of a move outside the book", mean.total()):
                print(f"  {part:40}{spent:11,}")
            print(f"  {'layers, for each weight and point':40}{layer_cycles(mean, edition, net, size):11.2f}")


if __name__ == "__main__":
    main()
