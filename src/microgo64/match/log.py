"""A match's folder, from which it can be resumed."""

import json
from dataclasses import asdict
from pathlib import Path

from microgo64.build.host_files import write_atomically
from microgo64.errors import UserError
from microgo64.match.terms import Result, Terms

VERSION = 1


class MatchLog:
    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "match.json"
        self.terms: Terms | None = None
        self.results: list[Result] = []
        if self.file.exists():
            try:
                stored = json.loads(self.file.read_bytes())
                self.terms = Terms(**stored["terms"])
                self.results = [Result(**result) for result in stored["results"]]
            except (ValueError, KeyError, TypeError):
                raise UserError(f"{self.file} is not a match record that this version can read") from None
        elif any(folder.glob("game-*.sgf")):
            raise UserError(f"{folder} holds games but no match.json; name another folder")

    def begin(self, terms: Terms) -> None:
        if self.terms and self.terms != terms:
            old = asdict(self.terms)
            changed = ", ".join(f"{name} {old[name]}" for name, value in asdict(terms).items() if old[name] != value)
            raise UserError(f"{self.folder} holds a match on other terms ({changed}); name another folder")
        self.terms = terms

    def add(self, result: Result, sgf: bytes) -> None:
        assert self.terms
        self.results.append(result)
        stored = {"version": VERSION, "terms": asdict(self.terms), "results": list(map(asdict, self.results))}
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically({self.file: json.dumps(stored).encode(), self.folder / f"game-{result.number:04}.sgf": sgf})
