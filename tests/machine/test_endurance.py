"""A sample of tools/endurance.py, and the machine at its least friendly."""

import pytest

from microgo64.machine.endurance import Monkey, computer_game
from microgo64.machine.errors import MachineError

pytestmark = pytest.mark.usefixtures("fast_core")
GAME = "CC4{C3}{RETURN}{G7}{RETURN}PPPT"


@pytest.mark.parametrize("seed", range(10))
def test_the_monkey_breaks_nothing(machine, seed):
    Monkey(machine, seed).run()
    assert machine.deepest_stack < 160


def test_the_monkey_breaks_nothing_on_any_medium(each_medium):
    Monkey(each_medium, 10).run()
    assert each_medium.deepest_stack < 160


def test_the_monkey_notices_a_hang(machine, monkeypatch):
    monkeypatch.setattr(machine, "reset", lambda seed: None)  # a power cut would undo the patch
    machine.write("go_undo", b"\x4c" + machine.address("go_undo").to_bytes(2, "little"))
    with pytest.raises(MachineError, match="go_undo"):
        Monkey(machine, 0).run(20_000)


@pytest.mark.parametrize("seed", range(0, 44, 3))  # every level and every rule set
def test_computer_games_end(machine, seed):
    assert computer_game(machine, seed, strength=seed % 2) >= 2


@pytest.mark.parametrize("ram_seed", range(3))
def test_ram_contents_at_power_on_do_not_matter(machine, new_machine, ram_seed):
    other = new_machine(seed=1, ram_seed=ram_seed)
    assert other.image() == machine.image()
    for keys in ("4{RETURN}", "L", "L", "T"):
        for each in (machine, other):
            each.type(keys + "{WAIT*2}")
        assert other.image() == machine.image()


def test_restore_and_run_stop_do_no_harm(machine):
    calm = machine.copy()
    calm.type("4{C3}{RETURN}")
    machine.type("4{RESTORE}{C3}{STOP}")
    machine.press("{RETURN}")
    machine.hold("STOP")
    for _ in range(300):  # at every sort of moment, while the computer thinks
        machine.run_cycles(3001)
        machine.press_restore()
    machine.release()
    machine.run_until_idle()
    assert machine.text() == calm.text()
