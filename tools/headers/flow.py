"""Follows every path through a routine, to see what becomes of the registers.

A value is tracked through the registers, the stack and stores to fixed addresses. C, Z and N are tracked as far as
constants and earlier branches tell them, so that a branch that is always taken has one way out.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.headers.program import WRITERS, Instruction
from tools.headers.promises import REGISTERS

DEEPEST_STACK = 12
FARTHEST_STEP = 2  # a register that is stepped and stepped back is kept


class Value(NamedTuple):
    register: str
    call: Instruction | None = None
    """None: what the register held at the start. Else: what this call left in it, and made no promise about."""
    step: int = 0


@dataclass
class Effect:
    """What a routine does, as its caller sees it."""

    returns: bool = False
    lost: dict[str, Instruction] = field(default_factory=dict)
    """The registers that are not kept, each with a way out at which it is not."""
    reads: set[str] = field(default_factory=set)
    stores: set[str] = field(default_factory=set)
    """Registers that it stores, which may be only to get them back."""
    saves: frozenset[tuple[int, "Value"]] = frozenset()
    """Where it always leaves copies of registers."""
    undefined: set[str] = field(default_factory=set)
    """Those of `lost` that are no result."""
    guesses: dict[Value, Instruction] = field(default_factory=dict)
    """Values left undefined by a call that are read all the same, and where."""

    @property
    def inputs(self) -> set[str]:
        return self.reads | self.stores & self.lost.keys()


class State(NamedTuple):
    registers: tuple[Value | None, ...] = tuple(map(Value, "AXY"))
    stack: tuple[Value | None, ...] = ()
    pulled: int = 0
    """Bytes taken from under the routine's own part of the stack."""
    saved: frozenset[tuple[int, Value]] = frozenset()
    flags: frozenset[tuple[str, bool]] = frozenset()

    def get(self, register: str) -> Value | None:
        return self.registers["AXY".index(register)]

    def put(self, register: str, value: Value | None) -> "State":
        values = zip("AXY", self.registers, strict=True)
        return self._replace(registers=tuple(value if name == register else old for name, old in values))

    def flagged(self, unknown: str, **known: bool) -> "State":
        kept = {flag: value for flag, value in self.flags if flag not in unknown}
        return self._replace(flags=frozenset((kept | known).items()))

    def forget(self, addresses: set[int]) -> "State":
        return self._replace(saved=frozenset(pair for pair in self.saved if pair[0] not in addresses))


BRANCHES = {"bcc": "C0", "bcs": "C1", "bne": "Z0", "beq": "Z1", "bpl": "N0", "bmi": "N1", "bvc": "V0", "bvs": "V1"}
KEEP_FLAGS = {"sta", "stx", "sty", "pha", "php", "nop", "sei", "cli", "cld", "sed", "txs"}
CHANGE_CARRY = {"adc", "sbc", "cmp", "cpx", "cpy", "asl", "lsr", "rol", "ror", "plp"}
READ = {**dict.fromkeys(["adc", "sbc", "and", "ora", "eor", "cmp"], "A"), "cpx": "X", "cpy": "Y", "txs": "X"}


class Tracer:
    def __init__(self, promised: Callable[[Instruction, Effect], Effect] | None = None) -> None:
        """`promised` gives what a routine with a header may be relied on for. Without it, calls do what they do."""
        self._promised = promised
        self._effects: dict[Instruction, Effect] = {}
        self._assumed: dict[Instruction, Effect] = {}
        self._open: set[Instruction] = set()
        self._writes: dict[Instruction, set[int]] = {}

    def settle(self, entries: Collection[Instruction]) -> None:
        """A routine that calls itself is first taken to keep everything, and then to do what was found, until true."""
        while True:
            for entry in entries:
                self.effect(entry)
            found = {entry: self._effects[entry] for entry in self._assumed}
            if all(
                (effect.lost.keys(), effect.reads) == (self._assumed[entry].lost.keys(), self._assumed[entry].reads)
                for entry, effect in found.items()
            ):
                return
            self._assumed, self._effects = found, {}

    def effect(self, entry: Instruction) -> Effect:
        if entry in self._open:
            return self._assumed.setdefault(entry, Effect(returns=True))
        if entry not in self._effects:
            self._open.add(entry)
            effect, seen = Effect(), {(entry, State())}
            waiting = list(seen)
            while waiting:
                for step in self._steps(*waiting.pop(), entry, effect):
                    if step not in seen and len(step[1].stack) <= DEEPEST_STACK and step[1].pulled <= DEEPEST_STACK:
                        seen.add(step)
                        waiting.append(step)
            # An RTS that is only reached with more on the stack jumps to an address that was pushed.
            depths = {(one, len(state.stack) - state.pulled) for one, state in seen if one.name == "rts"}
            for one, depth in depths:
                if depth > 0 and (one, 0) not in depths:
                    _leave(one, State((None,) * 3), effect)
            self._open.remove(entry)
            self._effects[entry] = effect
        return self._effects[entry]

    def _written(self, entry: Instruction) -> set[int]:
        """The fixed addresses that a routine, or any that it calls, writes to."""
        if entry not in self._writes:
            seen, waiting = {entry}, [entry]
            while waiting:
                one = waiting.pop()
                onward = {one.target, None if one.name in ("jmp", "rts", "rti") else one.following}
                waiting += (new := [step for step in onward - seen if step])
                seen.update(new)
            self._writes[entry] = {one.written for one in seen if one.written is not None}
        return self._writes[entry]

    def _steps(
        self, one: Instruction, state: State, entry: Instruction, effect: Effect
    ) -> Iterator[tuple[Instruction, State]]:
        # Going on into another routine is as good as calling it, unless that one finishes what this one began.
        unfinished = state.stack or state.pulled or (state.saved and not self._promised)
        if one is not entry and one.header and one.header.is_proc and not unfinished:
            _leave(one, self._call(one, one, state, effect), effect)
        elif one.name in ("rts", "rti"):
            _leave(one, state, effect)
        elif one.name == "jsr":
            if (after := self._call(one, one.target, state, effect)) and one.following:
                yield one.following, after
        elif one.name == "jmp" and not one.target:
            _leave(one, State((None,) * 3), effect)
        elif one.name == "jmp" and one.target:
            yield one.target, state
        elif one.name in BRANCHES:
            flag, taken = BRANCHES[one.name][0], BRANCHES[one.name][1] == "1"
            for onward, value in (one.target, taken), (one.following, not taken):
                if onward and (flag, not value) not in state.flags:
                    yield onward, state.flagged("", **{flag: value})
        elif one.following and one.name != "brk":
            yield one.following, _execute(one, state, effect)

    def _call(self, call: Instruction, target: Instruction | None, state: State, effect: Effect) -> State | None:
        called = self.effect(target) if target else _unknown(call)
        if target and target.header and self._promised:
            called = self._promised(target, called)
        for register in called.inputs:
            _read(state.get(register), call, effect)
        if target and state.saved:
            state = state.forget(self._written(target))
        copies = ((at, state.get(value.register)) for at, value in called.saves if not value.step)
        state = state._replace(saved=state.saved | {(at, value) for at, value in copies if value and not value.call})
        for register in called.lost:
            state = state.put(register, Value(register, call) if register in called.undefined else None)
        return state.flagged("CZNV") if called.returns else None


def _unknown(at: Instruction) -> Effect:
    return Effect(True, dict.fromkeys(REGISTERS, at))


def _leave(one: Instruction, state: State | None, effect: Effect) -> None:
    """A way out. It is none to the caller if the routine has dropped its return address."""
    if state and len(state.stack) == state.pulled:
        effect.saves = effect.saves & state.saved if effect.returns else state.saved
        effect.returns = True
        for register in REGISTERS:
            if state.get(register) != Value(register):
                effect.lost.setdefault(register, one)


def _read(value: Value | None, one: Instruction, effect: Effect, stored: bool = False) -> None:
    if value and value.call:
        effect.guesses.setdefault(value._replace(step=0), one)
    elif value:
        (effect.stores if stored else effect.reads).add(value.register)


def _execute(one: Instruction, state: State, effect: Effect) -> State:
    """Any instruction that goes on to the next."""
    name, register = one.name, one.name[2].upper()
    on_a = name in WRITERS and one.mode == "imp"
    # A is rotated as often for the sake of the carry as for its own.
    for read in READ.get(name, "A" * (on_a and name not in ("rol", "ror"))) + {"x": "X", "y": "Y"}.get(
        one.mode[-1], ""
    ):
        _read(state.get(read), one, effect)
    if name not in KEEP_FLAGS and name not in ("clc", "sec"):
        state = state.flagged("ZNV" + "C" * (name in CHANGE_CARRY))
    if one.written is not None:
        state = state.forget({one.written})

    if name in ("sta", "stx", "sty"):
        _read(value := state.get(register), one, effect, stored=True)
        if value and not value.call and one.written is not None:
            state = state._replace(saved=state.saved | {(one.written, value)})
    elif name in ("lda", "ldx", "ldy"):
        address = {"imm": one.address + 1, "zp": one.operand, "abs": one.operand}.get(one.mode)
        state = state.put(register, next((value for at, value in state.saved if at == address), None))
        if one.mode == "imm" and not one.patched:
            state = state.flagged("", Z=one.operand == 0, N=one.operand >= 0x80)
    elif name in ("tax", "tay", "txa", "tya"):
        value = state.get(name[1].upper())
        if one.following and one.following.name in ("beq", "bne", "bmi", "bpl"):
            _read(value, one, effect)
        state = state.put(register, value)
    elif name in ("inx", "iny", "dex", "dey"):
        _read(value := state.get(register), one, effect)
        value = value and value._replace(step=value.step + (1 if name[0] == "i" else -1))
        state = state.put(register, value if value and abs(value.step) <= FARTHEST_STEP else None)
    elif name in ("pha", "php"):
        state = state._replace(stack=(*state.stack, state.get("A") if name == "pha" else None))
    elif name in ("pla", "plp"):
        top = state.stack[-1] if state.stack else None
        state = state._replace(stack=state.stack[:-1], pulled=state.pulled + (not state.stack))
        state = state.put("A", top) if name == "pla" else state
    elif name in ("clc", "sec"):
        state = state.flagged("", C=name == "sec")
    elif name == "txs":
        state = state._replace(stack=(), pulled=DEEPEST_STACK)
    elif name == "tsx":
        state = state.put("X", None)
    elif on_a or name in ("adc", "sbc", "and", "ora", "eor"):
        state = (
            state if (name, one.mode, one.operand, one.patched) == ("ora", "imm", 0, False) else state.put("A", None)
        )
    return state
