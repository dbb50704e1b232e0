"""The disk's arena: a large tree takes the engine's room, and whatever needs the engine gets it back first."""

import pytest

JAM, SEC, RTS = 0x02, 0x38, 0x60


def take_the_engines_room(machine):
    """Claim the arena, and fill what lies beyond its permanent part with an opcode that stops the processor."""
    machine.call("arena_claim")
    start, end = (machine.address(name) for name in ("ARENA_KEPT_END", "ARENA_END"))
    machine.write(start, bytes([JAM]) * (end - start))


@pytest.mark.parametrize("keys", ["{B5}{RETURN}", "H", "T", "BP", "CCPPP"])
def test_what_needs_the_engine_is_as_it_would_have_been(walled, keys):
    undisturbed = walled.choose(strength="Quick").type("C").console.copy()
    undisturbed.type(keys)
    take_the_engines_room(walled.console)
    assert walled.type(keys).text == undisturbed.text()
    assert not walled.console.peek("arena_claimed")


def test_every_medium_can_get_its_engine_back(each_medium):
    each_medium.type("4")
    take_the_engines_room(each_medium)
    each_medium.type("{E5}{RETURN}")
    assert "White plays" in each_medium.text()


@pytest.mark.parametrize("keys", ["{B5}{RETURN}", "H", "T", "V", "BPP", "UU", "CCPPP"])
def test_a_tree_that_the_player_will_not_let_go_stays_whole(walled, keys):
    machine = walled.type("C").console
    machine.write("tree_make_safe", bytes([SEC, RTS]))
    take_the_engines_room(machine)
    walled.type(keys)
    start, end = (machine.address(name) for name in ("ARENA_KEPT_END", "ARENA_END"))
    assert machine.read(start, end - start) == bytes([JAM]) * (end - start)
    assert ("You now play both sides" in walled.message) == (keys == "{B5}{RETURN}")


def test_a_job_that_is_begun_without_the_engine_ends_at_once(machine):
    machine.type("4")
    take_the_engines_room(machine)
    for job in "engine_begin_move", "engine_begin_judge", "engine_begin_ponder":
        machine.call(job)
        assert machine.call("engine_step").carry
