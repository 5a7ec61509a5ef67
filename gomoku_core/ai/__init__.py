"""The AI. `docs/engine.md` explains how it works."""

from gomoku_core.ai.engine import Engine, Progress
from gomoku_core.ai.solver import Solution, solve
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Classic

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Classic", "Engine", "Progress", "Solution", "solve"]
