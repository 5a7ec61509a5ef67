"""The browser's one door: commands in, snapshots out. Private to the page that ships with it."""

from gomoku_core.controller.controller import Controller

__all__ = ["Controller"]
