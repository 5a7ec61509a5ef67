"""Copies a zip with each `.py` replaced by its bytecode, and lists what each module imports.

Bytecode belongs to one version of Python, which is why Pyodide's own has to do this.

    compile_archive.py SOURCE.zip COMPILED.zip IMPORTS.json
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from pathlib import Path
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # The kind of .pyc that needs no source (PEP 552).
NEED_DOCSTRINGS = ("pyodide/", "_pyodide/")
NEED_ANNOTATIONS = "questions"
FALSE_ON_IMPORT = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def imports_of(node: ast.AST, package: str, into_functions: bool) -> Iterator[str]:
    """Yield each name that may be an imported module."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            yield (parent := resolve_name("." * level + (module or ""), package))
            yield from (f"{parent}.{alias.name}" for alias in names)
        case ast.If(test, _, otherwise) if ast.unparse(test) in FALSE_ON_IMPORT:
            for child in otherwise:
                yield from imports_of(child, package, into_functions)
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not into_functions:
            pass
        case _:
            for inner in ast.iter_child_nodes(node):
                if not isinstance(inner, ast.expr):
                    yield from imports_of(inner, package, into_functions)


def drop_annotations(tree: ast.AST) -> None:
    """Those of functions only. Each would be compiled to a further function that nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None


def main(source: str, target: str, imports_file: str) -> None:
    imports: dict[str, dict[str, list[str]]] = {"on_import": {}, "ever": {}}
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                optimize = 0 if name.startswith(NEED_DOCSTRINGS) else 2
                tree, package = ast.parse(data), ".".join(name.split("/")[:-1])
                if name.startswith("gomoku_core/") and NEED_ANNOTATIONS not in name:
                    drop_annotations(tree)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
                name += "c"
                for when, graph in imports.items():
                    graph[name] = sorted(set(imports_of(tree, package, when == "ever")))
                data = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(data) + marshal.dumps(code)
            compiled.writestr(name, data)
    Path(imports_file).write_text(json.dumps(imports))


if __name__ == "__main__":
    main(*sys.argv[1:])
