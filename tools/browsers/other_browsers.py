"""Uses each place in Firefox, in WebKitGTK and in WebKitGTK set up like an iPad."""

import argparse
import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK

from gomoku_core.cli.serve import SiteHandler
from gomoku_core.formats.packing import pack
from tools.browsers.driving import served
from tools.browsers.start_up import COUNT_SNAPSHOTS
from tools.browsers.synthetic import synthetic_rif
from tools.browsers.tabs import DRIVERS, PATIENCE_S, WebDriverTab, require_display
from tools.browsers.tours.tour import STUDY
from tools.paths import CACHE, DIST

# These moves are so far apart that they block nothing, and the AI soon wins.
SCATTERED = [f"{column}{row}" for column in "aoc" for row in (1, 15, 3, 13, 5, 11)]
BOTS = {
    "greedy": "kept = []\n    while True: kept.append(bytearray(10**7))",
    "endless": "while True: pass",
}
"""Each must lose its game at its second move."""

ENDLESS_TRANSACTION = """new Promise((begun) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: db } }) => {
    const store = db.transaction("rows", "readwrite").objectStore("rows");
    const read = () => void (store.get("").onsuccess = read);
    begun(read());
  };
})"""

# Keeps the next file that the page saves, in place of the browser's download dialog.
CATCH_DOWNLOAD = """(() => {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
  HTMLAnchorElement.prototype.click = async () => (window.savedText = await lastBlob.text());
})()"""

# Run in a worker of the sandbox, with an address on our own server. Gives the tries that succeed.
TRIES_FROM_JAVASCRIPT = """async (url) => {
  const opening = (it) => new Promise((done, fail) => { it.onopen = done; it.onerror = fail; });
  const tries = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    xhr: () => { const it = new XMLHttpRequest(); it.open("GET", url, false); it.send(); },
    script: () => WorkerGlobalScope.prototype.importScripts.call(self, url),
    module: () => import(url),
    socket: () => opening(new WebSocket(url.replace("http", "ws"))),
    events: () => opening(new EventSource(url)),
    font: () => new FontFace("f", `url(${url})`).load(),
    database: () => indexedDB.open("gomoku"),
    caches: () => caches.keys(),
    storedCaches: () => caches.keys().then((names) => names.length || Promise.reject()),
    files: () => navigator.storage.getDirectory(),
  };
  const passed = [];
  for (const [name, attempt] of Object.entries(tries))
    await Promise.resolve().then(attempt).then(() => passed.push(name), () => {});
  return [self.origin, passed];
}"""
SCREENSHOTS = CACHE / "screenshots"


class Visit(WebDriverTab):
    """Each method uses one place, and raises if the page does not answer as it should."""

    name = ""

    def shoot(self, place: str) -> None:
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{place}.png")

    def play_and_review(self) -> None:
        self.follow("rule=standard&level=6")  # Its weights are among the extras.
        for point in SCATTERED:
            if not self.count(f"[data-point={point}][data-stone], html[data-result=white]"):
                self.play(point)
                self.use("html[data-engine=ready]")
        self.press("review", "fault")
        self.shoot("review")
        self.press("view-games")
        self.use("[data-action=continue]")

    def reload_in_mid_game(self, url: str) -> None:
        self.follow("level=2")
        self.play("h8")
        self.use("[data-stone=white]")
        self.start(f"{url}?reloaded")
        self.play("a1")
        self.until("document.querySelectorAll('[data-stone]').length === 4")

    def back_up(self) -> tuple[str, int]:
        """The backup file's text, and the number of games in the list."""
        self.press("view-games")
        self.use("[data-action=continue]")
        self.run(CATCH_DOWNLOAD)
        self.press("back-up")
        return self.until("window.savedText"), self.count("[data-action=continue]")

    def restore(self, backup: str, games: int) -> None:
        self.press("view-games")
        self.choose_file("backup", "backup.json", backup)
        self.until(f"document.querySelectorAll('[data-action=continue]').length === {games}")
        self.expect_work_is_kept()

    def expect_work_is_kept(self) -> None:
        self.press("view-learn")
        self.expect_text("[data-lesson='1']", "1/6")
        self.press("view-study", "notebook", "open-chapter")
        self.expect_text(".moves", "笔记")

    def leave_in_mid_transaction(self, address: str) -> None:
        """WebKit keeps the page that is left, and its transaction must not block the next one."""
        self.run(ENDLESS_TRANSACTION)
        self.visit(f"{address}?next")
        self.press("view-games")
        self.use("[data-action=continue]")
        self.start(address)

    def learn(self) -> None:
        self.follow("lesson=1&step=2")
        self.play("g5")
        self.use("html[data-try=right]")
        self.shoot("lesson")
        self.follow("puzzle=fours&ab=e8f8g8h9h10&aw=d8a1&turn=black")
        self.play("h8")
        self.use("html[data-try=right]")
        self.press("view-learn")
        self.expect_text("[data-lesson='1']", "1/6")
        self.shoot("learn")

    def study(self) -> None:
        self.press("view-study", "notebook")
        self.choose_file("study-file", "Club night.sgf", STUDY)
        self.press("open-chapter")
        self.use("html[data-tree-nodes='18']")
        self.play("h8 h9 g7")
        self.press("undo")
        self.use("[data-point=g7]:not([data-stone])")
        self.play("i9")
        self.type("[name=comment]", "笔记 ")
        self.expect_text(".moves", "笔记")
        self.press("tab-analysis")
        # The buttons below them move until all three lines are there.
        self.until("document.querySelectorAll('[data-action=candidate]').length === 3")
        self.shoot("study")
        self.press("tab-moves", "drill-white")
        self.use("[data-mode=drill]")
        self.press("leave")
        self.run("void (location.hash = 'view=collection')")
        self.choose_file("games", "league.rif", synthetic_rif(300))
        self.expect_text("[data-imported]", "300")
        self.press("explore")
        self.use("[data-action=explore-move]")
        self.shoot("explorer")
        self.press("share")
        self.until("document.querySelector('dialog [name=link]')?.value.includes('study=')")
        self.press("close")

    def run_bots(self, own_server: str) -> None:
        for name, body in BOTS.items():
            source = f"def choose(board):\n    if not board.moves: return 'a1'\n    {body}"
            self.run(f"void (location.hash = 'bot={pack(source)}&name={name}')")
            self.expect_text("[name=bot] :checked", name)
            self.click("[name=trial] [value=play]")
            self.press("run")
            self.until("document.querySelectorAll('[data-stone]').length === 1")
            self._try_to_leave_the_sandbox(own_server)
            self.play("h8")
            self.use(".outcome [role=alert]")
        self.shoot("workshop")
        if not self.name.startswith("firefox"):
            self._expect_idle_processes()
        self.press("view-play")
        self.use("[data-mode=play]")

    def _expect_idle_processes(self) -> None:
        """WebKit can go on running a worker that the page has ended. Only the system can tell."""
        driver_id = cast(WebKitGTK, self.driver).service.process.pid
        for _ in range(PATIENCE_S):
            before = _processor_ticks(driver_id)
            time.sleep(1)
            if _processor_ticks(driver_id) - before < os.sysconf("SC_CLK_TCK") / 10:
                return
        raise WebDriverException("A bot that has lost is still running")

    def _try_to_leave_the_sandbox(self, own_server: str) -> None:
        """Try what a bot could try if it got from Python into JavaScript."""
        script = f"({TRIES_FROM_JAVASCRIPT})({own_server!r}).then(postMessage)"
        self.driver.switch_to.frame(0)
        outcome = self.run(f"""new Promise((resolve) => {{
          const blob = new Blob([{script!r}], {{ type: "text/javascript" }});
          new Worker(URL.createObjectURL(blob)).onmessage = ({{ data }}) => resolve(data);
        }})""")
        self.driver.switch_to.default_content()
        # WebKit gives the frame empty caches of its own, where the others refuse.
        allowed = [] if self.name.startswith("firefox") else ["caches"]
        if outcome != ["null", allowed]:
            raise WebDriverException(f"The sandbox's origin, and what got through: {outcome}")

    def embed(self, site: str) -> None:
        self.visit(f"{site}embed.html#moves=h8i9j10&at=1")
        board = "document.querySelector('gomoku-board').shadowRoot"
        self.until(f"{board}.querySelector('[data-action=last]').click() ?? true")
        self.until(f"{board}.querySelectorAll('[data-stone]').length === 3")
        self.shoot("embed")

    def start(self, url: str) -> float:
        began = time.monotonic()
        self.visit(url)
        self.use("html[data-engine=ready]")
        return time.monotonic() - began


def _processor_ticks(process_id: int) -> int:
    """The processor time that a Linux process and its descendants have used."""
    folder = Path("/proc", str(process_id))
    user, system = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    children = " ".join(file.read_text() for file in folder.glob("task/*/children")).split()
    return int(user) + int(system) + sum(_processor_ticks(int(child)) for child in children)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("--only", choices=DRIVERS)
    only = parser.parse_args(arguments).only
    if only != "firefox":
        require_display()
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    names = [only] if only else list(DRIVERS)
    # An iPad cannot run a saved HTML file.
    runs = [(name, "site") for name in names] + [(name, "file") for name in names if name != "ipad"]
    passes = [_check(name, edition) for name, edition in runs]
    sys.exit(0 if all(passes) else 1)


def _check(name: str, edition: str) -> bool:
    file = DIST / "gomoku.html" if edition == "file" else None
    try:
        with _new_visit(name, edition) as visit:
            version = visit.driver.capabilities["browserVersion"]
            first, later = _use_everything(visit, file)
            backup = visit.back_up()
        with _new_visit(name, edition) as visit, served(DIST) as site:
            visit.start(file.as_uri() if file else site)
            visit.restore(*backup)
    except (WebDriverException, TimeoutError):
        print(f"{name}, {edition}: FAILED.\n{traceback.format_exc()}", flush=True)
        return False
    times = f"Ready in {first:.1f} s, and with no server in {later:.1f} s"
    print(f"{name} {version}, {edition}: passed. {times}", flush=True)
    return True


@contextmanager
def _new_visit(name: str, edition: str) -> Iterator[Visit]:
    """In a new browser with empty storage. A failure leaves a screenshot."""
    with DRIVERS[name]() as driver:
        visit = Visit(driver)
        visit.name = f"{name}-{edition}"
        try:
            yield visit
        except (WebDriverException, TimeoutError):
            visit.shoot("failure")
            raise


def _use_everything(visit: Visit, file: Path | None) -> tuple[float, float]:
    """Returns the seconds of a first start, and of an offline one from the memory snapshot."""
    requests = list[str]()

    class Noting(SiteHandler):
        def translate_path(self, path: str) -> str:
            requests.append(path)
            return super().translate_path(path)

    with served(DIST, Noting) as site:
        visit.embed(site)
        url = file.as_uri() if file else site
        first = visit.start(url)
        visit.play_and_review()
        visit.learn()
        visit.study()
        visit.run_bots(f"{site}from-the-sandbox")
        if "/from-the-sandbox" in requests:
            raise WebDriverException("A request left the sandbox")
        visit.leave_in_mid_transaction(url)
        visit.reload_in_mid_game(url)
        visit.use("html:is([data-offline=ready], [data-offline=single_file])")
        visit.until(COUNT_SNAPSHOTS)
    # A new visit, because the driver's refresh is a forced one that skips service workers.
    later = visit.start(f"{url}?offline")
    if not visit.run(COUNT_SNAPSHOTS):
        raise WebDriverException("The memory snapshot was dropped")
    visit.play("o15")
    visit.expect_work_is_kept()
    return first, later
