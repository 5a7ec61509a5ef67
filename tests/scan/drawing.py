"""A plain diagram of any position, for the tests that need to choose what it shows."""

from PIL import Image, ImageDraw

from gomoku_core.rules import Point
from tools.scan.samples import encoded

CELL = 24


def centre(name, size=9):
    column, row = Point.parse(name)
    return (column + 1) * CELL, (size - row) * CELL


def diagram(black="e5 a1 c7", white="f6 i9", size=9, rows=None, paper="burlywood"):
    rows = rows or size
    image = Image.new("RGBA", ((size + 1) * CELL, (rows + 1) * CELL), paper)
    draw = ImageDraw.Draw(image)
    for at in range(CELL, image.width, CELL):
        draw.line((at, CELL, at, rows * CELL), "black")
    for at in range(CELL, image.height, CELL):
        draw.line((CELL, at, size * CELL, at), "black")
    for color, names in (("black", black), ("white", white)):
        for name in names.split():
            draw.circle(centre(name, rows), 11, color, "black")
    return image


def with_grey_stone(name="g3"):
    image = diagram()
    ImageDraw.Draw(image).circle(centre(name), 11, "grey")
    return image


def png(image):
    return encoded(image)
