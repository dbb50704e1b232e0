"""Another program's GTP engine, in a process of its own."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import Self

from microgo64.errors import UserError
from microgo64.sgf.record import printable

PATIENCE = 600.0  # seconds for a whole answer
LONGEST_ANSWER = 1 << 20  # bytes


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
        self._heard = 0  # bytes since the last command
        self._deadline = 0.0
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while self._heard <= LONGEST_ANSWER and (line := output.readline(LONGEST_ANSWER + 1)):
                self._heard += len(line)
                self._lines.put(line)
        self._lines.put(b"")

    def _line(self, command: str) -> str:
        try:
            line = self._lines.get(timeout=max(0.0, self._deadline - time.monotonic()))
        except Empty:
            raise GtpError(f"{self.program} did not answer '{command}' within {self.patience:g} seconds") from None
        if self._heard > LONGEST_ANSWER:
            raise GtpError(f"{self.program} answered '{command}' with more than {LONGEST_ANSWER:,} bytes")
        if not line:
            raise GtpError(f"{self.program} ended before it answered '{command}'")
        return line.decode(errors="replace").strip()

    def ask(self, *words: object) -> str:
        assert self._process.stdin
        command = " ".join(map(str, words))
        self._heard, self._deadline = 0, time.monotonic() + self.patience
        with suppress(OSError):  # reading then says that it has ended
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

    def malformed(self, command: str, answer: str, wanted: str) -> GtpError:
        return GtpError(f"{self.program} answered '{command}' with '{printable(answer)}', which is not {wanted}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as commands:
            commands.write(b"quit\n")
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
