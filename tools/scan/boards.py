"""Draws a random position in a random style, as apps, books and squared paper show them."""

from dataclasses import dataclass
from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from gomoku_core.rules import Point, Position

Rgb = tuple[int, int, int]

THEMES: dict[str, tuple[Rgb, Rgb]] = {
    "wood": ((220, 176, 100), (60, 40, 15)),
    "pale wood": ((238, 216, 170), (130, 100, 60)),
    "dark wood": ((140, 92, 50), (35, 20, 10)),
    "paper": ((255, 255, 255), (20, 20, 20)),
    "grey": ((200, 200, 200), (110, 110, 110)),
    "dark": ((48, 52, 60), (125, 130, 140)),
    "green": ((45, 125, 75), (15, 45, 25)),
    "blue": ((70, 120, 190), (220, 230, 250)),
    "squared paper": ((250, 250, 244), (165, 190, 220)),
}
"""The colours of the board and of its lines."""

_CELL = 64
_MARK_COLORS = (225, 40, 40), (40, 170, 60), (40, 110, 235), (245, 160, 20)


@dataclass
class DrawnBoard:
    image: Image.Image
    size: int
    position: Position

    margin: float
    """The pixels from the picture's edge to the outer lines."""

    style: str


def draw_board(random: Random, is_real: bool = False) -> DrawnBoard:
    """A real board has its stones a little off their points, and no marks."""
    return _Painter(random, is_real).paint()


def noise(random: Random, grain: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    """Smooth grey noise: `grain` random pixels, enlarged."""
    small = Image.frombytes("L", grain, random.randbytes(grain[0] * grain[1]))
    return small.resize(size, Image.Resampling.BICUBIC)


def shaded(image: Image.Image, pattern: Image.Image, depth: float) -> Image.Image:
    light = pattern.point([round(255 - depth * value) for value in range(256)])
    return ImageChops.multiply(image, light.convert("RGB"))


def _random_moves(random: Random, size: int) -> list[tuple[int, int]]:
    is_crowded = random.random() < 0.12
    count = int(size**2 * random.uniform(0.45, 0.9)) if is_crowded else random.randint(1, 3 * size)
    spread = size * random.choice((0.12, 0.2, 0.4))
    x, y = (size * random.uniform(0.3, 0.7) for _ in range(2))

    def distance(point: tuple[int, int]) -> float:
        return abs(complex(point[0] - x, point[1] - y)) + random.gauss(0, spread)

    return sorted(product(range(size), range(size)), key=distance)[:count]


class _Painter:
    def __init__(self, random: Random, is_real: bool) -> None:
        self.random, self.is_real = random, is_real
        self.size = random.choice([15] * 12 + [19] * 3 + list(range(9, 21)))
        real_themes = ["wood", "pale wood", "squared paper"]
        self.theme = random.choice(real_themes if is_real else ["wood", "wood", *THEMES])
        self.has_crosses = self.theme == "squared paper" or (
            self.theme in ("paper", "dark") and self.chance(0.3)
        )
        self.uses_cells = self.chance(0.9) if self.has_crosses else self.chance(0.05)
        if is_real:
            self.uses_cells = self.has_crosses
        self.lines = self.size + self.uses_cells
        self.margin = round(_CELL * random.choice((0.5, 0.6, 0.8, 1, 1, 1.3)))
        self.board, self.ink = THEMES[self.theme]
        if self.theme != "paper":
            self.board = self.varied(self.board, 12)
        side = 2 * self.margin + (self.lines - 1) * _CELL
        self.image = self.background(side)
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        self.moves = _random_moves(random, self.size)
        self.notes = [self.theme, f"{len(self.moves)} stones"] + ["cells"] * self.uses_cells

    def paint(self) -> DrawnBoard:
        self.draw_grid()
        if self.has_crosses:
            self.draw_crosses()
        else:
            self.draw_stones()
        points = [Point(x, self.size - 1 - y) for x, y in self.moves]
        position = Position.of(points[::2], points[1::2])
        return DrawnBoard(self.image, self.size, position, self.margin, ", ".join(self.notes))

    def chance(self, share: float, note: str = "") -> bool:
        if (happens := self.random.random() < share) and note:
            self.notes.append(note)
        return happens

    def varied(self, color: Rgb, amount: int) -> Rgb:
        r, g, b = (max(0, min(255, c + self.random.randint(-amount, amount))) for c in color)
        return r, g, b

    def centre(self, point: tuple[int, int]) -> tuple[float, float]:
        start = self.margin + _CELL / 2 * self.uses_cells
        return start + point[0] * _CELL, start + point[1] * _CELL

    def text(self, place: tuple[float, float], text: str, height: float, color: Rgb) -> None:
        font = ImageFont.load_default(round(height))
        self.draw.text(place, text, color, font, "mm", stroke_width=self.size % 2)

    def background(self, side: int) -> Image.Image:
        random, image = self.random, Image.new("RGB", (side, side), self.board)
        if "wood" in self.theme and self.chance(0.75):
            grain = random.randint(60, 400), random.randint(3, 14)
            pattern = noise(random, grain if self.chance(0.5) else grain[::-1], image.size)
            image = shaded(image, pattern, random.uniform(0.04, 0.17))
        if "paper" not in self.theme and self.chance(0.4):
            image = shaded(image, noise(random, (2, 2), image.size), random.uniform(0.1, 0.3))
        return image

    def draw_grid(self) -> None:
        random, draw, side = self.random, self.draw, self.image.width
        near, far, width = self.margin, side - self.margin, random.choice((1, 2, 2, 3, 3, 4))
        width = max(width, 2 * self.is_real)
        if self.uses_cells and not self.is_real and self.chance(0.2):
            width = random.randint(5, 9)
        beyond = _CELL // 2 if not self.uses_cells and self.chance(0.05, "long lines") else 0
        for at in range(near, far + 1, _CELL):
            draw.line((at, near - beyond, at, far + beyond), self.ink, width)
            draw.line((near - beyond, at, far + beyond, at), self.ink, width)
        if self.chance(0.4):
            out = random.choice((2, 2, 9, self.margin - 1))
            draw.rectangle(
                (near - out, near - out, far + out, far + out), None, self.ink, width + 2
            )
        if not self.uses_cells and self.chance(0.8):
            radius, stars = random.uniform(4, 9), (3, self.size - 4)
            for star in [*product(stars, stars), (self.size // 2, self.size // 2)]:
                draw.circle(self.centre(star), radius, self.ink)
        if self.margin > 0.7 * _CELL and self.chance(0.7):
            edge = self.margin - min(self.margin - 16, random.choice((44, _CELL)))
            for index, at in product(range(self.size), (edge, side - edge)[: random.randint(1, 2)]):
                along = self.centre((index, 0))[0]
                self.text((along, at), chr(ord("A") + index), 24, self.ink)
                self.text((at, along), str(self.size - index), 24, self.ink)

    def draw_stones(self) -> None:
        random, draw = self.random, self.draw
        radius = _CELL * random.uniform(0.36, 0.46 if self.uses_cells else 0.5)
        if not (self.is_real or self.uses_cells) and self.chance(0.1, "small"):
            radius = _CELL * random.uniform(0.22, 0.36)
        black, white = (
            random.randint(0, 22 if self.theme == "dark" else 55),
            random.randint(228, 255),
        )
        is_faint = self.theme in ("paper", "grey")
        outline = random.randint(2, 3) if is_faint or self.chance(0.3) else 0
        gloss = (
            random.uniform(0.2, 1) if self.theme != "paper" and self.chance(0.65, "gloss") else 0
        )
        slip = 5 * self.is_real
        centres = [
            (x + random.uniform(-slip, slip), y + random.uniform(-slip, slip))
            for x, y in map(self.centre, self.moves)
        ]
        if self.theme != "paper" and self.chance(0.5, "shadows"):
            shadows, offset = Image.new("L", self.image.size), random.uniform(2, 6)
            for x, y in centres:
                ImageDraw.Draw(shadows).circle((x + offset, y + offset), radius, 110)
            self.image.paste((0, 0, 0), mask=shadows.filter(ImageFilter.BoxBlur(3)))
        for index, (x, y) in enumerate(centres):
            rim, top = (white - 60 * gloss, white) if index % 2 else (black, black + 110 * gloss)
            draw.circle((x, y), radius, (int(rim),) * 3, (25, 25, 25), outline)
            for step in range(1, 10 if gloss else 0):
                share = step / 10
                level = int(rim + (top - rim) * share ** (0.6 if index % 2 else 1.8))
                shift = 0.35 * radius * share
                draw.circle((x - shift, y - shift), (radius - outline) * (1 - share), (level,) * 3)
        if not self.is_real:
            self.annotate(centres, radius)

    def annotate(self, centres: list[tuple[float, float]], radius: float) -> None:
        random, draw, color = self.random, self.draw, self.random.choice(_MARK_COLORS)
        if self.chance(0.35, "numbers"):
            height = radius * random.uniform(0.8, 1.25)
            for number, centre in enumerate(centres, 1):
                ink = (255, 255, 255) if number % 2 else (0, 0, 0)
                ink = color if number == len(centres) else ink
                self.text(centre, str(number), height * (0.75 if number > 99 else 1), ink)
        x, y = centres[-1]
        mark = random.choice(("", "dot", "ring", "halo", "square", "triangle", "plus"))
        self.notes.append(mark)
        if mark == "dot":
            draw.circle((x, y), radius * random.uniform(0.15, 0.45), color)
        elif mark in ("ring", "halo"):
            draw.circle((x, y), radius * (0.55 if mark == "ring" else 1.1), None, color, 4)
        elif mark == "square":
            draw.rectangle((x - radius, y - radius, x + radius, y + radius), None, color, 3)
        elif mark == "triangle":
            draw.regular_polygon((x, y, radius * 0.6), 3, fill=color)
        elif mark == "plus":
            self.text((x, y), "+", 1.8 * radius, color)
        if self.chance(0.12, "winning line"):
            in_line = [c for c in centres if c[1] == y and abs(c[0] - x) <= 2 * _CELL]
            draw.line([min(in_line), max(in_line)], color, random.randint(3, 9))
        empty = sorted(set(product(range(self.size), range(self.size))) - set(self.moves))
        if self.chance(0.1, "forbidden point"):
            self.text(self.centre(random.choice(empty)), random.choice("X#*"), 56, _MARK_COLORS[0])
        elif self.chance(0.05, "hint"):
            draw.circle(self.centre(random.choice(empty)), radius * random.uniform(0.3, 1), color)
        elif not self.uses_cells and self.chance(0.15, "letters"):
            is_cleared = self.chance(0.5)
            for letter, point in zip("ABCD", random.sample(empty, 4), strict=True):
                if is_cleared:
                    draw.circle(self.centre(point), 17, self.image.getpixel((self.margin + 9,) * 2))
                self.text(self.centre(point), letter, 36, self.ink if is_cleared else color)

    def draw_crosses(self) -> None:
        random, draw = self.random, self.draw
        inks = [(200, 30, 30), (30, 60, 190), (25, 25, 25), (20, 130, 60)]
        if self.theme == "dark":
            inks = [(250, 110, 100), (100, 190, 250), (240, 240, 240)]
        cross, ring = random.choice(inks), random.choice(inks)
        reach, width = _CELL * random.uniform(0.24, 0.38), random.randint(3, 9)
        wobble = 3.5 if self.is_real or self.chance(0.3, "by hand") else 0
        if not self.is_real and self.chance(0.5, "highlight"):
            (x, y), half = self.centre(self.moves[-1]), _CELL / 2 - 2
            draw.rectangle((x - half, y - half, x + half, y + half), (255, 220, 60, 110))
        if not self.is_real and self.chance(0.4, "typed"):
            height = _CELL * random.uniform(0.5, 0.95)
            for index, place in enumerate(map(self.centre, self.moves)):
                self.text(place, "XO"[index % 2], height, ring if index % 2 else cross)
            return
        for index, (x, y) in enumerate(map(self.centre, self.moves)):
            for slope in (1,) if index % 2 else (1, -1):
                exact = x - reach, y - slope * reach, x + reach, y + slope * reach
                ends = [value + random.uniform(-wobble, wobble) for value in exact]
                if index % 2:
                    draw.ellipse(ends, None, ring, width)
                else:
                    draw.line(ends, cross, width)
