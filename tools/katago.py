"""Finds or installs conda-forge's KataGo, and asks its analysis engine about games."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import click

from microgo64.reference.board import vertex

SMALL_NET = "g170-b6c96-s175395328-d26788732.txt.gz"
MIDDLE_NET = "g170e-b10c128-s1141046784-d204142634.bin.gz"
LARGE_NET = "kata1-b28c512nbt-s8209287936-d4596492266.bin.gz"
SETTINGS = {
    "numAnalysisThreads": 1,
    "numSearchThreadsPerAnalysisThread": 1,
    "numEigenThreadsPerModel": 1,
    "nnMaxBatchSize": 1,
    "nnCacheSizePowerOfTwo": 16,
    "nnMutexPoolSizePowerOfTwo": 12,
    "nnRandomize": "false",
    "requireMaxBoardSize": "true",
    "reportAnalysisWinratesAs": "SIDETOMOVE",
}

katago_option = click.option(
    "--katago",
    type=Path,
    metavar="PREFIX",
    default="training-data/katago",
    show_default=True,
    help="A conda environment with KataGo; it is made if it is not there.",
)


class Analyst(Protocol):
    def __call__(self, moves: Sequence[int | None], **query: Any) -> dict[str, Any]:
        """KataGo's answer, for the side to move, after these moves under Japanese rules.

        Black moves first, unless the query names an `initialPlayer`.
        """


@dataclass(frozen=True)
class KataGo:
    prefix: Path

    @classmethod
    def installed(cls, prefix: Path) -> "KataGo":
        """The conda environment at `prefix`, which is made if it is not there."""
        if not (prefix / "bin" / "katago").exists():
            conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
            if conda is None:
                raise click.ClickException(
                    f"no KataGo in {prefix}: install micromamba or conda, and it will be fetched"
                )
            if subprocess.run(
                [conda, "create", "-y", "-p", prefix.resolve(), "-c", "conda-forge", "katago=1.16.4=cpu*"]
            ).returncode:
                raise click.ClickException("KataGo could not be installed")
        return cls(prefix)

    def net(self, name: str) -> Path:
        for path in self.prefix.rglob(name):
            return path
        raise click.ClickException(f"{self.prefix} lacks KataGo's net {name}")

    @contextmanager
    def analyst(self, net: str, size: int = 9) -> Iterator[Analyst]:
        board = {"maxBoardXSizeForNNBuffer": size, "maxBoardYSizeForNNBuffer": size}
        settings = ",".join(f"{name}={value}" for name, value in (SETTINGS | board).items())
        command = [str(self.prefix / "bin" / "katago"), "analysis", "-model", str(self.net(net))]
        command += ["-config", "/dev/null", "-override-config", settings]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as process:

            def ask(moves: Sequence[int | None], **query: Any) -> dict[str, Any]:
                assert process.stdin and process.stdout
                colours = "WB" if query.get("initialPlayer") == "W" else "BW"
                played = [[colours[number % 2], vertex(move, size)] for number, move in enumerate(moves)]
                fixed = dict(id="", moves=played, rules="japanese", komi=6.5, boardXSize=size, boardYSize=size)
                print(json.dumps(fixed | query), file=process.stdin, flush=True)
                for line in process.stdout:
                    answer: dict[str, Any] = json.loads(line)
                    if "error" in answer:
                        raise click.ClickException(f"KataGo: {answer['error']}")
                    if "warning" not in answer:
                        return answer
                raise click.ClickException("KataGo stopped")

            yield ask
