"""The longest move of each strength, as PAL seconds for 81 points, beside what the GTP clock allows for it.

The positions are from games of the quick engine against itself, in which every third move is random.
"""

import random

from microgo64.gtp.clock import LONGEST_SECONDS
from microgo64.gtp.opponent import random_move
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame

SIZES, POSITIONS = (5, 7, 9, 13), 6


def longest(edition: str, size: int) -> dict[str, float]:
    game, chance = BinaryGame(size, edition=edition), random.Random(size)
    most = dict.fromkeys(LONGEST_SECONDS[edition], 0)
    for _ in range(POSITIONS):
        for _ in range(size**2 // (POSITIONS + 2)):
            game.play(game.choose_move("quick", 1) if game.number % 3 else random_move(game, chance))
        for strength in most:
            game.choose_move(strength, 1)
            most[strength] = max(most[strength], game.cycles)
    return {strength: cycles / PAL_CYCLES_A_SECOND * 81 / size**2 for strength, cycles in most.items()}


if __name__ == "__main__":
    for edition, allowed in LONGEST_SECONDS.items():
        for name, seconds in [("allowed", allowed), *((size, longest(edition, size)) for size in SIZES)]:
            print(f"{edition:10}{name:>8}", *(f"{strength} {time:5.1f} " for strength, time in seconds.items()))
