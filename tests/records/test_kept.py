"""Opening a file on the C64 and saving it changes neither its result, its names, its rules nor its details."""

from pathlib import Path

import pytest
from sgfmill import sgf

from microgo64.gtp.exchange import game_from_record, marked_dead, record_from_game
from microgo64.reference.rules import Rules
from microgo64.sgf import read_sgf, write_sgf

WALLS = "SZ[5]AB[ba:be]AW[ca:ce]"
KATAGO = "koSITUATIONALscoreTERRITORYtaxNONEsui1whbN-1"


def opened(player, data):
    if "remarks" in player.open(data):
        player("{SPACE}")
    return player


def saved(player, keys="A"):
    player(keys + "S{DEL*12}B{RETURN}")
    return player.drive.files()["B.SGF"]


def root_of(data):
    root = sgf.Sgf_game.from_bytes(data).get_root()
    return {name: b"][".join(values).decode() for name, values in root.get_raw_property_map().items()}


@pytest.mark.parametrize(
    "result", ["B+T", "B+3.5", "W+Resign", "0", "Void", "?", "黑中盘胜", "B+" + "long " * 9 + "way"]
)
@pytest.mark.parametrize("marks", ["", "TB[aa:ae]TW[da:ee]"])
def test_fault_the_result_stays_and_no_names_are_invented(player, result, marks):
    root = root_of(saved(opened(player, f"(;{WALLS}KM[0.5]RE[{result}];B[];W[]{marks})")))
    assert (root["RE"], "PB" in root, "PW" in root) == (result, False, False)


def test_that_holds_after_quitting_and_starting_again(player):
    opened(player, f"(;{WALLS}RU[Korean]RE[B+T]DT[2020]PW[Éa];B[];W[])")("AQ")
    player.machine.reset()
    root = root_of(saved(player, "{RETURN}"))
    assert [root.get(name) for name in ("RU", "RE", "DT", "PB", "PW")] == ["Korean", "B+T", "2020", None, "Éa"]


def test_a_result_that_is_the_count_of_the_marks_follows_them(player):
    opened(player, "(;SZ[5]RE[W+4]AB[ba:be]AW[ca:ce][aa];B[];W[]TB[aa:ae]TW[da:ee])")
    assert root_of(saved(player, "AT{A5}{RETURN}T"))["RE"] == "W+10"


@pytest.mark.parametrize(("keys", "result"), [("AXY", "B+R"), ("A{A1}{RETURN}", None)])
def test_playing_on_gives_up_the_files_result(player, keys, result):
    assert root_of(saved(opened(player, "(;SZ[4]RE[W+T];B[bb])"), keys)).get("RE") == result


def test_fault_the_details_survive_a_save(player):
    details = {
        "PB": "本因坊秀策",
        "BR": "3k",
        "PW": "A name of more than twenty letters",
        "WR": "1d",
        "DT": "2020-01-02",
        "EV": r"Club \] night\\",
        "XY": "",
        "LB": "aa:A][bb:B",
        "N": "One",
    }
    player.open("(;SZ[9]" + "".join(f"{name}[{value}]" for name, value in details.items()) + ";B[ee])")
    assert "offered" not in player("{SPACE}AS")
    assert root_of(saved(player, "{STOP}")).items() >= details.items()


@pytest.mark.parametrize("charset", ["", "CA[ISO-8859-1]"])
def test_text_keeps_its_encoding(player, charset):
    data = saved(opened(player, f"(;{charset}SZ[9]PB[Émile]PC[Orléans];B[ee])".encode("latin-1")))
    assert (read_sgf(data).black_name, b"PC[Orl\xe9ans]" in data, b"UTF-8" in data) == ("Émile", True, False)


def test_utf_16_is_saved_as_latin_1_under_a_new_name(player):
    opened(player, "(;CA[UTF-16]SZ[9]PB[Émile]DT[2020];B[ee])".encode("utf-16"))
    assert "offered" in player("AS")
    assert saved(player, "{STOP}") == "(;\nSZ[9]PB[Émile]DT[2020]\n;B[ee])\n".encode("latin-1")


def test_long_details_are_kept(player):
    opened(player, f"(;SZ[9]DT[2020]GC[{'x' * 150}]PC[{'y' * 80}]SO[{'z' * 300}]RU[{KATAGO}];B[ee])")
    root = root_of(saved(player))
    assert (root["RU"], root["DT"], root["GC"], root["PC"], root["SO"]) == (
        KATAGO,
        "2020",
        "x" * 150,
        "y" * 80,
        "z" * 300,
    )


def test_a_new_name_replaces_only_that_players(player):
    opened(player, "(;SZ[9]PB[Émile]PW[Zoë];B[ee])")
    root = root_of(saved(player, "N{RETURN}X{RETURN}A"))
    assert (root["PB"], root["PW"]) == ("Émile", "X")


def test_a_new_game_has_none_of_the_old_details(player):
    opened(player, "(;SZ[4]RU[Korean]DT[2020];B[bb])")
    root = root_of(saved(player, "A4Y"))
    assert (root["RU"], root["PB"], "DT" in root) == ("Microgo", "Player", False)


NAMES = {
    "Korean": "japanese",
    "jp": "japanese",
    " Japanese rules ": "japanese",
    "chinese-ogs": "chinese",
    "French": "aga",
    "AGA (Area)": "aga",
    "NZ": "new_zealand",
    "new_zealand": "new_zealand",
    "GOE": "ing",
    "Ing's rule": "ing",
    "TrompTaylor": "tromp_taylor",
    "Free": "free",
    "koSIMPLEscoreAREAtaxNONEsui0": "kosimplescoreareataxnonesui0",
    "koPOSITIONALscoreTERRITORYsui0fpok1": "kopositionalscoreterritorytaxsekisui0",
    "whbN sui1 koSIMPLE": "kosimplescoreareataxnonesui1whbn",
    KATAGO: KATAGO.lower(),
}


@pytest.mark.parametrize("name", NAMES)
def test_fault_rules_are_known_by_their_whole_names(read, name):
    record = read(f"(;SZ[9]RU[{name}])")
    assert (record.rules, record.warnings) == (NAMES[name], [])


@pytest.mark.parametrize("name", ["Freestyle", "International", "Chess", "ko", "rules", "-", "sui1Chinese", "NZ" * 150])
def test_other_names_get_a_warning(read, name):
    record = read(f"(;SZ[9]RU[{name}])")
    assert record.rules in (None, "japanese")
    assert "rule set" in record.warnings[0]


@pytest.mark.parametrize("name", ["StoneScoring", "koSIMPLEscoreAREAtaxALLsui0", "scoreAREAbutton1"])
def test_what_cannot_be_counted_is_said(read, name):
    record = read(f"(;SZ[9]RU[{name}])")
    assert Rules.parse(record.rules).area
    assert "is not counted" in record.warnings[0]


@pytest.mark.parametrize("name", ["Korean", "french", "Chess", "StoneScoring", KATAGO])
def test_rules_are_written_back_as_they_were_read(player, name):
    data = f"(;SZ[9]RU[{name}];B[ee])".encode()
    assert root_of(write_sgf(read_sgf(data)))["RU"] == root_of(saved(opened(player, data)))["RU"] == name


def test_rules_that_were_changed_get_their_own_name(player):
    opened(player, "(;SZ[4]RU[French];B[bb])")
    assert root_of(saved(player, "AL{DOWN*5}{RIGHT}L"))["RU"] == "NZ"


def test_a_position_set_up_under_a_rule_string_keeps_it(player):
    opened(player, f"(;SZ[4]RU[{KATAGO}fpok1];B[bb])")
    assert "Custom rules" in player("AEPY")
    assert root_of(saved(player, ""))["RU"] == KATAGO


def test_fault_a_dead_stone_in_a_neutral_area_stays_dead(player):
    opened(player, "(;SZ[5]KM[0]AB[ba:be][ec]AW[ca:ce];B[];W[]TB[aa:ae]TW[da:ee])")
    data = saved(player, "AT{E5}{RETURN}YT")
    assert (read_sgf(data).result, read_sgf(data).white_territory) == ("B+4", {(2, 4)})
    player("{SPACE}")
    player.open(data, "C.SGF")
    assert "Black wins by 4" in player("A")


def test_the_desktop_marks_such_a_stone_too():
    game = game_from_record(read_sgf(b"(;SZ[5]KM[0]AB[ba:be][ec]AW[ca:ce];B[];W[])"))
    assert marked_dead(record_from_game(game, game.count([14], [4])), game) == {14}


@pytest.mark.parametrize(
    ("stones", "left"),
    [
        ("AB[aa]AW[ab][ba]", 2),
        ("AB[aa:ii]", 0),
        ("AB[aa:ia]AW[ab:ib]AB[ac:ic][ii]", 10),
        ("AB[aa:id]AW[ae:ii]AE[ii]", 44),
    ],
)
def test_fault_set_up_stones_with_no_liberty_are_left_out(player, stones, left):
    data = f"(;SZ[9]{stones})".encode()
    assert "no liberty" in player.open(data)
    assert "no liberty" in read_sgf(data).warnings[0]
    assert player.game.board == game_from_record(read_sgf(data)).board
    assert sum(map(bool, player.game.board.cells)) == left


def test_a_released_chinese_save_that_repeats_replays_to_its_end(player):
    moves = ";B[aa];W[ca];B[ba];W[]" * 2 + ";B[aa]"
    player.open(f"(;FF[4]GM[1]AP[MicroGo 64:1]\nSZ[5]KM[7.5]RU[Chinese]RE[Void]\nAB[ba][da][cb]\nAW[ab][bb]\n{moves})")
    assert "Move 9 of 9" in player("BE")
    assert "No result" in player("A")


def test_a_released_session_that_repeats_is_restored_and_goes_on_under_superko(player):
    """These files were written by release 1.0, whose Chinese rules had no superko."""
    folder = Path(__file__).with_name("version_1")
    player.drive.add("MICROGO.CFG", (folder / "repeating.cfg").read_bytes())
    player.drive.add("(LAST GAME).SGF", (folder / "repeating.sgf").read_bytes())
    player.machine.reset()
    player("{RETURN}")
    assert (player.game.number, player.game.rules) == (14, Rules.CHINESE)
    assert "Superko" in player("{A9}{RETURN}{C9}{RETURN}{B9}{RETURN}")
    assert player.game.number == 16
