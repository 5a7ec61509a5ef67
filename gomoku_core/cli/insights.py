"""`gomoku insights`: what one player's games have in common."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gomoku_core.ai.engine import Engine
from gomoku_core.cli.files import read_in_place, warn
from gomoku_core.errors import GomokuError
from gomoku_core.formats.native_names import searchable_names
from gomoku_core.game import Game, Record
from gomoku_core.insights.digests import Digest, reviewed
from gomoku_core.insights.players import color_of, names_meant_by
from gomoku_core.insights.report import Example, Report, Results, ReviewedGame, Trend, report
from gomoku_core.messages import say, system_language
from gomoku_core.rules import Color
from gomoku_core.steps import finish

_NAMES_LISTED, _EXAMPLES_LISTED = 8, 3
_BAR_WIDTH = 20


class _OwnGame(NamedTuple):
    number: int
    color: Color
    game: Game


def print_insights(args: argparse.Namespace) -> None:
    found = report(list(_review_all(_own_games(_read_all(args), args.player))))
    print(json.dumps(found) if args.json else "\n".join(_as_text(found)))


def _read_all(args: argparse.Namespace) -> dict[int, Game]:
    """The games by their numbers. A skipped game keeps its number, and a skipped file takes one."""
    records = list[Record | None]()
    for path in (args.file, *args.more):
        earlier = len(records)
        try:
            records += read_in_place(argparse.Namespace(**vars(args) | {"file": path}))
        except GomokuError as error:
            if not args.more or error.code == "cli.unreadable":
                raise
            cause = error.describe(system_language())
            in_file = _error("cli.insights.in_file", path=Path(path).name, cause=cause)
            if not (args.skip_bad or args.partial):
                raise in_file from None
            warn(say("cli.skipped", cause=in_file.describe(system_language())))
            records += [None] * (len(records) == earlier)
    if not any(records):
        raise GomokuError("cli.all_bad")
    return {number: Game(record) for number, record in enumerate(records, start=1) if record}


def _error(code: str, **values: str) -> GomokuError:
    """An error whose values are not shortened."""
    error = GomokuError(code)
    error.values = values
    return error


def _own_games(games: dict[int, Game], player: str) -> list[_OwnGame]:
    players = [
        searchable_names(
            dict(game.record.root.properties), *(game.seat_of(color).name for color in Color)
        )
        for game in games.values()
    ]
    names = Counter(name for pair in players for name in pair if name)
    if not names:
        raise GomokuError("cli.insights.no_names")
    if not (own_names := names_meant_by(player, names)):
        commonest = (f"{name} ({count})" for name, count in names.most_common(_NAMES_LISTED))
        listed = say("cli.separator").join(commonest)
        raise _error("cli.insights.no_player", player=player, names=listed)
    return [
        _OwnGame(number, color, game)
        for (number, game), pair in zip(games.items(), players, strict=True)
        if (color := color_of(own_names, *pair)) and game.board.moves
    ]


def _review_all(own: list[_OwnGame]) -> Iterator[ReviewedGame]:
    engine = Engine()
    for done, (number, color, game) in enumerate(own):
        _show_progress(say("insights.progress", done=done, total=len(own)))
        digest, outcome = Digest.of(game, finish(reviewed(engine, game))), game.outcome()
        yield ReviewedGame(number, color, outcome.result if outcome else "", digest.date, digest)
    _show_progress("")


def _show_progress(text: str) -> None:
    """Rewrite the terminal's last line. The usual stream would remove the carriage return."""
    if sys.stderr.isatty() and sys.__stderr__:
        print(f"\r{text:<50}\r", end="", file=sys.__stderr__, flush=True)


def _as_text(found: Report) -> Iterator[str]:
    needed = found["needed"]
    yield say("insights.games", count=found["games"])

    yield "\n" + say("insights.themes")
    if needed["themes"]:
        yield say("insights.themes.needed", count=needed["themes"])
    for each in found["themes"]:
        if each["is_supported"]:
            name = say(f"theme.{each['theme']}")
            yield f"{_bar(each['count'], found['themes'][0]['count'])} {name}"
            yield "  " + say("insights.count", count=each["count"], games=each["games"])
            if each["trend"] and (direction := each["trend"]["direction"]) != "unclear":
                yield "  " + say(f"insights.trend.{direction}")
            yield "  " + _list_examples(each["examples"])

    yield "\n" + say("insights.trend")
    trend = found["trend"]
    yield from _trend(trend) if trend else [say("insights.trend.needed", count=needed["trend"])]

    yield "\n" + say("insights.colors")
    for results in found["colors"]:
        yield from _results(say("insights.as", color=results["color"]), results)
    for color, count in (Color.BLACK, needed["black"]), (Color.WHITE, needed["white"]):
        if count:
            yield say("insights.colors.needed", color=color, count=count)

    yield "\n" + say("insights.openings")
    if needed["openings"]:
        yield say("insights.openings.needed", count=needed["openings"])
    for opening in found["openings"]:
        name = say(f"opening_name.{opening['name']}") if opening["name"] else ""
        parts = name, " ".join(opening["moves"]), say("insights.as", color=opening["color"])
        yield from _results(" · ".join(filter(None, parts)), opening)


def _trend(trend: Trend) -> Iterator[str]:
    most = max(period["per_game"] for period in trend["periods"])
    for each in trend["periods"]:
        dates = f"{each['since']} – {each['until']}"
        yield f"{_bar(each['per_game'], most)} {each['per_game']:4.1f}  {dates}"
    yield say(f"insights.trend.{trend['direction']}")


def _results(heading: str, results: Results) -> Iterator[str]:
    yield heading
    yield "  " + say("insights.results", **results)
    yield "  " + say("insights.rate", rate=f"{results['mistakes_per_game']:.1f}")
    if habit := results["leaves_book"]:
        yield "  " + say("insights.book", move=habit["move"], count=habit["games"])
        yield "  " + say(
            "cli.insights.book", line=" ".join(habit["line"]), point=habit["book_move"]
        )


def _list_examples(examples: list[Example]) -> str:
    latest = examples[-_EXAMPLES_LISTED:]
    return say("cli.separator").join(say("cli.insights.example", **each) for each in latest)


def _bar(value: float, most: float) -> str:
    return ("#" * round(_BAR_WIDTH * value / (most or 1))).ljust(_BAR_WIDTH)
