"""Describes a game's line, its review and its analysis to the page."""

from collections.abc import Sequence
from itertools import takewhile

from gomoku_core.coach.accounts import account
from gomoku_core.coach.reasons import Findings, reasons
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.controller import views
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import NO_PLAYERS, is_unplayed
from gomoku_core.controller.mode import Context
from gomoku_core.controller.modes.study.analysing import Analysing
from gomoku_core.controller.modes.study.protocol import (
    Branch,
    DrawnMark,
    Judgement,
    KeyMoment,
    OtherComment,
    Row,
    Study,
)
from gomoku_core.controller.modes.study.tree import address_of, name_of, text_of
from gomoku_core.controller.overview import describe_theme
from gomoku_core.controller.protocol.snapshots import Advice, Label
from gomoku_core.game import Game, Node
from gomoku_core.learn import moments, training
from gomoku_core.learn.events import Event
from gomoku_core.learn.progress import progress_of
from gomoku_core.rules import Board, Color, Point, Rule
from gomoku_core.study.notes import Notes


def study(match: Match, notes: Notes, verdicts: list[Verdict | None], found: Analysing) -> Study:
    game, record = match.game, match.game.record
    following = game.line[game.ply].action if game.can_redo() else None
    verdict = verdict_at_cursor(game, verdicts)
    fitting = [rule for rule in Rule if record.size in rule.sizes]
    return {
        "rows": _rows(game, verdicts),
        "ply": game.ply,
        "branches": [
            Branch(
                text=text_of(action),
                label=node.label,
                comment=name_of(node),
                is_followed=action == following,
            )
            for action, node in notes.continuations
        ],
        "comment": game.node.comment,
        "other_comments": [_other_comment(each.node) for each in notes.other_comments()],
        "marks": [
            DrawnMark(kind=kind, points=list(map(str, points)), text=text)
            for kind, points, text in notes.marks()
        ],
        "judgement": _judgement(game.board, verdict) if verdict else None,
        "analysis": found.analysis,
        "defences": found.defences,
        "other_rules": fitting if match.origin.is_rule_guessed else [],
        "is_whole": match.is_whole,
        "is_imported": match.origin.is_imported,
        "is_chapter": match.origin.is_chapter,
        "has_players": record.seats != NO_PLAYERS and not is_unplayed(match),
    }


def labels(study: Study) -> list[Label]:
    """The labels for the board. Where two share a point, the later one is drawn."""
    branches, judgement = study["branches"], study["judgement"]
    marks = [
        Label(point=branch["text"], text=branch["label"][:3], tone="plain")
        for branch in branches
        if len(branches) > 1 or branch["label"] or not branch["is_followed"]
    ]
    return marks + views.advised(
        judgement["better"] if judgement and not study["analysis"] else None
    )


def verdict_at_cursor(game: Game, verdicts: list[Verdict | None]) -> Verdict | None:
    """Return the review's verdict on the last move, if that move was a fault."""
    verdict = verdicts[len(game.board.moves) - 1] if game.node.move else None
    return verdict if verdict and verdict.is_fault else None


def own_mistakes(match: Match, verdicts: Sequence[Verdict | None], now: int) -> list[Event]:
    """Return an event for each proved mistake that a person at this device made in this game."""
    played = (node.move for node in match.head.node.path() if node.move)
    pairs = takewhile(
        lambda pair: pair[1] and pair[1].move == pair[0], zip(played, verdicts, strict=False)
    )
    is_own = bool(match.people) and not match.origin.is_imported
    found = _faults(match, [verdict for _, verdict in pairs]) if is_own else []
    return [
        Event(now, "mistake", each.puzzle.link(), each.theme) for each in found if each.is_proved
    ]


def key_moments(context: Context, verdicts: Sequence[Verdict | None]) -> list[KeyMoment]:
    """Those within the player's level. The list is empty until every move has been reviewed."""
    match, reach = context.match, progress_of(context.log).reach
    if len(known := [each for each in verdicts if each]) < len(verdicts):
        return []
    found = _faults(match, known)
    is_all_deep = not any(each.is_within(reach) for each in found)
    if is_all_deep and (seen := moments.oversight(_start(match), known, _own_colors(match))):
        topic = describe_theme(seen.theme)
        return [
            KeyMoment(number=seen.move, color=seen.color, grade=Grade.MISTAKE, topic=topic, link="")
        ]
    return [
        KeyMoment(
            number=each.move,
            color=each.puzzle.board.turn,
            grade=each.verdict.grade,
            topic=describe_theme(each.theme),
            link=training.with_set(each.puzzle.link(), "review"),
        )
        for each in moments.key_moments(found, reach)
    ]


def _faults(match: Match, verdicts: Sequence[Verdict | None]) -> list[moments.Moment]:
    return moments.faults(_start(match), verdicts, _own_colors(match))


def _start(match: Match) -> Board:
    record = match.game.record
    return Board(record.rule, record.size, record.setup)


def _own_colors(match: Match) -> list[Color]:
    """The colour of the one person at this device, or else both."""
    own = None if match.is_played_by_others else match.own_color
    return [own] if own else list(Color)


def _rows(game: Game, verdicts: list[Verdict | None]) -> list[Row]:
    rows, color, moves = list[Row](), game.record.setup.turn, 0
    for node in game.line:
        verdict = verdicts[moves] if node.move else None
        moves += bool(node.move)
        rows.append(
            Row(
                number=moves if node.move else None,
                color=color,
                text=text_of(node.action),
                milliseconds=node.milliseconds,
                grade=verdict.grade if verdict else None,
                chance=abs((color is Color.WHITE) - verdict.after) if verdict else None,
            )
        )
        color = color.opponent if node.move else color
    return rows


def _other_comment(node: Node) -> OtherComment:
    moves = " ".join(str(each.move) for each in node.path() if each.move)
    return {"address": address_of(node), "moves": moves, "text": node.comment}


def _judgement(board: Board, verdict: Verdict) -> Judgement:
    punishment = _advice(board, verdict.punishment, verdict.after == 0)
    board.pop()
    return {
        "grade": verdict.grade,
        "account": views.advice(account(board, verdict))["phrases"],
        "before": verdict.before,
        "after": verdict.after,
        "better": _advice(board, verdict.better, verdict.before == 1),
        "punishment": punishment,
    }


def _advice(board: Board, line: tuple[Point, ...], is_proved: bool) -> Advice | None:
    if not line:
        return None
    said = reasons(board, line[0], Findings(win=line if is_proved else ()))
    return views.advice(said, line[0], views.ghosts(line, board.turn))
