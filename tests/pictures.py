"""Boards for tests, from pictures or from move text."""

from gomoku_core import Board, Point, Position


def picture(text, rule="renju", turn="black", size=15, corner="d12"):
    """The board in a picture, and the point of each other mark in it.

    `X` is Black, `O` is White and `.` is empty. The picture's top left lies on `corner`.
    """
    origin = Point.parse(corner)
    marks = {}
    for down, row in enumerate(text.strip().splitlines()):
        for across, mark in enumerate(row.split()):
            marks.setdefault(mark, []).append(origin.step((across, -down)))
    board = Board(rule, size, Position.of(marks.pop("X", []), marks.pop("O", []), turn))
    marks.pop(".", None)
    return board, {mark: point for mark, (point,) in marks.items()}


def played(moves, rule="freestyle", size=15):
    board = Board(rule, size)
    for move in moves.split():
        board.push(move, strict=False)
    return board


def set_up(black="", white="", rule="freestyle", turn="black", size=15):
    return Board(rule, size, Position.of(black.split(), white.split(), turn))


def drawn_stones(size):
    """A full board with no five in it: Black's points and White's."""
    points = [Point(column, row) for column in range(size) for row in range(size)]
    black = [point for point in points if (point.column + 2 * point.row) % 4 < 2]
    return black, [point for point in points if point not in black]


def crowded_board(rng, rule, size, stones, black_share=0.5, spread=3):
    """An unfinished position whose stones are packed close, so that it is full of shapes."""
    centre = Point(rng.randrange(size), rng.randrange(size))
    span = range(-spread, spread + 1)
    area = [point for x in span for y in span if (point := centre.step((x, y))).is_on_board(size)]
    while True:
        chosen = rng.sample(area, min(stones, len(area) // 2))
        split = round(len(chosen) * black_share)
        turn = rng.choice(["black", "white"])
        board = Board(rule, size, Position.of(chosen[:split], chosen[split:], turn))
        if not board.outcome():
            return board
