"""Compares what was read from a picture with the position that it really shows."""

from gomoku_core.cli.scan import scan
from gomoku_core.errors import GomokuError
from tools.scan.samples import Sample


def verdict(sample: Sample) -> str:
    """A doubt counts as shown only if it covers every wrong point, or else the whole grid."""
    try:
        found = scan(sample.data, sample.corners)
    except GomokuError:
        return "refused"
    read, real = found.position, sample.position
    wrong = (read.black ^ real.black) | (read.white ^ real.white)
    if found.size == sample.size and not wrong:
        return "right, with a doubt" if found.unsure else "right"
    is_shown = found.is_grid_unsure or (found.size == sample.size and wrong <= found.unsure)
    return "wrong, with the doubt shown" if is_shown else "wrong, with no doubt shown"
