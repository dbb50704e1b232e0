"""The processor as py65 has it: slow, always installed, and the authority."""

from py65.devices.mpu6502 import MPU

from microgo64.emulator import board
from microgo64.emulator.board import BASES, BREAK, DEVICE, FORBIDDEN, IO, MARKS, UNSEEN, State

BRK, PLP, RTI, CLI, DEC_ABSOLUTE = 0x00, 0x28, 0x40, 0x58, 0xCE
STACK_EFFECT = {0x08: -1, 0x48: -1, 0x20: -2, PLP: 1, 0x68: 1, 0x60: 2, RTI: 3}
# py65 skips an undocumented opcode silently; and BRK is what a jump into empty memory meets.
KNOWN = [name != "???" and opcode != BRK for opcode, (name, _) in enumerate(MPU.disassemble)]


class Py65Core:
    """Runs py65 on the board, and is the memory that py65 reads and writes."""

    def __init__(self, memory: bytearray, state: State, spent: State) -> None:
        self.memory, self.state, self.spent = memory, state, spent
        self.clock = self.limit = 0
        self.cpu = MPU(memory=self)
        self.cpu.ByteAt = self.__getitem__
        self.cpu.cycletime = list(MPU.cycletime)
        self.cpu.cycletime[DEC_ABSOLUTE] = 6  # py65 1.2.0 says 3

    def __getitem__(self, address: int) -> int:
        if address < 0x8000:
            return self.memory[address]
        address &= 0xFFFF
        base = self.state[BASES + (address >> 12)]
        if base == IO:
            return board.read_io(self.memory, self.state, address, self.clock)
        return self.memory[base + address]

    def __setitem__(self, address: int, value: int) -> None:
        if self.memory[MARKS + address] & (DEVICE | FORBIDDEN):
            board.write_marked(self.memory, self.state, address, value, self.clock)
            self.limit = 0
        else:
            self.memory[address] = value

    def run(self) -> None:
        """Run until `state[STOP]` says why not."""
        state, cpu = self.state, self.cpu
        while board.prepare(self.memory, state, self.spent):
            cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p, cpu.processorCycles = state[: board.CLOCK + 1]
            self.limit = state[board.LIMIT]
            self._execute()
            registers = cpu.pc, cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p | 0x30, cpu.processorCycles
            for index, value in enumerate(registers):
                state[index] = value

    def _execute(self) -> None:
        memory, state, cpu = self.memory, self.state, self.cpu
        while cpu.processorCycles < self.limit:
            self.clock = cpu.processorCycles
            pc = cpu.pc
            if memory[MARKS + pc] & (BREAK | UNSEEN) and board.meet_mark(memory, state, pc, self.clock):
                return
            opcode = memory[state[BASES + (pc >> 12)] + pc]
            if not KNOWN[opcode]:
                state[board.STOP] = board.BAD_OPCODE
                return
            if opcode in STACK_EFFECT:
                pointer = cpu.sp + STACK_EFFECT[opcode]
                if pointer > 0xFF:
                    state[board.STOP] = board.STACK_UNDERFLOW
                elif pointer < min(cpu.sp, state[board.STACK_LOW]):
                    board.note_stack(state, pointer)
                if state[board.STOP]:
                    return
            cpu.step()
            if opcode in (PLP, RTI, CLI):
                return
