"""The Python API, with the same words for the reference and the binary. See docs/maintainers/api.md."""

import warnings
from os import PathLike
from pathlib import Path

from microgo64.build import EASYFLASH, build
from microgo64.build.host_files import write_atomically
from microgo64.errors import UserError
from microgo64.gtp import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import BLACK, WHITE, IllegalMove, parse_vertex, vertex
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from microgo64.reference.scoring import Count
from microgo64.sgf import read_sgf_file, write_sgf

__all__ = [
    "BLACK",
    "WHITE",
    "BinaryGame",
    "Count",
    "IllegalMove",
    "ReferenceGame",
    "Rules",
    "Status",
    "UserError",
    "build",
    "final_count",
    "new_game",
    "open_game",
    "parse_vertex",
    "save_game",
    "vertex",
]


class ReferenceGame(Game):
    """The reference's game with the reference's engine, which is asked as `BinaryGame` asks the 6502's."""

    edition = EASYFLASH
    engine_lead = 0.0
    """Black's lead in points, as estimated for the last move that was chosen."""

    def choose_move(self, strength: str, seed: int, cleanup: bool = False) -> int | None:
        """The engine's move for the side to move. It is not played."""
        thought = engine.think(self, strength, seed, cleanup, self.edition)
        self.engine_lead = thought.lead
        return thought.move

    def dead_stones(self) -> set[int]:
        """The engine's judgement."""
        return engine.dead_stones(self, self.edition)


def new_game(
    size: int = 9, rules: Rules = Rules.JAPANESE, *, binary: bool = True, edition: str = EASYFLASH
) -> BinaryGame | ReferenceGame:
    """An empty board, in an emulated C64 or in the reference."""
    if binary:
        return BinaryGame(size, rules, edition=edition)
    game = ReferenceGame(size, rules)
    game.edition = edition
    return game


def open_game(
    path: str | PathLike[str], rules: Rules | None = None, *, binary: bool = True, edition: str = EASYFLASH
) -> BinaryGame | ReferenceGame:
    """An SGF file's main line, at its last move. What the reader had to guess becomes a Python warning."""
    record = read_sgf_file(path)
    for warning in record.warnings:
        warnings.warn(warning, stacklevel=2)
    return exchange.game_from_record(
        record, rules, lambda size, rules: new_game(size, rules, binary=binary, edition=edition)
    )


def final_count(game: BinaryGame | ReferenceGame) -> Count:
    """The count with the dead stones that the program proposes."""
    return game.count(opponent.proposed_dead(game, game.edition if isinstance(game, ReferenceGame) else EASYFLASH))


def save_game(game: BinaryGame | ReferenceGame, path: str | PathLike[str], count: Count | None = None) -> None:
    """The set-up stones and the moves as SGF, with the result and territory of `count`."""
    write_atomically({Path(path): write_sgf(exchange.record_from_game(game, count))})
