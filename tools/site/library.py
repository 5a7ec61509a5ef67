"""Trims Python's library to the modules that the game can reach, by following their imports."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.site.archives import Files, read_zip
from tools.site.pyodide import IMPORTS, LIBRARY

Imports = dict[str, list[str]]

# Those that game files come in, and those that Python itself asks for.
CODECS = (
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"),
    *("gb2312", "gb18030", "cp950", "cp932", "cp1251", "cp1252"),
    *("cp949", "euc_jp", "cp1250", "cp1257", "cp1258", "iso8859_2", "iso8859_15", "koi8_r"),
    *("ascii", "latin_1", "cp437", "idna", "unicode_escape", "raw_unicode_escape"),
)
# Imported by C code, by name at run time, or by the worker: no import statement leads to these.
ROOTS = (
    "_pyodide",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    *(f"encodings.{name}" for name in CODECS),
    "micropip",
    "pyodide",
    "site",
    "webbrowser",
)
NOT_IN_THE_BROWSER = ("gomoku_core.cli", "gomoku_core.__main__")
# The library imports these only for what the game never does: self-tests, prompts, processes,
# sockets and other platforms. One is carried all the same when the game itself imports it.
DEAD_ENDS = (
    "_pydatetime",
    "_pydecimal",
    "_pyrepl",
    "argparse",
    "asyncio.windows_events",
    "concurrent.futures.interpreter",
    "concurrent.futures.process",
    "ctypes",
    "difflib",
    "doctest",
    "email._header_value_parser",
    "micropip._compat._compat_not_in_pyodide",
    "micropip._vendored.packaging.src.packaging.licenses",
    "micropip._vendored.packaging.src.packaging.metadata",
    "multiprocessing",
    "pdb",
    "pickle",
    "plistlib",
    "pydoc",
    "pyodide.console",
    "statistics",
    "tracemalloc",
    "unittest",
    "urllib.request",
)


def trimmed_library(library: Path, wheel: Path) -> Files:
    """Return the files of the compiled `library` that the compiled `wheel` needs."""
    graph: Imports = json.loads((library / IMPORTS).read_bytes())
    graph |= json.loads(wheel.with_name(IMPORTS).read_bytes())
    needed = reachable({_module(path): imports for path, imports in graph.items()})
    return {
        path: data
        for path, data in read_zip(library / LIBRARY).items()
        if path.endswith(".pyc") and _module(path) in needed
    }


def reachable(graph: Imports) -> set[str]:
    pending = [
        module
        for module in graph
        if _within(module, [*ROOTS, "gomoku_core"])
        and not _within(module, NOT_IN_THE_BROWSER + DEAD_ENDS)
    ]
    found = set()
    while pending:
        module = pending.pop()
        if module in found or module not in graph:
            continue
        found.add(module)
        closed = [end for end in DEAD_ENDS if not _within(module, ["gomoku_core", end])]
        pending += [name for name in graph[module] if not _within(name, closed)]
        pending.append(module.rpartition(".")[0])
    return found


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _within(module: str, packages: Iterable[str]) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in packages)
