"""An Ultimate 64 or a SuperCPU thinks at its own speed, and uses the serial bus at 1 MHz."""

import pytest

from microgo64.build import EASYFLASH, build
from microgo64.emulator.errors import MachineError

pytestmark = pytest.mark.usefixtures("fast_core")
SECOND = 985_248


@pytest.fixture(scope="module")
def supercpu(new_machine):
    return new_machine(seed=1, accelerator="supercpu")


@pytest.mark.parametrize(
    ("accelerator", "megahertz", "edition"), [("supercpu", 20, "disk"), ("ultimate64", 48, EASYFLASH)]
)
def test_it_plays_the_same_move_sooner_and_saves(new_machine, program, accelerator, megahertz, edition):
    machines = [new_machine(seed=1, edition=edition, disk=program.disk, accelerator=one) for one in (None, accelerator)]
    times = []
    for machine in machines:
        machine.type("4{C3}{RETURN}SA{RETURN}{SPACE}")
        start = machine.hardware.time
        machine.call("engine_begin_move")
        machine.call_until_carry("engine_step")
        times.append(machine.hardware.time - start)
    stock, fast = machines
    assert (fast.text(), fast.drive.files()["A.SGF"]) == (stock.text(), stock.drive.files()["A.SGF"])
    assert times[0] / times[1] == pytest.approx(megahertz, rel=0.01)


def test_keys_and_pauses_keep_their_time(supercpu):
    machine = supercpu.copy()
    machine.type("4{A1}")
    ticks, start = machine.peek("ticks"), machine.hardware.time
    machine.hold("JOYRIGHT")
    machine.run_frames(10)  # less than a key takes to repeat
    assert machine.peek("cursor_column") == 1
    assert (machine.peek("ticks") - ticks) % 256 == 10
    assert machine.hardware.time - start == pytest.approx(SECOND / 5, rel=0.01)


def test_the_harness_notices_the_bus_at_speed(supercpu):
    machine = supercpu.copy()
    machine.poke("PORT", machine.symbols["BANK_KERNAL"])
    with pytest.raises(MachineError, match="the serial bus is used at 20 MHz"):
        machine.call("KERNAL_UNLSN")


@pytest.mark.parametrize("accelerator", [None, "ultimate64"])
@pytest.mark.parametrize("edition", ["disk", EASYFLASH])
def test_a_cartridge_leaves_a_drive_the_time_to_test_itself(new_machine, edition, accelerator):
    machine = new_machine(build(edition).cartridge, accelerator=accelerator, until="disk_lacks_file")
    assert 1.5 * SECOND < machine.hardware.time < 2 * SECOND
