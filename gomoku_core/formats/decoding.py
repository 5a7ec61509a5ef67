"""From bytes to text. Files often declare the wrong encoding, so only the bytes are believed."""

import codecs
import re
from contextlib import suppress

_ENOUGH_TO_GUESS = 24
# Each captures the code page's punctuation and common letters, and steps over its other pairs.
_EVERYDAY = {
    "gb18030": rb"([\xa1-\xa3\xb0-\xd7][\xa1-\xfe])|[\x81-\xfe][\x40-\xfe]",
    "cp950": rb"([\xa1-\xc6][\x40-\x7e\xa1-\xfe])|[\x81-\xfe][\x40-\xfe]",
    "cp932": rb"([\x81-\x83\x88-\x97][\x40-\xfc])|[\x81-\x9f\xe0-\xfc][\x40-\xfc]",
    "cp1251": rb"([\xc0-\xff][\xe0-\xff]+)",
}


def decode(data: bytes | str) -> str:
    """UTF-16 if it looks like it, else UTF-8 if it is valid, else GB18030, which includes GBK."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # UTF-16 without its mark: each ASCII character has a zero byte, always on the same side.
    even_zeros, odd_zeros = data[0::2].count(0), data[1::2].count(0)
    if abs(even_zeros - odd_zeros) > len(data) / 8:
        return data.decode("utf-16-be" if even_zeros > odd_zeros else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("gb18030", errors="replace")


def guess_code_page(sample: bytes) -> str:
    """For text in its author's Windows code page: the one in which it is most everyday."""
    wide_bytes = sum(byte > 127 for byte in sample)
    with suppress(UnicodeDecodeError):
        sample.decode("utf-8")
        return "utf-8"
    if wide_bytes < _ENOUGH_TO_GUESS:
        return "gb18030"

    def share(code_page: str) -> float:
        everyday = b"".join(re.findall(_EVERYDAY[code_page], sample))
        head_start = 0.1 if code_page == "gb18030" else 0
        return sum(byte > 127 for byte in everyday) / wide_bytes + head_start

    return max(_EVERYDAY, key=share)
