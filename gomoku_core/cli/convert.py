"""`gomoku convert`: writes a file's games in another format."""

import argparse
import sys
from itertools import islice

from gomoku_core import formats
from gomoku_core.ai import Engine
from gomoku_core.cli.files import read_records, warn
from gomoku_core.cli.serve import site_folder
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.draft import in_game
from gomoku_core.formats.losses import losses
from gomoku_core.game import Game, Record
from gomoku_core.messages import say, system_language
from gomoku_core.publish import page, posing
from gomoku_core.publish.pictures import picture
from gomoku_core.steps import finish


def convert(args: argparse.Namespace) -> None:
    if args.puzzles and args.to not in ("html", "link"):
        raise GomokuError("cli.puzzles_format")
    most = page.MAX_BOARDS + 1 if args.to in ("html", "svg") else None
    records = list(islice(read_records(args), most))
    # Write bytes: SGF must be UTF-8 whatever the console uses, and .psq has its own line breaks.
    data = formats.write_lib(records) if args.to == "lib" else _text(records, args).encode()
    sys.stdout.buffer.write(data)
    lost = dict.fromkeys(loss for record in records for loss in losses(record, args.to))
    if lost and not args.puzzles:
        warn(say("lost", things=say("cli.separator").join(say(f"lost.{each}") for each in lost)))


def _text(records: list[Record], args: argparse.Namespace) -> str:
    if args.to == "html":
        return _page(records, args)
    if args.to == "svg" and len(records) > 1:
        raise FormatError("write.one_game")
    if args.to == "svg":
        return picture(Game(records[0]), records[0].heading(), args.board)
    if args.puzzles:
        return "".join(f"{posed.link}\n" for posed in _posed(records))
    return formats.write(records, args.to)


def _page(records: list[Record], args: argparse.Namespace) -> str:
    page.require_count(len(records))
    language, script = system_language(), (site_folder("embed.js") / "embed.js").read_text("utf-8")
    if args.puzzles:
        items = [page.item_of_puzzle(posed, language, args.board) for posed in _posed(records)]
    else:
        items = [page.item_of_record(record, language, args.board) for record in records]
    return page.write_page(items, args.title, script, language, args.site, args.board)


def _posed(records: list[Record]) -> list[posing.Posed]:
    engine, posed = Engine(), []
    for index, record in enumerate(records):
        try:
            puzzle = finish(posing.find_puzzle(engine, Game(record).board))
            posed.append(finish(posing.pose(engine, puzzle)))
        except GomokuError as error:
            raise in_game(error, index, records) from None
    return posed
