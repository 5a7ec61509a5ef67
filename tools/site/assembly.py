"""Puts the site together."""

import hashlib
import json
import os
import shutil
from pathlib import Path

from gomoku_core.controller.defaults import defaults
from gomoku_core.controller.remote.invitation import checked_relays
from tools.cache import cached, exclusive, files_in, fingerprint
from tools.paths import ROOT, WEB
from tools.site.archives import Files, gzipped, zipped
from tools.site.library import python_files
from tools.site.notices import notices
from tools.site.page import manifests, sha256, single_page, site_page
from tools.site.pyodide import PYODIDE, compiled_library, compiled_wheel
from tools.site.shell import bundled_shell

SITE_URL_VARIABLE = "GOMOKU_SITE_URL"
RELAYS_VARIABLE = "GOMOKU_RELAYS"
DEFAULT_RELAYS = "wss://relay.damus.io wss://nos.lol wss://relay.primal.net wss://nostr.mom"
SINGLE_FILE = "gomoku.html"
NOTICES = "licences.txt"
ONLINE_ONLY = (SINGLE_FILE, "preview.png")


def built_site(project: Path = ROOT) -> Path:
    """Return a folder in the cache that holds the site, with the wheel made from `project`."""
    wheel, shell = compiled_wheel(project), bundled_shell()
    site_url = os.environ.get(SITE_URL_VARIABLE, "")
    listed = os.environ.get(RELAYS_VARIABLE) or DEFAULT_RELAYS
    relays = checked_relays(listed.replace(",", " ").split())

    def fill(folder: Path) -> None:
        for name, data in _site_files(wheel, shell, site_url, relays).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)

    sources = [Path(__file__).parent, WEB / "index.html", WEB / "public", ROOT / "LICENSE"]
    return cached("site", [wheel, shell.name, site_url, *relays, *sources], fill)


def publish(target: Path) -> None:
    """Copy the site to `target`, leaving alone what else is there, such as a built wheel."""
    site = built_site()
    with exclusive("publish"):
        # A plain copy has today's date, which is how a web server tells that a file changed.
        shutil.copytree(site, target, dirs_exist_ok=True, copy_function=_copy_if_changed)
        for version in (target / "assets").iterdir():
            if version.is_dir() and not (site / "assets" / version.name).exists():
                shutil.rmtree(version)


def _copy_if_changed(source: str, target: str) -> None:
    data, path = Path(source).read_bytes(), Path(target)
    if not path.exists() or path.read_bytes() != data:
        path.write_bytes(data)


def _site_files(wheel: Path, shell: Path, site_url: str, relays: list[str]) -> Files:
    library = compiled_library()
    python = python_files(library, wheel)
    engine = {
        "runtime": ("pyodide.js", (shell / "pyodide.js").read_bytes()),
        "worker": ("worker.js", (shell / "worker.js").read_bytes()),
        # The scripts come first, so that the worker can parse them while the rest arrives.
        "wasm": ("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        # Some servers would mark a name ending in .gz as encoded, and so have it inflated twice.
        "library": ("python_stdlib.zip.bin", _packed(python.library)),
        "wheel": (f"{wheel.name}.bin", _packed(python.wheel)),
    }
    files: Files = {}

    def add(name: str, data: bytes) -> dict[str, object]:
        # The path follows the content, so a page can only ever get the files it was built with.
        digest = hashlib.sha256(data).hexdigest()
        path = f"assets/{digest[:12]}/{name}"
        files[path] = data
        return {"path": path, "bytes": len(data), "sha256": digest}

    assets = {role: add(*file) for role, file in engine.items()}
    embed = (shell / "embed.js").read_bytes()
    # The modules import each other by name, so they share one folder.
    folder = f"assets/{fingerprint([shell / 'modules'])}"
    modules = json.loads((shell / "modules.json").read_bytes())
    release = {
        "version": wheel.name.split("-")[1],
        "singleFile": False,
        "siteUrl": site_url,
        "relays": relays,
        "archives": {
            "extras": add("extras.bin", _packed(python.extras)),
            "chardet": add("chardet.bin", _packed(python.chardet)),
        },
        "assets": assets,
        "features": [f"{folder}/{name}" for name in modules["features"]],
        "embed": add("embed.js", embed),
        "defaults": defaults(),
    }

    files[NOTICES] = notices(library).encode()
    files[SINGLE_FILE] = single_page(shell, release, files)
    files |= {f"{folder}/{path.name}": path.read_bytes() for path in files_in(shell / "modules")}
    play = [f"{folder}/{name}" for name in modules["play"]]
    files["index.html"] = site_page(shell, release, site_url, play)
    files["embed.js"] = embed
    files |= {path.name: path.read_bytes() for path in files_in(WEB / "public")}
    files |= manifests()
    files["service-worker.js"] = _service_worker(shell, files)
    return files


def _packed(files: Files) -> bytes:
    """A gzipped plain zip. It is an eighth smaller than a deflated one, and faster to unpack."""
    return gzipped(zipped(files), 9)


def _service_worker(shell: Path, files: Files) -> bytes:
    """The worker and its file list. A `revision` makes Workbox bypass the HTTP cache."""
    precache = [
        {
            "url": path,
            "integrity": sha256(data),
            "revision": None if path.startswith("assets/") else sha256(data),
        }
        for path, data in files.items()
        if path not in ONLINE_ONLY
    ]
    listing = f"const PRECACHE = {json.dumps(precache)};\n"
    return listing.encode() + (shell / "service-worker.js").read_bytes()
