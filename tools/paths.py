"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
WEB = ROOT / "web"
LOCALES = ROOT / "gomoku_core/locales"
NODE_MODULES = WEB / "node_modules"
NPM_LOCK = WEB / "package-lock.json"
PYTHON_LOCK = ROOT / "requirements.lock"
