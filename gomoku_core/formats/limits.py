"""Limits on input. Each is well above real use, and is checked before the work that it bounds."""

from typing import Final

from gomoku_core.errors import FormatError

MAX_MEGABYTES: Final = 96
"""The size of a file. RenjuNet's database is one file of over 100,000 games."""

MAX_TREE_MEGABYTES: Final = 32
"""The size of one game with all its variations. Real opening libraries reach 22 MB."""

MAX_GAMES: Final = 500_000

MAX_MOVES: Final = 1000
"""The moves in one line of play. A full 20x20 board with a pass before every stone makes 800."""

MAX_LINE_LENGTH: Final = 100_000
"""The characters in a line, in formats that are read line by line."""

MAX_LINES: Final = MAX_GAMES
"""The lines in a file of move text or links."""

MAX_LINK_LENGTH: Final = 1_000_000

MAX_NAME_LENGTH: Final = 1000
"""The characters in the name of a player or a bot, or in a game's id."""

MAX_STUDY_LENGTH: Final = 90_000
"""The characters of a packed study that we write. A link must fit within `MAX_LINE_LENGTH`."""

MAX_NODES_IN_A_LINK: Final = 10_000

MAX_UNPACKED_BYTES: Final = 1_000_000
"""The size of a study, a puzzle's answers or a bot in a link, once unpacked."""


def require_size(length: int, megabytes: int = MAX_MEGABYTES) -> None:
    if length > megabytes * 1_000_000:
        raise FormatError("read.too_large", megabytes=megabytes)


def require_link(length: int) -> None:
    if length > MAX_LINK_LENGTH:
        raise FormatError("read.long_link", most=MAX_LINK_LENGTH)


def require_unpacked(length: int) -> None:
    if length > MAX_UNPACKED_BYTES:
        raise FormatError("read.large_link", megabytes=MAX_UNPACKED_BYTES // 1_000_000)


def require_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise FormatError("read.long_name", most=MAX_NAME_LENGTH)


def require_games(count: int) -> None:
    if count > MAX_GAMES:
        raise FormatError("read.too_many_games", most=MAX_GAMES)


def require_line(length: int) -> None:
    if length > MAX_LINE_LENGTH:
        raise FormatError("read.long_line", most=MAX_LINE_LENGTH)


def require_lines(text: str) -> None:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise FormatError("read.too_many_lines", most=MAX_LINES)


def require_moves(count: int) -> None:
    if count > MAX_MOVES:
        raise FormatError("read.too_many_moves", most=MAX_MOVES)
