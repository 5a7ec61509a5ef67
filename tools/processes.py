"""Runs other programs on behalf of the tools."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tools.paths import ROOT

Command = Sequence[str | Path]
STANDARD_ERROR = 2


def find_node_tool(name: str) -> str:
    """Return the path of `node` or `npm`, or stop with advice."""
    path = shutil.which(name)
    if path is None:
        sys.exit(f"`{name}` was not found. Install Node 20 or newer from https://nodejs.org.")
    return path


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_step(command: Command, cwd: Path = ROOT) -> None:
    """Run a build step, and stop if it fails.

    A step is kept off standard input and output, which `build.py brain` needs for its protocol.
    """
    result = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=STANDARD_ERROR)
    if result.returncode:
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def become(command: Command) -> NoReturn:
    """Replace this process, so that whoever started it can stop the new program directly."""
    words = [str(word) for word in command]
    if sys.platform == "win32":  # Windows' exec returns while the program still runs.
        sys.exit(subprocess.call(words))
    os.execv(words[0], words)
