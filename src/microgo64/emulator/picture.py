"""What the video chip shows, as a picture: text and bitmap modes, hires and multicolour, and sprites."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from microgo64.build.schemes import PALETTES

Pixels = NDArray[Any]

# The sixteen colours as VICE 3.7 shows them by default, so that its screenshots and ours are alike.
PALETTE = PALETTES["VICE's default"]
WIDTH, HEIGHT, BORDER = 320, 200, 32
SPRITE_LEFT, SPRITE_TOP = 24, 50


def _bit_pairs(bits: Pixels) -> Pixels:
    return np.repeat(bits[..., ::2] * 2 + bits[..., 1::2], 2, axis=-1).astype(np.uint8)


def _cells(bank: Pixels, screen: Pixels, colours: Pixels, vic: bytes) -> tuple[Pixels, Pixels]:
    """The colour of each pixel, and whether it is in front of a sprite that has low priority."""
    bitmap, multicolour = vic[0x11] & 0x20, vic[0x16] & 0x10
    paper: list[Pixels] = [np.full(1000, register & 15, np.uint8) for register in vic[0x21:0x25]]
    if bitmap:
        rows = bank[(vic[0x18] & 8) << 10 :][:8000].reshape(1000, 8)
        inks = [paper[0], screen >> 4, screen & 15, colours] if multicolour else [screen & 15] * 3 + [screen >> 4]
        paired = np.full(1000, bool(multicolour))
    else:
        if vic[0x11] & 0x40:
            paper[0], screen = np.choose(screen >> 6, paper), screen & 63
        rows = bank[(vic[0x18] & 14) << 10 :][:2048].reshape(256, 8)[screen]
        inks = [*paper[:3], colours & 7 if multicolour else colours]
        paired = (colours > 7) & bool(multicolour)
    bits = np.unpackbits(rows, axis=1)
    index = np.where(paired[:, None], _bit_pairs(bits), bits * 3)
    pixels = np.take_along_axis(np.stack(inks, axis=1), index, axis=1)
    both = np.stack([pixels, index >> 1]).reshape(2, 25, 40, 8, 8).swapaxes(2, 3).reshape(2, HEIGHT, WIDTH)
    return both[0], both[1]


def _draw_sprite(pixels: Pixels, front: Pixels, number: int, data: Pixels, vic: bytes) -> None:
    def bit(register: int) -> int:
        return vic[register] >> number & 1

    bits = np.unpackbits(data).reshape(21, 24)
    index = _bit_pairs(bits) if bit(0x1C) else bits * 2
    index = index.repeat(1 + bit(0x17), axis=0).repeat(1 + bit(0x1D), axis=1)
    inks = 0, vic[0x25], vic[0x27 + number], vic[0x26]
    left, top = vic[2 * number] + 256 * bit(0x10) - SPRITE_LEFT, vic[2 * number + 1] - SPRITE_TOP
    for y, x in np.argwhere(index):
        if 0 <= top + y < HEIGHT and 0 <= left + x < WIDTH and not (bit(0x1B) and front[top + y, left + x]):
            pixels[top + y, left + x] = inks[index[y, x]] & 15


def render(ram: bytes, colour_ram: bytes, vic: bytes, cia_port: int) -> Image.Image:
    """The screen with its border. `vic` is the chip's registers, and `cia_port` is $DD00, which picks its bank."""
    bank = np.frombuffer(ram, np.uint8)[(~cia_port & 3) << 14 :][:0x4000]
    screen = bank[(vic[0x18] >> 4) << 10 :][:1024]
    frame = np.full((HEIGHT + 2 * BORDER, WIDTH + 2 * BORDER), vic[0x20] & 15, np.uint8)
    if vic[0x11] & 0x10:
        pixels, front = _cells(bank, screen[:1000], np.frombuffer(colour_ram, np.uint8) & 15, vic)
        for number in reversed(range(8)):
            if vic[0x15] >> number & 1:
                _draw_sprite(pixels, front, number, bank[int(screen[1016 + number]) * 64 :][:63], vic)
        frame[BORDER:-BORDER, BORDER:-BORDER] = pixels
    image = Image.fromarray(frame)
    image.putpalette(PALETTE)
    return image
