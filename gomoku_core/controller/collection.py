"""The explorer's games: the batches that were imported, and the games that were played here."""

from collections.abc import Iterable

from gomoku_core.study.batches import Batch
from gomoku_core.study.explorer import Explorer
from gomoku_core.study.played import Played


class Collection:
    def __init__(self) -> None:
        self.explorer = Explorer()
        self._batches: list[Batch] = []
        self._own: set[Played] = set()

        self.unreadable = 0
        """How many stored batches are damaged or from a newer version."""

    def add_batch(self, batch: Batch) -> None:
        self._batches.append(batch)
        self.explorer.add_batch(batch)

    def set_own_games(self, games: Iterable[Played]) -> None:
        before, self._own = self._own, set(games)
        if not before <= self._own:  # An explorer cannot forget a game, so it is built again.
            self.explorer = Explorer()
            for batch in self._batches:
                self.explorer.add_batch(batch)
        for game in self._own:
            self.explorer.add_played(game)
