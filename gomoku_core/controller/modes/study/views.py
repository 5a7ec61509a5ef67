"""Describes a game's line, its review and its analysis to the page."""

from collections.abc import Sequence
from itertools import takewhile

from gomoku_core.coach.accounts import account
from gomoku_core.coach.chance import chance
from gomoku_core.coach.judge import Assessment
from gomoku_core.coach.phrases import moves_to_win
from gomoku_core.coach.reasons import Findings, reasons
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller import views
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.modes.study.protocol import (
    Analysis,
    Branch,
    Candidate,
    Judgement,
    KeyMoment,
    Row,
    Study,
)
from gomoku_core.controller.overview import describe_theme
from gomoku_core.controller.protocol.snapshots import Advice, Label
from gomoku_core.game import Game, Node
from gomoku_core.learn import moments
from gomoku_core.learn.events import Event
from gomoku_core.rules import Board, Color, Decision, Offer, Outcome, Point, Rule

_LONGEST_BRANCH_NAME = 60


def study(match: Match, verdicts: list[Verdict | None], analysis: Analysis | None) -> Study:
    game, record = match.game, match.game.record
    following = game.line[game.ply] if game.can_redo() else None
    verdict = verdict_at_cursor(game, verdicts)
    fitting = [rule for rule in Rule if record.size in rule.sizes]
    return {
        "rows": _rows(game, verdicts),
        "ply": game.ply,
        "branches": [_branch(child, child is following) for child in game.node.children],
        "comment": game.node.comment,
        "judgement": _judgement(game.board, verdict) if verdict else None,
        "analysis": analysis,
        "other_rules": fitting if match.is_rule_guessed else [],
        "is_whole": match.is_whole,
    }


def labels(study: Study) -> list[Label]:
    """Of two on one point, the later shows."""
    branches, analysis, judgement = study["branches"], study["analysis"], study["judgement"]
    marks = [
        Label(point=branch["text"], text=branch["label"][:3], tone="plain")
        for branch in branches
        if len(branches) > 1 or branch["label"]
    ]
    if not analysis:
        return marks + views.advised(judgement and judgement["better"])
    return marks + [
        Label(point=each["line"][0]["point"], text=str(rank), tone="good" if rank > 1 else "best")
        for rank, each in enumerate(analysis["candidates"], start=1)
    ]


def verdict_at_cursor(game: Game, verdicts: list[Verdict | None]) -> Verdict | None:
    """Only a faulted move has one."""
    verdict = verdicts[len(game.board.moves) - 1] if game.node.move else None
    return verdict if verdict and verdict.is_fault else None


def analysis(found: Assessment, turn: Color) -> Analysis:
    candidates = []
    for score, line, is_proved in found.variations:
        moves = moves_to_win(line) if score > 0 else -moves_to_win(line[1:])
        candidates.append(
            Candidate(
                chance=chance(score, is_proved),
                moves_to_win=moves if is_proved else None,
                line=views.ghosts(line, turn),
            )
        )
    return {"depth": found.depth, "candidates": candidates}


def own_mistakes(match: Match, verdicts: Sequence[Verdict | None], now: int) -> list[Event]:
    """The proved ones of the people at this device, in a game that they played."""
    played = (node.move for node in match.head.node.path() if node.move)
    pairs = takewhile(
        lambda pair: pair[1] and pair[1].move == pair[0], zip(played, verdicts, strict=False)
    )
    is_own = bool(match.people) and not match.is_imported
    found = _faults(match, [verdict for _, verdict in pairs]) if is_own else []
    return [
        Event(now, "mistake", each.puzzle.link(), each.theme) for each in found if each.is_proved
    ]


def key_moments(match: Match, verdicts: Sequence[Verdict | None]) -> list[KeyMoment]:
    """None until the review is whole."""
    return [
        KeyMoment(
            number=each.move,
            color=each.puzzle.board.turn,
            grade=each.verdict.grade,
            topic=describe_theme(each.theme),
            link=each.puzzle.link() + "&set=review",
        )
        for each in moments.key_moments(_faults(match, verdicts) if all(verdicts) else [])
    ]


def _faults(match: Match, verdicts: Sequence[Verdict | None]) -> list[moments.Moment]:
    """Of the one person here, or else of both sides."""
    record, own = match.game.record, None if match.is_others else match.own_color
    start = Board(record.rule, record.size, record.setup)
    return moments.faults(start, verdicts, [own] if own else list(Color))


def _rows(game: Game, verdicts: list[Verdict | None]) -> list[Row]:
    rows, color, moves = list[Row](), game.record.setup.turn, 0
    for node in game.line:
        verdict = verdicts[moves] if node.move else None
        moves += bool(node.move)
        rows.append(
            Row(
                number=moves if node.move else None,
                color=color,
                text=_text(node),
                milliseconds=node.milliseconds,
                has_comment=bool(node.comment),
                has_siblings=node.parent is not None and len(node.parent.children) > 1,
                grade=verdict.grade if verdict else None,
                chance=abs((color is Color.WHITE) - verdict.after) if verdict else None,
            )
        )
        color = color.opponent if node.move else color
    return rows


def _branch(node: Node, is_followed: bool) -> Branch:
    name = node.comment.partition("\n")[0][:_LONGEST_BRANCH_NAME]
    return {"text": _text(node), "label": node.label, "comment": name, "is_followed": is_followed}


def _text(node: Node) -> str:
    match node.action:
        case Point():
            return str(node.action)
        case Offer(point):
            return f"({point})"
        case Decision():
            return f"decided.{node.action}"
        case Outcome():
            return f"result.{node.action.result}"
    return "action.pass"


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
