"""The commands of Learn that belong to no mode."""

from datetime import UTC, date, datetime, timedelta

from gomoku_core.controller.loading import open_mode
from gomoku_core.controller.mode import Context, Result
from gomoku_core.controller.overview import overview
from gomoku_core.controller.protocol.commands import NextPuzzle, ShowProgress
from gomoku_core.learn import training
from gomoku_core.learn.progress import progress_of


def handle(context: Context, command: NextPuzzle | ShowProgress) -> Result:
    day = _local_date(context.now, command["utc_offset"])
    if command["type"] == "progress":
        return Result("none", extras={"overview": overview(context.log, day, context.now)})
    name = command["set"]
    if name == "daily":
        return open_mode(context, training.with_set(training.daily(day).link, name))
    progress = progress_of(context.log)
    rules = training.known_rules(progress, context.match.game.record.rule)
    link = training.next_puzzle(progress, name, command["after"], rules, context.now)
    if not link:
        return Result("none", extras={"is_at_the_end": True})
    return open_mode(context, training.with_set(link, name))


def _local_date(now: int, utc_offset: int) -> date:
    return (datetime.fromtimestamp(now // 1000, UTC) + timedelta(minutes=utc_offset)).date()
