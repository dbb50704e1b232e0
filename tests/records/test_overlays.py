"""FILES and SAVE lie at the same addresses, and the linker would let either use the other's routines."""

import functools
import re

import pytest

from microgo64.build.paths import ASM


@functools.cache
def lines_of(file):
    return (ASM / file).read_text().splitlines()


@pytest.mark.parametrize(
    ("user", "absent"), [("FILES", "SAVE"), ("SAVE", "FILES"), ("FILES_BASE", "FILES"), ("FILES_BASE", "SAVE")]
)
def test_no_instruction_names_what_is_not_loaded(program, user, absent):
    def shared_names(room):
        """Those that other files can use: global ones, and those of the scope `files`."""
        return {label.removeprefix("files::") for label in program.rooms[room].labels}

    local = {label.rpartition("::")[2] for label in program.rooms[user].labels}
    definitions = (re.match(r"(\w+) *= (\w+::\w+)", line) for path in ASM.glob("sgf/*.s") for line in lines_of(path))
    aliases = {found[1] for found in definitions if found and found[2] in program.rooms[absent].labels}
    forbidden = (shared_names(absent) - local) | aliases
    for file, line in program.rooms[user].instructions.values():
        words = re.findall(r"\w+", lines_of(file)[line - 1].partition(";")[0])
        assert not forbidden.intersection(words), (file, line)
