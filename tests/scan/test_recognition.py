from random import Random

import pytest
from PIL import Image, ImageDraw

from gomoku_core.cli.scan import scan
from gomoku_core.errors import GomokuError
from gomoku_core.rules import Point, Position
from tests.scan.drawing import CELL, centre, diagram, png, with_grey_stone
from tools.scan import samples
from tools.scan.verdicts import verdict

POSITION = Position.of(["e5", "a1", "c7"], ["f6", "i9"])


def refusal(image, *hints):
    with pytest.raises(GomokuError) as raised:
        scan(png(image), *hints)
    return raised.value.code


@pytest.mark.parametrize("seed", range(10))
def test_a_generated_screenshot_is_read_exactly(seed):
    assert verdict(samples.screenshot(seed)).startswith("right")


@pytest.mark.parametrize("seed", range(2))
def test_a_generated_photograph_is_read_from_rough_corners(seed):
    assert verdict(samples.photograph(seed)).startswith("right")


@pytest.mark.parametrize("paper", ["white", "#303030", "seagreen", "lightblue"])
def test_a_clean_diagram_leaves_no_doubt(paper):
    found = scan(png(diagram(paper=paper)))
    assert (found.size, found.position, found.unsure) == (9, POSITION, set())


def test_x_is_black_in_the_cells_of_squared_paper():
    image = diagram("", "", size=10, paper="white")
    draw = ImageDraw.Draw(image)
    draw.line((29, 29, 43, 43), "blue", 2)
    draw.line((29, 43, 43, 29), "blue", 2)
    draw.circle((60, 36), 8, None, "black", 2)
    found = scan(png(image))
    assert (found.size, found.position) == (9, Position.of(["a9"], ["b9"]))


def test_a_stone_of_neither_colour_is_unsure():
    assert scan(png(with_grey_stone("g3"))).unsure == {Point.parse("g3")}


def test_stones_of_other_colours_are_told_apart_but_unsure():
    image = diagram("", "")
    for name, color in (("c3", "red"), ("d4", "blue"), ("e5", "red")):
        ImageDraw.Draw(image).circle(centre(name), 11, color)
    found = scan(png(image))
    assert sorted(map(len, found.position[:2])) == [1, 2]
    assert len(found.unsure) == 3


@pytest.mark.parametrize(
    "image",
    [diagram(size=12, rows=10), diagram(size=19).crop((60, 60, 348, 348)), diagram(size=24)],
    ids=["not square", "cropped", "too large"],
)
def test_a_grid_that_is_no_whole_board_is_unsure(image):
    found = scan(png(image))
    assert found.is_grid_unsure
    assert Point(0, 0) in found.unsure


def test_corners_may_be_in_any_order_and_at_the_boards_own_edge():
    far = 10 * CELL - 8
    found = scan(png(diagram()), [(far, far), (8, 8), (8, far), (far, 8)])
    assert (found.size, found.position) == (9, POSITION)


def test_what_holds_no_board_is_refused():
    blank, square = Image.new("RGB", (200, 200)), [(9, 9), (190, 9), (190, 190), (9, 190)]
    assert refusal(blank) == refusal(samples.app_screen(Random(1), (500, 900))) == "scan.no_board"
    assert refusal(blank, square) == refusal(blank, square, 15) == "scan.no_board_there"
    assert refusal(diagram(), [(0, 0), (50, 50), (99, 99), (150, 150)]) == "scan.bad_corners"
    assert refusal(diagram(), None, 15) == "scan.other_size"
    assert refusal(Image.new("RGB", (900, 20))) == "scan.too_small"
