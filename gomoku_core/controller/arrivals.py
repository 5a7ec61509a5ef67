"""Putting a stored game, or what a link holds, on the board."""

from gomoku_core.controller import saving
from gomoku_core.controller.protocol.commands import OpenLink, OpenStored
from gomoku_core.controller.remote import by_link
from gomoku_core.controller.room import Room, Scene
from gomoku_core.controller.scenes.play import PlayScene
from gomoku_core.controller.table import Table
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import link_keys, read_link

RELOAD_MS = 30_000
"""A clock runs on through a reload. A game that was left for longer comes back paused."""


def open_stored(room: Room, command: OpenStored) -> None:
    table, is_studying = saving.load(command["stored"])
    if table.is_live or room.now - command["left_at"] > RELOAD_MS:
        table.stopwatch.set_running(False, command["left_at"])
        has_clock_running = table.game.record.clock is not None and table.game.ply > 0
        table.is_paused |= table.is_live or has_clock_running
    scene: Scene = PlayScene(room)
    if is_studying:
        from gomoku_core.controller.scenes.study import StudyScene

        scene = StudyScene(room)
    room.seat(table, scene, "stored")
    if aside := command["aside"]:
        _open_aside(room, aside)


def open_link(room: Room, command: OpenLink) -> None:
    link = command["fragment"]
    keys = link_keys(link)
    if "puzzle" in keys:
        if room.table.is_live and not (room.table.is_paused or room.table.head.outcome):
            raise GomokuError("live.no_help")
        _open_aside(room, link)
        return
    game, scene = read_link(link), PlayScene(room)
    if "id" not in keys:
        ply, is_fresh = game.ply, not game.line and not game.board.stones
        game.seek(len(game.line))
        # A link to the middle of a game is there to be looked at, and no clock should hurry that.
        is_paused = ply < len(game.line) or bool(game.record.clock and ply)
        table = Table(game, is_imported=not is_fresh, is_paused=is_paused)
        table.is_rule_guessed = not is_fresh and "rule" not in keys
        game.seek(ply)
        if not is_fresh:
            saving.name_by_content(game.record, link.encode(errors="replace"))
        room.seat(table, scene)
    elif stored := command["stored"]:
        table, _ = saving.load(stored)
        moved_for_us = by_link.go_on(table, game)
        room.seat(table, scene, "stored")
        if moved_for_us:
            scene.notify("notice.moved_for_you")
    else:
        room.seat(by_link.join(game), scene)


def _open_aside(room: Room, link: str) -> None:
    """A puzzle or the editor. The game waits behind it."""
    if "puzzle" in link_keys(link):
        from gomoku_core.coach.puzzles import Puzzle
        from gomoku_core.controller.scenes.puzzle import PuzzleScene

        room.show(PuzzleScene(room, Puzzle.from_link(link)))
    else:
        from gomoku_core.controller.scenes.editor import EditorScene

        room.show(EditorScene(room, read_link(link).board))
