"""What the page needs in order to carry live play's messages, which it does not read."""

from typing import TypedDict

from gomoku_core.controller.state import State


class Outbox(TypedDict):
    """`game_id` is null once the connection has no game, and the page should close it."""

    messages: list[str]
    game_id: str | None


def take_messages(state: State) -> Outbox:
    if not (connection := state.connection):
        return Outbox(messages=[], game_id=None)
    return Outbox(messages=connection.take_messages(), game_id=connection.game_id)
