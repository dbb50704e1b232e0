"""Every screen, as it is rendered: its contrast, and that the bitmap and the characters say the same."""

import random
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from microgo64.build import build, layers
from microgo64.build.errors import BuildError
from microgo64.build.schemes import BLACK, PALETTES, contrast, read_schemes
from microgo64.emulator.picture import BORDER, render
from microgo64.machine.c64 import Machine
from microgo64.machine.screen import Kind
from microgo64.reference.board import COLUMN_LETTERS

GAME = b"(;SZ[13]PB[Honinbo Shusaku]BR[4d]PW[Gennan Inseki]WR[8d];B[jd];W[dd];B[ck]C[Black invades.])"
# Each goes on from the one before, and shows these words.
TOUR = [
    ("CC4{A1}{RETURN}{A2}{RETURN}", "Atari!"),
    ("KC7", "Point: C7"),
    ("{STOP}M", "Save and quit"),
    ("X", "Resign this game"),
    ("NB{E5}{RETURN}{B1}{RETURN}{D4}{RETURN}P", "plays|Pass again"),
    ("BT", "too early"),
    ("{RETURN}", "Territory"),
    ("TV", "Review"),
    ("AL", "Coordinates"),
    ("LI", "Instructions"),
    ("{DOWN}{RETURN}", "Capturing"),
    ("AAG", "Learn Go"),
    ("{DOWN}{RETURN}{DOWN*10}{RETURN}{N*5}", "Play at B"),
    ("AY{UP*2}{RETURN}{N*6}", "Right|your move"),
    ("AYAAE", "Set up"),
    ("AS", "Save the game"),
    ("{STOP}O", "GAME.SGF"),
    ("{RETURN}Y", "Honinbo Shusaku"),
    ("L", "This game"),
    ("{SPACE}W", "Comment on move"),
    ("{STOP}Q", "Circle"),
    ("AAF", "Your first stone"),
    ("{DOWN*2}{RETURN}", "steps done"),
]


@pytest.fixture(scope="session")
def editions(booted, program):
    return {"disk": booted, "easyflash": Machine.boot(build("easyflash").cartridge, seed=1, disk=program.disk)}


def tour(player):
    player.console.drive.add("GAME.SGF", GAME)
    for keys, words in TOUR:
        assert re.search(words, " ".join(player.type(keys).text.split())), player.text
        yield words


def cell_colours(machine):
    """The colours in each of the 1000 cells of the picture, without the sprites."""
    hardware = machine.hardware
    vic = hardware.vic[:0x15] + b"\0" + hardware.vic[0x16:]
    picture = render(machine.read(0, 0x10000), hardware.colour_ram, vic, 3 if machine.peek("title_shown") else 0)
    cells = np.array(picture)[BORDER:-BORDER, BORDER:-BORDER].reshape(25, 8, 40, 8).swapaxes(1, 2).reshape(1000, 64)
    return [frozenset(cell.tobytes()) for cell in cells]


def assert_readable(cells, where):
    for colours in set(cells):
        for one, other in combinations(colours, 2):
            for name, palette in PALETTES.items():
                assert contrast(one, other, palette) >= 4.5, f"{where}: {one} on {other} in {name}"


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
@pytest.mark.parametrize("scheme", read_schemes(), ids=lambda scheme: scheme.name)
def test_all_text_has_a_contrast_of_four_and_a_half(fast_core, editions, seat, edition, scheme):
    player = seat(editions[edition].copy())
    assert_readable(cell_colours(player.console)[21 * 40 :], "the title")
    wooden = {scheme.wood, scheme.lines} - {BLACK}
    for where in tour(player.choose(colours=scheme.name)):
        cells, screen = cell_colours(player.console), player.console.screen()
        assert_readable([colours for colours in cells if not colours & wooden], where)
        # Nothing that reads as a letter was left out as wood, and none is invisible.
        first = 22 if where in ("Honinbo Shusaku", "Circle") else 0  # the text of 13x13 is not where its picture is
        words = [at for at in range(1000) if screen.signs[at].isalnum() and screen.kinds[at] in (Kind.WORD, Kind.BAR)]
        assert all(len(cells[at]) == 2 and not cells[at] & wooden for at in words if at % 40 >= first), where


def test_the_reviews_graph_has_wood_all_round(fast_core, editions, seat):
    for machine in editions.values():
        cells = cell_colours(seat(machine.copy()).type("CC4").play("E5 D4").type("V").console)
        assert {cells[40 * row + column] for row in range(2, 16) for column in (5, 38)} == {frozenset({8})}


def test_the_bitmap_and_the_characters_show_the_same(fast_core, editions, seat):
    players = [seat(machine.copy()) for machine in editions.values()]
    for where, _ in zip(*map(tour, players), strict=True):
        if where not in ("Territory", "Review"):  # those ask the engine, which differs
            assert players[0].text == players[1].text, where


@pytest.mark.parametrize(("name", "file"), [("Colodore", "colodore.vpl"), ("Pepto", "pepto-pal.vpl")])
def test_the_palettes_are_vices(need, name, file):
    lines = Path(need(f"/usr/share/vice/C64/{file}")).read_text(encoding="latin-1").splitlines()
    assert bytes.fromhex("".join(line[:8] for line in lines if re.match(r"\w\w \w\w \w\w", line))) == PALETTES[name]


def test_the_released_schemes_keep_their_numbers():
    assert [scheme.name for scheme in read_schemes()][:4] == ["Walnut", "Paper", "Slate", "Ocean"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("white yellow", "blue yellow", "plain text is blue against black: a contrast of 3.\\d+ in VICE's default"),
        ("green", "purple", "good text is purple against black: a contrast of .* in Colodore"),
        ("orange", "yellow", "a white stone is white against yellow"),
        ("brown", "orange", "the grid is orange against orange"),
        ("cyan", "light-green", "note text cannot be light-green"),
        ("cyan", "yellow", "keys need a colour of their own"),
        ("cyan", "pink", "the C64 has no colour 'pink'"),
        ("cyan", "", "expected a name, then the colours"),
        ("black", "blue", "the table is black, or"),
    ],
)
def test_the_build_refuses_an_unreadable_scheme(tmp_path, old, new, cause):
    line = "Mine black orange brown white yellow cyan yellow white yellow green".replace(old, new, 1)
    (tmp_path / "schemes.txt").write_text(f"# a comment\n{line}\n")
    with pytest.raises(BuildError, match=f"schemes.txt:2: Mine: {cause}"):
        read_schemes(tmp_path / "schemes.txt")


@pytest.mark.parametrize("size", range(3))
def test_no_two_marks_look_alike(size):
    pictures = {tuple(layers.stacked(size, look, True, 0)) for look in layers.STACKS if look != "BLACK"}
    assert len(pictures) == len(layers.STACKS) - 1


def test_a_13x13_stone_is_larger_than_a_character(each_medium, seat):
    player = seat(each_medium).type("CC").choose(board_size="13x").type("4").play("A1 G7 A2").type("{N13}")
    x, y = player.centres()["G7"]
    around = np.array(each_medium.image())[BORDER + y - 8 : BORDER + y + 8, BORDER + x - 8 : BORDER + x + 8] == 1
    assert (around.any(axis=0).sum(), around.any(axis=1).sum()) == (10, 11)


@pytest.mark.parametrize("scheme", ["Walnut", "Paper"])
def test_a_wild_13x13_position_is_shown_whole_even_when_the_glyphs_run_out(fast_core, player, scheme):
    player.type("CC").choose(board_size="13x", colours=scheme).type("4")
    points = [f"{letter}{line}" for letter in COLUMN_LETTERS[:13] for line in range(1, 14)]
    player.type("".join(f"K{point}{{RETURN}}" for point in random.Random(1).sample(points, 120)))
    black, white = player.black, player.white
    assert len(black | white | player.points(".+=")) == 169 and player.console.peek("point_size") == 1
    player.type("T{RETURN}")
    assert player.console.peek("point_size") == 0
    assert player.points("XOxo") == black | white and len(player.points("XOxo.+bw!=")) == 169
    assert (player.type("T").black, player.white, player.console.peek("point_size")) == (black, white, 1)


def test_only_the_keys_that_apply_are_listed(player):
    assert "Pass" not in player.type("M").panel and "New game" in player.lit()
    assert "Hint" in player.type("4").panel
    assert "Hint" not in player.choose(board_size="19x").panel
    assert not re.search("Hint|Review|Contestants", player.type("M").panel) and "Pass" in player.panel


def test_a_game_keeps_its_players_names_and_ranks_as_they_were_written(each_medium, seat):
    each_medium.drive.add("GAME.SGF", b"(;SZ[19]PB[Cho Chikun]BR[9p]PW[van der Steen]WR[6 dan];B[pd])")
    assert "Black 9p Cho Chikun Prisoners 0 White 6 dan van der Steen" in seat(each_medium).type("O{RETURN}A").panel


def test_shading_drawn_cell_by_cell_is_what_whole_blocks_give(fast_core, player):
    player.type("CC").choose(board_size="13x").type("4B").play("D4 K10").type("{A1}{K4}{L11}{WAIT*2}")
    shaded, picture = player.points(":;"), player.console.image().crop((0, 0, 208, 208))
    player.console.call("draw_board_screen")
    assert shaded and player.type("{WAIT*2}").points(":;") == shaded
    player.console.call("cursor_show", 1)
    assert player.type("{WAIT*2}").console.image().crop((0, 0, 208, 208)) == picture
