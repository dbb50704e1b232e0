"""The functions that work on tokens and strings. They are replaced by their results before a line is parsed."""

from collections.abc import Callable

from .errors import Fault
from .lexer import NAME_START, Tokens, closing_bracket, is_string, split_arguments, string_of

_ON_TOKENS = (".blank", ".tcount", ".match", ".xmatch", ".left", ".right", ".mid")
_ON_STRINGS = (".ident", ".string", ".concat", ".sprintf", ".strlen", ".strat")
FUNCTIONS = frozenset(_ON_TOKENS + _ON_STRINGS)

_Number = Callable[[Tokens], int]


def rewrite(tokens: Tokens, number: _Number) -> Tokens:
    """Apply the functions, innermost first. `number` evaluates a constant expression."""
    tokens = list(tokens)
    for index in reversed(range(len(tokens))):
        if tokens[index] in FUNCTIONS:
            end = closing_bracket(tokens, index + 1)
            tokens[index : end + 1] = _apply(tokens[index], split_arguments(tokens[index + 2 : end]), number)
    return tokens


def _kind(token: str) -> str:
    """What .match compares: all numbers are alike, and so are all strings and all names."""
    if token.lower() in ("a", "x", "y"):
        return token.lower()
    if token[0] in NAME_START:
        return "name"
    return "number" if token[0] in "$%0123456789" else token[0] if token[0] in "\"'" else token


def _apply(name: str, arguments: list[Tokens], number: _Number) -> Tokens:
    match name, arguments:
        case ".blank", _:
            return [str(int(arguments == [[]]))]
        case ".tcount", [tokens]:
            return [str(len(tokens))]
        case ".match", [left, right]:
            return [str(int(list(map(_kind, left)) == list(map(_kind, right))))]
        case ".xmatch", [left, right]:
            return [str(int(left == right))]
        case ".left", [count, tokens]:
            return tokens[: max(number(count), 0)]
        case ".right", [count, tokens]:
            return tokens[max(len(tokens) - number(count), 0) :]
        case ".mid", [start, count, tokens]:
            return tokens[max(number(start), 0) :][: max(number(count), 0)]
        case ".ident", [text] if string_of(text):
            return [string_of(text)]
        case ".string", [tokens]:
            is_name = len(tokens) == 1 and tokens[0][0] in NAME_START
            return [f'"{tokens[0] if is_name else number(tokens)}"']
        case ".concat", _:
            return ['"' + "".join(map(string_of, arguments)) + '"']
        case ".strlen", [text]:
            return [str(len(string_of(text)))]
        case ".strat", [text, index] if 0 <= number(index) < len(string_of(text)):
            return [str(ord(string_of(text)[number(index)]))]
        case ".sprintf", [form, *rest]:
            values = tuple(string_of(each) if each and is_string(each[0]) else number(each) for each in rest)
            try:
                return [f'"{string_of(form) % values}"']
            except (TypeError, ValueError):
                raise Fault("the format of .sprintf does not fit its arguments") from None
    raise Fault(f"wrong arguments for {name}")
