"""Bundles the TypeScript and CSS."""

from pathlib import Path

from gomoku_core.messages import PAPER_TERMS
from tools.cache import cached
from tools.paths import CACHE, LOCALES, NPM_LOCK, ROOT, WEB
from tools.processes import find_node_tool, run_step

SCRIPTS = WEB / "scripts"
BUNDLER = SCRIPTS / "bundle.mjs"


def declare_message_keys() -> None:
    """Write the TypeScript type of the catalogue's keys, from whichever topics there are."""
    files = [path for path in sorted(LOCALES.glob("en/*.json")) if path.stem != PAPER_TERMS]
    topics = [f'typeof import("{path.as_posix()}")' for path in files]
    keys = f"export type Key = keyof ({' & '.join(topics)});"
    (CACHE / "wording.d.ts").write_text(f'declare module "wording:keys" {{ {keys} }}\n', "utf-8")


def bundled_shell() -> Path:
    """Return the folder that the bundler has written."""
    from_python = [
        LOCALES,
        *sorted(ROOT.glob("gomoku_core/bots/examples/*.py")),
    ]
    inputs = [WEB / "src", WEB / "tsconfig.json", *from_python, NPM_LOCK, SCRIPTS]
    return cached(
        "shell", inputs, lambda folder: run_step([find_node_tool("node"), BUNDLER, folder], WEB)
    )
