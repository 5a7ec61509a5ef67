from typing import Any

from gomoku_core.controller.mode import Context
from gomoku_core.controller.modes.play.game_mode import PlayMode


def create(context: Context, notice: Any = None) -> PlayMode:
    if not context.match.remote:
        return PlayMode(context, notice)
    from gomoku_core.controller.modes.play.friend import FriendMode  # Most games do not need it.

    return FriendMode(context, notice)
