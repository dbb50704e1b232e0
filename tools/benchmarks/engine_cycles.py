"""Where the cycles of the engine's moves go, in games against itself.

Usage: python -m tools.benchmarks.engine_cycles [--games N]
"""

from collections import Counter

import click
import numpy as np

from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.engine.net import shipped
from microgo64.reference.rules import Rules, Status

PARTS = {
    "layers: the weights' adds": "kernel",
    "layers: ramp, store and loop": "kernel_ramp kernel_tail kernel_start",
    "layers: unpacking and set-up": "unpack_terms build_ramp run_layer run_net next_byte find_plane lay_out_planes",
    "maximum over chains and zones": "pool",
    "stem": "run_stem",
    "heads": "run_heads",
    "features and reading": "trace trace_all clear_marks play capture undo for_regions aim aim_with_slack captures "
    "verdict escapes sort_liberties try_liberties fails works play_next_try root_tactic tactic_of list_rescues "
    "features rest plain_codes describe_chain describe_stone describe_region real_eye describe_moves trial "
    "read_fights for_cells describe_fight describe_race note_marks describe_zones spread_tint show_tint survey_zone "
    "show_inner describe_space finish_zone",
    "switching to and from the interface": "step yield",
}
PART_OF = {f"engine::{routine}": part for part, routines in PARTS.items() for routine in routines.split()}
REST = "choice and the rest"


def cycles_a_move(strength: str, games: int) -> dict[str, float]:
    """The mean over the moves that are not from the book."""
    cycles, moves = Counter[str](), 0
    for seed in range(games):
        game = BinaryGame(engine.SIZE, Rules.JAPANESE)
        while game.status is Status.PLAYING:
            with game.machine.profile() as profile:
                move = game.choose_move(strength, seed)
            if "engine::kernel" in profile.routines:
                moves += 1
                for routine, spent in profile.routines.items():
                    cycles[PART_OF.get(routine, REST)] += spent
            game.play(move)
    return {part: cycles[part] / moves for part in (*PARTS, REST)}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=4, show_default=True)
def main(games: int) -> None:
    for strength, net in ("quick", "small"), ("normal", "large"):
        cycles, weights = cycles_a_move(strength, games), np.count_nonzero(shipped(net).taps)
        print(f"{strength}: {weights:,} non-zero weights, {sum(cycles.values()):,.0f} cycles a move")
        for part, spent in cycles.items():
            print(f"  {part:40}{spent:11,.0f}{spent / weights / 81:7.2f} a weight and point")
        layers = sum(spent for part, spent in cycles.items() if part.startswith("layers"))
        print(f"  {'all three parts of the layers':40}{layers:11,.0f}{layers / weights / 81:7.2f}")


if __name__ == "__main__":
    main()
