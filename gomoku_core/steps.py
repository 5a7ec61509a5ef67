"""Helpers for long work, which is written as generators so that it can be paused and cancelled."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[float | None, None, T]
"""A generator that yields its progress (0 to 1, or None if unknown) and returns its result."""


def finish(steps: Generator[object, None, T]) -> T:
    """Run the work to its end without pausing, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def at_once(work: Callable[..., T], *arguments: object) -> Steps[T]:
    """Wrap an ordinary function as work that never pauses."""
    yield from ()
    return work(*arguments)


def then(steps: Steps[T], use: Callable[[T], object]) -> Steps[None]:
    """Run the work, then pass its result to `use`."""
    use((yield from steps))


def silently(steps: Generator[object, None, T]) -> Generator[None, None, T]:
    """Run the work, yielding None in place of whatever it yields."""
    try:
        while True:
            next(steps)
            yield None
    except StopIteration as done:
        result: T = done.value
        return result


def scaled(steps: Steps[T], start: float, share: float) -> Steps[T]:
    """Run the work as part of a longer job, mapping its progress to `start` .. `start + share`."""
    try:
        while True:
            yield start + share * (next(steps) or 0)
    except StopIteration as done:
        result: T = done.value
        return result
