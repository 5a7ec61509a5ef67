"""Writes the controller's protocol as TypeScript: `python -m tools.typescript`."""

import inspect
from collections.abc import Callable, Generator
from enum import Enum
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gomoku_core.controller import modes, questions
from gomoku_core.controller.protocol import commands, learning, replies, snapshots
from tools.paths import WEB

TARGET = WEB / "src" / "python" / "protocol.ts"
HEADER = "// Written from gomoku_core/controller by `python -m tools.typescript`.\n"
PRIMITIVES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    bytes: "Uint8Array",
    Any: "unknown",
}


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)


def _is_alias(name: str, kind: Any) -> bool:
    return is_typeddict(kind) and kind.__name__ != name


_MODES = {name: import_module(f"{modes.__name__}.{name}.protocol") for name in modes.MODES}


def _submodules(package: ModuleType) -> list[str]:
    return [module.name for module in iter_modules(package.__path__)]


def all_questions() -> dict[str, Callable[..., Any]]:
    """Every handler, by the name under which the page calls it."""
    packages = {name: import_module(f"{modes.__name__}.{name}") for name in modes.MODES}
    own = [name for name, package in packages.items() if "questions" in _submodules(package)]
    return {
        f"{area}.{name}": function
        for area in _submodules(questions) + own
        for name, function in vars(questions.module_of(area)).items()
        if inspect.isfunction(function) and not name.startswith("_")
        if function.__module__ == questions.module_of(area).__name__
    }


NAMES: dict[Any, str] = {
    kind: name
    for module in (snapshots, learning, replies, commands, *_MODES.values())
    for name, kind in vars(module).items()
    if (is_typeddict(kind) or _is_enum(kind) or get_origin(kind)) and not _is_alias(name, kind)
}


def declarations() -> str:
    """`Snapshot`, `Action` and `Command` are each the union of the modes' own."""

    def of_all_modes(part: str) -> str:
        kinds = (getattr(module, name.title() + part) for name, module in _MODES.items())
        return " | ".join(dict.fromkeys(map(_refer, kinds)))

    handlers = all_questions()
    hints = [hint for handler in handlers.values() for hint in _signature(handler).values()]
    named = NAMES | {kind: kind.__name__ for kind in _typed_dicts_in(hints)}
    signatures = "".join(_declare_question(name, handler) for name, handler in handlers.items())
    return "\n".join(
        [
            HEADER,
            *(
                _declare(name, kind)
                for kind, name in named.items()
                if kind is not snapshots.Snapshot
            ),
            f"export interface Questions {{\n{signatures}}}\n",
            f"export type Snapshot = {of_all_modes('Snapshot')};\n",
            f"export type Action = {of_all_modes('Action')};\n",
            f"export type ModeCommand = {of_all_modes('Command')};\n",
            "export type Command = CommonCommand | ModeCommand | { type: Action };\n",
        ]
    )


def _signature(handler: Callable[..., Any]) -> dict[str, Any]:
    """The types of a handler's arguments, and of its answer under `return`."""
    hints = get_type_hints(handler)
    del hints["state"]
    is_long = get_origin(hints["return"]) is Generator
    return hints | {"return": get_args(hints["return"])[2] if is_long else hints["return"]}


def _typed_dicts_in(kinds: list[Any]) -> list[Any]:
    found = list(kinds)
    for kind in found:
        parts = get_type_hints(kind).values() if is_typeddict(kind) else get_args(kind)
        found += [part for part in parts if part not in found]
    return list(filter(is_typeddict, found))


def _declare_question(name: str, handler: Callable[..., Any]) -> str:
    hints = _signature(handler)
    answer = _refer(hints.pop("return") or NoneType)
    arguments = "; ".join(f"{key}: {_refer(hint)}" for key, hint in hints.items())
    given = f"{{ {arguments} }}" if arguments else "object"
    return f'  "{name}": {{ arguments: {given}; answer: {answer} }};\n'


def _declare(name: str, kind: Any) -> str:
    if not is_typeddict(kind):
        return f"export type {name} = {_spell_out(kind)};\n"
    comment = f"/** {kind.__doc__} */\n" if kind.__doc__ else ""
    fields = "".join(
        f"  {key}{'?' * (key in kind.__optional_keys__)}: {_refer(hint)};\n"
        for key, hint in get_type_hints(kind).items()
    )
    return f"{comment}export interface {name} {{\n{fields}}}\n"


def _refer(kind: Any) -> str:
    if is_typeddict(kind):
        return str(kind.__name__)
    return PRIMITIVES.get(kind) or NAMES.get(kind) or _spell_out(kind)


def _spell_out(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if _is_enum(kind) or origin is Literal:
        return " | ".join(f'"{value}"' for value in arguments or kind)
    if origin in (Union, UnionType):
        return " | ".join(map(_refer, arguments))
    if origin is list:
        return f"Array<{_refer(arguments[0])}>"
    if origin is dict:
        return f"Record<{_refer(arguments[0])}, {_refer(arguments[1])}>"
    raise TypeError(f"{kind} has no TypeScript form")


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
