"""An instruction's operand to its opcode and addressing mode."""

from .errors import Fault
from .expressions import Parser
from .lexer import Tokens, closing_bracket
from .opcodes import MODE_NAMES, OPCODES
from .values import Value, Width, width

BRANCH = 0  # in place of an operand's size: one byte, relative to the next instruction

_ZERO_PAGE_FORM = {"abs": "zp", "absx": "zpx", "absy": "zpy"}
_OVERRIDES = {"z": Width.BYTE, "a": Width.WORD}


def _mode(operand: Tokens) -> tuple[str, Tokens]:
    if not operand or operand in (["a"], ["A"]):
        return "imp", []
    if operand[0] == "#":
        return "imm", operand[1:]
    index = operand[-1].lower() if len(operand) > 2 and operand[-2] == "," else ""
    if index not in ("", "x", "y"):
        raise Fault("expected x or y after the comma")
    if operand[0] != "(":
        return "abs" + index, operand[:-2] if index else operand
    end = closing_bracket(operand, 0)
    if index == "y" and end == len(operand) - 3:
        return "indy", operand[1:end]
    if end != len(operand) - 1:
        raise Fault("an operand that starts with ( is indirect: write 0+(...) for arithmetic")
    if "".join(operand[-3:-1]).lower() == ",x":
        return "indx", operand[1:-3]
    return "ind", operand[1:-1]


def encode(mnemonic: str, operand: Tokens, parser: Parser) -> tuple[int, int, Value | None]:
    """The opcode, the size of its operand, and the operand."""
    modes = OPCODES[mnemonic]
    if "rel" in modes:
        return modes["rel"], BRANCH, parser.parse(operand)
    mode, tokens = _mode(operand)
    short = _ZERO_PAGE_FORM.get(mode, "")
    if mode not in modes and short not in modes:
        raise Fault(f"{mnemonic} cannot take {MODE_NAMES[mode]}")
    if mode == "imp":
        return modes[mode], 0, None
    if not short:
        return modes[mode], 2 if mode == "ind" else 1, parser.parse(tokens)
    forced = _OVERRIDES.get(tokens[0].lower()) if tokens[1:2] == [":"] else None
    value = parser.parse(tokens[2:] if forced else tokens)
    if short in modes and (mode not in modes or (forced or width(value)) in (Width.BYTE, Width.NEGATIVE)):
        return modes[short], 1, value
    return modes[mode], 2, value
