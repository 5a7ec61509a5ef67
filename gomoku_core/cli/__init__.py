"""The `gomoku` command."""

import io
import os
import sys

from gomoku_core import messages
from gomoku_core.cli.arguments import build_parser
from gomoku_core.errors import GomokuError

__all__ = ["brain_main", "main"]


def main(argv: list[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")  # A console may lack a character of a name.
    try:
        args.run(args)
        sys.stdout.flush()
    except GomokuError as error:
        print(f"gomoku: {error.describe(messages.system_language())}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, `head` say, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def brain_main() -> int:
    """`pbrain-gomoku`: tournament managers look for a program with such a name."""
    return main(["brain", *sys.argv[1:]])
