"""Other people's games. The benchmark tools/benchmarks/real_games.py goes through all of them."""

import csv

import pytest

from microgo64 import exchange
from microgo64.comparison import Comparison
from microgo64.gtp_client import GtpClient
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, vertices
from microgo64.reference.rules import Rules, Status
from microgo64.sgf import read_sgf_file


def test_marked_games_count_to_their_results(shared_data):
    folder = shared_data / "scoring" / "marked_games"
    for row in csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"):
        record = read_sgf_file(folder / row["file"])
        game = exchange.game_from_record(record, Rules.JAPANESE)
        assert game.count(exchange.marked_dead(record, game)).result == row["RE"].rstrip("0"), row["file"]


def test_rare_games_agree(shared_data, fast_core):
    comparison = Comparison(BinaryGame())
    paths = sorted((shared_data / "games_big").glob("rare_*.sgf"))
    notes = {path.stem: comparison.recorded_game(path.name, read_sgf_file(path)) for path in paths}
    assert {name: note for name, note in notes.items() if note} == {
        "rare_illegal_ko_1": "both refuse move 213: ko",
        "rare_suicide_1": "both refuse move 105: suicide",
    }


def test_a_real_eternal_life_ends_when_it_is_played_on(shared_data):
    game = exchange.game_from_record(read_sgf_file(shared_data / "games_big" / "rare_eternal_life_1.sgf"))
    for move in game.moves[-4:] * 2:
        game.play(move.point, move.colour)
    assert game.status is Status.REPEATED


@pytest.mark.parametrize("name", ["rare_longest", "handicap_ha4a", "kgs19_c", "pro13_02"])
def test_the_reference_agrees_with_gnu_go(shared_data, need, name):
    path = shared_data / "games_big" / f"{name}.sgf"
    game = exchange.game_from_record(read_sgf_file(path))
    with GtpClient([need("gnugo"), "--mode", "gtp"]) as gnugo:
        gnugo.ask("loadsgf", path)
        for colour, word in ((BLACK, "black"), (WHITE, "white")):
            assert gnugo.ask("list_stones", word) == vertices(game.board.stones(colour), game.size)
            assert int(gnugo.ask("captures", word)) == game.prisoners[colour - 1]
