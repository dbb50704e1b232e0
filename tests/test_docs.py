"""The manuals' links lead somewhere, every command and option is in them, and the API's example runs."""

import re
from pathlib import Path

import click
import pytest

from microgo64 import api
from microgo64.cli import main
from microgo64.gtp.commands import Engine
from microgo64.reference.game import Game

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"(?ms)^ *```.*?```", "", text(page))


def links(page):
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    return {
        re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall("(?m)^#+ (.*)", prose(page))
    }


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {path.name}#{anchor}"
        for page in PAGES
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert not broken, "\n".join(broken)


def test_every_page_is_in_a_table_of_contents():
    listed = {path for page in PAGES if page.name == "README.md" for path, _ in links(page)}
    assert [page.name for page in PAGES[1:] if page not in listed] == []


def test_the_source_names_only_pages_that_exist():
    files = [
        path
        for top in ("asm", "src", "tools")
        for kind in ("s", "py", "txt")
        for path in (ROOT / top).rglob(f"*.{kind}")
    ]
    named = {(file.name, page) for file in files for page in re.findall(r"docs/[\w/-]+\.md", text(file))}
    assert [(name, page) for name, page in named if not (ROOT / page).exists()] == []


def test_every_command_and_option_is_in_the_manual():
    manual, context = text("docs/commands.md"), click.Context(main)
    commands = [main.get_command(context, name) for name in main.list_commands(context)]
    commands += [inner for command in commands for inner in getattr(command, "commands", {}).values()]
    options = [option.opts for command in commands for option in command.params if isinstance(option, click.Option)]
    assert [names for names in options if not any(re.search(rf"{name}\b", manual) for name in names)] == []
    assert [name for name in [*main.list_commands(context), *Engine(Game).commands] if f"`{name}`" not in manual] == []


def test_the_apis_example_gives_the_same_game_on_the_binary_and_the_reference(tmp_path, monkeypatch, capsys, program):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", text("docs/maintainers/api.md"))[1], {})
    binary, reference = capsys.readouterr().out.splitlines()
    finished = api.open_game("finished.sgf", binary=False)
    assert binary == reference == f"{api.final_count(finished).result} after {finished.number} moves"
    assert finished.number > 7 and Path("microgo64.d64").read_bytes() == program.disk


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
def test_both_forms_of_a_game_have_the_words_of_the_apis_page(edition):
    table = text("docs/maintainers/api.md").partition("## A game")[2].partition("A move that")[0]
    words = set(re.findall(r"`([a-z_]+)[(`]", table))
    answers = []
    for binary in True, False:
        game = api.new_game(5, binary=binary, edition=edition)
        assert len(words) > 30 and [word for word in words if not hasattr(game, word)] == []
        game.play_all("b C3", "w B2")
        answers.append((game.copy().choose_move("quick", 1), game.choose_move("quick", 1), game.engine_lead))
    assert answers[0] == answers[1]
