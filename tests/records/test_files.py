"""Saving and opening on the C64, by keys, on a good disk and on bad ones."""

import subprocess

import pytest
from sgfmill import sgf

from microgo64.build.d64 import Disk
from microgo64.machine.drive import Drive
from microgo64.sgf import Move

TWO_MOVES = "CC4{E5}{RETURN}{C3}{RETURN}"
# White's stone at A5 is dead.
FINISHED = "(;SZ[5]KM[0.5]RU[Japanese]AB[ba:be]AW[ca:ce][aa];B[];W[]TB[aa:ae]TW[da:ee])"


def own_files(player):
    return sorted(name for name in player.drive.files() if not name.startswith(("MG.", "&", "MICROGO 64")))


def test_a_game_is_saved_under_the_next_free_name_and_opened_again(player):
    player.drive.add("GAME 1.SGF", b"(;)")
    assert "Name: GAME 2" in player(TWO_MOVES + "S")
    assert "Saved GAME 2.SGF" in player("{RETURN}")
    assert own_files(player) == ["GAME 1.SGF", "GAME 2.SGF"]
    assert "GAME 1.SGF 1 block GAME 2.SGF 1 block Type a name" in player("{SPACE}{G7}{RETURN}O")
    assert "This replaces the game" in player("{DOWN}{RETURN}")
    player("N")
    assert player.game.length == 3
    assert "Move 2 of 2" in player("{RETURN}Y")


def test_saving_with_the_joystick(player):
    player(TWO_MOVES + "S{JOYUP}{JOYRIGHT}{FIRE}{FIRE}")
    assert own_files(player) == ["GAME 20.SGF"]


def test_names_count_past_nine(player):
    for number in range(1, 11):
        player.drive.add(f"GAME {number}.SGF", b"(;)")
    assert "Name: GAME 11" in player("4S")


def test_a_file_is_replaced_only_after_asking(player):
    player(TWO_MOVES + "SMINE.SGF{RETURN}{SPACE}{G7}{RETURN}")
    assert "Replace it?" in player("S{RETURN}")
    assert "Name: MINE" in player("N")
    assert len(player.saved("MINE.SGF").moves) == 2
    player("{RETURN}Y")
    assert (len(player.saved("MINE.SGF").moves), own_files(player)) == (3, ["MINE.SGF"])


@pytest.mark.parametrize("extra", ["C[a ] comment]", "(;W[bb])(;W[cc]junk)", "W[jj]"])
def test_a_new_name_is_offered_if_saving_would_lose_something(player, extra):
    if "remarks" in player.open(f"(;SZ[9];B[aa]{extra})", "A LONG NAME.SGF"):
        player("{SPACE}")
    assert "a new name is offered. Name: A LONG NA 2" in player("AS")
    assert "offered" not in player("{RETURN}{SPACE}S")


def test_fault_handicap_saved_without_its_stones(player):
    player("CC3{E5}{RETURN}S{RETURN}")
    game = sgf.Sgf_game.from_bytes(player.drive.files()["GAME 1.SGF"])
    root, first = game.get_main_sequence()
    assert (game.get_handicap(), sorted(root.get_raw_list("AB"))) == (2, [b"cg", b"gc"])
    assert first.get_raw_move() == ("w", b"ee")


def test_fault_a_pass_is_saved_empty(player):
    player.open("(;SZ[9];B[ee];W[tt];B[aa];W[])")
    player("AS{RETURN}Y")
    assert b";B[ee];W[];B[aa];W[])" in player.drive.files()["A.SGF"]


def test_fault_snapback_in_a_file_is_not_ko(player):
    player.open("(;SZ[5]AB[ac][bc][cc][db][da]AW[ab][bb][cb][ca];B[ba];W[aa];B[ba])")
    assert (player.game.number, player.game.prisoners) == (3, (5, 1))


def test_fault_ko_forgotten_after_stepping_back(player):
    player.open("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee])")
    assert "Ko" in player("{LEFT}{RETURN}{B4}{RETURN}")
    assert player.game.number == 1


def test_a_resignation_is_saved_and_restored(player):
    player(TWO_MOVES + "XYS{RETURN}{SPACE}")
    record = player.saved("GAME 1.SGF")
    assert (record.result, record.black_name, record.white_name) == ("W+R", "Black", "White")
    assert "resign" in player("4O{RETURN}A")


def test_a_counted_game_is_saved_with_its_result_and_marks(player):
    player.open(FINISHED)
    player("ASB{RETURN}")
    record = player.saved("B.SGF")
    assert (record.result, record.komi, record.rules) == ("W+4.5", 0.5, "japanese")
    assert record.black_territory == {(row, 0) for row in range(5)}
    assert len(record.white_territory) == 10


def test_gnu_go_reads_a_saved_game(player, need, tmp_path):
    player.open("(;SZ[13]KM[-3.5]HA[2]AB[dd][jj]PB[a\\]b\\\\];W[aa];B[];W[mm])")
    player("ASB{RETURN}")
    (tmp_path / "b.sgf").write_bytes(player.drive.files()["B.SGF"])
    commands = f"loadsgf {tmp_path}/b.sgf\nlist_stones black\nlist_stones white\nget_komi\n"
    answers = subprocess.run([need("gnugo"), "--mode", "gtp"], input=commands, capture_output=True, text=True).stdout
    assert answers.replace("=", "").split() == ["black", "D10", "K4", "A13", "N1", "-3.5"]
    assert player.saved("B.SGF").black_name == "a]b\\"


def test_saving_keeps_moves_that_were_taken_back_or_are_impossible(player):
    assert "Move 3: occupied" in player.open("(;SZ[9];B[aa];W[bb];B[bb];W[cc])")
    player("AUSB{RETURN}{SPACE}")
    assert player.saved("B.SGF").moves[2:] == [Move("b", (1, 1)), Move("w", (2, 2))]
    assert player.game.number < 2


def test_remarks_are_shown(player):
    screen = player.open(f"(;SZ[9]KM[650];B[aa]C[{'x ' * 11000}]")
    assert "taken as 6.5" in screen
    assert "too large to hold whole" in screen
    assert "may be cut off after move 1" in screen


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;SZ[9:13];B[aa])", "not square"),
        ("(;SZ[9];B[aa];W[zz])", "Move 2 is not a point"),
        ("10 PRINT", "not an SGF file"),
        ("(;" + ";B[]" * 601 + ")", "more than 600 moves"),
    ],
    ids=["rectangle", "point", "text", "length"],
)
def test_the_game_survives_a_refused_file(player, text, cause):
    before = player(TWO_MOVES)
    assert cause in player.open(text)
    assert player("{SPACE}{STOP}") == before


def test_a_file_over_5_mb_is_refused_unread(player):
    player.drive.add("HUGE.SGF", b"(;)")
    image = bytearray(player.drive.image)
    image[image.index(b"HUGE.SGF") + 26] = 0x60  # the high byte of its blocks, as a memory card would list them
    player.drive.insert(bytes(image))
    assert "larger than 5 MB" in player("O{RETURN}")


def test_a_typed_name(player):
    player.drive.add("MINE.SGF", b"(;SZ[5];B[aa])", "PRG")
    assert "not on this disk" in player("O{DOWN}{RETURN}NONE{RETURN}")
    assert "Move 1 of 1" in player("{SPACE}{DOWN}{RETURN}MINE{RETURN}")


def test_games_on_another_disk(player):
    program_disk, other = player.drive.image, Disk.blank()
    for number in range(144):
        other.add(b"%d" % number, b"(;SZ[%d];B[aa])" % (number % 18 + 2))
    assert "no games on this disk" in player("O")
    player.drive.insert(bytes(other))
    assert "MicroGo disk" in player("{DOWN}{RETURN}{UP*4}{RETURN}")
    player.drive.insert(program_disk)
    assert "Move 1 of 1" in player("{RETURN}")
    assert player.game.size == 19


TROUBLES = {
    "No drive": lambda drive: setattr(drive, "connected", False),
    "No disk": lambda drive: drive.insert(None),
    "write-protected": lambda drive: setattr(drive, "write_protected", True),
    "disk is full": lambda drive: drive.fill(),
}


@pytest.mark.parametrize("message", TROUBLES)
def test_a_failed_save_says_why_and_can_be_tried_again(player, message):
    player(TWO_MOVES + "S{RETURN}{SPACE}{G7}{RETURN}S")
    good = player.drive.image
    TROUBLES[message](player.drive)
    bad = player.drive.image
    if "Replace it?" in player("{RETURN}"):
        player("Y")
    assert message in player.screen
    assert player.drive.image == bad
    player.drive.connected, player.drive.write_protected = True, False
    player.drive.insert(good)
    assert "Saved" in player("YY")
    assert len(player.saved("GAME 1.SGF").moves) == 3


@pytest.mark.parametrize("message", ["No drive", "No disk"])
def test_a_failed_listing_says_why(player, message):
    player("O")
    TROUBLES[message](player.drive)
    assert message in player("{DOWN}{RETURN}")
    assert "Press 0 to 9" in player("N")


@pytest.mark.parametrize("step", [b"0:MICROGO.TMP", b"R0:MI!GAME!1="])
def test_a_failure_at_any_step_leaves_the_old_file(player, monkeypatch, step):
    player(TWO_MOVES + "S{RETURN}{SPACE}{G7}{RETURN}S{RETURN}")
    before, real_open = player.drive.files(), Drive.open

    def failing_open(drive, channel, request):
        assert b"@" not in request
        drive._report(33) if request.startswith(step) else real_open(drive, channel, request)

    monkeypatch.setattr(Drive, "open", failing_open)
    assert "reports error 33" in player("Y")
    assert player.drive.files() == before


def test_a_game_played_to_its_count_is_saved_with_the_players_marks(player):
    player("CC4{E5}{RETURN}{C3}{RETURN}PPP")
    for stone, point in ("{E5}", 40), ("{C3}", 56):  # whatever the engine proposed, only White's stone is to be dead
        if bool(player.machine.call("go_map_at", x=point % 9, y=point // 9).a & 0x80) != (stone == "{C3}"):
            player(stone + "{RETURN}")
    player("TS{RETURN}")
    record = player.saved("GAME 1.SGF")
    assert (record.result, len(record.black_territory), record.white_territory) == ("B+81", 80, set())
    assert (6, 2) in record.black_territory


@pytest.mark.parametrize(("names", "side"), [("PB[Ann]PW[MicroGo 64]", "Black"), ("PB[MicroGo 64]PW[Ann]", "White")])
def test_a_game_against_the_computer_opens_with_the_same_sides(player, names, side):
    player("CC")
    player.open(f"(;SZ[9]{names}RE[B+R];B[ee];W[cc];B[gg])")
    assert f"{side} You" in player("A")
