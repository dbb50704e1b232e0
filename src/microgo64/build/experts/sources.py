"""The constants and tables that the expert nets' driver in asm/media/easyflash includes."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from microgo64.reference.engine.experts import MAX_CHANNELS, ExpertNet
from microgo64.reference.engine.routes import EXPERTS, GEOMETRY, NEIGHBOURS, OFF_BOARD, TABLES, TACTICS, ZONE

from . import stem
from .machine_code import HIDDEN, PAGE, ROM, STRIDE, TEMPORARIES

ZONE_TABLE = 4  # of the stem's merged tables, the one whose rows are counted by the zone's eyes
STONE_WEIGHTS = (0, 3 * 5, 3)  # of a vacant neighbour, mine and theirs, in an index of the route by neighbours


def constants(nets: Mapping[str, ExpertNet]) -> str:
    values = {
        "EXPERTS": EXPERTS,
        "EXPERT_CHANNELS": MAX_CHANNELS,
        "EXPERT_HIDDEN": HIDDEN,
        "EXPERT_STRIDE": STRIDE,
        "TEMPORARIES": TEMPORARIES.start,
        "OFF_BOARD": OFF_BOARD,
        "SLICE": stem.SLICE,
        "NEAR_PAGE": ROM // PAGE,
        **{f"OWN_PAGE_{table}": page for table, page in enumerate(stem.OWN_PAGES[:-1])},
    }
    for name, net in nets.items():
        traits = {"THOROUGH": 0xFF * net.thorough, "POOLED": net.shape.pooled, "ZONED": net.shape.zoned}
        values |= {f"{name.upper()}_{trait}": value for trait, value in traits.items()}
    return "".join(f"{name} = {value}\n" for name, value in values.items())


def route_tables() -> str:
    """The reference's tables, ordered by the indices that routes.s works out."""
    by_zone = np.zeros(len(stem.OWN_ROWS[ZONE_TABLE]), int)
    for eyes, _ in stem.OWN_ROWS[ZONE_TABLE]:
        cases = TABLES[ZONE][:, eyes].T.ravel()
        by_zone[stem.ROW_OF_CODE[eyes] :][: len(cases)] = cases
    tables: dict[str, ArrayLike] = {
        "row_of_code": stem.ROW_OF_CODE,
        "what_of_code": TABLES["what"],
        "stone_weights": np.take(STONE_WEIGHTS, TABLES["what"]),
        "tactics_experts": [TABLES[TACTICS][codes] for codes in stem.OWN_ROWS[0]],
        "neighbours_experts": TABLES[NEIGHBOURS].transpose(3, 1, 2, 0).ravel(),
        "zone_experts": by_zone,
        "geometry_experts": TABLES[GEOMETRY].transpose(1, 2, 0).ravel(),
    }
    return "".join(f"{name}: .byte {', '.join(map(str, np.ravel(values)))}\n" for name, values in tables.items())
