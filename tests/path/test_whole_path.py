"""The path from end to end."""

from microgo64.content import path

from .walker import ROUTE, Walker

MOST_TRIES = 8


def test_the_whole_path_by_keys_with_a_restart_after_each_step(fast_core, booted_edition):
    walker = Walker(booted_edition.copy()).type("F")
    *steps, last = ROUTE.steps
    for step in steps:
        for _ in range(MOST_TRIES if isinstance(step.task, path.Match) else 1):
            if walker.step == step:
                walker.take_step().restart()
        assert walker.step == ROUTE.steps[ROUTE.steps.index(step) + 1], step.title
    assert walker.take_step().restart().step == last
    assert f"{len(steps)} of {len(steps)} steps done" in walker.choose("Map of the path").text
