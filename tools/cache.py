"""Keeps the results of build steps by their inputs, safely when several builds run at once."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.paths import CACHE

VERSIONS_KEPT = 6


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """Hold a lock between processes. The system frees it if the holder dies."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # Each try gives up after ten seconds.
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def files_in(folder: Path) -> list[Path]:
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """A short hash of texts, files and whole folders."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(item.encode())
            continue
        for path in files_in(item) if item.is_dir() else [item]:
            digest.update(path.relative_to(item.parent).as_posix().encode())
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def cached(name: str, inputs: Iterable[Path | str], fill: Callable[[Path], None]) -> Path:
    """Return the folder that `fill` made for these inputs, calling it only if there is none."""
    folder = CACHE / name / fingerprint(inputs)
    with exclusive(name):
        if not folder.exists():
            draft = folder.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            fill(draft)
            draft.rename(folder)
            _forget_old_versions(folder.parent)
        with suppress(OSError):
            folder.touch()  # Marks it as recently used.
    return folder


def _forget_old_versions(step: Path) -> None:
    versions = sorted(step.iterdir(), key=lambda version: version.stat().st_mtime)
    for version in versions[:-VERSIONS_KEPT]:
        shutil.rmtree(version)
