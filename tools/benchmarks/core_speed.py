"""How many 6502 cycles a second each core runs, on the engine choosing a move."""

import time

from microgo64.emulator.hardware import fastest_core
from microgo64.machine.game import BinaryGame


def main() -> None:
    for core in sorted({"py65", fastest_core()}):
        game, cycles = BinaryGame(core=core), 0
        game.play_all("B2", "H8", "C7", "G3")
        start = time.process_time()
        while time.process_time() - start < 1:
            game.choose_move("quick", seed=1)
            cycles += game.cycles
        print(f"{core}: {cycles / (time.process_time() - start) / 1e6:.1f} million cycles a second")


if __name__ == "__main__":
    main()
