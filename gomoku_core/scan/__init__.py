"""Reads a position from the pixels of a screenshot or a photograph.

`lines` proposes lattices, `grid` finds the board in one, and `stones` or `cells` reads its points.
`corners` takes the place of `lines` for a photograph. The caller decodes and scales the picture.
"""

from gomoku_core.scan.lattice import Corners
from gomoku_core.scan.limits import working_size
from gomoku_core.scan.pixels import Picture
from gomoku_core.scan.reading import Reading, read_position

__all__ = ["Corners", "Picture", "Reading", "read_position", "working_size"]
