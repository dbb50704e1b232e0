"""The engine's side of the Go Text Protocol, version 2: lines in, responses out. It knows nothing of Go."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator

from microgo64.errors import UserError


class Failure(Exception):
    """Answered with `?` and the message. The game is as it was."""


class Server:
    """Serves the `do_` methods of a subclass as commands. `do_kgs_x` is spelt `kgs-x`."""

    def __init__(self) -> None:
        self.finished = False
        self.commands: dict[str, Callable[..., str | None]] = {
            name.removeprefix("do_").replace("kgs_", "kgs-"): method
            for name, method in inspect.getmembers(self, inspect.ismethod)
            if name.startswith("do_")
        }

    def serve(self, lines: Iterable[str]) -> Iterator[str]:
        """The response to each line that holds a command, until `quit`."""
        for line in lines:
            words = re.sub(r"[\x00-\x08\x0a-\x1f\x7f]", "", line).partition("#")[0].split()
            if words:
                number = words.pop(0) if re.fullmatch("[0-9]+", words[0]) else ""
                try:
                    yield f"={number} {self._run(words) or ''}\n\n"
                except (Failure, UserError) as error:
                    yield f"?{number} {' '.join(str(error).split())}\n\n"
            if self.finished:
                return

    def _run(self, words: list[str]) -> str | None:
        if not words or words[0] not in self.commands:
            raise Failure("unknown command")
        command, arguments = self.commands[words[0]], words[1:]
        try:
            inspect.signature(command).bind(*arguments)
        except TypeError:
            raise Failure("syntax error: wrong number of arguments") from None
        return command(*arguments)
