"""Where the routines and their headers part."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from microgo64.assembler import Room
from tools.headers import promises
from tools.headers.flow import Effect, Tracer
from tools.headers.program import Instruction, instructions
from tools.headers.promises import REGISTERS, Header


class Fault(NamedTuple):
    header: Header
    words: str

    def __str__(self) -> str:
        return f"{self.header.file}:{self.header.line}: {self.header.name} {self.words}"


class Checker:
    def __init__(self, rooms: Iterable[Room], folder: Path) -> None:
        self._folder = folder
        self.routines = {one: one.header for one in instructions(rooms, folder) if one.header}
        self._by_name: dict[str, list[Header]] = {}
        for header in self.routines.values():
            self._by_name.setdefault(header.name, []).append(header)
        self._as_it_is, self._as_promised = Tracer(), Tracer(self._promised)
        self._as_it_is.settle(self.routines)

    def faults(self) -> list[Fault]:
        faults = (fault for entry, header in self.routines.items() for fault in self._faults(entry, header))
        found = {(fault.header, fault.words.partition(";")[0]): fault for fault in faults}.values()
        return sorted(found, key=lambda fault: (fault.header.file, fault.header.line, fault.words))

    def _inherited(self, header: Header, field: str, depth: int = 3) -> frozenset[str]:
        """The registers in a field of the headers that this one refers to."""
        likes = [like for name in header.likes(field) for like in self._by_name.get(name.split("::")[-1], ())]
        if header.is_like_the_last:
            earlier = promises.read(self._folder, header.file).headers
            likes += [other for other in earlier if other.line < header.line and other.is_proc][-1:]
        return frozenset().union(
            *(like.named(field) | self._inherited(like, field, depth - 1) for like in likes if depth)
        )

    def _named(self, header: Header, field: str) -> frozenset[str]:
        return header.named(field) | header.named("") | self._inherited(header, field)

    def _kept(self, header: Header) -> frozenset[str]:
        return header.kept - self._inherited(header, "out")

    def _promised(self, entry: Instruction, effect: Effect) -> Effect:
        header = self.routines[entry]
        if not header.is_proc:
            return effect
        lost = REGISTERS - self._kept(header)
        given = self._as_it_is.effect(entry)
        promised = replace(given, lost=dict.fromkeys(lost, entry), reads=given.inputs, stores=set())
        promised.undefined = set(lost - self._named(header, "out"))
        return promised

    def _faults(self, entry: Instruction, header: Header) -> Iterator[Fault]:
        effect = self._as_it_is.effect(entry)
        for register in self._kept(header) & effect.lost.keys():
            yield Fault(header, f"changes {register}, which its header says is kept")
        if not header.is_proc:
            return
        if not header.lines:
            yield Fault(header, "has no header")
        for register in effect.inputs - self._named(header, "in"):
            yield Fault(header, f"reads {register}, which is not among its inputs")
        for value, reader in self._as_promised.effect(entry).guesses.items():
            if value.call and value.call.target and (called := value.call.target.header):
                kept = value.register not in self._as_it_is.effect(value.call.target).lost
                words = (
                    "keeps {}, but does not promise to"
                    if kept
                    else "leaves a value in {} that is not among its results"
                )
                yield Fault(called, f"{words.format(value.register)}; {reader.place} relies on it")
