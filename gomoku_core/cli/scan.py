"""`gomoku scan`: reads the position in a picture, which Pillow decodes."""

from __future__ import annotations

import argparse
import io
import json
import warnings
from collections.abc import Iterable

from gomoku_core.cli.files import read_bytes, warn
from gomoku_core.errors import GomokuError
from gomoku_core.formats.limits import MAX_MEGABYTES
from gomoku_core.messages import say
from gomoku_core.rules import Point
from gomoku_core.rules.board import text_diagram
from gomoku_core.scan import Corners, Picture, Reading, read_position, working_size
from gomoku_core.scan.limits import MAX_MEGAPIXELS
from gomoku_core.steps import finish

_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"


def print_position(args: argparse.Namespace) -> None:
    reading = scan(read_bytes(args.picture), args.corners, args.size)
    position, unsure = reading.position, _names(reading.unsure)
    if args.json:
        stones = {"black": _names(position.black), "white": _names(position.white)}
        doubts = {"unsure": unsure, "grid_unsure": reading.is_grid_unsure}
        print(json.dumps({"size": reading.size, **stones, **doubts}))
        return
    print(text_diagram(reading.size, position))
    if reading.is_grid_unsure:
        warn(say("scan.check_grid"))
    if unsure:
        warn(say("cli.scan.unsure", points=" ".join(unsure)))


def scan(data: bytes, corners: Corners | None = None, size: int | None = None) -> Reading:
    """Read a picture file. `corners` are in the pixels of the upright picture at its full size."""
    picture, (width, height) = decode(data)
    if corners:
        if not all(0 <= x <= width and 0 <= y <= height for x, y in corners):
            raise GomokuError("cli.scan.outside", width=width, height=height)
        corners = [(x * picture.width / width, y * picture.height / height) for x, y in corners]
    try:
        return finish(read_position(picture, corners, size))
    except GomokuError as error:
        if error.code == "scan.no_board":
            error.advice = "cli.scan.try_corners"
        raise


def decode(data: bytes) -> tuple[Picture, tuple[int, int]]:
    """The picture, upright and at its working size, and the size that it had."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise GomokuError("cli.scan.no_pillow", extra="gomoku-core[pictures]") from None
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise GomokuError("read.too_large", megabytes=MAX_MEGABYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=_FORMATS)
            working_size(*opened.size)
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, and not scale it.
                image = image.point(lambda value: value / 257)
            image = image.convert("RGBA")
    except GomokuError:
        raise
    except Image.DecompressionBombError:
        raise GomokuError("scan.too_large", megapixels=MAX_MEGAPIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise GomokuError("scan.unreadable") from None
    scaled = image.resize(working_size(*image.size), Image.Resampling.BICUBIC)
    on_white = Image.alpha_composite(Image.new("RGBA", scaled.size, "white"), scaled)
    return Picture.from_rgba(scaled.width, on_white.tobytes()), image.size


def _names(points: Iterable[Point]) -> list[str]:
    return [str(point) for point in sorted(points)]
