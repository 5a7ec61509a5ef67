"""The files that the build writes."""

import ast
import gzip
import json
import os
import re
import subprocess
from io import BytesIO

from tools.browsers.sizes import play_files
from tools.paths import NODE_MODULES
from tools.site import assembly
from tools.site.archives import gzipped, read_zip, zipped
from tools.site.in_pyodide.compile_archive import imports_of
from tools.site.library import reachable
from tools.site.page import site_page
from tools.site.pyodide import compiled_wheel, python_command
from tools.site.shell import bundled_shell

# Run on the library that the site carries, since a module left out fails only when it is used.
USE_EVERY_MODULE = """
import importlib, json, pathlib, gomoku_core
from gomoku_core import formats, messages
package = pathlib.Path(gomoku_core.__file__).parent
for file in package.rglob("[!_]*.pyc"):
    parts = file.relative_to(package).with_suffix("").parts
    if parts[0] != "cli":
        importlib.import_module(".".join(["gomoku_core", *parts]))
for sample, expected in json.loads(pathlib.Path("expected.json").read_bytes()).items():
    [record] = formats.read(pathlib.Path(sample).read_bytes())
    assert expected in formats.write(record, "sgf"), expected
assert messages.word("proof.win", color="white", moves=1000).endswith("in 1,000 moves.")
print(messages.word("color.black", "zh-Hans"))
"""
TEXTS = [
    *((encoding, "黑棋这样下是必胜的") for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
    ("big5", "黑棋這樣下是必勝的，白棋沒有辦法防守"),
    ("cp932", "黒の勝ちです"),
    ("cp949", "흑이 이깁니다"),
    ("cp1250", "Černý vyhrává, bílý se nemůže bránit"),
    ("cp1251", "Чёрные выигрывают"),
    ("cp1252", "Svart vinner här"),
]
LATER = ("extras.bin", "chardet.bin")
IMPORTING = """
try: import a
except ImportError: from . import b
if TYPE_CHECKING: import c
else: import d
class Reader:
    def read(self): import e
if __name__ == "__main__": import f
"""


def unpacked(site, name):
    [path] = site.glob(f"assets/*/{name}")
    return read_zip(BytesIO(gzip.decompress(path.read_bytes())))


def test_the_size_budgets_hold(site):
    def download(paths):
        return sum(len(gzipped(path.read_bytes())) for path in paths if path.is_file())

    names = ("pyodide.*", "python_stdlib.zip.bin", "*.whl.bin")
    engine = [path for name in names for path in site.glob(f"assets/*/{name}")]
    offline = [path for path in site.rglob("*") if path.name not in assembly.ONLINE_ONLY]
    assert download([*play_files(site), *engine]) <= 5_500_000
    assert download(offline) <= 8_000_000
    assert download(play_files(site)) < 100_000
    assert download([site / "embed.js"]) < 32_000
    assert (site / "gomoku.html").stat().st_size <= 11_000_000


def test_play_names_no_message_that_loads_later(site):
    [later] = site.glob("assets/*/remaining-en-*.js")
    code = "".join(path.read_text("utf-8") for path in play_files(site) if "chunk" in path.name)
    keys, named = (
        set(re.findall(r'"(\w+\.[\w.]+)"', js)) for js in (later.read_text("utf-8"), code)
    )
    assert "notebook.numbered" in keys
    assert "action.retry" in named
    assert keys & named == set()
    python = b"".join(unpacked(site, "gomoku_core-*.whl.bin").values())
    assert [key for key in keys if key.startswith("read.") and key.encode() in python] == []


def test_the_browsers_wheel_is_compiled_pure_python_without_the_site(site):
    files = unpacked(site, "gomoku_core-*-py3-none-any.whl.bin")
    assert "gomoku_core/controller/__init__.pyc" in files
    assert [name for name in files if name.endswith((".py", ".so", ".html", ".wasm"))] == []
    [record] = (data.decode() for name, data in files.items() if name.endswith("/RECORD"))
    assert {line.split(",")[0] for line in record.splitlines()} == files.keys()


def test_what_play_does_not_need_is_in_the_extras_and_nothing_is_lost(site):
    wheel, extras = unpacked(site, "*.whl.bin"), unpacked(site, "extras.bin")
    later = {path.removeprefix("site-packages/") for path in extras}
    assert later >= {
        "encodings/gb18030.pyc",
        "gomoku_core/ai/weights/renju.bin",
        "gomoku_core/formats/decoding.pyc",  # So the codecs are there before any file is decoded.
    }
    assert "chardet/__init__.pyc" in unpacked(site, "chardet.bin").keys() - later
    assert later.isdisjoint(wheel.keys() | unpacked(site, "python_stdlib.zip.bin").keys())
    left_out = read_zip(compiled_wheel()).keys() - wheel.keys() - later
    assert {path.split("/")[1] for path in left_out} == {"cli", "locales", "__main__.pyc"}


def test_every_module_runs_on_the_trimmed_library(site, tmp_path):
    files = {}
    for name in ("python_stdlib.zip.bin", *LATER):
        files |= unpacked(site, name)
    # Packages that read data files must be unpacked, as they are in the page.
    packages = {
        path.removeprefix("site-packages/"): files.pop(path)
        for path in list(files)
        if path.startswith(("babel/", "chardet/", "site-packages/"))
    }
    (library := tmp_path / "library.zip").write_bytes(zipped(files))
    (wheel := tmp_path / "all.whl").write_bytes(zipped(packages | read_zip(compiled_wheel())))
    expected = {f"{encoding}.sgf": text for encoding, text in TEXTS}
    for encoding, text in TEXTS:
        (tmp_path / f"{encoding}.sgf").write_bytes(f"(;B[hh]C[{text}])".encode(encoding))
    (tmp_path / "expected.json").write_text(json.dumps(expected))
    (tmp_path / "script.py").write_text(USE_EVERY_MODULE, "utf-8")
    command = python_command(["script.py"], root=tmp_path, library=library, wheel=wheel)
    assert subprocess.check_output(command, encoding="utf-8") == "黑方\n"


def test_the_library_follows_the_games_imports():
    graph = {
        "gomoku_core": ["heapq", "statistics", "xml.dom", "xml.dom.a_function"],
        "gomoku_core.cli": ["http"],
        "heapq": ["doctest"],
        **{name: [] for name in ("doctest", "http", "statistics", "wave", "xml", "xml.dom")},
    }
    found = reachable(graph, ["gomoku_core", "gomoku_core.cli"])
    assert found == {"gomoku_core", "heapq", "statistics", "xml", "xml.dom"}


def test_imports_in_functions_are_told_from_those_at_import():
    tree = ast.parse(IMPORTING)
    assert set(imports_of(tree, "game", False)) == {"a", "game", "game.b", "d"}
    assert set(imports_of(tree, "game", True)) == {"a", "game", "game.b", "d", "e"}


def test_the_notices_cover_what_is_carried(site):
    notices = (site / "licences.txt").read_text("utf-8")
    titles = set(re.findall(r"^(\S+).*\n=+$", notices, re.MULTILINE))
    assert titles >= {
        "Python",
        "chardet",
        "micropip",
        "preact",
        "pyodide",
        "workbox-precaching",
    }
    assert (NODE_MODULES / "preact" / "LICENSE").read_text("utf-8").strip() in notices


def test_the_link_preview_is_absolute_once_the_sites_address_is_known():
    page = site_page(bundled_shell(), {}, "https://example.org/gomoku", ["page.js"]).decode()
    assert '"og:image" content="https://example.org/gomoku/preview.png"' in page


def test_publishing_drops_old_assets_and_touches_nothing_else(tmp_path):
    (tmp_path / "assets" / "0123").mkdir(parents=True)
    (tmp_path / "mine.whl").write_text("kept")
    assembly.publish(tmp_path)
    assert not (tmp_path / "assets" / "0123").exists()
    assert (tmp_path / "mine.whl").read_text() == "kept"

    os.utime(tmp_path / "icon.svg", (0, 0))
    assembly.publish(tmp_path)
    assert (tmp_path / "icon.svg").stat().st_mtime == 0
