"""The nets' routines packed into banks, and the directory of them that asm/media/easyflash/net.s describes."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass

from microgo64.build.errors import BuildError
from microgo64.reference.engine.experts import ExpertNet
from microgo64.reference.engine.routes import EXPERTS, ROUTES, TACTICS

from . import layers
from .heads import heads_routine
from .machine_code import BANK_SIZE, ROM
from .stem import stem_banks

NET_BANKS = range(10, 64)
ERASED = b"\xff"
STINT_CYCLES = 32_000  # between two yields: under two frames
TERM_CYCLES = 4.4  # roughly


@dataclass(frozen=True)
class Rom:
    banks: bytes  # all of NET_BANKS
    directories: dict[str, bytes]  # by the net's name


def pack(nets: Mapping[str, ExpertNet]) -> Rom:
    """The nets come in the order of their routines' size, the largest first, so that the later ones fill the gaps."""
    banks = _Banks()
    try:
        for net in nets.values():
            net.prove_bounds()
        stems = {name: _place_stem(net, banks) for name, net in nets.items()}
        layered = {name: _place_layers(net, banks) for name, net in nets.items()}
        heads = {name: _place_heads(net, banks) for name, net in nets.items()}
    except ValueError as error:
        raise BuildError(str(error)) from None
    if len(banks.contents) > len(NET_BANKS):
        raise BuildError(f"the expert nets need {len(banks.contents)} banks, and there are only {len(NET_BANKS)}")
    return Rom(
        b"".join(bank.ljust(BANK_SIZE, ERASED) for bank in banks.contents).ljust(len(NET_BANKS) * BANK_SIZE, ERASED),
        {name: stems[name] + layered[name] + heads[name] for name in nets},
    )


class _Banks:
    def __init__(self) -> None:
        self.contents: list[bytearray] = []

    def open(self, tables: bytes) -> int:
        self.contents.append(bytearray(tables))
        return NET_BANKS.start + len(self.contents) - 1

    def place(self, routine: bytes, tables: bytes) -> bytes:
        """Put a routine in the first bank that has room and begins with its tables. Returns its bank and address."""
        for number, bank in enumerate(self.contents, NET_BANKS.start):
            if len(bank) + len(routine) <= BANK_SIZE and bank.startswith(tables):
                bank += routine
                return struct.pack("<BH", number, ROM + len(bank) - len(routine))
        self.open(tables)
        return self.place(routine, tables)


def _place_stem(net: ExpertNet, banks: _Banks) -> bytes:
    slices = list(stem_banks(net))
    numbers = [banks.open(tables + routine) for tables, routine in slices]
    return struct.pack("<BBBH", net.shape.channels, numbers[0], numbers[-1] + 1, ROM + len(slices[0][0]))


def _place_layers(net: ExpertNet, banks: _Banks) -> bytes:
    stint = min(round(STINT_CYCLES / (TERM_CYCLES * net.shape.channels * net.shape.terms)), 255)
    entries = bytearray([net.shape.layers // 2, stint])
    for layer in range(net.shape.layers):
        tables = layers.tables(residual=layer % 2 == 1)
        entries.append(ROUTES.index(net.shape.route(layer)))
        for expert in range(EXPERTS):
            entries += banks.place(layers.expert_routine(net, layer, expert), tables)
    return bytes(entries)


def _place_heads(net: ExpertNet, banks: _Banks) -> bytes:
    entries = (banks.place(heads_routine(net, expert), b"") for expert in range(EXPERTS))
    return bytes([ROUTES.index(TACTICS)]) + b"".join(entries)
