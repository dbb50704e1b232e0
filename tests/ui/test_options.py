import pytest


@pytest.mark.parametrize("size", [2, 5, 10, 11, 13, 19])
def test_every_size_is_drawn_whole(fast_core, player, size):
    player.choose(board_size=f"{size}x", contestants="Human v human").type("4")
    assert len(player.points(".+")) == size * size
    assert len(player.points("+")) == {2: 0, 5: 0, 10: 4, 11: 5, 13: 5, 19: 9}[size]
    corner = f"{'ABCDEFGHJKLMNOPQRST'[size - 1]}{size}"
    player.play(f"A1 {corner}")
    assert (player.black, player.white, player.cursor()) == ({"A1"}, {corner}, corner)


@pytest.mark.parametrize("size", [4, 14])
def test_the_computer_stays_out_of_other_sizes(player, size):
    player.choose(board_size=f"{size}x").type("4").play("A1")
    assert not player.white
    for key in "H", "C", "M":
        assert "The computer plays only on 5x5 to 13x13" in player.type(key).message


def test_two_people_can_have_nine_stones(player):
    player.choose(board_size="19x", handicap="9").type("4")
    assert len(player.black) == 9 and "White to play" in player.message


def test_a_new_size_waits_for_the_next_game(pair):
    pair.play("E5").choose(board_size="13x")
    pair.size = 9
    assert pair.black == {"E5"}
    pair.size = 13
    assert len(pair.type("4").points(".+")) == 169


@pytest.mark.parametrize(
    ("rules", "even", "handicap"), [("Japanese", "6.5", "0.5"), ("Chinese", "7.5", "0.5"), ("Microgo", "0", "0")]
)
def test_the_rules_bring_their_komi(player, rules, even, handicap):
    player.choose(rules=rules)
    assert f"{rules} rules, komi {even}." in player.type("4").message
    assert f"{rules} rules, komi {handicap}." in player.type("6").message


def test_komi_can_be_set_and_is_kept_for_even_games(player):
    player.type("L").move_to(lambda line: "Komi" in line).type("{LEFT*3}")
    assert player.lit().split() == ["Komi", "-1.5"]
    assert "komi -1.5." in player.type("L64").message


def test_coordinates_and_the_last_move_mark_can_be_hidden(pair):
    pair.play("E5")
    assert "A B C D E F G H J" in pair.text
    pair.choose(coordinates="Off", last_move_mark="Off")
    assert "A B C" not in pair.text and pair.points("X") == {"E5"}


def test_each_colour_scheme_keeps_black_white_and_wood_apart(pair):
    pair.play("E5 D5").type("{A1}")
    pictures = set()
    for scheme in "Paper", "Slate", "Ocean", "Walnut":
        picture = pair.choose(colours=scheme).console.image()
        black, white, wood = (picture.getpixel((32 + x, 32 + y)) for x, y in ((87, 84), (71, 74), (28, 20)))
        assert (black, white) == (0, 1) and wood in (8, 12, 14)
        pictures.add(picture.tobytes())
    assert len(pictures) == 4


def type_game_number(player, keys):
    return player.type("L").move_to(lambda line: "Game number" in line, "{UP}").type("{RETURN}" + keys + "{RETURN}")


def test_a_typed_game_number_is_the_next_games_only(player):
    type_game_number(player, "65535").type("L4L")
    assert "Game number       65535" in player.text
    assert "Game number       65535" not in player.type("L4L").text


@pytest.mark.parametrize("typed", ["65536", "99999", "1A"])
def test_a_bad_game_number_is_refused(player, typed):
    assert "Type a number from 0 to 65535" in type_game_number(player, typed).message
    assert "Game number       1 " in player.type("{STOP}").text


def test_the_joystick_can_type_a_number(player):
    type_game_number(player, "{JOYRIGHT}{JOYUP*4}{JOYRIGHT}{JOYUP*3}{JOYDOWN}{JOYRIGHT}{JOYLEFT}")
    assert player.lit().split() == ["Game", "number", "42"]


def test_the_time_of_the_first_key_sets_the_game_number(new_machine, seat):
    screens, unseeded = set(), new_machine()
    for frames in 1, 7:
        player = seat(unseeded.copy())
        screens.add(player.type(f"{{WAIT*{frames}}}L").text)
    assert len(screens) == 2


def test_a_position_that_was_set_up_is_not_lost_unasked(pair):
    pair.type("E{C3}{RETURN}P").type("L{DOWN}{UP}{RIGHT}L")
    assert pair.black == {"C3"}
    assert "Abandon this game" in pair.type("L4").message


def test_a_finished_game_keeps_its_rules_and_komi(walled):
    result = walled.type("PPPT").text
    assert walled.choose(rules="Japanese", komi="7").text == result
    assert "Japanese rules, komi 7." in walled.type("WY").message


def test_a_game_with_a_suicide_stays_under_free_rules(pair):
    pair.choose(rules="Free").play("A2 E5 B1 A1 G7").choose(rules="Japanese")
    assert "only Free rules allow" in pair.message
    assert pair.type("{FIRE}RBEA").black == {"A2", "B1", "G7"}
    assert "Japanese rules" in pair.type("WY").message


def test_new_rules_count_the_passes_of_a_dispute_their_own_way(walled):
    walled.choose(rules="Chinese").type("PPRP").choose(rules="Japanese")
    assert "White 27 + 1 + 6.5, Black 36 + 0" in walled.type("T").message
