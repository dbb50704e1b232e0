"""Other people's files, where they are beside the checkout, through both readers."""

import csv
import re

import pytest
from sgfmill import sgf, sgf_moves

from microgo64.exchange import game_from_record
from microgo64.reference.board import BLACK, WHITE
from microgo64.sgf import SgfError, read_sgf
from microgo64.sgf.convert import for_c64
from microgo64.sgf.encoding import decode

REFUSED = {"size_21.sgf": "2x2 to 19x19"}
FOLDERS = ["sgf_forms", "games_big", "games9"]


def files_in(folder):
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        return [(row, (folder / row["file"]).read_bytes()) for row in csv.DictReader(index, delimiter="\t")]


def played(record):
    """The game as far as it is legal."""
    try:
        return game_from_record(record)
    except SgfError as error:
        return game_from_record(record, moves=int(re.search(r"\d+", str(error))[0]) - 1)


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_desktop_gets_the_position_that_sgfmill_alone_does(shared_data, folder):
    for row, data in files_in(shared_data / folder):
        if row["file"] in REFUSED:
            with pytest.raises(SgfError, match=REFUSED[row["file"]]):
                read_sgf(data)
            continue
        record = read_sgf(data)
        assert len(record.moves) == int(row["moves"]) if row["moves"] else record.moves, row["file"]
        try:
            board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))
        except ValueError:  # the forms that need tidying
            continue
        game = played(record)
        for colour, point in moves[: game.number]:
            if point:
                board.play(*point, colour)
        for colour, letter in (BLACK, "b"), (WHITE, "w"):
            stones = {(game.size - 1 - y) * game.size + x for c, (y, x) in board.list_occupied_points() if c == letter}
            assert game.board.stones(colour) == stones, row["file"]


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_c64_gets_the_same_game_and_position(shared_data, c64_read, game_of, fast_core, folder):
    for row, data in files_in(shared_data / folder):
        if row["file"] in REFUSED:
            with pytest.raises(SgfError, match=REFUSED[row["file"]]):
                c64_read(data)
            continue
        desktop = read_sgf(data)
        c64 = c64_read(data if decode(data).encoding in ("utf-8", "cp1252") else for_c64(data)[0])
        assert game_of(c64) == game_of(desktop), row["file"]
        assert ("komi" in str(c64.warnings)) == (abs(float(row["KM"] or 0)) > 15), row["file"]
        game, wanted = c64_read.game(), played(desktop)
        assert (game.board, game.prisoners, game.number) == (wanted.board, wanted.prisoners, wanted.number), row["file"]
        assert game.length == len(desktop.moves)
