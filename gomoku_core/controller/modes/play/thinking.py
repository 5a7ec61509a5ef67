"""See the AI think: it searches at full speed, and the stages are then shown one by one."""

from gomoku_core.controller import heat, views
from gomoku_core.controller.modes.play.protocol import Thinking
from gomoku_core.game import Node, Play
from gomoku_core.game.thought import Thought
from gomoku_core.rules import Color, Point

_THOUGHT_MS, _LAST_THOUGHT_MS = 450, 1100
_MAX_LINE_LENGTH = 5


class ThinkingDisplay:
    """The thoughts behind one move of the AI, and how many of them have been shown."""

    def __init__(self, color: Color) -> None:
        self._color = color
        self._thoughts: list[Thought] = []
        self._shown, self._shown_at = 0, 0
        self._play: Play | None = None

        self.node: Node | None = None
        """The move's node, once it is played. The last thought stays on show there."""

    def add(self, thought: Thought, now: int) -> bool:
        """Queue a thought. Returns whether it is shown at once."""
        self._thoughts.append(thought)
        if not self._shown:
            self.step(now)
        return self._shown == len(self._thoughts)

    def hold(self, play: Play, now: int) -> None:
        """Keep the chosen move until every thought has been shown."""
        self._play = play
        if isinstance(play, Point) and not (self._thoughts and self._thoughts[-1].line[0] == play):
            self.add(Thought("obvious", {}, (play,), 0), now)

    @property
    def is_played(self) -> bool:
        return self.node is not None

    @property
    def can_step(self) -> bool:
        return not self.is_played and (self._shown < len(self._thoughts) or bool(self._play))

    def due(self) -> int | None:
        is_last = self._shown == len(self._thoughts)
        wait = _LAST_THOUGHT_MS if is_last else _THOUGHT_MS
        return self._shown_at + wait if self.can_step else None

    def step(self, now: int) -> Play | None:
        """Show the next thought or, after the last, give the move."""
        if self._shown < len(self._thoughts):
            self._shown, self._shown_at = self._shown + 1, now
            return None
        return self._play

    def describe(self) -> Thinking | None:
        from gomoku_core.coach.chance import chance  # On first use, as it needs the engine.

        if not self._shown:
            return None
        measure, scores, line, depth = self._thoughts[self._shown - 1]
        total, as_chance = sum(scores.values()), None
        if measure in ("search", "book", "odds"):

            def as_chance(score: float) -> float:
                return score / total if measure == "odds" else chance(round(score))

        best = heat.labels({line[0]: scores[line[0]]}, as_chance) if line[0] in scores else []
        return {
            "measure": measure,
            "depth": depth,
            "line": [str(point) for point in line[:_MAX_LINE_LENGTH]],
            "score": best[0]["text"] if best else "",
            "heat": heat.heat(scores),
            "labels": heat.labels(scores, as_chance),
            "ghosts": [] if self.is_played else views.ghosts(line[:_MAX_LINE_LENGTH], self._color),
        }
