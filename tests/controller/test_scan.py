"""A position from a picture, in the editor."""

from PIL import Image

from tests.controller.page import Page
from tests.scan.drawing import diagram, with_grey_stone

STONES = ["a1", "c7", "e5", "f6", "i9"]


def arguments(image):
    return {"data": image.tobytes(), "width": image.width, "corners": None, "size": None}


def scanned(page, image):
    page.call("edit.read_picture", **arguments(image))
    return page


def test_the_position_opens_in_the_editor_and_the_game_waits_behind_it():
    page = Page("rule=renju&moves=h8i9")
    record = page.saved["record"]
    now = scanned(page, diagram()).snapshot
    assert (now["mode"], now["turn"], sorted(page.points)) == ("edit", "white", STONES)
    assert (now["setup"]["size"], now["setup"]["rule"]) == (9, "freestyle")
    assert (now["has_picture"], now["unsure"], page.saved["record"]) == (True, [], record)
    assert sorted(page.do("leave").points) == STONES


def test_a_doubt_lasts_until_it_is_tapped_or_accepted():
    page = scanned(Page(), with_grey_stone("g3")).do("play", point="b2", color="black")
    assert page.snapshot["unsure"] == page.reloaded().snapshot["unsure"] == ["g3"]
    assert page.do("play", point="g3", color=None).snapshot["unsure"] == []
    assert page.do("undo").snapshot["unsure"] == ["g3"]
    assert (page.do("accept_scan").snapshot["unsure"], "g3" in page.points) == ([], True)


def test_a_doubtful_grid_survives_a_reload():
    page = scanned(Page(), diagram(size=12, rows=10)).reloaded()
    assert (page.snapshot["is_grid_unsure"], page.snapshot["has_picture"]) == (True, False)


def test_undo_returns_to_the_editing_that_a_picture_interrupted():
    page = scanned(Page().do("edit").do("play", point="o15", color="white"), diagram()).do("undo")
    assert (page.points, page.snapshot["has_picture"]) == (["o15"], False)


def test_an_empty_chapter_takes_the_pictures_size():
    page = scanned(Page().chapter(holds="nothing"), diagram()).do("leave")
    assert (page.snapshot["setup"]["size"], sorted(page.points)) == (9, STONES)


def test_a_refused_picture_changes_nothing():
    page = Page("moves=h8")
    blank = arguments(Image.new("RGBA", (99, 99)))
    assert page.refused_call("edit.read_picture", **blank) == "scan.no_board"
    assert page.refused_call("edit.working_size", width=9000, height=9000) == "scan.too_large"
    assert (page.snapshot["mode"], page.points) == ("play", ["h8"])
