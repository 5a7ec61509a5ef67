"""The most that is read. Each is well above what people bring, and is checked before the work."""

from typing import Final

from gomoku_core.errors import FormatError

MOST_MEGABYTES: Final = 96
"""RenjuNet's database is one file of over 100,000 games."""

MOST_TREE_MEGABYTES: Final = 32
"""For one game with all its variations. Real opening libraries reach 22 MB."""

MOST_GAMES: Final = 500_000

MOST_MOVES: Final = 1000
"""In one line. A full 20x20 board with a pass before every stone makes 800."""

LONGEST_LINE: Final = 100_000
"""Characters, where a format is read line by line."""

MOST_LINES: Final = MOST_GAMES
"""Of move text or links."""

LONGEST_LINK: Final = 1_000_000

LONGEST_NAME: Final = 1000
"""The characters in the name of a player or a bot, or in a game's id."""

LONGEST_STUDY: Final = 90_000
"""Characters of a study that is written into a link, so that a file of links can hold it."""

MOST_NODES_IN_A_LINK: Final = 10_000

MAX_UNPACKED_BYTES: Final = 1_000_000
"""The size of a study, a puzzle's answers or a bot in a link, once unpacked."""


def require_size(length: int, megabytes: int = MOST_MEGABYTES) -> None:
    if length > megabytes * 1_000_000:
        raise FormatError("read.too_large", megabytes=megabytes)


def require_link(length: int) -> None:
    if length > LONGEST_LINK:
        raise FormatError("read.long_link", most=LONGEST_LINK)


def require_unpacked(length: int) -> None:
    if length > MAX_UNPACKED_BYTES:
        raise FormatError("read.large_link", megabytes=MAX_UNPACKED_BYTES // 1_000_000)


def require_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise FormatError("read.long_name", most=LONGEST_NAME)


def require_games(count: int) -> None:
    if count > MOST_GAMES:
        raise FormatError("read.too_many_games", most=MOST_GAMES)


def require_line(length: int) -> None:
    if length > LONGEST_LINE:
        raise FormatError("read.long_line", most=LONGEST_LINE)


def require_lines(text: str) -> None:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise FormatError("read.too_many_lines", most=MOST_LINES)


def require_moves(count: int) -> None:
    if count > MOST_MOVES:
        raise FormatError("read.too_many_moves", most=MOST_MOVES)
