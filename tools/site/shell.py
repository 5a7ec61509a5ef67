"""Bundles the TypeScript and CSS."""

from pathlib import Path

from tools.cache import cached
from tools.paths import NPM_LOCK, ROOT, WEB
from tools.processes import find_node_tool, run_step

BUNDLER = WEB / "scripts" / "bundle.mjs"


def bundled_shell() -> Path:
    """Return a folder with one file for each entry point that the bundler names."""
    inputs = [WEB / "src", WEB / "tsconfig.json", ROOT / "gomoku_core/locales", NPM_LOCK, BUNDLER]
    return cached(
        "shell", inputs, lambda folder: run_step([find_node_tool("node"), BUNDLER, folder], WEB)
    )
