"""From bytes to text, by charset-normalizer."""

from encodings import normalize_encoding
from encodings.aliases import aliases
from math import inf

# Each candidate's lead: by how much its reading may be messier than a rival's and still be taken.
# A name or two reads cleanly in several charsets, so the likeliest has to win such ties.
_CANDIDATES = {
    "utf_8": inf,
    "utf_16": inf,
    "ascii": inf,
    "gb18030": 0.1,
    "cp950": 0.0,
    "cp932": 0.0,
    "cp1252": 0.0,
    "cp1251": 0.0,
    "utf_16_le": 0.0,
    "utf_16_be": 0.0,
    "latin_1": 0.0,
}
_DECLARED_LEAD = 0.2
# Typed moves are full of arrows, stones and full-width signs, which the library counts as mess.
_LEADS_IF_TYPED = {"gb18030": 100.0}
# Windows programs write the larger charset under the name of the smaller.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "latin_1": "cp1252",
}


def decode(data: bytes, declared: str = "", is_typed: bool = False) -> str:
    return data.decode(charset_of(data, declared, is_typed), "replace").removeprefix("\ufeff")


def charset_of(data: bytes, declared: str = "", is_typed: bool = False) -> str:
    """`declared` is the charset that the file names, which is often wrong."""
    from charset_normalizer import from_bytes  # Slow to import, and only files need it.

    name = normalize_encoding(declared).lower()
    name = aliases.get(name, name)
    name = _SUPERSETS.get(name, name)
    leads = _CANDIDATES | {name: max(_DECLARED_LEAD, _CANDIDATES.get(name, 0))}
    leads |= _LEADS_IF_TYPED if is_typed else {}
    # The declared one is measured apart, as the library skips the rest once a CJK charset fits.
    groups = [[*_CANDIDATES], [name]] if name else [[*_CANDIDATES]]
    # No threshold: a game record is mostly brackets and digits, which count as mess.
    mess = {
        charset: match.chaos
        for group in groups
        for match in from_bytes(data, cp_isolation=group, threshold=inf, preemptive_behaviour=False)
        for charset in match.could_be_from_charset
    }

    def rank(charset: str) -> tuple[bool, float]:
        """No lead makes up for zero characters, which text does not have."""
        start = data[:100].decode(charset, "ignore").rstrip("\0")
        return "\0" in start, mess[charset] - leads[charset]

    return min((charset for charset in leads if charset in mess), key=rank)
