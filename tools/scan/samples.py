"""Generates screenshots and photographs of boards, with their positions, one for each seed."""

import io
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from gomoku_core.rules import Position
from gomoku_core.scan import Corners
from gomoku_core.scan.lattice import Lattice
from tools.scan.boards import draw_board, noise, shaded

PHOTOGRAPH_SIZE = 1400, 1200
_PHONES = (1170, 2532), (1080, 1920), (750, 1334), (480, 800)
_DESKTOPS = (1920, 1080), (1366, 768), (1024, 768), (2560, 1440)
_WORDS = "Undo", "New game", "Hint", "Black to move", "12:45", "Player 1", "Level 3", "1. h8 i9"


class Sample(NamedTuple):
    data: bytes
    size: int
    position: Position
    style: str

    corners: Corners | None = None
    """For a photograph: the grid's corners, as roughly as a user would place them."""


def screenshot(seed: int) -> Sample:
    random = Random(seed)
    board = draw_board(random)
    kind = random.choice(("phone", "phone", "desktop", "cropped"))
    if kind == "cropped":
        side = random.randint(20 * board.size, 900)
        width = height = side + random.choice((0, 0, 30))
    else:
        width, height = random.choice(_PHONES if kind == "phone" else _DESKTOPS)
        side = int(min(width, height) * random.uniform(0.88 if kind == "phone" else 0.55, 1))
    image = app_screen(random, (width, height))
    stretch = random.uniform(0.92, 1) if random.random() < 0.1 else 1
    scaled = board.image.resize((int(side * stretch), side), Image.Resampling.BICUBIC)
    image.paste(scaled, (random.randint(0, width - side), random.randint(0, height - side)))
    if random.random() < 0.4:
        scale = min(1, max(random.uniform(0.35, 0.9), 18 * board.size / side))
        image = image.resize((int(width * scale), int(height * scale)), Image.Resampling.BILINEAR)
    quality = random.choice((0, 0, 45, 60, 75, 90))
    style = f"{board.style}, {kind} {image.width}x{image.height}, quality {quality or 'full'}"
    return Sample(encoded(image, quality), board.size, board.position, style)


def photograph(seed: int) -> Sample:
    random = Random(seed)
    board = draw_board(random, is_real=True)
    size, side = PHOTOGRAPH_SIZE, board.image.width
    # These are the places in the board's plane that the photograph's corners show.
    lean = random.uniform(0, 0.3)
    seen = [
        (side * (x + random.uniform(-0.09, 0.09)), side * (y + random.uniform(-0.07, 0.07)))
        for x, y in ((-0.2 - lean, -0.15), (1.2 + lean, -0.15), (1.2, 1.15), (-0.2, 1.15))
    ]
    view = Lattice(seen, size[0] + 1, size[1] + 1)
    a, b, c, d, e, f, g, h = view.homography
    a, d, g, b, e, h = a / size[0], d / size[0], g / size[0], b / size[1], e / size[1], h / size[1]
    table = random.randint(40, 200), random.randint(40, 160), random.randint(40, 140)
    perspective, smooth = Image.Transform.PERSPECTIVE, Image.Resampling.BILINEAR
    image = board.image.transform(size, perspective, (a, b, c, d, e, f, g, h), smooth, 1, table)
    image = shaded(image, noise(random, (3, 2), size), random.uniform(0.1, 0.5))
    image = shaded(image, noise(random, (700, 600), size), 0.06)
    image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.3)))

    near, far, corners = board.margin, side - board.margin, []
    for x, y in ((near, near), (far, near), (far, far), (near, far)):
        x, y = x + random.uniform(-13, 13), y + random.uniform(-13, 13)
        p, q, r, s = a - g * x, b - h * x, d - g * y, e - h * y
        scale = p * s - q * r
        corners.append((((x - c) * s - q * (y - f)) / scale, (p * (y - f) - r * (x - c)) / scale))
    return Sample(encoded(image, 80), board.size, board.position, board.style, corners)


def app_screen(random: Random, size: tuple[int, int]) -> Image.Image:
    """An app without its board: buttons, text, a ruled list, and icons that look like stones."""
    width, height = size
    level = random.choice((20, 45, 120, 235, 255))
    image = Image.new("RGB", size, tuple(max(0, level - random.randint(0, 25)) for _ in range(3)))
    if random.random() < 0.3:
        image = shaded(image, noise(random, (40, 40), size), 0.4)
    draw, unit = ImageDraw.Draw(image), max(10, min(size) // 28)
    ink, font = "white" if level < 130 else "black", ImageFont.load_default(unit)
    for _ in range(random.randint(4, 18)):
        x, y = random.randrange(width), random.randrange(height)
        if random.random() < 0.25:
            draw.circle((x, y), unit, random.choice(("black", "white")), "grey")
            continue
        fill = random.choice((None, "steelblue", "tan", "grey"))
        draw.rounded_rectangle((x, y, x + 8 * unit, y + 2 * unit), unit // 3, fill, ink)
        draw.text((x + unit, y + unit // 3), random.choice(_WORDS), ink, font)
    if random.random() < 0.5:
        x, y = random.randrange(width), random.randrange(height // 2)
        for top in range(y, y + 24 * unit, 2 * unit):
            draw.line((x, top, x + 12 * unit, top), "grey")
            draw.text((x, top + unit // 3), random.choice(_WORDS), ink, font)
    return image


def encoded(image: Image.Image, quality: int = 0) -> bytes:
    """A JPEG file, or a PNG file if `quality` is 0."""
    file = io.BytesIO()
    image.save(file, "JPEG" if quality else "PNG", quality=quality, compress_level=1)
    return file.getvalue()
