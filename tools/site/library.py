"""Follows imports to choose the Python files that the site carries, and those that load first."""

import json
import pickle
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from gomoku_core.messages import LANGUAGES, PAPER_TERMS
from tools.site.archives import Files, read_zip
from tools.site.pyodide import IMPORTS, LIBRARY, with_new_record

Imports = dict[str, list[str]]

# Imported by C code, by name at run time, or by the worker: no import statement leads to these.
ROOTS = (
    "_pyodide",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    "encodings",
    "gomoku_core",
    "micropip",
    "numbers",
    "pyodide",
    "site",
    "webbrowser",
)
NOT_IN_THE_BROWSER = ("gomoku_core.cli", "gomoku_core.__main__")
# The library imports these only for what the game never does: self-tests, prompts, processes,
# sockets and other platforms. One is carried all the same when the game itself imports it.
UNUSED_MODULES = (
    "_pydatetime",
    "_pydecimal",
    "_pyrepl",
    "argparse",
    "asyncio.windows_events",
    "babel.dates",
    "concurrent.futures.interpreter",
    "concurrent.futures.process",
    "ctypes",
    "difflib",
    "doctest",
    "email._header_value_parser",
    "encodings._win_cp_codecs",
    "micropip._compat._compat_not_in_pyodide",
    "micropip._vendored.packaging.src.packaging.licenses",
    "micropip._vendored.packaging.src.packaging.metadata",
    "multiprocessing",
    "pdb",
    "plistlib",
    "pydoc",
    "pyodide.console",
    "statistics",
    "tracemalloc",
    "unittest",
    "urllib.request",
)
# The interpreter has its own copy of these, and never reads their files.
FROZEN_MODULES = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("posixpath", "runpy", "site", "stat", "zipimport"),
    *(f"importlib.{name}" for name in ("_bootstrap", "_bootstrap_external", "machinery", "util")),
)
# What Play needs. The rest of what is carried goes into the extras, which load afterwards.
PLAY_PACKAGES = (
    "_pyodide",
    "gomoku_core.ai",
    "gomoku_core.controller.modes.play",
    "micropip",
    "pyodide",
)
PLAY_MODULES = (
    "gomoku_core.controller",
    *(f"gomoku_core.controller.questions.{name}" for name in ("live", "pool", "storage")),
    "gomoku_core.deferred",
    # Python's start and micropip's install import these by name, or inside functions.
    "_sysconfigdata__emscripten_wasm32-emscripten",
    "encodings.cp437",
    "encodings.utf_8",
    "tarfile",
)
PLAY_DATA = ("gomoku_core/ai/*/freestyle.*", "*.dist-info/*")
# The page has its own copy of the wording. Python translates only the pages that it exports.
EXPORTED_TOPICS = ("app", "embed", "rules", "sheet", PAPER_TERMS)


class PythonFiles(NamedTuple):
    """The paths in the last two start at the library's folder, which holds `site-packages`."""

    library: Files
    wheel: Files
    extras: Files
    chardet: Files


def python_files(library: Path, wheel: Path) -> PythonFiles:
    """Divide the files of the compiled `library` and `wheel`, and leave out those never used."""
    ever, on_import = (_graph(library, wheel, when) for when in ("ever", "on_import"))
    carried = reachable(ever, [name for name in ever if _within(name, ROOTS)])
    carried.difference_update(FROZEN_MODULES)
    play = [*PLAY_MODULES, *(name for name in ever if _within(name, PLAY_PACKAGES))]
    for_play = reachable(on_import, play)

    files = PythonFiles({}, {}, _babel_data(), {})
    for path, data in read_zip(library / LIBRARY).items():
        is_carried = path.endswith(".pyc") and _module(path) in carried
        if path.startswith("chardet/") and (is_carried or path.endswith(".bin")):
            files.chardet[path] = data
        elif is_carried:
            (files.library if _module(path) in for_play else files.extras)[path] = data
    for path, data in read_zip(wheel).items():
        if _module(path) in for_play or any(fnmatch(path, pattern) for pattern in PLAY_DATA):
            files.wheel[path] = data
        elif _module(path) in carried or _is_carried_data(path):
            files.extras[f"site-packages/{path}"] = data
    return files._replace(wheel=with_new_record(files.wheel))


def _is_carried_data(path: str) -> bool:
    if fnmatch(path, "gomoku_core/locales/*") and not fnmatch(path, "*/en/*.json"):
        return Path(path).stem in EXPORTED_TOPICS
    return not path.endswith(".pyc")


def _babel_data() -> Files:
    """Babel's data is 30 MB. Messages need only the plural rules and numbers of our languages."""
    from babel import localedata
    from babel.core import get_global

    used = ("plural_form", "number_symbols", "decimal_formats")
    names = {"root", *(language.partition("-")[0] for language in LANGUAGES)}
    likely = get_global("likely_subtags").items()
    subtags = {tag: full for tag, full in likely if tag.partition("_")[0] in names}
    data = {"global": {"parent_exceptions": {}, "likely_subtags": subtags}}
    for name in names:
        # Not by `localedata.load`, whose result depends on what this process has loaded before.
        whole = pickle.loads(Path(localedata.resolve_locale_filename(name)).read_bytes())
        data[f"locale-data/{name}"] = {key: whole[key] for key in used if key in whole}
    return {f"babel/{name}.dat": pickle.dumps(value, protocol=4) for name, value in data.items()}


def reachable(graph: Imports, roots: Iterable[str]) -> set[str]:
    """The modules that `roots` import, directly or not, with their parent packages."""
    pending = [root for root in roots if not _within(root, NOT_IN_THE_BROWSER + UNUSED_MODULES)]
    found = set()
    while pending:
        module = pending.pop()
        if module in found or module not in graph:
            continue
        found.add(module)
        skipped = [name for name in UNUSED_MODULES if not _within(module, ["gomoku_core", name])]
        pending += [name for name in graph[module] if not _within(name, skipped)]
        pending.append(module.rpartition(".")[0])
    return found


def _graph(library: Path, wheel: Path, when: str) -> Imports:
    return {
        _module(path): imports
        for file in (library / IMPORTS, wheel.with_name(IMPORTS))
        for path, imports in json.loads(file.read_bytes())[when].items()
    }


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _within(module: str, packages: Iterable[str]) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in packages)
