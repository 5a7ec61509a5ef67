"""Compiles the library and the wheel for Pyodide, and runs Python there under Node."""

import base64
import hashlib
import json
import sys
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED

from tools.cache import cached
from tools.paths import NODE_MODULES, ROOT, WEB
from tools.processes import Command, find_node_tool, run_step, say
from tools.site.archives import Files, read_zip, zipped

PYODIDE = NODE_MODULES / "pyodide"
SCRIPTS = Path(__file__).with_name("in_pyodide")
RUNNER = WEB / "scripts" / "python.mjs"
COMPILER = SCRIPTS / "compile_archive.py"
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
LIBRARY = "library.zip"
IMPORTS = "imports.json"


def compiled_library() -> Path:
    """Return a folder with the whole standard library and the third-party packages, compiled."""

    def fill(folder: Path) -> None:
        say("Compiling Python's standard library...")
        files = read_zip(PYODIDE / "python_stdlib.zip")
        for wheel in _download_wheels(folder):
            files |= read_zip(wheel)
        (folder / LIBRARY).write_bytes(zipped(_compile(files, folder, library=None)))

    return cached("library", [PYODIDE / "package.json", REQUIREMENTS, COMPILER, RUNNER], fill)


def compiled_wheel(project: Path = ROOT) -> Path:
    """Return the whole package as a wheel: compiled, and without the site."""
    library = compiled_library()

    def fill(folder: Path) -> None:
        wheel = _build_wheel(project, folder)
        files = _compile(read_zip(wheel), folder, library / LIBRARY)
        wheel.write_bytes(zipped(with_new_record(files), ZIP_DEFLATED))

    inputs = [project / "gomoku_core", project / "pyproject.toml", Path(__file__)]
    return next(cached("wheel", [*inputs, library.name], fill).glob("*.whl"))


def script_in_pyodide(name: str, arguments: list[str]) -> Command:
    """Return the command line that runs a script of `in_pyodide`, with our wheel installed."""
    library = compiled_library() / LIBRARY
    return python_command([SCRIPTS / name, *arguments], library=library, wheel=compiled_wheel())


def python_command(argv: Command, root: Path = ROOT, **archives: Path | None) -> Command:
    """Return the command line that runs a script in Pyodide, which sees only the folder `root`."""
    options = [f"--{name}={path}" for name, path in archives.items() if path]
    words = [word.relative_to(root).as_posix() if isinstance(word, Path) else word for word in argv]
    return [find_node_tool("node"), RUNNER, f"--root={root}", *options, "--", *words]


def _compile(files: Files, folder: Path, library: Path | None) -> Files:
    source, target = folder / "source.zip", folder / "compiled.zip"
    source.write_bytes(zipped(files))
    run_step(python_command([COMPILER, source, target, folder / IMPORTS], library=library))
    compiled = read_zip(target)
    source.unlink()
    target.unlink()
    return compiled


def _download_wheels(folder: Path) -> list[Path]:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    options = ["--quiet", "--no-deps", "--only-binary=:all:", f"--dest={folder}"]
    options.append(f"--python-version={lock['info']['python']}")
    run_step([sys.executable, "-m", "pip", "download", *options, "--requirement", REQUIREMENTS])
    return sorted(folder.glob("*.whl"))


def _build_wheel(project: Path, folder: Path) -> Path:
    from hatchling.builders.wheel import WheelBuilder  # Slow to import, and seldom needed.

    config = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))
    del config["project"]["readme"]
    config["tool"]["hatch"]["build"] = {
        "packages": ["gomoku_core"],
        "exclude": ["/gomoku_core/site"],
    }
    builder = WheelBuilder(str(project), config=config)
    return Path(next(builder.build(directory=str(folder), versions=["standard"])))


def with_new_record(files: Files) -> Files:
    """Rewrite the wheel's RECORD, which lists its files and their hashes."""
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    rows = [f"{record},,\n"]
    for name, data in sorted(files.items()):
        if name != record:
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            rows.append(f"{name},sha256={digest},{len(data)}\n")
    return files | {record: "".join(rows).encode()}
