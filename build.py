"""Builds, serves and tests the game. Needs only Python 3.11+ and Node 20+.

Run `python build.py --help` for the commands.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for an older Python
        sys.exit("build.py: Python 3.11 or newer is needed.")

    from tools.environment import enter

    enter("tools.tasks", sys.argv[1:])
