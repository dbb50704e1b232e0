"""A line of source as tokens. A token is just its text, and its first character tells its kind."""

import re
import string

from .errors import Fault

Tokens = list[str]

NAME_START = frozenset(string.ascii_letters + "_@")

_TOKEN = re.compile(r"""[@.$]?\w+|;.*|"[^"]*"|'.'|%[01]+|::|:=|:\++|:-+|<<|>>|<=|>=|<>|&&|\|\||\S""", re.ASCII)


def tokenize(line: str) -> Tokens:
    """Split a line, dropping its comment. Directives come out in lower case."""
    tokens: Tokens = _TOKEN.findall(line)
    if tokens and tokens[-1][0] == ";":
        tokens.pop()
    if "." in line:
        return [token.lower() if token[0] == "." else token for token in tokens]
    return tokens


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"'


def string_of(tokens: Tokens) -> str:
    """The text of the one quoted string that `tokens` must be."""
    if len(tokens) != 1 or not is_string(tokens[0]):
        raise Fault("expected a string in double quotes")
    return tokens[0][1:-1]


def name_of(tokens: Tokens) -> str:
    """The one name that `tokens` must be."""
    if len(tokens) != 1 or tokens[0][0] not in NAME_START:
        raise Fault("expected a name")
    return tokens[0]


def split_arguments(tokens: Tokens, opening: str = "({", closing: str = ")}") -> list[Tokens]:
    """Split at the commas outside brackets. Braces round a whole argument are removed."""
    arguments: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        if token == "," and not depth:
            arguments.append([])
            continue
        if token in opening:
            depth += 1
        elif token in closing:
            depth -= 1
        arguments[-1].append(token)
    return [each[1:-1] if each and each[0] == "{" and each[-1] == "}" else each for each in arguments]


def closing_bracket(tokens: Tokens, opening: int) -> int:
    """The index of the parenthesis that closes the one at `opening`."""
    if tokens[opening : opening + 1] != ["("]:
        raise Fault("expected '('")
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index] == "(") - (tokens[index] == ")")
        if not depth:
            return index
    raise Fault("expected ')'")
