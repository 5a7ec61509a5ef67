"""Players' names in their own script, which RenjuNet gives beside the Latin spelling."""

from collections.abc import Mapping, Sequence

NATIVE_NAME_PROPERTIES = ("XNB", "XNW")
"""The root's properties that hold Black's and White's native names."""


def with_native_name(name: str, native_name: str) -> str:
    """Return both spellings, as in `Taro Yamada (山田太郎)`, so that a search finds either."""
    if name and native_name and name != native_name:
        return f"{name} ({native_name})"
    return name or native_name


def searchable_names(
    properties: Mapping[str, Sequence[str]], black: str, white: str
) -> tuple[str, str]:
    """Add the native names among a root's `properties` to the names of Black and White."""
    first, second = ("".join(properties.get(name, ())) for name in NATIVE_NAME_PROPERTIES)
    return with_native_name(black, first), with_native_name(white, second)
