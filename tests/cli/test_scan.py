import io
import json
import struct
import sys
import zlib

import pytest
from PIL import Image

from gomoku_core import formats
from gomoku_core.cli import main
from gomoku_core.rules import Position
from tests.scan.drawing import diagram, png, with_grey_stone

EXPECTED = {
    "size": 9,
    "black": ["a1", "c7", "e5"],
    "white": ["f6", "i9"],
    "unsure": [],
    "grid_unsure": False,
}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(data, *flags):
        (tmp_path / "picture").write_bytes(data)
        status = main(["scan", str(tmp_path / "picture"), *flags])
        return status, *capsys.readouterr()

    return run


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def lying_on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(diagram().convert("RGB").rotate(90), "JPEG", exif=exif)


def claiming_to_be(side):
    """A small PNG file, whose header gives another size."""
    data = png(diagram())
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


FILES = {
    "rotated": lying_on_its_side(),
    "transparent": png(diagram(paper=(0, 0, 0, 0))),
    "palette": saved(diagram().convert("RGB"), "GIF"),
    "grey": png(diagram().convert("L")),
    "16 bits": png(diagram().convert("L").convert("I").point(lambda v: v * 257).convert("I;16")),
    "cmyk": saved(diagram().convert("CMYK"), "JPEG"),
    "webp": saved(diagram(), "WEBP"),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_line(run, kind):
    status, out, err = run(FILES[kind], "--json")
    assert (status, json.loads(out), out.count("\n"), err) == (0, EXPECTED, 1, "")


def test_the_diagram_can_be_read_back_and_doubts_go_beside_it(run):
    _, out, _ = run(png(diagram()))
    assert formats.read(out)[0].setup == Position.of(EXPECTED["black"], EXPECTED["white"])
    assert "g3" in run(png(with_grey_stone("g3")))[2]


def test_corners_are_in_the_files_own_pixels(run):
    large = png(diagram().resize((1440, 1440)))
    corners = "150,140", "1290,150", "1300,1290", "140,1300"
    assert json.loads(run(large, "--json", "--size", "9", "--corners", *corners)[1]) == EXPECTED
    assert "outside" in run(png(diagram()), "--corners", *corners)[2]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b"h8 i9", "damaged"),
        (png(diagram())[:400], "damaged"),
        (claiming_to_be(9_000), "64 megapixels"),
        (claiming_to_be(90_000), "64 megapixels"),
        (png(Image.new("RGB", (99, 99))), "--corners"),
    ],
    ids=["empty", "text", "cut short", "huge", "vast", "blank"],
)
def test_a_bad_picture_gets_one_line(run, data, cause):
    status, out, err = run(data, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_extra_is_named_if_pillow_is_missing(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "gomoku-core[pictures]" in run(FILES["grey"])[2]
