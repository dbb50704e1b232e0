"""Another program's GTP engine, in a process of its own."""

import subprocess
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import Self

from microgo64.errors import UserError
from microgo64.sgf.record import printable

PATIENCE = 600.0  # seconds for one line of an answer


class GtpError(UserError):
    """The engine failed, died, fell silent or does not speak GTP."""


class GtpRefusal(GtpError):
    """The engine answered with `?`."""


class GtpClient:
    def __init__(self, command: list[str], patience: float = PATIENCE) -> None:
        self.program, self.patience = Path(command[0]).name, patience
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._lines: Queue[bytes] = Queue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(b"")

    def _line(self, command: str) -> str:
        try:
            line = self._lines.get(timeout=self.patience)
        except Empty:
            raise GtpError(f"{self.program} did not answer '{command}' within {self.patience:g} seconds") from None
        if not line:
            raise GtpError(f"{self.program} ended before it answered '{command}'")
        return line.decode(errors="replace").strip()

    def ask(self, *words: object) -> str:
        assert self._process.stdin
        command = " ".join(map(str, words))
        with suppress(BrokenPipeError):  # reading then says that it has ended
            self._process.stdin.write(f"{command}\n".encode())
            self._process.stdin.flush()
        while not (first := self._line(command)):
            pass
        if first[0] not in "=?":
            raise GtpError(f"{self.program} does not speak GTP: it answered '{command}' with '{printable(first)}'")
        answer = "\n".join([first[1:], *iter(lambda: self._line(command), "")]).strip()
        if first[0] == "?":
            raise GtpRefusal(f"{self.program} refused '{command}': {printable(answer)}")
        return answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError), self._process.stdin as commands:
            commands.write(b"quit\n")
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
