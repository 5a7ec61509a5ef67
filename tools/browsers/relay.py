"""A real Nostr relay on loopback, from nostr-sdk, for the tests and measurements of online play."""

import asyncio
import socket
import threading
from collections.abc import Coroutine
from typing import Any

from nostr_sdk import (
    Event,
    LocalRelay,
    LocalRelayBuilder,
    RateLimit,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)

_LOOP = asyncio.new_event_loop()
threading.Thread(target=_LOOP.run_forever, daemon=True).start()
uniffi_set_event_loop(_LOOP)


class Relay(WritePolicy):
    """It holds events in memory, so it has forgotten them all when it starts again."""

    def __init__(self, events_per_minute: int = 1000) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._limit = RateLimit(max_reqs=100, notes_per_minute=events_per_minute)
        self._running: LocalRelay | None = None
        self._has_event = threading.Event()

        self.events: list[Event] = []
        """All that were offered to it and not held back by its rate limit."""

        self.refusal = ""
        """While this is set, it is the reason with which every event is refused."""

        self.start()

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(self) -> None:
        builder = LocalRelayBuilder().addr("127.0.0.1").port(self.port).rate_limit(self._limit)
        self._running = builder.write_policy(self).build()
        run_async(self._running.run())

    def stop(self) -> None:
        if self._running:
            self._running.shutdown()
        self._running = None

    def wait_for_event(self) -> Event:
        """The first that it was offered."""
        assert self._has_event.wait(timeout=60)
        return self.events[0]

    async def admit_event(self, event: Event, socket_addr: str) -> WritePolicyResult:
        self.events.append(event)
        self._has_event.set()
        if not self.refusal:
            return WritePolicyResult.ACCEPT()
        return WritePolicyResult.REJECT(self.refusal)


def run_async(work: Coroutine[Any, Any, None]) -> None:
    asyncio.run_coroutine_threadsafe(work, _LOOP).result(timeout=30)
