"""Writes the controller's protocol as TypeScript: `python -m tools.typescript`."""

from enum import Enum
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gomoku_core.controller import modes
from gomoku_core.controller.protocol import commands, learning, replies, sharing, snapshots, study
from tools.paths import WEB

TARGET = WEB / "src" / "python" / "protocol.ts"
HEADER = "// Written from gomoku_core/controller/protocol by `python -m tools.typescript`.\n"
PRIMITIVES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)


def _is_alias(name: str, kind: Any) -> bool:
    return is_typeddict(kind) and kind.__name__ != name


_MODES = {name: import_module(f"{modes.__name__}.{name}.protocol") for name in modes.MODES}

NAMES: dict[Any, str] = {
    kind: name
    for module in (snapshots, learning, replies, study, sharing, commands, *_MODES.values())
    for name, kind in vars(module).items()
    if (is_typeddict(kind) or _is_enum(kind) or get_origin(kind)) and not _is_alias(name, kind)
}


def declarations() -> str:
    """`Snapshot`, `Action` and `Command` are each the union of the modes' own."""

    def of_all_modes(part: str) -> str:
        kinds = (getattr(module, name.title() + part) for name, module in _MODES.items())
        return " | ".join(dict.fromkeys(map(_refer, kinds)))

    return "\n".join(
        [
            HEADER,
            *(
                _declare(name, kind)
                for kind, name in NAMES.items()
                if kind is not snapshots.Snapshot
            ),
            f"export type Snapshot = {of_all_modes('Snapshot')};\n",
            f"export type Action = {of_all_modes('Action')};\n",
            f"export type ModeCommand = {of_all_modes('Command')};\n",
            "export type Command = CommonCommand | ModeCommand | { type: Action };\n",
        ]
    )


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
