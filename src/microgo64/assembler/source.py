"""The stream of statements: includes, conditionals, repeats and macros are resolved here."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from .errors import AssemblyError, Fault, Place, describe, refuse
from .lexer import NAME_START, Tokens, name_of, split_arguments, string_of, tokenize
from .opcodes import OPCODES
from .rewriting import FUNCTIONS, rewrite

Line = tuple[Tokens, Place]

_MAX_NESTING = 64
_CONDITIONS = frozenset((".if", ".ifdef", ".ifndef", ".ifblank", ".ifnblank", ".ifconst", ".ifnconst"))
_BRANCHING = _CONDITIONS | {".elseif", ".else", ".endif"}

# A branch that reaches anywhere: short if its target is known to be near, else a jump that the opposite branch skips.
_LONG_BRANCH = """
.macro j{0} target
  .if .def(target) .and .const(* - (target))
    .if * + 2 - (target) <= 127
        b{0} target
        .exitmacro
    .endif
  .endif
        b{1} * + 5
        jmp target
.endmacro
"""
_OPPOSITES = (("eq", "ne"), ("mi", "pl"), ("cs", "cc"), ("vs", "vc"))


class Consumer(Protocol):
    def label(self, name: str | None) -> None: ...
    def statement(self, tokens: Tokens) -> None: ...
    def number(self, tokens: Tokens) -> int: ...


@dataclass
class _Macro:
    parameters: list[str]
    body: list[Line]


@dataclass
class _Condition:
    place: Place
    active: bool
    settled: bool  # a branch has been taken, or the whole lies in skipped text


class _ExitMacro(Exception):
    pass


class Source:
    """Reads the files and feeds labels and plain statements to a consumer."""

    def __init__(self, main: Path, generated: Mapping[str, str | bytes], consumer: Consumer) -> None:
        self.place = Place(main.name, 0)
        self._folder = main.parent
        self._generated = generated
        self._consumer = consumer
        self._tokenize = cache(tokenize)  # lines repeat, so nobody may change a list of tokens
        self._macros: dict[str, _Macro] = {}
        self._defines: dict[str, Tokens] = {}
        self._renames: list[dict[str, Tokens]] = []  # for each macro being expanded: arguments and local names
        self._locals = 0
        self._nesting = 0
        self._faults: list[str] = []
        self._directives: dict[str, Callable[[Tokens, Iterator[Line]], None]] = {
            ".include": self._include,
            ".macro": self._macro,
            ".mac": self._macro,
            ".exitmacro": self._exit_macro,
            ".exitmac": self._exit_macro,
            ".local": self._local,
            ".repeat": self._repeat,
            ".define": self._define,
            ".macpack": self._macpack,
        }

    def run(self) -> None:
        try:
            self._include([f'"{self.place.file}"'], iter(()))
        except Fault as fault:
            raise AssemblyError(str(fault)) from None
        refuse(self._faults)

    def read(self, name: str) -> tuple[str, bytes]:
        """Find a file beside the current one or beside the main one; return its name from there, and its bytes."""
        if name in self._generated:
            content = self._generated[name]
            return name, content.encode() if isinstance(content, str) else content
        for candidate in Path(self.place.file).parent / name, Path(name):
            if (self._folder / candidate).is_file():
                return Path(os.path.normpath(candidate)).as_posix(), (self._folder / candidate).read_bytes()
        raise Fault(f"cannot find the file {name}")

    def _lines(self, name: str, text: str) -> Iterator[Line]:
        for number, line in enumerate(text.split("\n"), 1):
            if tokens := self._tokenize(line):
                yield tokens, Place(name, number)

    def _feed(self, lines: Iterator[Line]) -> None:
        if self._nesting >= _MAX_NESTING:
            raise AssemblyError(describe(self.place, "includes or macros are nested without end"))
        self._nesting += 1
        conditions: list[_Condition] = []
        try:
            for tokens, self.place in lines:
                try:
                    if tokens[0] in _BRANCHING:
                        self._branch(tokens[0], tokens[1:], conditions)
                    elif not conditions or conditions[-1].active:
                        self._line(tokens, lines)
                except Fault as fault:
                    self._faults.append(describe(self.place, fault))
                except RecursionError:
                    self._faults.append(describe(self.place, "a symbol is defined by itself, or nested too deeply"))
        finally:
            self._nesting -= 1
        if conditions:
            self._faults.append(describe(conditions[-1].place, ".if has no .endif"))

    def _expand(self, tokens: Tokens) -> Tokens:
        if self._defines and tokens[:1] != [".define"]:
            tokens = _substitute(tokens, self._defines)
        return tokens if FUNCTIONS.isdisjoint(tokens) else rewrite(tokens, self._consumer.number)

    def _line(self, tokens: Tokens, rest: Iterator[Line]) -> None:
        tokens = self._expand(tokens)
        if tokens and tokens[0] == ":":
            self._consumer.label(None)
            tokens = tokens[1:]
        elif len(tokens) > 1 and tokens[1] == ":" and tokens[0][0] in NAME_START:
            if tokens[0] in self._macros:
                raise Fault(f"{tokens[0]} is a macro and cannot be a label")
            self._consumer.label(tokens[0])
            tokens = tokens[2:]
        if not tokens:
            return
        if tokens[0] in self._directives:
            self._directives[tokens[0]](tokens[1:], rest)
        elif tokens[0] in self._macros:
            self._call(tokens[0], tokens[1:])
        else:
            self._consumer.statement(tokens)

    def _branch(self, word: str, tokens: Tokens, conditions: list[_Condition]) -> None:
        if word in _CONDITIONS:
            conditions.append(_Condition(self.place, False, bool(conditions) and not conditions[-1].active))
        elif not conditions:
            raise Fault(f"{word} without .if")
        if word == ".endif":
            conditions.pop()
            return
        condition = conditions[-1]
        condition.active = False
        if not condition.settled:
            condition.active = condition.settled = word == ".else" or self._holds(word, self._expand(tokens))

    def _holds(self, word: str, tokens: Tokens) -> bool:
        if word in (".if", ".elseif"):
            return self._consumer.number(tokens) != 0
        test = word.removeprefix(".if").removeprefix("n")
        result = not tokens if test == "blank" else self._consumer.number([f".{test}", "(", *tokens, ")"]) != 0
        return result != word.startswith(".ifn")

    def _collect(self, rest: Iterator[Line], opening: str, closing: tuple[str, ...]) -> list[Line]:
        body: list[Line] = []
        depth = 1
        for line in rest:
            depth += (opening in line[0]) - (line[0][0] in closing)
            if not depth:
                return body
            body.append(line)
        raise Fault(f"{opening} has no {closing[0]}")

    def _include(self, tokens: Tokens, _: Iterator[Line]) -> None:
        name, content = self.read(string_of(tokens))
        self._feed(self._lines(name, content.decode(errors="replace")))

    def _macpack(self, tokens: Tokens, _: Iterator[Line]) -> None:
        if tokens != ["longbranch"]:
            raise Fault("the only macro package is longbranch")
        text = "".join(_LONG_BRANCH.format(a, b) + _LONG_BRANCH.format(b, a) for a, b in _OPPOSITES)
        self._feed(self._lines("longbranch", text))

    def _define(self, tokens: Tokens, _: Iterator[Line]) -> None:
        if tokens[1:2] == ["("]:
            raise Fault(".define takes no parameters here: use .macro")
        self._defines[name_of(tokens[:1])] = tokens[1:]

    def _repeat(self, tokens: Tokens, rest: Iterator[Line]) -> None:
        body = self._collect(rest, ".repeat", (".endrepeat", ".endrep"))
        count, *counter = split_arguments(tokens)
        name = name_of(counter[0]) if counter else ""
        times = self._consumer.number(count)
        if not 0 <= times <= 0x10000:
            raise Fault(f"cannot repeat {times} times")
        for index in range(times):
            self._feed(_instantiate(body, {name: [str(index)]}, None))

    def _macro(self, tokens: Tokens, rest: Iterator[Line]) -> None:
        body = self._collect(rest, ".macro", (".endmacro", ".endmac"))
        name = name_of(tokens[:1])
        if name in self._macros or name.lower() in OPCODES:
            raise Fault(f"there is already a macro or an instruction {name}")
        parameters = [name_of(each) for each in split_arguments(tokens[1:])] if tokens[1:] else []
        self._macros[name] = _Macro(parameters, body)

    def _call(self, name: str, tokens: Tokens) -> None:
        macro = self._macros[name]
        arguments = split_arguments(tokens, "{", "}") if tokens else []
        if len(arguments) > len(macro.parameters):
            raise Fault(f"too many arguments for {name}")
        renames = {each: arguments[i] if i < len(arguments) else [] for i, each in enumerate(macro.parameters)}
        renames[".paramcount"] = [str(len(arguments))]
        self._renames.append(renames)
        try:
            self._feed(_instantiate(macro.body, renames, self.place))
        except _ExitMacro:
            pass
        finally:
            self._renames.pop()

    def _exit_macro(self, _tokens: Tokens, _: Iterator[Line]) -> None:
        raise _ExitMacro if self._renames else Fault(".exitmacro outside a macro")

    def _local(self, tokens: Tokens, _: Iterator[Line]) -> None:
        if not self._renames:
            raise Fault(".local outside a macro")
        for name in map(name_of, split_arguments(tokens)):
            self._locals += 1
            self._renames[-1][name] = [f"{name}#{self._locals}"]


def _substitute(tokens: Tokens, renames: Mapping[str, Tokens]) -> Tokens:
    if renames.keys().isdisjoint(tokens):
        return tokens
    return [new for token in tokens for new in renames.get(token, (token,))]


def _instantiate(body: Iterable[Line], renames: Mapping[str, Tokens], caller: Place | None) -> Iterator[Line]:
    for tokens, place in body:
        if tokens := _substitute(tokens, renames):
            yield tokens, Place(place.file, place.line, caller) if caller else place
