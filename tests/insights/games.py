"""Short games in which White does not block an open three."""

from gomoku_core import Point


def missed_three(number, black="Bob", white="Ann"):
    """Each `number` gives other moves, and a later date."""
    moves = ["h8", "h9", "i8", "i9", "g8", f"a{number}", "f8", "e8", "j8"]
    points = map(Point.parse, moves)
    nodes = (
        f";{'BW'[n % 2]}[{chr(97 + at.column)}{chr(111 - at.row)}]" for n, at in enumerate(points)
    )
    return f"(;GM[4]SZ[15]PB[{black}]PW[{white}]DT[2020-01-{number:02}]{''.join(nodes)})"
