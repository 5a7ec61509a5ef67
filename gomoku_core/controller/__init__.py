"""The page's entry point into Python: commands in, snapshots out. It is not a public API."""

from gomoku_core.controller.controller import Controller

__all__ = ["Controller"]
