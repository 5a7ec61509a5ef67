"""Copies a zip with each `.py` replaced by its bytecode, and lists what each module imports.

Bytecode belongs to one version of Python, which is why Pyodide's own has to do this.

    compile_archive.py SOURCE.zip COMPILED.zip IMPORTS.json
"""

import json
import marshal
import sys
from collections.abc import Iterator
from dis import opmap
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from modulefinder import ModuleFinder
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # The kind of .pyc that needs no source (PEP 552).
NEED_DOCSTRINGS = ("pyodide/", "_pyodide/")


def imports_of(module: CodeType, package: str) -> Iterator[str]:
    """Yield each name that may be an imported module, also from inside functions."""
    pending = [module]
    while pending:
        code = pending.pop()
        pending += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        if opmap["IMPORT_NAME"] not in code.co_code[::2]:
            continue
        for kind, details in ModuleFinder().scan_opcodes(code):
            if kind != "store":
                *level, members, name = details
                name = resolve_name("." * sum(level) + name, package)
                yield name
                yield from (f"{name}.{member}" for member in members or ())


def main(source: str, target: str, imports_file: str) -> None:
    imports: dict[str, list[str]] = {}
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                optimize = 0 if name.startswith(NEED_DOCSTRINGS) else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                name += "c"
                imports[name] = sorted(set(imports_of(code, ".".join(name.split("/")[:-1]))))
                data = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(data) + marshal.dumps(code)
            compiled.writestr(name, data)
    Path(imports_file).write_text(json.dumps(imports))


if __name__ == "__main__":
    main(*sys.argv[1:])
