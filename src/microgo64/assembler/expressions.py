"""Expressions, with ca65's operators and their precedence."""

import operator
from collections.abc import Callable

from .errors import Fault
from .lexer import NAME_START, Tokens
from .symbols import SymbolTable
from .values import Address, Operation, Scope, Symbol, Value, constant

_Apply = Callable[[int, int], int]


def _divide(left: int, right: int) -> int:
    if not right:
        raise Fault("division by zero")
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def _shift_left(left: int, right: int) -> int:
    return left << right if 0 <= right < 64 else 0


def _shift_right(left: int, right: int) -> int:
    return left >> right if right >= 0 else 0


def _truth(test: Callable[[int, int], object]) -> _Apply:
    return lambda left, right: 1 if test(left, right) else 0


_COMPARISON = 3  # this level and the looser ones give 0 or 1
_LEVELS: list[dict[str, _Apply]] = [
    {"|| .or": _truth(lambda a, b: a or b)},
    {"&& .and": _truth(lambda a, b: a and b), ".xor": _truth(lambda a, b: bool(a) != bool(b))},
    {
        "=": _truth(operator.eq),
        "<>": _truth(operator.ne),
        "<": _truth(operator.lt),
        ">": _truth(operator.gt),
        "<=": _truth(operator.le),
        ">=": _truth(operator.ge),
    },
    {"+": operator.add, "-": operator.sub, "| .bitor": operator.or_},
    {
        "*": operator.mul,
        "/": _divide,
        ".mod": lambda a, b: a - b * _divide(a, b),
        "& .bitand": operator.and_,
        "^ .bitxor": operator.xor,
        "<< .shl": _shift_left,
        ">> .shr": _shift_right,
    },
]
_BINARY = {
    spelling: (level, apply)
    for level, operators in enumerate(_LEVELS, 1)
    for spellings, apply in operators.items()
    for spelling in spellings.split()
}
_BYTE_SHIFTS = {"<": 0, ".lobyte": 0, ">": 8, ".hibyte": 8, "^": 16, ".bankbyte": 16}


def combine(apply: _Apply, left: Value, right: Value, narrows: bool = False) -> Value:
    if isinstance(left, int) and isinstance(right, int):
        return apply(left, right)
    return Operation(apply, left, right, narrows)


def _byte(number: int, shift: int) -> int:
    return number >> shift & 255


def byte_of(value: Value, shift: int) -> Value:
    return combine(_byte, value, shift, True)


class Parser:
    """Turns tokens into values, looking names up as it goes."""

    def __init__(self, symbols: SymbolTable, here: Callable[[], Address]) -> None:
        self.charmap = bytearray(range(256))
        self._symbols = symbols
        self._here = here
        self._rest: Tokens = []  # reversed, above an empty token that marks the end

    def parse(self, tokens: Tokens) -> Value:
        self._rest = ["", *reversed(tokens)]
        value = self._expression()
        if self._rest[-1]:
            raise Fault(f"unexpected {self._rest[-1]}")
        return value

    def encode(self, text: str) -> bytes:
        if not text.isascii():
            raise Fault("strings must be ASCII")
        return text.encode().translate(self.charmap)

    def _expect(self, token: str) -> None:
        if self._rest.pop() != token:
            raise Fault(f"expected '{token}'")

    def _expression(self, loosest: int = 1) -> Value:
        rest = self._rest
        if loosest == 1 and rest[-1] in ("!", ".not"):
            rest.pop()
            return combine(_BINARY["="][1], self._expression(), 0, True)
        value = self._factor()
        while (found := _BINARY.get(rest[-1])) and found[0] >= loosest:
            rest.pop()
            level, apply = found
            value = combine(apply, value, self._expression(level + 1), level <= _COMPARISON)
        return value

    def _factor(self) -> Value:
        token = self._rest.pop()
        if not token:
            raise Fault("expected a value")
        first = token[0]
        if first in NAME_START or token == "::":
            symbol = self._symbols.entry(token) if "::" not in (token, self._rest[-1]) else self._scoped(token)
            value = symbol.value
            return value if value is not None and (isinstance(value, int) or symbol.is_variable) else symbol
        if first in "$%0123456789":
            try:
                return int(token) if first not in "$%" else int(token[1:], 16 if first == "$" else 2)
            except ValueError:
                raise Fault(f"{token} is not a number") from None
        if token in _BYTE_SHIFTS:
            return byte_of(self._factor(), _BYTE_SHIFTS[token])
        if first == "'" and len(token) == 3:
            return self.encode(token[1])[0]
        if first == ":" and token[-1] in "+-":
            return self._symbols.unnamed(token.count("+") - token.count("-"))
        match token:
            case "(":
                value = self._expression()
                self._expect(")")
                return value
            case "*":
                return self._here()
            case "+":
                return self._factor()
            case "-":
                return combine(operator.sub, 0, self._factor())
            case "~" | ".bitnot":
                return combine(operator.xor, self._factor(), -1)
        if first == "." and self._rest[-1] == "(":
            self._rest.pop()
            value = self._function(token)
            self._expect(")")
            return value
        raise Fault("a string has no closing quote" if token == '"' else f"expected a value, not {token}")

    def _function(self, name: str) -> Value:
        match name:
            case ".min" | ".max":
                left = self._expression()
                self._expect(",")
                return combine(min if name == ".min" else max, left, self._expression())
            case ".loword":
                return combine(operator.and_, self._expression(), 0xFFFF)
            case ".hiword":
                return combine(operator.and_, combine(_shift_right, self._expression(), 16), 0xFFFF)
            case ".const":
                return int(constant(self._expression()) is not None)
            case ".def" | ".defined":
                symbol = self._existing(self._path(self._rest.pop()))
                return int(symbol is not None and symbol.value is not None)
            case ".sizeof":
                path = self._path(self._rest.pop())
                thing = self._symbols.find_scope(path) or self._existing(path)
                if thing is None or thing.size is None:
                    raise Fault(f"the size of {'::'.join(path)} is not known here")
                return thing.size
        raise Fault(f"unknown function {name}")

    def _path(self, token: str) -> list[str]:
        path = ["", self._rest.pop()] if token == "::" else [token]
        while path[-1] and self._rest[-1] == "::":
            self._rest.pop()
            path.append(self._rest.pop())
        if path[-1][:1] not in NAME_START:
            raise Fault("expected a name")
        return path

    def _owner(self, path: list[str]) -> Scope:
        scope = self._symbols.find_scope(path[:-1])
        if scope is None:
            raise Fault(f"no scope {'::'.join(path[:-1])} has been opened before this line")
        return scope

    def _scoped(self, token: str) -> Symbol:
        path = self._path(token)
        return self._owner(path).entry(path[-1])

    def _existing(self, path: list[str]) -> Symbol | None:
        return self._owner(path).symbols.get(path[-1]) if len(path) > 1 else self._symbols.nearest(path[0])
