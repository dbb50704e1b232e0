"""The fast core against py65, which is the authority."""

import os
import random

import pytest
from py65.devices.mpu6502 import MPU

from microgo64.machine import board
from microgo64.machine.endurance import computer_game
from microgo64.machine.hardware import Hardware

pytestmark = pytest.mark.usefixtures("fast_core")
DOCUMENTED = [opcode for opcode, (name, _) in enumerate(MPU.disassemble) if name not in ("???", "BRK")]
EDGES = [0, 1, 0x7F, 0x80, 0xFE, 0xFF]


@pytest.fixture(scope="module")
def pair():
    return Hardware("py65"), Hardware("fast")


def step(hardware, pc, code, registers):
    hardware.memory[pc : pc + len(code)] = code
    for index, value in enumerate((pc, *registers, 1000)):
        hardware.state[index] = value
    hardware.state[board.RASTER_DUE] = board.NEVER
    return hardware.run(1001), hardware.state[: board.CLOCK + 1], hardware.state[board.STACK_LOW]


def test_every_opcode_leaves_the_same_state_after_the_same_cycles(pair):
    chance = random.Random(1)

    def byte():
        return chance.choice(EDGES) if chance.random() < 0.4 else chance.randrange(256)

    assert len(DOCUMENTED) == 150
    for opcode in DOCUMENTED:
        for hardware in pair:
            hardware.power_on(ram_seed=opcode)
            hardware.memory[2:256] = random.Random(opcode).randbytes(254)
            hardware.memory[1] = 0x35 if opcode & 4 else 0x37
            board.map_banks(hardware.memory, hardware.state)
        for _ in range(200):
            pc, code = 0x2000 + byte(), bytes((opcode, byte(), byte()))
            registers = byte(), byte(), byte(), byte(), byte() | 0x30
            slow, fast = (step(hardware, pc, code, registers) for hardware in pair)
            assert slow == fast, (MPU.disassemble[opcode], code.hex(), registers)
            assert pair[0].memory == pair[1].memory, (MPU.disassemble[opcode], code.hex(), registers)


@pytest.mark.parametrize("opcode", sorted(set(range(256)) - set(DOCUMENTED))[::15])
def test_other_opcodes_stop_both_cores(pair, opcode):
    for hardware in pair:
        hardware.power_on()
        assert step(hardware, 0x2000, bytes((opcode, 0, 0)), (0, 0, 0, 0xF0, 0x30))[0] == board.BAD_OPCODE


def test_both_cores_boot_and_play_a_whole_game_alike(new_machine):
    slow, fast = machines = [new_machine(core=core, seed=1) for core in ("py65", "fast")]
    for machine in machines:
        machine.type("CC4{RETURN}{UP}{RETURN}{LEFT}{FIRE}P{UP}{RIGHT}{RETURN}P{DOWN}{RIGHT}{RETURN}")
        machine.poke("engine_strength", 0)
        machine.call("engine_begin_move")
        machine.call_until_carry("engine_step", interrupts=True)
        machine.type("XY")
    assert "Black" in fast.text() and fast.peek("game_finished")
    assert slow.cycles == fast.cycles
    assert slow.memory == fast.memory


@pytest.mark.skipif(not os.environ.get("CI"), reason="takes py65 a minute or two")
def test_both_cores_play_the_same_computer_game(booted):
    slow, fast = machines = booted.copy("py65"), booted.copy("fast")
    for machine in machines:
        computer_game(machine, seed=14, strength=0)
    assert slow.cycles == fast.cycles
    assert slow.memory == fast.memory
