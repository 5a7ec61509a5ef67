"""Long work is written as a generator, so that the page can show progress and cancel it."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[float | None, None, T]
"""Pauses now and then, giving the share that is done if it knows, and returns its result."""


def finish(steps: Generator[object, None, T]) -> T:
    """Do the work without a break."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def at_once(work: Callable[[], T]) -> Steps[T]:
    """Work too short to need a pause."""
    yield from ()
    return work()


def quietly(steps: Generator[object, None, T]) -> Steps[T]:
    """The same work, without its reports."""
    try:
        while True:
            next(steps)
            yield None
    except StopIteration as done:
        result: T = done.value
        return result
