"""In the page, Python starts with only the files that Play needs, and gets the rest afterwards.

Until then, whatever needs a missing module or data file raises `ModuleNotFoundError`. The page
answers that by installing a further archive and sending its command again.
"""

from pathlib import Path


def data_path(module_file: str, name: str) -> Path:
    """A data file or folder beside a module. Call it where the data is read, not on import."""
    path = Path(module_file).parent / name
    if not path.exists():
        raise ModuleNotFoundError(f"{path} is not installed")
    return path


class SubmoduleFinder:
    """Last on `sys.meta_path`, it makes `from package import missing` raise ModuleNotFoundError.

    Python would raise a plain ImportError there, as it does for a missing function.
    """

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        if path is not None:
            raise ModuleNotFoundError(f"No module named {name!r}")
