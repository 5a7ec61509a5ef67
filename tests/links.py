"""Links to positions that both the controller's and the page's tests use."""

PEOPLE = "black=human&white=human"

# Black has h4 h5 h7 h8 h9, so h6 makes six.
BEFORE_SIX = "moves=h4a1h5c1h7e1h8g1h9i1"
# Black to move, and j8 would make two open threes.
DOUBLE_THREE = "rule=renju&moves=h8h9i8g7j9i10j10f8"
# Black to move. Each side has a four: Black's wins at h12, White's at a5.
BOTH_HAVE_FOURS = "moves=h8a1h9a2h10a3h11a4"


def crowded(empty, black=(), white=()):
    """Set-up stones on all but the `empty` points of 15x15, with no five. Black is to move."""
    colors = {
        f"{chr(ord('a') + x)}{y + 1}": "ab" if (x // 2 + y) % 2 else "aw"
        for x in range(15)
        for y in range(15)
    }
    colors |= dict.fromkeys(black, "ab") | dict.fromkeys(white, "aw") | dict.fromkeys(empty)
    stones = [key + "=" + "".join(p for p in colors if colors[p] == key) for key in ("ab", "aw")]
    return "&".join([*stones, "turn=black"])


# The one empty point would give Black six in a row.
ONLY_FORBIDDEN = "rule=renju&" + crowded(["d1"], ["a1", "b1", "c1", "e1", "f1"], ["g1"])

# White lets an open three stand, Black misses the win with a1, and then loses with a5.
BLUNDERS = "moves=h8h9i8i9j8o1a1k8a3j9a5k9g9l9"

FOUR_THREE = "ab=e8f8g8h9h10&aw=d8a1&turn=black"
"""Black wins by h8, and in no other way by fours."""

MARKUP = """</script><img src=x onerror="window.ran=1"> & '五子'"""

STUDY_SGF = (
    f"(;GM[4]SZ[15]RU[renju]GN[{MARKUP}]PB[Ann]PW[小明]C[Start \\] here]"
    f";B[hh]C[{MARKUP}\n(;B[aa\\])]"
    "TR[hh]SQ[aa:ab]LB[ii:好]AR[aa:cc](;W[hg];B[ig])(;W[ig]C[Indirect];B[jh]))"
)

# Version 1 of `study` and of `answers`. Every later release must open them.
STUDY_V1 = (
    "#rule=renju&size=15&moves=h8h9i9&study=eNrTsHZzizaJdfcFEs6O0aEhbroWscFR0YamsUGh0UWpeVmlse5"
    "-0Tb6xclFmQUldjaZuekKxUXJthUK-XmpRUX5RbZK5Zl5KfnlekWJebaGSnYKagrqT3ZNebp2gnpsgFO0Y15ebEB49"
    "NMN_c9m9MU6RweXJBaVKMTEKmSkFqXGWjtFZ2TEhgSByODA6MREq8SkWB-n6MxMq6dL98Y6BoGEkpOB-shzAZcG0Ib"
    "ExJhYzVggMzw6Ix1kZWZ6rCaYC2Q4R3vmpWQWpSaXgGSyMmI1NbkA31Bigw&black=human&white=human&pb=Ann"
    "&pw=%E5%B0%8F%E6%98%8E"
)
PUZZLE_V1 = (
    "#puzzle=fours&in=3&rule=freestyle&answers=eNpdzsEKgCAMBuBXkZ27WJDSq4S3pAlhoOZFfPd-q4td9s99"
    "bFgo2xDd6WkRchAUz-NK75NYO82KpeSZQOkKPmK-FkhLCm7n1MhpVGnqIGCqN-wjRvO1PxsR07c4P4gfZLs1pe5gNz"
    "f1BuYOMus&size=15&ab=e8f8g8h9h10&aw=a1d8&turn=black"
)

# Long enough for its review to be shared among workers.
LONG_GAME = (
    "moves=h8g7g6h7f7f8e9e8i6i5j4j6h4k7j7k8i4g4k6d8c8j3e6l8m9l5f6h6d5g8e5c5f4d6f5f3g5h5i3e7j2"
)
