"""Renju positions as pictures, each with the verdict on a black stone at `*`."""

OVERLINE, DOUBLE_FOUR, DOUBLE_THREE, ALLOWED = "overline", "double_four", "double_three", None

CASES = {
    "six": (OVERLINE, "X X * X X X"),
    "seven": (OVERLINE, "X X X * X X X"),
    "two fours that cross": (
        DOUBLE_FOUR,
        """
        O X X X * .
        . . . . X .
        . . . . X .
        . . . . X .
        """,
    ),
    "two fours on a line, 1-3-1": (DOUBLE_FOUR, "X . X * X . X"),
    "two fours on a line, 2-2-2": (DOUBLE_FOUR, "X X . * X . X X"),
    "two fours on a line, 3-1-3": (DOUBLE_FOUR, "X X X . * . X X X"),
    "a straight four is one four": (ALLOWED, ". X X * X ."),
    "a shape that can only become six is no four": (
        ALLOWED,
        """
        O X X X * . X
        . . . . X . .
        . . . . X . .
        . . . . X . .
        """,
    ),
    "a shape with no room for five is no four": (
        ALLOWED,
        """
        O X X X * O
        . . . . X .
        . . . . X .
        . . . . X .
        """,
    ),
    "two threes": (
        DOUBLE_THREE,
        """
        . X .
        X * X
        . X .
        """,
    ),
    "two split threes": (
        DOUBLE_THREE,
        """
        * . X X
        X . . .
        . . . .
        X . . .
        """,
    ),
    "four and three": (
        ALLOWED,
        """
        . X . .
        X * X X
        . X . .
        """,
    ),
    "four and two threes": (
        DOUBLE_THREE,
        """
        X X . .
        X * X X
        . X X .
        """,
    ),
    "a three blocked at one end": (
        ALLOWED,
        """
        . . X .
        O X * X
        . . X .
        """,
    ),
    "a three hemmed in on both sides": (
        ALLOWED,
        """
        . . . X . . .
        O . X * X . O
        . . . X . . .
        """,
    ),
    "a three with room on one side": (
        DOUBLE_THREE,
        """
        . . . X . . . .
        O . X * X . . O
        . . . X . . . .
        """,
    ),
    "a three whose four would run into six": (
        ALLOWED,
        """
        . . . . X . . . .
        X . . X * X . . X
        . . . . X . . . .
        """,
    ),
    "a three whose only extension is a double four": (
        ALLOWED,
        """
        . . O .
        . . X .
        X . X .
        * X . X
        X . X .
        """,
    ),
    "a three whose only extension is six": (
        ALLOWED,
        """
        . . X .
        . . X .
        X . X .
        * X . X
        X . X .
        . . X .
        """,
    ),
    "a three whose only extension is a double three": (
        ALLOWED,
        """
        X . . . .
        * X . X .
        X . X X .
        . . X . X
        """,
    ),
    "the same, but that double three is false, so this one is real": (
        DOUBLE_THREE,
        """
        X . . . . .
        * X . X . .
        X . X X . .
        . . X . X .
        . . . . . O
        """,
    ),
    "a verdict that rests on a third level of double threes": (
        DOUBLE_THREE,
        """
        . . . . X X X
        X . . X X X .
        . . . . . X X
        . . * . . . .
        . . . X . . .
        """,
    ),
    "five overrides six": (
        ALLOWED,
        """
        X X * X X X
        . . X . . .
        . . X . . .
        . . X . . .
        . . X . . .
        """,
    ),
    "five overrides two threes": (
        ALLOWED,
        """
        . X X . .
        X X * X X
        . . X X .
        """,
    ),
}
