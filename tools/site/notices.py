"""The licence notices of everything that the site carries."""

import json
import sys
import sysconfig
from pathlib import Path

from tools.paths import NODE_MODULES, NPM_LOCK, ROOT
from tools.site.archives import read_zip
from tools.site.pyodide import LIBRARY

# Locked as dependencies of other packages, but needed only under Node, or at build time.
NOT_BUNDLED = ("@formatjs/", "@types/", "ws")

RUNTIME_NOTICE = """\
Under the Mozilla Public License 2.0, whose text follows under micropip. The JavaScript is
bundled and the Python is compiled; neither is otherwise changed.
Source: https://github.com/pyodide/pyodide

Pyodide's WebAssembly holds CPython, and these libraries under their own permissive licences:
  Emscripten and musl   https://github.com/emscripten-core/emscripten/blob/main/LICENSE
  libffi                https://github.com/libffi/libffi/blob/master/LICENSE
  hiwire                https://github.com/pyodide/hiwire
  bzip2                 https://sourceware.org/bzip2/
  SQLite                https://sqlite.org/copyright.html
  XZ Utils              https://tukaani.org/xz/
  zlib, Zstandard, Expat, libmpdec, HACL* and the other software incorporated in Python:
                        https://docs.python.org/3/license.html"""

PYTHON_NOTICE = """\
The standard library is compiled to bytecode, and trimmed to the modules that the game uses.
Source: https://github.com/python/cpython   Licence: https://docs.python.org/3/license.html"""


def notices(library: Path) -> str:
    """`library` is the folder of the compiled library, which holds the third-party wheels."""
    carried = {name: data for name, data in read_zip(library / LIBRARY).items() if "LICEN" in name}
    wheels = {
        name.partition("-")[0].replace("_", "-"): data.decode()
        for name, data in carried.items()
        if ".dist-info/" in name
    }
    source = "Source: https://github.com/pyodide/micropip"
    ours = (ROOT / "LICENSE").read_text("utf-8")
    sections = {
        "Gomoku": ours,
        **_npm_licences(),
        **wheels,
        "micropip": f"{source}\n\n{wheels['micropip']}",
        "packaging (part of micropip)": carried[
            "micropip/_vendored/packaging/LICENSE.BSD"
        ].decode(),
        "CLDR (part of babel)": carried["babel/locale-data/LICENSE.unicode"].decode(),
        "Python": f"{PYTHON_NOTICE}\n\n{_python_licence()}",
    }
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _npm_licences() -> dict[str, str]:
    licences = {}
    for path, package in json.loads(NPM_LOCK.read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        is_tool = package.keys() & {"dev", "devOptional", "optional"}
        if name and not is_tool and not name.startswith(NOT_BUNDLED):
            files = (NODE_MODULES / name).glob("LICENSE*")
            text = RUNTIME_NOTICE if name == "pyodide" else next(files).read_text("utf-8")
            licences[f"{name} {package['version']}"] = text
    return licences


def _python_licence() -> str:
    """Pyodide ships no copy, so this is the one that came with the Python running the build."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = (Path(folder, "LICENSE.txt") for folder in folders)
    return next((file.read_text("utf-8") for file in files if file.exists()), "")
