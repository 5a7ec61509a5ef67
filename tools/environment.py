"""Installs the locked dependencies. Runs before they exist, so uses the standard library only."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from tools.cache import exclusive, fingerprint
from tools.paths import NODE_MODULES, NPM_LOCK, PYTHON_LOCK, ROOT, VENV, WEB
from tools.processes import become, find_node_tool, run_step, say

OLDEST_NODE = 20


def venv_program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def enter(module: str, arguments: list[str]) -> NoReturn:
    """Bring the environment up to date, then run `module` in it."""
    install_node_packages()
    # The editable install and the scripts hold absolute paths, so a moved checkout starts over.
    inputs: list[Path | str] = [PYTHON_LOCK, ROOT / "pyproject.toml", str(ROOT)]
    _once(VENV / ".installed", inputs, _install_python_packages)
    os.chdir(ROOT)
    become([venv_program("python"), "-m", module, *arguments])


def install_node_packages() -> None:
    _once(NODE_MODULES / ".installed", [NPM_LOCK], _run_npm)


def _once(stamp: Path, inputs: list[Path | str], install: Callable[[], None]) -> None:
    """Call `install`, unless the file `stamp` says that it has run for these inputs."""
    wanted = fingerprint(inputs)
    with exclusive("environment"):
        if not stamp.exists() or stamp.read_text() != wanted:
            install()
            stamp.write_text(wanted)


def _run_npm() -> None:
    version = subprocess.check_output([find_node_tool("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Node {OLDEST_NODE} or newer is needed, and this is {version}.")
    say("Installing the JavaScript packages...")
    options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    run_step([find_node_tool("npm"), "ci", *options], cwd=WEB)


def _install_python_packages() -> None:
    say("Installing the Python packages in .venv...")
    python = venv_program("python")
    if not (python.exists() and venv_program("pip").exists()):
        run_step([sys.executable, "-m", "venv", "--clear", VENV])
    install: list[Path | str] = [python, "-m", "pip", "install", "--quiet", "--no-deps"]
    run_step([*install, "--no-compile", "--requirement", PYTHON_LOCK])
    run_step([*install, "--no-build-isolation", "--editable", ROOT])
