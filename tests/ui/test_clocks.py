"""Games on the clock, as the players see and hear them, and as they are saved."""

import re

import pytest

from microgo64.build.d64 import Disk
from microgo64.build.product import DISK, EASYFLASH

pytestmark = pytest.mark.usefixtures("fast_core")

BYO_YOMI = {"System": "Byo-yomi", "Main time": "None", "Period ": "10 s", "Periods": "3"}
CANADIAN = {"System": "Canadian", "Main time": "None", "Period ": "1 min", "Stones": "5"}
FISCHER = {"System": "Fischer", "Time": "1 min", "Added": "10 s"}
ONE_MINUTE = {"System": "Absolute", "Time": "1 min"}
# Far enough apart that neither side captures.
MOVES = "A1 A9 B1 B9 C1 C9 D1 D9 E1 E9"


def set_clocks(player, terms):
    player.type("L").move_to(lambda line: line.startswith("Clocks"), "{UP}").type("{RETURN}")
    for name, value in terms.items():
        player.move_to(lambda line, name=name: line.startswith(name))
        player.move_to(lambda line, value=value: line[18:].strip() == value, "{LEFT}")
    return player.type("LL")


def clocks(player):
    """Black's and White's lines in the panel."""
    lines = player.console.lines()
    return lines[1][23:].strip(), lines[6][23:].strip()


def seconds(player):
    found = (re.match(r"(\d+):(\d\d)", line) for line in clocks(player))
    return tuple(60 * int(match[1]) + int(match[2]) for match in found)


def wait(player, time):
    video = player.console.hardware.video
    player.console.run_cycles(round(time * video.hertz))
    player.console.run_until_idle()
    return player


def saved(player, name=b"GAME 1.SGF"):
    return Disk(player.console.drive.image).read(name).decode().replace("\n", "").replace("\r", "")


def save(player):
    return saved(player.type("S{RETURN} "))


def notes(record):
    return re.findall(r"(?:BL|WL|OB|OW)\[\d+\]", record)


def test_only_the_clock_of_the_side_to_move_runs_on_each_medium(seat, each_medium):
    player = set_clocks(seat(each_medium).type("CC4"), {"System": "Absolute"})
    assert clocks(player) == ("10:00", "10:00")
    wait(player, 3.2).play("E5")
    assert clocks(wait(player, 5.2)) == ("9:57", "9:55")
    record = save(player.play("C3"))
    assert "TM[600]" in record and "OT[" not in record and notes(record) == ["BL[597]", "WL[595]"]


def test_without_time_the_game_is_lost(pair):
    wait(set_clocks(pair, ONE_MINUTE).play("E5"), 59)
    assert "White to play" in pair.message
    wait(pair, 1.5)
    assert "Black wins on time. Game over." in pair.message and clocks(pair)[1] == "0:00"
    assert "RE[B+T]" in save(pair.play("pass"))


def test_a_loss_on_time_can_be_taken_back_and_the_game_goes_on_untimed(pair):
    wait(set_clocks(pair, ONE_MINUTE).play("E5"), 61).type("U")
    assert pair.message == "The game goes on without the clocks." and clocks(pair) == ("", "")
    wait(pair, 70).play("C3").type("XY")
    assert "White wins by resignation" in pair.message
    record = save(pair)
    assert "RE[W+R]" in record and "TM[60]" in record and len(notes(record)) == 1


def test_time_runs_out_while_a_move_is_being_typed(pair):
    wait(set_clocks(pair, ONE_MINUTE).type("KE"), 5).type("5")
    assert "E5_" in pair.panel and seconds(pair) == (55, 60)
    assert "White wins on time" in wait(pair, 56).message and not pair.black


def test_byo_yomi_gives_a_period_back_but_not_one_that_is_used_up(pair):
    wait(set_clocks(pair, BYO_YOMI), 8.3)
    assert clocks(pair) == ("0:02 3 periods", "0:10 3 periods")
    wait(pair.play("E5"), 23.3)
    assert clocks(pair) == ("0:10 3 periods", "0:07 1 period")
    pair.play("C3 G7")
    assert "Black wins on time" in wait(pair, 10.5).message
    record = save(pair)
    assert "TM[0]OT[3x10 byo-yomi]" in record
    assert notes(record)[:4] == ["BL[10]", "OB[3]", "WL[10]", "OW[1]"]


def test_overtime_follows_the_main_time(pair):
    set_clocks(pair, {"System": "Byo-yomi", "Main time": "1 min"})
    assert clocks(wait(pair, 62.3)) == ("0:28 5 periods", "1:00 +5x30s")


def test_a_canadian_period_begins_anew_after_its_stones(pair):
    wait(set_clocks(pair, CANADIAN), 20.1).play(MOVES[:23])
    assert re.fullmatch(r"0:(39|40) 1 stone", clocks(pair)[0])
    assert clocks(pair.play("E1"))[0] == "1:00 5 stones"
    assert "Black wins on time" in wait(pair, 61).message
    record = save(pair)
    assert "OT[5/60 Canadian]" in record and re.findall(r"OB\[(\d)", record) == list("43215")


def test_fischer_adds_to_the_time_with_every_move_and_pass(pair):
    wait(set_clocks(pair, FISCHER), 4.1).play("E5 pass")
    assert clocks(pair) == ("1:06 +10s", "1:10 +10s")
    assert "TM[60]OT[10 fischer]" in save(pair)


def test_hours_are_shown(pair):
    set_clocks(pair, {"System": "Canadian", "Main time": "180 min", "Period ": "30 min", "Stones": "30"})
    assert clocks(wait(pair, 1.2)) == ("2:59:59 +30/30m", "3:00:00 +30/30m")
    assert "TM[10800]OT[30/1800 Canadian]" in save(pair)


def test_a_pause_hides_the_board(pair):
    wait(set_clocks(pair, ONE_MINUTE).play("E5"), 2.2).type("{STOP}")
    wait(pair, 70)
    assert "Paused" in pair.text and "White   0:58" in pair.text and "A B C" not in pair.text
    assert seconds(wait(pair.type(" "), 1)) == (60, 57) and pair.black == {"E5"}


def test_the_menu_offers_the_pause_only_on_the_clock(pair):
    assert "Pause" not in pair.type("{STOP}M").panel
    assert "Paused" in set_clocks(pair.type("M"), ONE_MINUTE).type("M").pick("Pause").text


@pytest.mark.parametrize(("there", "back"), [("M", "M"), ("L", "L"), ("I", "{STOP}"), ("R", "{STOP}"), ("X", "N")])
def test_the_clocks_stand_still_away_from_the_board(pair, there, back):
    wait(set_clocks(pair, ONE_MINUTE).play("E5"), 2.2).type(there)
    assert seconds(wait(wait(pair, 7).type(back), 1)) == (60, 57)


def test_the_last_seconds_are_heard_unless_the_sound_is_off(pair, seat):
    def sounds(player, time):
        before = len(player.console.sid_writes)
        return sum(register == 24 for _, register, _ in wait(player, time).console.sid_writes[before:])

    set_clocks(pair, ONE_MINUTE)
    silent = seat(pair.console.copy()).choose(sound="Off")
    assert [sounds(pair, time) for time in (49.5, 10, 1)] == [0, 10, 1]
    assert sounds(silent, 61) == 0


def test_q_keeps_the_clocks_and_every_moves_time(pair):
    wait(set_clocks(pair, BYO_YOMI).play("E5"), 13.2).play("C3")
    before = clocks(wait(pair, 4.2))
    pair.type("Q").console.reset()
    assert clocks(pair.type("{RETURN}")) == before == ("0:06 3 periods", "0:10 2 periods")
    assert notes(save(pair.play("G7"))) == ["BL[10]", "OB[3]", "WL[10]", "OW[2]", "BL[10]", "OB[3]"]
    assert clocks(pair.type("WY")) == ("0:10 3 periods",) * 2


def test_q_keeps_a_loss_on_time(pair):
    wait(set_clocks(pair, ONE_MINUTE).play("E5"), 61).type("Q").console.reset()
    assert "Black wins on time" in pair.type("{RETURN}").message
    assert "RE[B+T]" in save(pair)


def test_a_long_game_on_a_large_board_has_every_moves_time(pair):
    set_clocks(pair.choose(board_size="19"), {"System": "Absolute"})
    columns = "ABCDEFGHJKLMNOPQRST"
    pair.play(" ".join(f"{column}{row} {column}{20 - row}" for row in range(1, 9) for column in columns))
    assert len(notes(save(pair))) == 2 * 8 * 19


def test_new_terms_wait_for_the_next_game(pair):
    set_clocks(pair.play("E5"), ONE_MINUTE)
    assert clocks(pair) == ("", "") and clocks(pair.type("W")) == ("1:00", "1:00")


def test_beginner_mode_gives_way_to_the_clocks(pair):
    set_clocks(pair, ONE_MINUTE).type("B")
    assert pair.message == "Beginner mode is off: this game is on the clock."
    assert seconds(wait(pair, 2.2)) == (58, 60)


@pytest.mark.parametrize(
    ("terms", "strength"),
    [
        (ONE_MINUTE, "quick"),
        ({"System": "Absolute", "Time": "10 min"}, "normal"),
        ({"System": "Absolute", "Time": "60 min"}, "deep"),
        (BYO_YOMI | {"Period ": "5 s"}, "quick"),
        (BYO_YOMI | {"Period ": "20 s"}, "normal"),
        (BYO_YOMI | {"Period ": "90 s"}, "deep"),
        (CANADIAN | {"Stones": "25"}, "quick"),
        (CANADIAN | {"Main time": "1 min", "Period ": "10 min", "Stones": "25"}, "normal"),
        (FISCHER | {"Added": "1 s"}, "quick"),
        (FISCHER | {"Added": "20 s"}, "normal"),
    ],
)
def test_the_computer_takes_the_strength_that_its_time_allows(player, terms, strength):
    set_clocks(player.choose(strength="Deep"), terms).type("4")
    assert ("gentle", "quick", "normal", "deep")[player.console.peek("engine_strength")] == strength


@pytest.mark.parametrize(("edition", "video"), [(DISK, "ntsc"), (EASYFLASH, "pal")])
def test_the_clocks_keep_time_while_the_computer_thinks(seat, new_machine, edition, video):
    player = set_clocks(seat(new_machine(seed=1, edition=edition, video=video)), {"System": "Absolute"}).type("4")
    machine = player.console
    machine.press("C")
    machine.run_cycles(40 * machine.hardware.video.hertz)
    assert machine.peek_word("go_number") > 4
    assert 1200 - sum(seconds(player)) in (38, 39, 40)  # each clock shows a second that is partly spent
