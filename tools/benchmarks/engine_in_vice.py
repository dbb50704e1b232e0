"""One move of each edition's normal engine in VICE: whether it is the reference's, and its time by the C64's clock.

Usage: python -m tools.benchmarks.engine_in_vice
"""

from microgo64.build import DISK, EDITIONS, build
from microgo64.machine.game import PAL_CYCLES_A_SECOND
from microgo64.machine.vice import Vice
from microgo64.reference import engine
from microgo64.reference.board import vertex
from microgo64.reference.game import Game

MOVES = ("C3", "G7", "C7", "G3", "E5", "F4", "D6", "F8", "D2")
SEED = 1


def timed_move(edition: str = DISK) -> tuple[str, str, float]:
    """VICE's move, the reference's, and the seconds, which include the video chip's and the interrupt's cycles."""
    game = Game(engine.SIZE)
    game.play_all(*MOVES)
    with Vice(build(edition).image, seed=SEED) as vice:
        vice.type("CC4" + "".join(f"{{{move}}}{{RETURN}}" for move in MOVES))  # two people, so nothing is pondered
        start = vice.cycles
        vice.press("H")
        vice.run_until("give_reason")
        seconds, point = (vice.cycles - start) / PAL_CYCLES_A_SECOND, vice.read("engine_move", 1)[0]
    expected = engine.choose_move(game, "normal", SEED, edition=edition)
    return vertex(point, engine.SIZE), vertex(expected, engine.SIZE), seconds


if __name__ == "__main__":
    for name in EDITIONS:
        print("{}: VICE {}, the reference {}, in {:.2f} s".format(name, *timed_move(name)))
