"""Paint the title picture, content/art/title.png: a board at dusk.

The picture is for hires bitmap mode, so each 8x8 cell is reduced to two colours at the end. Any paint program that
keeps the palette and that rule can change the file instead.
"""

import math
import random
from collections import Counter

from PIL import Image, ImageDraw, ImageFilter

from microgo64.build.art import read_sheet
from microgo64.build.title import HEIGHT, PICTURE, WIDTH
from microgo64.emulator.picture import PALETTE

BLACK, WHITE, RED, PURPLE, BLUE, YELLOW, WOOD, BROWN, PINK, SLATE, SILVER = 0, 1, 2, 4, 6, 7, 8, 9, 10, 11, 15
LINE = 16
"""A line of the grid: black, but the first thing to go from a cell with too many colours."""

BAYER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]
HORIZON = 96
BOARD_BACK, BOARD_FRONT = 88, 152
POSITION = """
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . X . .
    . . . . . . . . .
    . . . . X . O . .
    . . O . . . . . .
    . . . . X X . O .
    . . O . . . . . .
    . . . . . . . . .
"""

Canvas = dict[tuple[int, int], int]


def dither(x: int, y: int, share: float) -> bool:
    return BAYER[y % 4][x % 4] < 16 * share


def paint_sky(canvas: Canvas) -> None:
    bands = [BLACK] * 6 + [BLUE, BLUE, PURPLE, RED, PINK, PINK, YELLOW]
    for y in range(HORIZON):
        upper, lower = bands[y // 8], bands[y // 8 + 1]
        for x in range(WIDTH):
            canvas[x, y] = lower if y % 8 in (3, 5, 6, 7) else upper
            if math.hypot(x - 247.5, y - 80) < 23:
                canvas[x, y] = YELLOW
    stars = random.Random(64)
    for _ in range(28):
        x, y = stars.randrange(WIDTH), stars.randrange(40)
        if not 24 <= x < 296 or y < 4:
            canvas[x, y] = SILVER


def paint_land(canvas: Canvas) -> None:
    for x in range(WIDTH):
        slope = max(abs(x - 71.5) - 8, 0)
        peak = 56 + 44 * (1 - math.exp(-slope / 40))
        # Against the sky the snow ends on a boundary between cells; only within the mountain can it be ragged.
        snow = 72 + (4 + 3.5 * math.sin(x * 0.8)) * (slope < 16)
        hills = 91 + 2.5 * math.sin(x / 17) + 1.5 * math.sin(x / 7 + 1) - max(0, x - 270) / 5
        hills = max(hills, BOARD_BACK) if 88 <= x < 232 else hills
        for y in range(int(min(peak, hills)), HEIGHT):
            if y >= hills:
                canvas[x, y] = BLACK
            else:
                canvas[x, y] = WHITE if y < snow else BLACK


def on_board(across: float, down: float) -> tuple[float, float, float]:
    """Project a place on the board, from -1 to 1 each way; also give the scale there."""
    scale = 1 / (1.34 - 0.34 * down)
    back = 1 / 1.68
    return 159.5 + 112 * across * scale, BOARD_BACK + (BOARD_FRONT - BOARD_BACK) * (scale - back) / (1 - back), scale


def paint_board(canvas: Canvas) -> None:
    layer = Image.new("L", (WIDTH, HEIGHT), 255)
    draw = ImageDraw.Draw(layer)
    draw.polygon([on_board(*corner)[:2] for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1))], fill=WOOD)
    lines = [(n - 4) * 0.22 for n in range(9)]
    for place in lines:
        draw.line([on_board(place, lines[0])[:2], on_board(place, lines[-1])[:2]], fill=LINE)
        draw.line([on_board(lines[0], place)[:2], on_board(lines[-1], place)[:2]], fill=LINE)
    for x, y in canvas:
        if (colour := layer.getpixel((x, y))) != 255:
            canvas[x, y] = int(str(colour))
        if y >= BOARD_FRONT and 48 <= x < 272:
            ring = math.hypot((x - 176) / 2.2, y - 176)
            canvas[x, y] = WOOD if y > BOARD_FRONT and ring % 5 < 0.9 else BROWN
    for down, row in zip(lines, POSITION.strip().splitlines(), strict=True):
        for across, stone in zip(lines, row.split(), strict=True):
            if stone != ".":
                x0, y0, scale = on_board(across, down)
                paint_stone(canvas, x0, y0 - 2 * scale, 12 * scale, 7 * scale**1.3, stone == "O")


def paint_stone(canvas: Canvas, x0: float, y0: float, wide: float, high: float, white: bool) -> None:
    for y in range(int(y0 - high), int(y0 + high) + 2):
        for x in range(int(x0 - wide), int(x0 + wide) + 2):
            u, v = (x - x0) / wide, (y - y0) / high
            if math.hypot(u, v) <= 1:
                if white:
                    shadow = math.hypot(u + 0.15, v + 0.35) > 1.05 and (x + y) % 2
                    canvas[x, y] = WOOD if shadow else WHITE
                else:
                    canvas[x, y] = WOOD if math.hypot(u + 0.3, 1.4 * (v + 0.45)) < 0.22 else BLACK


def paint_bowl(canvas: Canvas, x0: float, white: bool) -> None:
    """Paint a full bowl whose rim lies along a boundary between cells, which keeps stones and wood apart."""
    rim = 112
    for y in range(rim, rim + 26):
        for x in range(int(x0) - 26, int(x0) + 27):
            u, v = (x - x0) / 26, (y - rim - 8) / 17
            if 0 <= x < WIDTH and math.hypot(u, v) <= 1 and y != rim + 3:
                light = 1.5 - 1.15 * math.hypot(u + 0.3, v + 0.2)
                canvas[x, y] = WOOD if dither(x, y, light) else BLACK
    for right, up in (-5, 11), (6, 10), (-12, 6), (13, 6), (0, 6), (-17, 2), (-6, 1), (6, 1), (17, 2):
        for y in range(rim - up - 4, min(rim - up + 5, rim)):
            for x in range(int(x0) + right - 7, int(x0) + right + 9):
                u, v = (x - x0 - right) / 6.5, (y - rim + up) / 3.6
                if (far := math.hypot(u, v)) <= 1.2:
                    canvas[x, y] = BLACK if far > 0.95 else WHITE if white else SLATE


def paint_logo(canvas: Canvas) -> None:
    """Letter the name in the program's own font, four times the size and with its steps rounded off."""
    font = read_sheet("font")
    letters = Image.new("L", (WIDTH // 4, 10))
    left = 7
    for character in "MicroGo 64":
        pixels = font.get(character, frozenset())
        start = min((x for x, _ in pixels), default=0)
        for x, y in pixels:
            letters.putpixel((left + x - start, y + 2), 255)
        left += max((x for x, _ in pixels), default=1) - start + 2
    smooth = letters.resize((WIDTH, 40), Image.Resampling.NEAREST).filter(ImageFilter.GaussianBlur(1.5))
    for index, ink in enumerate(smooth.tobytes()):
        y, x = divmod(index, WIDTH)
        if ink > 118:
            canvas[x, y - 2] = [WHITE, WHITE, WHITE, YELLOW, WOOD][(y - 2) // 8]


def reduce_cell(canvas: Canvas, left: int, top: int) -> None:
    cell = [(left + x, top + y) for y in range(8) for x in range(8)]
    counts = Counter(canvas[point] for point in cell)
    if len({colour % LINE for colour in counts}) > 2 and WHITE in counts:
        counts[WOOD] += counts.pop(LINE, 0)
        canvas.update({point: WOOD for point in cell if canvas[point] == LINE})
    counts[BLACK] += counts.pop(LINE, 0)
    # Outlines matter more than the bands of the sky.
    weights = {colour: count * (4 if colour in (BLACK, WHITE, YELLOW, WOOD) else 1) for colour, count in counts.items()}
    kept = sorted(weights, key=lambda colour: -weights[colour])[:2]
    for point in cell:
        colour = canvas[point] % LINE
        wanted = PALETTE[3 * colour : 3 * colour + 3]
        canvas[point] = min(kept, key=lambda c: math.dist(wanted, PALETTE[3 * c : 3 * c + 3]))


def main() -> None:
    canvas: Canvas = {(x, y): BLACK for y in range(HEIGHT) for x in range(WIDTH)}
    paint_sky(canvas)
    paint_land(canvas)
    paint_board(canvas)
    paint_bowl(canvas, 31.5, white=False)
    paint_bowl(canvas, 287.5, white=True)
    paint_logo(canvas)
    for top in range(0, HEIGHT, 8):
        for left in range(0, WIDTH, 8):
            reduce_cell(canvas, left, top)
    image = Image.frombytes("P", (WIDTH, HEIGHT), bytes(canvas[x, y] for y in range(HEIGHT) for x in range(WIDTH)))
    image.putpalette(PALETTE)
    image.save(PICTURE)


if __name__ == "__main__":
    main()
