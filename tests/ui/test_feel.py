"""Speed, repeat, animation and sound."""

from itertools import pairwise

import pytest

SECOND = 985_248


def frames_until(player, done, most=100):
    for frames in range(1, most):
        player.console.run_frames(1)
        if done():
            return frames
    raise AssertionError("it never happened")


@pytest.mark.parametrize("control", ["RIGHT", "JOYRIGHT"])
@pytest.mark.parametrize("start", ["", "{RETURN}", "H"], ids=["pondering", "thinking", "hinting"])
def test_the_cursor_answers_within_two_frames(player, start, control):
    player.type("4{A1}").console.press(start)
    player.console.run_cycles(50_000)
    before = player.cursor()
    player.console.hold(control)
    assert frames_until(player, lambda: player.cursor() != before) <= 2


def test_a_move_with_its_drawing_takes_under_40000_cycles(walled):
    walled.type("{G5}")
    start = walled.console.cycles
    walled.type("{RETURN}")
    assert walled.console.cycles - start < 40_000


@pytest.mark.parametrize(("size", "seconds"), [(9, 0.25), (19, 1)])
def test_a_toggle_is_recounted_in_time(fast_core, player, size, seconds):
    player.type("CC").choose(board_size=f"{size}x").type("4").play("C3 G7").type("T")
    before, start = player.message, player.console.cycles
    player.type("{RETURN}")
    assert player.console.cycles - start < seconds * SECOND and player.message != before


@pytest.mark.parametrize(("video", "frames_a_second"), [("pal", 50), ("ntsc", 60)])
def test_a_held_direction_repeats_at_the_same_speed_on_pal_and_ntsc(machine, new_machine, seat, video, frames_a_second):
    player = seat(machine if video == "pal" else new_machine(video=video)).type("CC4{A1}")
    for control, goal in ("RIGHT", "J1"), ("JOYUP", "J9"):
        player.console.hold(control)
        frames = frames_until(player, lambda goal=goal: player.cursor() == goal)
        assert frames / frames_a_second == pytest.approx(0.79, abs=0.04)


def test_a_held_return_plays_once(pair):
    pair.console.hold("RETURN")
    pair.console.run_frames(40)
    assert pair.message == "Black plays E5. White to play."


def test_keys_typed_ahead_act_where_they_were_typed(pair):
    pair.console.press("{UP}{RETURN}{UP}{RETURN}{LEFT}M{DOWN}{RETURN}")
    pair.console.run_until_idle()
    assert (pair.black, pair.white, pair.cursor()) == ({"E6"}, set(), "D7")


def test_a_capture_is_seen_happening(pair):
    pair.play("A2 A1").type("{B1}").console.press("{RETURN}")
    looks = []
    for _ in range(25):
        pair.console.run_frames(1)
        looks.append(next(sign for sign in "@Oow." if "A1" in pair.points(sign)))
    stages = [now for before, now in pairwise(["@", *looks]) if now != before]
    assert stages == ["o", "w", "."]


def test_a_move_changes_no_cell_twice(walled):
    """A cell that went blank and came back would flicker."""
    machine = walled.type("{G5}").console
    machine.press("{RETURN}")
    screens = [machine.text()]
    for _ in range(100):
        machine.run_cycles(500)
        screens.append(machine.text())
    assert max(sum(a != b for a, b in pairwise(cell)) for cell in zip(*screens, strict=True)) == 1


def test_the_thinking_sign_turns(player):
    player.type("4").console.press("{RETURN}")
    player.console.run_frames(3)
    signs = set()
    for _ in range(2):
        signs.add(player.console.image().crop((310, 80, 350, 112)).tobytes())
        player.console.run_frames(9)
    assert len(signs) == 2


def sound_of(player, move):
    before = len(player.console.sid_writes)
    player.play(move)
    return tuple(write[1:] for write in player.console.sid_writes[before:])


def test_a_stone_atari_and_a_capture_each_have_their_sound(pair):
    stone = sound_of(pair, "A1")
    atari = sound_of(pair, "A2")
    assert "Atari!" in pair.message
    assert sound_of(pair, "E5") == stone
    assert len({stone, atari, sound_of(pair, "B1"), ()}) == 4
    assert sound_of(pair.choose(sound="Off"), "G7") == ()


def test_the_sign_appears_by_itself_when_the_program_is_long_busy(fast_core, walled):
    player = walled

    def corner():
        return player.console.image().crop((320, 212, 352, 236)).tobytes()

    still, signs = corner(), set()
    player.console.press("V")
    player.console.run_until("reviewer::find_suspects")
    player.console.run_frames(45)
    for _ in range(3):
        player.console.run_frames(8)
        signs.add(corner())
    assert len(signs - {still}) == 3


def test_an_arrow_turns_while_the_drive_works(each_medium):
    each_medium.drive.add("LONG.SGF", b"(;SZ[9]C[" + b"word " * 400 + b"];B[ee])")
    each_medium.type("O")
    each_medium.press("{RETURN}")
    arrows = set()
    for _ in range(4):
        each_medium.run_until("show_disk_progress")
        each_medium.run_cycles(1000)
        arrows.add(each_medium.image().crop((336, 224, 344, 232)).tobytes())
    assert len(arrows) == 4
