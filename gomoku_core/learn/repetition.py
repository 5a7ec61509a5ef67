"""Spaced repetition: what was missed comes back at growing intervals, until it is learned."""

HOUR = 3_600_000
_DAYS = (1, 3, 7, 21)
_EARLY = 6 * HOUR  # So that what is missed one evening is due the next afternoon.


class Schedule:
    """When each named item, such as a puzzle or a drill, is due. Times are in milliseconds."""

    def __init__(self) -> None:
        self._cards: dict[str, tuple[int, int]] = {}
        """For each item: when it is due, and the index in `_DAYS` of its current interval."""

    def add(self, name: str, time: int) -> None:
        """Make the item due at once, unless it is already scheduled."""
        self._cards.setdefault(name, (time, -1))

    def miss(self, name: str, time: int) -> None:
        self._wait(name, time, 0)

    def succeed(self, name: str, time: int) -> None:
        """Move on to the next interval. A success before the item is due does not count."""
        if name in self._cards and time >= self._cards[name][0]:
            self._wait(name, time, self._cards[name][1] + 1)

    def drop(self, name: str) -> None:
        self._cards.pop(name, None)

    def due(self, time: int) -> list[str]:
        """The items that are due, the longest overdue first."""
        return sorted(
            (n for n, card in self._cards.items() if card[0] <= time), key=self._cards.__getitem__
        )

    def __len__(self) -> int:
        return len(self._cards)

    def _wait(self, name: str, time: int, box: int) -> None:
        if box < len(_DAYS):
            self._cards[name] = time + _DAYS[box] * 24 * HOUR - _EARLY, box
        else:
            del self._cards[name]
