"""Drawing terminal screens as the frames of a GIF.

Blocks and box lines are drawn as shapes, because a font's leave seams between cells.
"""

from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char

from terminal import COLUMNS, ROWS, Screen

FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
FOREGROUND, BACKGROUND = "#eeeeff", "#0d0e21"

# All in pixels.
FONT_SIZE = 16
WIDTH, HEIGHT = 10, 20
BASELINE = 15
MARGIN = 12
CORNER_RADIUS = 4

OPAQUE = 255
# Few shades at a letter's edge keep every colour within a GIF's 256.
SHADE_STEP = OPAQUE // 5

# Left, top, right and bottom, in eighths of a cell.
Box = tuple[int, int, int, int]
EIGHTHS = 8
QUARTERS: dict[Box, str] = {
    (0, 0, 4, 4): "▘▀▌▚▛▜▙",
    (4, 0, 8, 4): "▝▀▐▞▛▜▟",
    (0, 4, 4, 8): "▖▄▌▞▛▙▟",
    (4, 4, 8, 8): "▗▄▐▚▜▙▟",
}
BARS: dict[str, Box] = {
    **{bar: (0, 0, size, EIGHTHS) for size, bar in enumerate("▏▎▍▌▋▊▉█", 1)},
    **{bar: (0, EIGHTHS - size, EIGHTHS, EIGHTHS) for size, bar in enumerate("▁▂▃▄▅▆▇", 1)},
}
TINTS = {"░": SHADE_STEP, "▒": 2 * SHADE_STEP, "▓": 4 * SHADE_STEP}
# The directions in which each character has a line from its middle.
ARMS = {(-1, 0): "─┐┘┤┬┴┼", (1, 0): "─┌└├┬┴┼", (0, -1): "│└┘├┤┴┼", (0, 1): "│┌┐├┤┬┼"}
ROUND_CORNERS = {"╭": (1, 1), "╮": (-1, 1), "╰": (1, -1), "╯": (-1, -1)}


def colour(name: str, default: str) -> tuple[int, ...]:
    """Read a colour as pyte gives it: `default`, a name, or hex digits with no `#`."""
    if name == "default":
        return ImageColor.getrgb(default)
    return ImageColor.getrgb(name if name in ImageColor.colormap else f"#{name}")


def draw_shape(character: str, pen: ImageDraw.ImageDraw) -> None:
    """Draw a block or a box line, and nothing for any other character."""
    x, y = WIDTH // 2, HEIGHT // 2
    quarters = [box for box, holders in QUARTERS.items() if character in holders]
    for left, top, right, bottom in [BARS[character]] if character in BARS else quarters:
        start = (left * WIDTH // EIGHTHS, top * HEIGHT // EIGHTHS)
        end = (right * WIDTH // EIGHTHS - 1, bottom * HEIGHT // EIGHTHS - 1)
        pen.rectangle((start, end), OPAQUE)
    if character in TINTS:
        pen.rectangle((0, 0, WIDTH, HEIGHT), TINTS[character])
    for (dx, dy), holders in ARMS.items():
        if character in holders:
            pen.line((x, y, x + dx * WIDTH, y + dy * HEIGHT), OPAQUE)
    if character in ROUND_CORNERS:
        # One corner of a box whose others lie outside the cell.
        dx, dy = ROUND_CORNERS[character]
        left, right = sorted((x, x + 2 * dx * WIDTH))
        top, bottom = sorted((y, y + 2 * dy * HEIGHT))
        pen.rounded_rectangle((left, top, right, bottom), CORNER_RADIUS, outline=OPAQUE)


class Painter:
    def __init__(self) -> None:
        self._fonts = {bold: ImageFont.truetype(name, FONT_SIZE) for bold, name in FONTS.items()}
        self._tiles: dict[Char, Image.Image] = {}

    def paint(self, screen: Screen) -> Image.Image:
        size = (COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN)
        image = Image.new("RGB", size, BACKGROUND)
        for y, row in enumerate(screen):
            for x, cell in enumerate(row):
                if cell not in self._tiles:
                    self._tiles[cell] = self._tile(cell)
                image.paste(self._tiles[cell], (MARGIN + x * WIDTH, MARGIN + y * HEIGHT))
        return image

    def _tile(self, cell: Char) -> Image.Image:
        mask = Image.new("L", (WIDTH, HEIGHT))
        pen = ImageDraw.Draw(mask)
        draw_shape(cell.data or " ", pen)
        if mask.getbbox() is None:
            pen.text((0, BASELINE), cell.data, OPAQUE, self._fonts[cell.bold], anchor="ls")
        ink, paper = colour(cell.fg, FOREGROUND), colour(cell.bg, BACKGROUND)
        if cell.reverse:
            ink, paper = paper, ink
        tile = Image.new("RGB", mask.size, paper)
        tile.paste(ink, mask=mask.point(lambda shade: round(shade / SHADE_STEP) * SHADE_STEP))
        return tile


def write_gif(film: list[tuple[Image.Image, float]], path: Path) -> None:
    """Write a loop of images, each shown for its seconds."""
    first, *rest = (image.quantize(dither=Image.Dither.NONE) for image, _ in film)
    durations = [round(seconds * 1000) for _, seconds in film]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
