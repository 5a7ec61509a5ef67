"""The `gomoku` command."""

import sys

from gomoku_core.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
