import re

import pytest

from microgo64.build import pages, text
from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT
from microgo64.machine.game import BinaryGame

LAYOUT = pages.lay_out()


@pytest.fixture
def playing(machine):
    machine.type("CC4{E5}{RETURN}")
    return machine


def heading(machine):
    return machine.lines()[0].split()


def test_every_word_of_every_page_reaches_the_screen(playing):
    before = playing.text()
    playing.type("I")
    assert [line.strip() for line in playing.lines()[2:21]] == LAYOUT.topics[:19]
    shown = ""
    for number, page in enumerate(LAYOUT.pages, 1):
        playing.type("{RETURN}")
        assert heading(playing) == [*LAYOUT.topics[page.topic].split(), f"{number}/{len(LAYOUT.pages)}"]
        shown += playing.text()
    words = iter(shown.split())
    for path in sorted((CONTENT / "pages").glob("*.txt")):
        for part in path.read_text().split("\n\n"):
            if not re.match(r"#|topic |page$|keys$|diagram", part.strip()):
                assert all(word in words for word in " ".join(text.plain_runs(part)).split()), part
    playing.type("{RETURN}A")
    assert playing.text() == before


def test_the_page_of_keys_is_the_key_table(playing):
    playing.type("I" + "{DOWN}" * LAYOUT.topics.index("All the keys") + "{RETURN}")
    names = [words for _, label, words in text.read_strings(CONTENT / "text/commands.txt") if "_key_" in label]
    assert len(names) >= playing.symbols["command_count"]
    assert all(name.removeprefix("{key}") in playing.text() for name in names)
    assert "U  Undo" in playing.text()


def test_the_joystick_turns_pages_and_leaves(playing):
    playing.type("I{JOYDOWN}{FIRE}")
    assert heading(playing)[0] == "Capturing"
    assert any("X W W *" in line for line in playing.lines())
    playing.type("{JOYRIGHT}Z{JOYLEFT}{JOYLEFT}")
    assert heading(playing)[:-1] == ["The", "game", "of", "Go"]
    playing.type("{JOYLEFT}")
    assert heading(playing) == ["Instructions"]
    playing.type("{JOYLEFT}{D4}{FIRE}")
    assert BinaryGame.attach(playing).number == 2


@pytest.mark.parametrize(("changes", "name"), list(enumerate(pages.RULE_SETS[:-1])))
def test_the_options_explain_the_chosen_rules(playing, changes, name):
    playing.type("L")
    rows = [line.strip() for line in playing.lines()]
    first, rules = (next(n for n, row in enumerate(rows) if row.startswith(start)) for start in ("Level", "Rules"))
    playing.type("{DOWN}" * (rules - first) + "{RIGHT}" * changes + "{DOWN}{RETURN}")
    shown = ""
    while " ".join(heading(playing)).startswith(f"{name} rules"):
        shown += " ".join(playing.text().lower().split())
        playing.type("{RETURN}")
    subjects = ("simplified", "seki", "false eye", "bent", "disagree")
    assert "like chinese rules, except" in shown or all(subject in shown for subject in subjects)
    assert "Options" in playing.text()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "topic Long\n\n" + "Words. " * 105 + "\n\nMore.",
            r"a.txt:5: the page does not fit: this ends 2 lines too low",
        ),
        ("Words.", "a.txt:1: expected 'topic Title' first"),
        ("topic " + "x" * 32, "a.txt:1: there is room for"),
        ("topic A\n\ndiagram\n X O\n X", "a.txt:3: expected 'diagram"),
        ("topic A\n\ndiagram\n X ?", "a.txt:3: a diagram cannot show"),
        ("topic A\n\nCaf\N{LATIN SMALL LETTER E WITH ACUTE}", "a.txt:3: the font has no"),
    ],
)
def test_the_build_says_what_is_wrong_with_a_page(tmp_path, source, message):
    (tmp_path / "a.txt").write_text(source, encoding="utf-8")
    with pytest.raises(BuildError, match=message):
        pages.lay_out(tmp_path)
