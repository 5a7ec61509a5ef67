"""The play screen's headline: whose turn it is, or who has won."""

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.modes.play.protocol import Headline
from gomoku_core.controller.protocol.snapshots import Snapshot


def headline(match: Match, shown: Snapshot) -> Headline:
    players, awaiting, actor = shown["players"], shown["awaiting"], shown["actor"]
    if ending := shown["ending"]:
        if not (winner := ending["winner"]):
            return Headline(code="result.draw", color=actor, names_player=False)
        code = {"human": "status.wins", "ai": "status.ai_wins"}.get(
            players[winner]["player"], "status.friend_wins"
        )
        if players[winner]["is_you"]:
            code = "status.human_wins"
        elif match.kind == "watch":
            code = f"result.{winner}"
        return Headline(code=code, color=winner, names_player=True)

    has_one_person = any(player["is_you"] for player in players.values())
    code = {
        "resume": "status.not_connected" if match.is_live else "status.paused",
        "friend": "status.friends_turn",
        "ai": "status.ai_thinks" if has_one_person else "status.thinks",
    }.get(awaiting, "status.your_turn" if has_one_person else "status.to_move")
    # Where two people may swap colours, the colour does not say whose turn it is.
    may_swap = match.kind == "two_people" and players[actor]["number"] is not None
    return Headline(code=code, color=actor, names_player=may_swap)
