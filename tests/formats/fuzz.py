"""Fuzz the readers: `pip install atheris`, then `python -m tests.formats.fuzz SAMPLES`."""

import sys

import atheris

with atheris.instrument_imports(include=["gomoku_core"]):
    import gomoku_core.formats.recognition  # noqa: F401
    from tests.formats.readable import check

atheris.Setup(sys.argv, check)
atheris.Fuzz()
