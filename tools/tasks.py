"""The commands of `build.py`, run inside `.venv`."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib import import_module

from tools.environment import venv_program
from tools.paths import DIST, NODE_MODULES, PYTHON_LOCK, WEB
from tools.processes import become, find_node_tool, run_step, say
from tools.site.pyodide import script_in_pyodide
from tools.site.shell import declare_message_keys

Task = Callable[[list[str]], None]


def build(arguments: list[str]) -> None:
    argparse.ArgumentParser(prog="build.py build").parse_args(arguments)
    from tools.site.assembly import publish  # On demand, to keep `brain` quick to start.

    publish(DIST)
    declare_message_keys()
    say(f"The site is in {DIST}, and the one-file game is {DIST / 'gomoku.html'}.")


def serve(arguments: list[str]) -> None:
    build([])
    become([sys.executable, "-m", "gomoku_core", "serve", *arguments])


def test(arguments: list[str]) -> None:
    from tools.browsers.chromium import find_or_install

    find_or_install()
    build([])
    # Some tests start Python many times, and each start would compile its imports again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # One more than the cores, since a browser test spends a fifth of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    in_parallel = [f"--numprocesses={workers}", "--dist=worksteal"]
    become([sys.executable, "-m", "pytest", *in_parallel, *arguments])


def lint(arguments: list[str]) -> None:
    argparse.ArgumentParser(prog="build.py lint").parse_args(arguments)
    node = find_node_tool("node")
    run_step([venv_program("ruff"), "check"])
    run_step([venv_program("ruff"), "format", "--check"])
    run_step([venv_program("mypy")])
    run_step([venv_program("lint-imports")])
    run_step([node, NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"], WEB)
    declare_message_keys()
    for project in ("tsconfig.json", "tsconfig.workers.json", "tsconfig.scripts.json"):
        run_step([node, NODE_MODULES / "typescript/bin/tsc", "--project", project], WEB)


def lock(arguments: list[str]) -> None:
    sources = ["pyproject.toml", "--extra=pictures", "--group=dev", "--group=train"]
    options = ["--universal", "--python-version=3.11", "--no-header", "--no-annotate", "--quiet"]
    output = f"--output-file={PYTHON_LOCK}"
    run_step([venv_program("uv"), "pip", "compile", *sources, *options, output, *arguments])


def _in_pyodide(command: str) -> Task:
    return lambda arguments: become(script_in_pyodide("gomoku.py", [command, *arguments]))


def _in_browser(module: str) -> Task:
    def task(arguments: list[str]) -> None:
        build([])
        import_module(f"tools.{module}").main(arguments)

    return task


TASKS: dict[str, tuple[Task, str]] = {
    "build": (build, "write the site to dist/ and the one-file game to dist/gomoku.html"),
    "serve": (serve, "build, serve on loopback and open the game [--port N] [--no-browser]"),
    "test": (test, "run all tests, the browser's included [pytest arguments]"),
    "lint": (lint, "run the linters and the type checkers"),
    "brain": (_in_pyodide("brain"), "run the Gomocup engine in Pyodide"),
    "bench": (_in_pyodide("bench"), "run the engine's benchmark in Pyodide"),
    "measure": (
        _in_browser("browsers.benchmark"),
        "measure the page's size, start-up and response",
    ),
    "measure-study": (
        _in_browser("browsers.study"),
        "time a large tree, and a large collection of games",
    ),
    "measure-sharing": (
        _in_browser("browsers.sharing"),
        "measure the embedded board, exported pages, puzzles and bots",
    ),
    "browsers": (
        _in_browser("browsers.other_browsers"),
        "use each place in Firefox, in WebKitGTK, and in WebKitGTK set up like an iPad",
    ),
    "online": (
        _in_browser("browsers.online"),
        "play and measure an online game between pairs of browsers [HOST,GUEST]",
    ),
    "upgrade": (
        _in_browser("browsers.upgrade"),
        "update from an earlier site: OLD_DIST [--release R]",
    ),
    "screenshots": (_in_browser("browsers.screenshots"), "photograph every screen [--artwork]"),
    "stress": (_in_browser("stress"), "a long run: monkey, friends, games, memory or analysis"),
    "lock": (lock, "rewrite requirements.lock from pyproject.toml [--upgrade]"),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="build.py",
        description="commands:\n"
        + "\n".join(f"  {name:16} {summary}" for name, (_, summary) in TASKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "command", nargs="?", choices=TASKS, default="build", metavar="command", help="(build)"
    )
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed to the command")
    options = parser.parse_args()
    task, _ = TASKS[options.command]
    task(options.arguments)


if __name__ == "__main__":
    main()
