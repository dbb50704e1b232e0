"""What was released can still be imported and called. A move needs a row in src/microgo64/released/moved.py."""

import importlib
import pickle
import pkgutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from microgo64.released.moved import MOVED
from tools.released_names import parameters

RELEASED = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def still_accepts(old, new):
    """Whether every call that fitted the old parameters fits the new ones."""

    def parts(text):
        words = [word for word in text.strip("()").split(", ") if word not in ("", "/")]
        star = next((index for index, word in enumerate(words) if word[0] == "*"), len(words))
        return words[:star], [word for word in words[star:] if word != "*"]

    (placed, named), (now_placed, now_named) = parts(old), parts(new)
    now = now_placed + now_named
    return (
        [word.rstrip("=") for word in placed] == [word.rstrip("=") for word in now_placed[: len(placed)]]
        and all(word in now or f"{word}=" in now for word in placed + named)
        and all(word in placed + named or word[-1] == "=" or word[0] == "*" for word in now)
    )


def test_every_released_name_is_there_and_takes_its_arguments():
    broken = []
    for line in RELEASED:
        name, bracket, rest = line.partition("(")
        if "fast_core" in name and not find_spec("numba"):
            continue
        try:
            thing = pkgutil.resolve_name(name if ":" in name else f"{name}:")
        except (ImportError, AttributeError) as error:
            broken.append(f"{name}: {error}")
            continue
        if bracket and not still_accepts(bracket + rest, parameters(thing)):
            broken.append(f"{line} is now {parameters(thing)}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize("new", ["(b, a)", "(a)", "(a, b)", "(a, c=)", "(a, *, b=)", "(a, b=, *, c)", "(a, c=, b=)"])
def test_a_change_that_breaks_a_call_is_noticed(new):
    assert still_accepts("(a, b=)", "(a=, b=, c=, *, d=)")
    assert not still_accepts("(a, b=)", new)


def test_the_table_forwards_only_what_was_released():
    released = {line.partition("(")[0].removeprefix("microgo64.") for line in RELEASED}
    for old in MOVED:
        module, _, names = old.partition(":")
        assert {module, *(f"{module}:{name}" for name in names.split())} <= released


def test_old_paths_serve_every_kind_of_import():
    from microgo64 import exchange
    from microgo64.match.terms import Terms

    assert exchange is importlib.import_module("microgo64.gtp.exchange")
    assert pickle.loads(b"cmicrogo64.match\nTerms\n.") is Terms
    names = {}
    exec("from microgo64.match import *; from microgo64.match_log import *", names)
    assert {"Terms", "play_game", "MatchLog", "summary"} <= set(names)
    with pytest.raises(ImportError):
        exec("from microgo64.match import nothing")
