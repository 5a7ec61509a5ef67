"""The sizes of picture that are read."""

from math import sqrt

from gomoku_core.errors import GomokuError

MAX_MEGAPIXELS = 64
MIN_SIDE = 64
_WORKING_PIXELS = 1_500_000


def working_size(width: int, height: int) -> tuple[int, int]:
    """The size to scale a picture to. Call it before decoding, since it refuses a huge one."""
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise GomokuError("scan.too_large", megapixels=MAX_MEGAPIXELS)
    scale = min(1.0, sqrt(_WORKING_PIXELS / max(1, width * height)))
    if min(width, height) * scale < MIN_SIDE:
        raise GomokuError("scan.too_small", pixels=MIN_SIDE)
    return round(width * scale), round(height * scale)
