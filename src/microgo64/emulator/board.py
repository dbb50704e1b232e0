"""Everything around the processor: banking, the raster interrupt and the I/O registers.

Both cores use these functions, py65 as they stand and the fast core compiled by numba. So they are plain integer code
over two flat arrays: `memory`, of bytes, and `state`, of 64-bit words.

The video chip steals no cycles here, and the CIA timers count but never interrupt.
"""

from array import array
from typing import TypeAlias

State: TypeAlias = "array[int]"

# `memory` is three planes of 64K, then a mark for each address, then the plane that each 4K block reads from, then the
# cartridge's banks, 16K apart. Switching banks moves no bytes: it changes BASES.
RAM, ROM, IO = 0, 0x10000, 0x20000
MARKS = 0x30000
BANKS = 0x40000
FLASH, FLASH_BANK, FLASH_BANKS = BANKS + 16, 0x4000, 64
MEMORY_SIZE = FLASH + FLASH_BANK * FLASH_BANKS
PROGRAM_BANK = 1  # for breakpoints and profiles, this bank's code counts as if it were in the RAM behind it

# What is in the expansion port, and how a cartridge shows itself.
NO_CARTRIDGE, MAGIC_DESK, EASYFLASH = range(3)
HIDDEN, MODE_8K, MODE_16K, ULTIMAX = range(4)

# What makes the processor faster, and the speeds in MHz that it can be set to.
STOCK, ULTIMATE_64, SUPERCPU = range(3)
ULTIMATE_SPEEDS, SUPERCPU_SPEED = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 40, 48), 20

# `spent` has the cycles at each address of RAM, then at each of the ROMs and bank 0, then in each other bank.
SPENT_IN_BANK = 0x20000
SPENT_SIZE = SPENT_IN_BANK + FLASH_BANKS

# Marks. The first two are looked at before an instruction runs, the others before a write.
BREAK, UNSEEN, DEVICE, FORBIDDEN = 1, 2, 4, 8

# `state`: the processor,
PC, A, X, Y, SP, P, CLOCK = range(7)
# the present run,
DEADLINE, LIMIT, STOP, DETAIL, RESUMED, REPEAT, STACK_FLOOR, STACK_LOW, PROFILING, STEP_PC, STEP_CLOCK = range(7, 18)
# the chips,
LINE_CYCLES, LINES, RASTER_DUE, RASTER_LATCH, CARTRIDGE, JOYSTICK, SID_COUNT = range(18, 25)
STREAM_ENTRY, STREAM_AT, STREAM_END = range(25, 28)  # see `serve_stream`
CARTRIDGE_KIND, CARTRIDGE_BANK = range(28, 30)  # and CARTRIDGE is its mode
ACCELERATOR, SPEED, SPEED_CLOCK, SPEED_TIME = range(30, 34)  # see `time_at`
BASES = 34  # for each 4K block, what to add to an address to find its byte in `memory`
KEYS = BASES + 16  # for each of the 8 columns, the rows that are pressed
MOUSE = KEYS + 8  # non-zero if a 1351 is in port 1; then its counts across and up, and its buttons
TIMERS = MOUSE + 4  # for each of the 4 timers, the clock when it was started
SID_LOG, SID_LOG_SIZE = TIMERS + 4, 4096  # a ring of clock << 16 | register << 8 | value
STATE_SIZE = SID_LOG + SID_LOG_SIZE

# Why a run stopped.
RUNNING, TIME_UP, BREAKPOINT, BAD_OPCODE, STRAY_WRITE, STACK_OVERFLOW, STACK_UNDERFLOW = range(7)
BANK_SWITCH = 7  # never given: the cores switch banks themselves
BUS_TOO_FAST = 8

CARRY, ZERO, NO_INTERRUPTS, DECIMAL, OVERFLOW, NEGATIVE = 1, 2, 4, 8, 64, 128
RETURN_ADDRESS = 1  # where a routine called from Python returns to: the processor port, which is never code
NEVER = 1 << 62


def map_banks(memory: bytearray, state: State) -> None:
    """Work out what the processor sees, from its port and the cartridge."""
    port = (memory[1] | ~memory[0]) & 7
    mode = state[CARTRIDGE]
    basic = 1 if port & 3 == 3 else 0
    kernal = 1 if port & 2 else 0
    bank = FLASH + FLASH_BANK * state[CARTRIDGE_BANK] - 0x8000
    if mode == ULTIMAX:
        show(memory, state, 8, 1, bank)
        show(memory, state, 10, 0, RAM)
        show(memory, state, 14, 1, bank - 0x4000)
    else:
        low = basic if mode else 0
        show(memory, state, 8, low, bank * low)
        if mode == MODE_16K:
            show(memory, state, 10, kernal, bank * kernal)
        else:
            show(memory, state, 10, basic, ROM * basic)
        show(memory, state, 14, kernal, ROM * kernal)
    memory[BANKS + 13] = 2 if mode == ULTIMAX else 0 if port & 3 == 0 else 2 if port & 4 else 1
    state[BASES + 13] = ROM * memory[BANKS + 13]


def show(memory: bytearray, state: State, block: int, plane: int, base: int) -> None:
    """Map 8K."""
    memory[BANKS + block] = memory[BANKS + block + 1] = plane
    state[BASES + block] = state[BASES + block + 1] = base


def write_cartridge(memory: bytearray, state: State, address: int, value: int) -> None:
    if state[CARTRIDGE_KIND] == EASYFLASH and address & 2:
        game = value & 1 if value & 4 else 1  # without bit 2 the boot jumper decides
        state[CARTRIDGE] = (MODE_16K if game else MODE_8K) if value & 2 else (ULTIMAX if game else HIDDEN)
    elif state[CARTRIDGE_KIND]:
        state[CARTRIDGE_BANK] = value % FLASH_BANKS
        if state[CARTRIDGE_KIND] == MAGIC_DESK:
            state[CARTRIDGE] = HIDDEN if value & 0x80 else MODE_8K
    map_banks(memory, state)


def time_at(state: State, clock: int) -> int:
    """The clock counts the processor's cycles. This is the same moment in the cycles of the other chips."""
    return state[SPEED_TIME] + (clock - state[SPEED_CLOCK]) // state[SPEED]


def set_speed(memory: bytearray, state: State, speed: int, clock: int) -> None:
    state[SPEED_TIME], state[SPEED_CLOCK] = time_at(state, clock), clock
    state[SPEED] = speed
    if clock < state[RASTER_DUE]:
        schedule_raster(memory, state, clock)


def raster_line(state: State, clock: int) -> int:
    return time_at(state, clock) // state[LINE_CYCLES] % state[LINES]


def schedule_raster(memory: bytearray, state: State, clock: int) -> None:
    """Note the clock at which the beam next reaches the line that the program asked for."""
    line = memory[IO + 0xD012] + (256 if memory[IO + 0xD011] & 0x80 else 0)
    frame, now = state[LINE_CYCLES] * state[LINES], time_at(state, clock)
    due = now - now % frame + line * state[LINE_CYCLES]
    wait = (due if due > now else due + frame) - state[SPEED_TIME]
    state[RASTER_DUE] = NEVER if line >= state[LINES] else state[SPEED_CLOCK] + wait * state[SPEED]


def read_cia(memory: bytearray, state: State, address: int, clock: int) -> int:
    chip, register = IO + (address & 0xFF00), address & 15
    if register < 2:
        port_a = (memory[chip] | ~memory[chip + 2]) & 0xFF
        port_b = (memory[chip + 1] | ~memory[chip + 3]) & 0xFF
        if address >= 0xDD00:
            # Nothing else pulls the serial bus down, so its inputs follow our own, inverted, outputs.
            return port_b if register else (port_a & 0x3F) | (~port_a << 2 & 0xC0)
        port_a &= ~state[JOYSTICK]
        port_b &= ~state[MOUSE + 3]
        for column in range(8):
            if not port_a >> column & 1:
                port_b &= ~state[KEYS + column]
        return port_b if register else port_a
    if 4 <= register < 8:
        timer = (register - 4) >> 1
        count = memory[chip + 4 + 2 * timer] + 256 * memory[chip + 5 + 2 * timer]
        if memory[chip + 14 + timer] & 1:
            first = TIMERS + (address >> 7 & 2)
            now, start = time_at(state, clock), state[first + timer]
            if timer and memory[chip + 15] & 0x40:  # it counts the times that the first timer runs out
                period = memory[chip + 4] + 256 * memory[chip + 5] + 1
                now, start = (now - state[first]) // period, (start - state[first]) // period
            count -= (now - start) % (count + 1)
        return count >> 8 if register & 1 else count & 0xFF
    return 0 if register == 13 else memory[chip + register]


def read_io(memory: bytearray, state: State, address: int, clock: int) -> int:
    if address < 0xD400:
        address &= 0xD03F
        if address == 0xD011:
            return (memory[IO + address] & 0x7F) | (raster_line(state, clock) >> 1 & 0x80)
        if address == 0xD012:
            return raster_line(state, clock) & 0xFF
        if address == 0xD019:
            return 0x70 | state[RASTER_LATCH] | (state[RASTER_LATCH] & memory[IO + 0xD01A]) << 7
        return memory[IO + address] | (0xF0 if address >= 0xD020 or address == 0xD01A else 0)
    if address < 0xD800:
        axis = (address & 31) - 0x19
        if not 0 <= axis < 2:
            return 0
        if not state[MOUSE] or (memory[IO + 0xDC00] | ~memory[IO + 0xDC02]) & 0xC0 != 0x40:
            return 0xFF
        return 64 + ((2 * state[MOUSE + 1 + axis]) & 0x7E) + (clock >> 9 & 1)  # the lowest bit is noise
    if address < 0xDC00:
        # Colour RAM is four bits wide; the others float, so a program that trusts them must fail here too.
        return (memory[IO + address] & 15) | (clock << 4 & 0xF0)
    return read_cia(memory, state, address, clock) if address < 0xDE00 else 0xFF


def write_io(memory: bytearray, state: State, address: int, value: int, clock: int) -> None:
    if state[ACCELERATOR] == ULTIMATE_64 and address == 0xD031:
        set_speed(memory, state, ULTIMATE_SPEEDS[value & 15], clock)
    elif state[ACCELERATOR] == SUPERCPU and address & 0xFFFE == 0xD07A:
        set_speed(memory, state, SUPERCPU_SPEED if address & 1 else 1, clock)
    elif address < 0xD400:
        address &= 0xD03F
        memory[IO + address] = value
        if address == 0xD019 and value & 1:
            state[RASTER_LATCH] = 0
        elif address == 0xD011 or address == 0xD012:
            schedule_raster(memory, state, clock)
    elif address < 0xD800:
        state[SID_LOG + state[SID_COUNT] % SID_LOG_SIZE] = clock << 16 | (address & 31) << 8 | value
        state[SID_COUNT] += 1
    elif address < 0xDC00:
        memory[IO + address] = value & 15
    elif address < 0xDE00:
        memory[IO + (address & 0xFF0F)] = value
        if address & 15 >= 14:
            state[TIMERS + (address >> 7 & 2) + (address & 1)] = time_at(state, clock)
    elif address < 0xDF00:
        write_cartridge(memory, state, address, value)


def write_marked(memory: bytearray, state: State, address: int, value: int, clock: int) -> None:
    """Write to an address marked DEVICE or FORBIDDEN. The core must then go back to `prepare`."""
    if memory[BANKS + (address >> 12)] == 2:
        write_io(memory, state, address, value, clock)
    elif memory[MARKS + address] & FORBIDDEN:
        state[STOP] = STRAY_WRITE
        state[DETAIL] = address
    else:
        memory[address] = value
        if address < 2:
            map_banks(memory, state)


def note_stack(state: State, pointer: int) -> None:
    """The stack has grown deeper than ever before."""
    if pointer < state[STACK_FLOOR]:
        state[STOP] = STACK_OVERFLOW
    else:
        state[STACK_LOW] = pointer


def interrupt(memory: bytearray, state: State, vector: int) -> None:
    pointer = state[SP]
    memory[0x100 + pointer] = state[PC] >> 8
    memory[0x100 + (pointer - 1 & 0xFF)] = state[PC] & 0xFF
    memory[0x100 + (pointer - 2 & 0xFF)] = state[P] & 0xEF
    if pointer - 3 < state[STACK_LOW]:
        note_stack(state, pointer - 3)
    state[SP] = pointer - 3 & 0xFF
    state[P] |= NO_INTERRUPTS
    vector += state[BASES + 15]
    state[PC] = memory[vector] + 256 * memory[vector + 1]
    state[CLOCK] += 7


def serve_stream(memory: bytearray, state: State) -> None:
    """Answer the KERNAL's read-a-byte call from bytes that the drive has left ready, sparing a trip to Python."""
    state[A] = memory[state[STREAM_AT]]
    state[STREAM_AT] += 1
    state[P] = state[P] & (DECIMAL | OVERFLOW | 0x30) | state[A] & NEGATIVE | (0 if state[A] else ZERO)
    state[PC] += 1  # to the RTS that follows each entry's trap
    state[STOP] = RUNNING


def in_program(memory: bytearray, state: State, address: int) -> bool:
    """Whether RAM or the program's bank shows at an address."""
    block = address >> 12
    return memory[BANKS + block] == 0 or (state[BASES + block] > ROM * 2 and state[CARTRIDGE_BANK] == PROGRAM_BANK)


def profile_slot(memory: bytearray, state: State) -> int:
    """Where in `spent` the next instruction counts."""
    if in_program(memory, state, state[PC]):
        return state[PC]
    if state[BASES + (state[PC] >> 12)] > ROM * 2 and state[CARTRIDGE_BANK]:
        return SPENT_IN_BANK + state[CARTRIDGE_BANK]
    return state[PC] + ROM


def prepare(memory: bytearray, state: State, spent: State) -> bool:
    """Do what is due between two stretches of instructions. Set LIMIT for the next, or return False to stop.

    A core goes back here at LIMIT, after a marked write, and after any instruction that can allow interrupts.
    """
    if state[PROFILING]:
        spent[state[STEP_PC]] += state[CLOCK] - state[STEP_CLOCK]
        state[STEP_CLOCK] = state[CLOCK]
    if state[STOP] == BREAKPOINT and state[PC] == RETURN_ADDRESS and state[REPEAT] and not state[P] & CARRY:
        state[STOP] = RUNNING
        state[PC] = state[REPEAT]
        memory[0x100 + state[SP]] = memory[0xFF + state[SP]] = 0
        state[SP] -= 2
    if state[STOP] == BAD_OPCODE and state[PC] == state[STREAM_ENTRY] and state[STREAM_AT] < state[STREAM_END]:
        serve_stream(memory, state)
    if state[CLOCK] >= state[RASTER_DUE]:
        state[RASTER_LATCH] = 1
        schedule_raster(memory, state, state[CLOCK])
    if state[STOP] == RUNNING and state[CLOCK] >= state[DEADLINE]:
        state[STOP] = TIME_UP
    if state[STOP] == RUNNING and state[RASTER_LATCH] & memory[IO + 0xD01A] and not state[P] & NO_INTERRUPTS:
        interrupt(memory, state, 0xFFFE)
    state[STEP_PC] = profile_slot(memory, state)
    state[LIMIT] = state[CLOCK] + 1 if state[PROFILING] else min(state[DEADLINE], state[RASTER_DUE])
    return state[STOP] == RUNNING


def meet_mark(memory: bytearray, state: State, address: int, clock: int) -> bool:
    """An instruction marked BREAK or UNSEEN is next. Return whether to stop before it."""
    if not in_program(memory, state, address):
        return False
    if memory[MARKS + address] & BREAK and clock != state[RESUMED]:
        state[STOP] = BREAKPOINT
        return True
    memory[MARKS + address] &= 0xFF - UNSEEN
    return False
