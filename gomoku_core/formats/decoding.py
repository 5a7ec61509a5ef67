"""From bytes to text, by charset-normalizer."""

from encodings import normalize_encoding
from encodings.aliases import aliases
from math import inf

# Each candidate's lead: by how much its reading may be messier than a rival's and still be taken.
# A name or two reads cleanly in several charsets, so the likeliest has to win such ties.
_LEADS = {
    "utf_16": 9,  # Only with its mark.
    "utf_8": 3,
    "gb2312": 2,  # Little else is valid in it, and its full-width signs count as mess.
    "gb18030": 0.02,
    **dict.fromkeys(["cp950", "cp932", "cp1252", "cp1251", "utf_16_le", "utf_16_be", "latin_1"], 0),
}
_DECLARED_LEAD = 2.001
# True text in these is seldom valid GB2312, so where it is, the declaration is what is wrong.
_DECLARED_LEADS = dict.fromkeys(["cp950", "cp932", "cp1252", "gb18030"], 0.03)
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
    return data.decode(charset_of(data, declared), "replace").removeprefix("\ufeff")


def charset_of(data: bytes, declared: str = "") -> str:
    """`declared` is the charset that the file names, which is often wrong."""
    from charset_normalizer import from_bytes  # Slow to import, and only files need it.

    name = normalize_encoding(declared).lower()
    name = _superset(aliases.get(name, name))
    leads = _LEADS | {name: max(_DECLARED_LEADS.get(name, _DECLARED_LEAD), _LEADS.get(name, 0))}
    # No threshold: a game record is mostly brackets and digits, which count as mess.
    matches = from_bytes(data, cp_isolation=[*leads], threshold=inf, preemptive_behaviour=False)
    mess = {each: match.chaos for match in matches for each in match.could_be_from_charset}
    return _superset(min(leads, key=lambda each: mess.get(each, inf) - leads[each]))


def _superset(charset: str) -> str:
    return _SUPERSETS.get(charset, charset)
