"""The `gomoku` command."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import TextIO, cast

from gomoku_core import messages
from gomoku_core.cli.arguments import build_parser
from gomoku_core.cli.terminal import PrintableStream
from gomoku_core.errors import GomokuError

__all__ = ["brain_main", "main"]


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")  # The console may lack a character in a name.
    output, errors = (cast(TextIO, PrintableStream(each)) for each in (sys.stdout, sys.stderr))
    with redirect_stdout(output), redirect_stderr(errors):
        return _run(argv)


def _run(argv: list[str] | None) -> int:
    args = build_parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except GomokuError as error:
        print(f"gomoku: {error.describe(messages.system_language())}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reading program, such as `head`, has quit. Stop Python from failing again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def brain_main() -> int:
    """Run `pbrain-gomoku`. Tournament managers look for programs whose names start with pbrain."""
    return main(["brain", *sys.argv[1:]])
