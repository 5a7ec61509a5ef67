"""Describes a match's board and players to the page. Each mode adds its own part."""

from collections.abc import Iterable
from itertools import takewhile

from gomoku_core.coach import fouls
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import describe_seat, setup_of
from gomoku_core.controller.mode import Context
from gomoku_core.controller.protocol import snapshots
from gomoku_core.controller.protocol.snapshots import Advice, Awaiting, Label, Snapshot
from gomoku_core.formats.link import write_link
from gomoku_core.formats.text.writer import heading
from gomoku_core.game import Game
from gomoku_core.rules import Board, Color, Decision, OfferCount, Outcome, Point, Position, Rule
from gomoku_core.rules.opening import Step, Task


def snapshot(
    context: Context, match: Match, awaiting: Awaiting, advice: Advice | None = None
) -> Snapshot:
    game, shows_threats = match.game, context.preferences["shows_threats"]
    board, outcome = game.board, game.outcome()
    moves = " ".join(str(node.move) for node in game.line if node.move)
    return {
        "id": game.record.id,
        "place": "play",
        "title": "",
        "setup": setup_of(match, context.preferences["level"]),
        "players": {color: _player_info(match, color, context.now) for color in Color},
        "stones": _stones(board),
        "moves": len(board.moves),
        "ply": game.ply,
        "turn": board.turn,
        "actor": game.actor,
        "awaiting": awaiting,
        "last": _last_move(board),
        "ending": _ending(outcome) if outcome else None,
        "foul_points": foul_points(board)
        if board.rule.has_fouls(board.turn) and not outcome
        else [],
        "threats": _threats(board) if shows_threats and not outcome else [],
        "advice": advice,
        "guide": None if outcome else _guide(game),
        "opening_name": opening_name(board) if board.rule is Rule.RENJU else None,
        "labels": advised(advice),
        "attempt": "",
        "cue": None,
        "is_silent": False,
        "link": write_link(game),
        "text": f"{heading(board.rule, board.size)} {moves}".strip()
        if moves and board.setup == Position()
        else None,
    }


def advice(
    phrases: Iterable[Phrase], point: Point | None = None, line: Iterable[snapshots.Stone] = ()
) -> Advice:
    return {"phrases": _phrases(phrases), "point": _name(point), "line": list(line)}


def advised(advice: Advice | None) -> list[Label]:
    point = advice and advice["point"]
    return [Label(point=point, text="✓", tone="best")] if point else []


def ghosts(line: Iterable[Point], first: Color) -> list[snapshots.Stone]:
    return [
        {"point": str(point), "color": first if number % 2 else first.opponent, "number": number}
        for number, point in enumerate(line, start=1)
    ]


def thumbnail(board: Board, played: Point | None = None) -> snapshots.Thumbnail:
    black, white, _ = board.position()
    return {
        "size": board.size,
        "black": sorted(_names(black)),
        "white": sorted(_names(white)),
        "played": _name(played),
    }


def _phrases(phrases: Iterable[Phrase]) -> list[snapshots.Phrase]:
    return [
        {
            "code": code,
            "color": color,
            "point": _name(point),
            "moves": moves,
            "groups": [_names(group) for group in groups],
        }
        for code, color, point, moves, groups in phrases
    ]


def _player_info(match: Match, color: Color, now: int) -> snapshots.PlayerInfo:
    game = match.game
    seat, clocks = game.stage.seat_with(color), match.time_left(now)
    is_ticking = match.stopwatch.running_since is not None and seat == game.acting_seat
    changes_hands = match.series.points is not None or game.record.opening.has_swap
    return {
        **describe_seat(match, seat),
        "is_you": match.people == [seat] and not match.is_played_by_others,
        "number": 1 + (seat ^ match.series.is_flipped) if changes_hands else None,
        "points": match.points()[seat] if match.has_points else None,
        "time_left": max(0, clocks[seat]) if clocks else None,
        "deadline": now + clocks[seat] if clocks and is_ticking else None,
    }


def _stones(board: Board) -> list[snapshots.Stone]:
    numbers = {move: number for number, move in enumerate(board.moves, start=1)}
    return [
        {"point": str(point), "color": color, "number": numbers.get(point)}
        for point, color in board.stones.items()
    ]


def _last_move(board: Board) -> snapshots.LastMove | None:
    if not board.moves:
        return None
    move = board.moves[-1]
    return {"color": board.turn.opponent, "point": str(move) if isinstance(move, Point) else None}


def _ending(outcome: Outcome) -> snapshots.Ending:
    winner, termination, stones = outcome
    return {"winner": winner, "termination": termination, "stones": _names(stones)}


def foul_points(board: Board) -> list[snapshots.FoulPoint]:
    forbidden = board.forbidden_points()
    explained = {at: [fouls.explain_foul(board, at, foul)] for at, foul in forbidden.items()}
    return [
        {
            "point": str(point),
            "foul": forbidden[point].kind if point in forbidden else None,
            "phrases": _phrases(phrases),
        }
        for point, phrases in (explained | fouls.lookalikes(board)).items()
    ]


def _threats(board: Board) -> list[snapshots.Threat]:
    from gomoku_core.coach.shapes import threats  # It needs the engine, which loads on first use.

    return [
        {"kind": kind, "color": color, "stones": _names(stones)}
        for kind, color, stones, _ in threats(board)
    ]


def _guide(game: Game) -> snapshots.Guide | None:
    stage = game.stage
    if not (step := stage.step):
        return None
    declared = [n.action.number for n in game.node.path() if isinstance(n.action, OfferCount)]
    is_narrow = step.inside or step.outside or step.task is Task.SELECT
    return {
        "task": step.task,
        "left": len(list(takewhile(step.__eq__, stage.steps))),
        "instruction": _instruction(game, step, bool(declared)),
        "side": step.inside or step.outside,
        "options": [_option(game, decision) for decision in step.decisions],
        "most": step.most,
        "count": declared[0] if declared else 0,
        "open_points": _names(stage.open_points(game.board)) if is_narrow else [],
        "offers": _names(stage.offers),
    }


def _instruction(game: Game, step: Step, is_count_declared: bool) -> str:
    if step.task is Task.DECIDE and is_count_declared:
        return "guide.declared"
    if step.task is not Task.PLACE:
        return f"guide.{step.task}"
    if step.inside or step.outside:
        return {0: "guide.outside", 1: "guide.centre"}.get(step.inside, "guide.inside")
    return "guide.propose" if game.record.opening.startswith("swap") else "guide.anywhere"


def _option(game: Game, decision: Decision) -> snapshots.Option:
    tasks = [step.task for step in game.stage.after(decision).steps]
    offers = 0 if Task.DECLARE in tasks else tasks.count(Task.OFFER)
    option = snapshots.Option(decision=decision, effect="waits", offers=offers)
    if decision is Decision.ADD_TWO or decision is Decision.OFFER_TEN:
        option["effect"] = "two" if decision is Decision.ADD_TWO else "ten"
    elif offers:
        option["effect"] = "offers" if decision is Decision.BLACK else "selects"
    elif Color(decision) is game.turn:
        option["effect"] = "moves_next"
    return option


def _name(point: Point | None) -> str | None:
    return None if point is None else str(point)


def _names(points: Iterable[Point]) -> list[str]:
    return [str(point) for point in points]
