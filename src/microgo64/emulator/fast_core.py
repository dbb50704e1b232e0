"""The processor compiled by numba: one branch for each opcode, written out from the tables below.

The source is generated into the user's cache, where numba keeps the compiled code beside it, so only the first run
waits for the compiler. N and Z are kept as the last results, `n` and `z`, and made into flags only when P is needed.
"""

import functools
import hashlib
import importlib.util
import inspect
import sys
import tempfile
import textwrap
from collections.abc import Callable
from pathlib import Path

import numpy as np
from py65.devices.mpu6502 import MPU

from microgo64.build.host_files import write_atomically
from microgo64.build.paths import cache_directory
from microgo64.emulator import board
from microgo64.emulator.board import State

BYTE = "int64(memory[at + uint64(1)])"
WORD = "(int64(memory[at + uint64(1)]) | int64(memory[at + uint64(2)]) << 8)"
# py65's name of a mode: its length, the cycles of a read, and the code that leaves `address` (and `base`, unindexed).
MODES = {
    "imp": (1, 2, ""),
    "acc": (1, 2, ""),
    "imm": (2, 2, ""),
    "rel": (2, 2, ""),
    "zpg": (2, 3, f"address = {BYTE}"),
    "zpx": (2, 4, f"address = {BYTE} + x & 255"),
    "zpy": (2, 4, f"address = {BYTE} + y & 255"),
    "abs": (3, 4, f"address = {WORD}"),
    "abx": (3, 4, f"base = {WORD}\naddress = base + x & 65535"),
    "aby": (3, 4, f"base = {WORD}\naddress = base + y & 65535"),
    "inx": (2, 6, f"address = pointer(memory, {BYTE} + x & 255)"),
    "iny": (2, 5, f"base = pointer(memory, {BYTE})\naddress = base + y & 65535"),
    "ind": (3, 5, f"address = {WORD}"),
}
INDEXED = ("abx", "aby", "iny")

BINARY_ADD = "t = a + m + c\nv = ~(a ^ m) & (a ^ t)\nc = t >> 8\na = n = z = t & 255"
DECIMAL_OR = "if p & DECIMAL:\n    a, n, c, v = {}(a, m, c)\n    z = n\nelse:\n"
READS = {
    "ADC": DECIMAL_OR.format("decimal_add") + textwrap.indent(BINARY_ADD, "    "),
    "SBC": "m ^= 255\n" + DECIMAL_OR.format("decimal_subtract") + textwrap.indent(BINARY_ADD, "    "),
    "BIT": "n = m\nv = m << 1\nz = a & m",
    **{name: f"a = n = z = a {sign} m" for name, sign in (("AND", "&"), ("ORA", "|"), ("EOR", "^"))},
    **{f"LD{r.upper()}": f"{r} = n = z = m" for r in "axy"},
    **{name: f"c = int64({r} >= m)\nn = z = {r} - m" for name, r in (("CMP", "a"), ("CPX", "x"), ("CPY", "y"))},
}
CHANGES = {
    "ASL": "c = m >> 7\nm = m << 1 & 255",
    "LSR": "c = m & 1\nm = m >> 1",
    "ROL": "t = m << 1 | c\nc = t >> 8\nm = t & 255",
    "ROR": "t = m | c << 8\nc = t & 1\nm = t >> 1",
    "INC": "m = m + 1 & 255",
    "DEC": "m = m - 1 & 255",
}
BRANCHES = {
    **{"BPL": "not n & 128", "BMI": "n & 128", "BVC": "not v & 128", "BVS": "v & 128"},
    **{"BCC": "not c", "BCS": "c", "BNE": "z", "BEQ": "not z"},
}
STATUS = "(p | n & 128 | (v & 128) >> 1 | int64(z == 0) << 1 | c | 48)"
SET_STATUS = "n = m\nv = m << 1\nz = ~m & 2\nc = m & 1\np = m & 12"
GROW = (
    "if sp - {0} < state[STACK_LOW]:\n    note_stack(state, sp - {0})\n    if state[STOP]:\n        break\n"
    "sp = sp - {0} & 255\n"
)
SHRINK = "if sp + {0} > 255:\n    state[STOP] = STACK_UNDERFLOW\n    break\nsp = sp + {0} & 255\n"
TOP = "int64(memory[256 + (sp - {} & 255)])"
# The rest: cycles, and code. One that sets `pc` is a jump.
OTHERS = {
    **{f"T{s}{t}".upper(): (2, f"{t} = n = z = {s}") for s, t in ("ax", "ay", "xa", "ya")},
    **{f"IN{r.upper()}": (2, f"{r} = n = z = {r} + 1 & 255") for r in "xy"},
    **{f"DE{r.upper()}": (2, f"{r} = n = z = {r} - 1 & 255") for r in "xy"},
    "TSX": (2, "x = n = z = sp"),
    "TXS": (2, "sp = x"),
    "CLC": (2, "c = 0"),
    "SEC": (2, "c = 1"),
    "CLV": (2, "v = 0"),
    "CLD": (2, "p &= ~DECIMAL"),
    "SED": (2, "p |= DECIMAL"),
    "CLI": (2, "p &= ~NO_INTERRUPTS\nlimit = 0"),
    "SEI": (2, "p |= NO_INTERRUPTS"),
    "NOP": (2, ""),
    "PHA": (3, GROW.format(1) + "memory[257 + sp] = a"),
    "PHP": (3, GROW.format(1) + f"memory[257 + sp] = {STATUS}"),
    "PLA": (4, SHRINK.format(1) + f"a = n = z = {TOP.format(0)}"),
    "PLP": (4, SHRINK.format(1) + f"m = {TOP.format(0)}\n{SET_STATUS}\nlimit = 0"),
    "JSR": (6, GROW.format(2) + "memory[258 + sp] = pc + 2 >> 8\nmemory[257 + sp] = pc + 2 & 255\npc = address"),
    "RTS": (6, SHRINK.format(2) + f"pc = ({TOP.format(1)} | {TOP.format(0)} << 8) + 1"),
    "RTI": (
        6,
        SHRINK.format(3) + f"m = {TOP.format(2)}\n{SET_STATUS}\nlimit = 0\npc = {TOP.format(1)} | {TOP.format(0)} << 8",
    ),
}

MODULE = """\
from numba import int64, njit, uint64
from numba.extending import register_jitable
from microgo64.emulator import board
from microgo64.emulator.board import *

for function in list(vars(board).values()):
    if getattr(function, "__module__", None) == board.__name__:
        register_jitable(_nrt=False)(function)
helper = njit(_nrt=False, forceinline=True)

@helper
def pointer(memory, address):
    return int64(memory[address]) | int64(memory[address + 1 & 255]) << 8

@njit(_nrt=False)
def read_slowly(memory, state, address, clock):
    if memory[BANKS + (address >> 12)] == 2:
        return int64(read_io(memory, state, address, clock)) & 255
    return int64(memory[state[BASES + (address >> 12)] + address])

@helper
def read(memory, state, address, clock):
    if memory[BANKS + (address >> 12)]:
        return read_slowly(memory, state, address, clock)
    return int64(memory[address])

@helper
def write(memory, state, address, value, clock, limit):
    if memory[MARKS + address] & (DEVICE | FORBIDDEN):
        write_marked(memory, state, address, value, clock)
        return 0
    memory[address] = value
    return limit

@helper
def decimal_add(a, m, c):
    low = (a & 15) + (m & 15) + c
    high = (a >> 4) + (m >> 4) + int64(low > 9)
    raw = (high & 15) << 4 | low & 15
    return (high + 6 * (high > 9) & 15) << 4 | low + 6 * (low > 9) & 15, raw, int64(high > 9), ~(a ^ m) & (a ^ raw)

@helper
def decimal_subtract(a, m, c):
    raw = a + m + c
    low = raw + 10 * ((a & 15) + (m & 15) + c < 16) & 15
    return raw + 160 * (raw < 256) & 240 | low, raw & 255, raw >> 8, ~(a ^ m) & (a ^ raw)

@njit(_nrt=False)
def execute(memory, state):
    pc, a, x, y, sp, m = state[PC], state[A], state[X], state[Y], state[SP] & 255, state[P]
    clock, limit = state[CLOCK], state[LIMIT]
{set_status}
    while clock < limit:
        pc &= 65535
        if memory[MARKS + pc] & (BREAK | UNSEEN) and meet_mark(memory, state, pc, clock):
            break
        at = uint64(state[BASES + (pc >> 12)] + pc)
        opcode = memory[at]
{opcodes}
        state[STOP] = BAD_OPCODE
        break
    state[PC], state[A], state[X], state[Y], state[SP], state[P] = pc & 65535, a, x, y, sp, {status}
    state[CLOCK] = clock

@njit("void(uint8[::1], int64[::1], int64[::1])", cache=True, nogil=True, _nrt=False)
def run(memory, state, spent):
    while prepare(memory, state, spent):
        execute(memory, state)
"""


def _instruction(name: str, mode: str) -> str:
    """The code of one opcode."""
    length, cycles, addressing = MODES[mode]
    fetch = "m = read(memory, state, address, clock)"
    if mode in ("imm", "zpg", "zpx", "zpy"):
        fetch = f"m = {BYTE}" if mode == "imm" else "m = int64(memory[address])"
    store = "limit = write(memory, state, address, {}, clock, limit)"
    if name in READS:
        body = f"{fetch}\n{READS[name]}" + ("\nclock += (base ^ address) >> 8 & 1" if mode in INDEXED else "")
    elif name in ("STA", "STX", "STY"):
        body, cycles = store.format(name[2].lower()), cycles + (mode in INDEXED)
    elif name in CHANGES and mode == "acc":
        body = f"m = a\n{CHANGES[name]}\na = n = z = m"
    elif name in CHANGES:
        body, cycles = f"{fetch}\n{CHANGES[name]}\nn = z = m\n{store.format('m')}", cycles + 2 + (mode in INDEXED)
    elif name in BRANCHES:
        body = f"if {BRANCHES[name]}:\n    t = pc + ({BYTE} ^ 128) - 128\n"
        body += "    clock += 1 + ((pc + 2 ^ t + 2) >> 8 & 1)\n    pc = t"
    elif name == "JMP" and mode == "abs":
        body, cycles = "pc = address", 3
    elif name == "JMP":  # the pointer's high byte comes from the same page, as on the real chip
        body = f"{fetch}\npc = m | read(memory, state, address & 65280 | address + 1 & 255, clock) << 8"
    else:
        cycles, body = OTHERS[name]
    advance = "" if name in ("JMP", "JSR", "RTS", "RTI") else f"pc += {length}"
    return "\n".join(line for line in (addressing, body, advance, f"clock += {cycles}", "continue") if line)


def source() -> str:
    """The whole core as a Python module."""
    opcodes = "\n".join(
        f"if opcode == {opcode}:  # {name} {mode}\n" + textwrap.indent(_instruction(name, mode), "    ")
        for opcode, (name, mode) in enumerate(MPU.disassemble)
        if name not in ("???", "BRK")
    )
    return MODULE.format(
        opcodes=textwrap.indent(opcodes, " " * 8), set_status=textwrap.indent(SET_STATUS, " " * 4), status=STATUS
    )


@functools.cache
def _compiled() -> Callable[..., None]:
    text = source()
    name = "microgo64_core_" + hashlib.sha256((text + inspect.getsource(board)).encode()).hexdigest()[:16]
    path = cache_directory() / f"{name}.py"
    if not path.exists():
        if sys.stderr.isatty():
            print("Compiling the fast core; this happens once.", file=sys.stderr)
        try:
            write_atomically({path: text.encode()})
        except OSError:  # no cache: compile for this run alone
            with tempfile.TemporaryDirectory() as folder:
                (path := Path(folder, path.name)).write_text(text)
                return _load(path)
    return _load(path)


def _load(path: Path) -> Callable[..., None]:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    sys.modules[path.stem] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    run: Callable[..., None] = module.run
    return run


class FastCore:
    """Runs the compiled processor on the board."""

    def __init__(self, memory: bytearray, state: State, spent: State) -> None:
        self._run = _compiled()
        self._arrays = np.frombuffer(memory, np.uint8), np.frombuffer(state, np.int64), np.frombuffer(spent, np.int64)

    def run(self) -> None:
        """Run until `state[STOP]` says why not."""
        self._run(*self._arrays)
