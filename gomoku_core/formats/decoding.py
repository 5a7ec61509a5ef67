"""From bytes to text. Files often declare the wrong encoding, so only the bytes are believed."""

import codecs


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
