"""Reads and writes zip files as dictionaries from paths to bytes."""

import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]


def read_zip(file: Path | BytesIO) -> Files:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def zipped(files: Files, method: int = ZIP_STORED) -> bytes:
    """A zip with no dates, so that the same files give the same bytes and stay cached."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)
    return buffer.getvalue()


def gzipped(data: bytes, level: int = 6) -> bytes:
    """Uses zlib, because the header that `gzip` writes differs between versions of Python."""
    return zlib.compress(data, level=level, wbits=16 + zlib.MAX_WBITS)
