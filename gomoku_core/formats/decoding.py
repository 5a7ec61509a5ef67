"""From bytes to text, by charset-normalizer."""

import codecs
from encodings import normalize_encoding
from encodings.aliases import aliases
from math import inf

# Each candidate's lead: by how much its reading may be messier than a rival's and still be taken.
# A name or two reads cleanly in several charsets, so the likeliest has to win such ties.
_CANDIDATES = {
    "utf_8": 1.0,
    "utf_16": 1.0,
    "ascii": 1.0,
    "gb18030": 0.1,
    "cp950": 0.0,
    "cp932": 0.0,
    "cp1252": 0.0,
    "cp1251": 0.0,
    "utf_16_le": -0.5,
    "utf_16_be": -0.5,
    "latin_1": 0.0,
}
_DECLARED_LEAD = 0.2
# Windows programs write the larger charset under the name of the smaller.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "latin_1": "cp1252",
}


def decode(data: bytes, declared: str = "") -> str:
    return codecs.decode(data, charset_of(data, declared), "replace").removeprefix("\ufeff")


def charset_of(data: bytes, declared: str = "") -> str:
    """`declared` is the charset that the file names, which is often wrong."""
    from charset_normalizer import from_bytes  # Slow to import, and only files need it.

    name = normalize_encoding(declared).lower()
    name = aliases.get(name, name)
    name = _SUPERSETS.get(name, name) or "utf_8"
    leads = _CANDIDATES | {name: max(_DECLARED_LEAD, _CANDIDATES.get(name, 0))}
    # No threshold: a game record is mostly brackets and digits, which count as mess.
    # The declared one is measured apart, as the library skips the rest once a CJK charset fits.
    mess = {
        charset: match.chaos
        for group in ([*_CANDIDATES], [name])
        for match in from_bytes(data, cp_isolation=group, threshold=inf, preemptive_behaviour=False)
        for charset in match.could_be_from_charset
    }
    return min((each for each in leads if each in mess), key=lambda each: mess[each] - leads[each])
