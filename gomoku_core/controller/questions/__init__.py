"""The questions that the page can ask, as `call("files.export", { format: "sgf" })`.

Every public function of a module here is a question, named `MODULE.FUNCTION`. So is every one in
a mode's own `questions` module, named `MODE.FUNCTION`. A handler:

- takes the `State`, and then the page's arguments by name. A parameter `data: bytes` receives a
  file's bytes, which travel beside the JSON;
- returns JSON, or raises a `GomokuError` for the page to show;
- is a generator (`Steps`) if it can take long or uses the engine. The page then gets its progress
  and can cancel it. It starts again if a module that it imports had not been loaded yet.

`python -m tools.typescript` writes the signatures for the page.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from gomoku_core.controller import modes


def handler(name: str) -> Callable[..., Any]:
    area, _, function = name.partition(".")
    found: Callable[..., Any] = getattr(module_of(area), function)
    return found


def module_of(area: str) -> ModuleType:
    is_mode = area in modes.MODES
    return import_module(f"{modes.__name__}.{area}.questions" if is_mode else f"{__name__}.{area}")
