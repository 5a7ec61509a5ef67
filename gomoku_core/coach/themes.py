"""The ideas that a puzzle, or a mistake, is about. Each is taught by a lesson."""

from enum import StrEnum


class Theme(StrEnum):
    """The themes, from the simplest to the hardest."""

    FIVE = "five"
    BLOCK_FOUR = "block_four"
    OPEN_FOUR = "open_four"
    BLOCK_THREE = "block_three"
    DOUBLE_THREE = "double_three"
    DOUBLE_FOUR = "double_four"
    FOUR_THREE = "four_three"
    STOP_FORK = "stop_fork"
    FOURS = "fours"
    TRAP = "trap"
    COUNTER_FOUR = "counter_four"
    COUNTER_THREAT = "counter_threat"
    THREATS = "threats"
    BUILDING = "building"
    INITIATIVE = "initiative"
    KEEP_FOUR = "keep_four"
