"""Uses each place in Firefox and WebKitGTK, on the site and from disk, then starts again."""

import argparse
import sys
import time
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from gomoku_core.cli.serve import SiteHandler
from gomoku_core.formats.packing import pack
from tools.browsers.driving import served
from tools.browsers.start_up import COUNT_SNAPSHOTS
from tools.browsers.synthetic import synthetic_rif
from tools.browsers.tabs import DRIVERS, WebDriverTab, require_display
from tools.browsers.tours import STUDY
from tools.paths import CACHE, DIST

# So far apart that they stop nothing, and the AI soon wins.
SCATTERED = [f"{column}{row}" for column in "aoc" for row in (1, 15, 3, 13, 5, 11)]
BOTS = {
    "out of memory": "kept = []\n    while True: kept.append(bytearray(10**7))",
    "more than 5 s": "while True: pass",
}
"""By the reason for which each must lose."""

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

    def choose_file(self, field: str, name: str, text: str) -> None:
        (path := CACHE / name).write_text(text, "utf-8")
        self.use(f"[name={field}]")
        self.driver.find_element(By.NAME, field).send_keys(str(path))

    def play_and_review(self) -> None:
        self.follow("rule=standard&level=6")  # Its weights are among the extras.
        for point in SCATTERED:
            if not self.count(f"[data-point={point}][data-stone], html[data-result=white]"):
                self.play(point)
                self.use("html[data-engine=ready]")
        self.press("review", "fault")
        self.shoot("review")
        self.press("view-games")
        self.expect_text("[data-action=continue]", "Lost")

    def learn(self) -> None:
        self.follow("lesson=1&step=2")
        self.play("g5")
        self.expect_text(".teaching", "Solved!")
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
        self.use("[data-action=candidate]")
        self.shoot("study")
        self.press("tab-moves", "drill-white")
        self.use("[data-mode=drill]")
        self.press("leave")
        self.run("void (location.hash = 'view=collection')")
        self.choose_file("games", "league.rif", synthetic_rif(300))
        self.expect_text("[data-imported]", "Added: 300")
        self.press("explore")
        self.use("[data-action=explore-move]")
        self.shoot("explorer")
        self.press("share")
        self.until("document.querySelector('dialog [name=link]')?.value.includes('study=')")
        self.press("close")

    def run_bots(self, own_server: str) -> None:
        for reason, body in BOTS.items():
            source = f"def choose(board):\n    if not board.moves: return 'a1'\n    {body}"
            self.run(f"void (location.hash = 'bot={pack(source)}&name={reason}')")
            self.expect_text("[name=bot] :checked", reason)
            self.click("[name=trial] [value=play]")
            self.press("run")
            self.until("document.querySelectorAll('[data-stone]').length === 1")
            self._try_to_leave_the_sandbox(own_server)
            self.play("h8")
            self.expect_text(".outcome [role=alert]", reason)
        self.shoot("workshop")
        self.press("view-play")
        self.use("[data-mode=play]")

    def _try_to_leave_the_sandbox(self, own_server: str) -> None:
        """As a bot that had got as far as JavaScript would."""
        script = f"({TRIES_FROM_JAVASCRIPT})({own_server!r}).then(postMessage)"
        self.driver.switch_to.frame(0)
        outcome = self.run(f"""new Promise((resolve) => {{
          const blob = new Blob([{script!r}], {{ type: "text/javascript" }});
          new Worker(URL.createObjectURL(blob)).onmessage = ({{ data }}) => resolve(data);
        }})""")
        self.driver.switch_to.default_content()
        # WebKit gives the frame empty caches of its own, where the others refuse.
        allowed = ["caches"] if self.name.startswith("webkit") else []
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


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("--only", choices=DRIVERS)
    only = parser.parse_args(arguments).only
    if only != "firefox":
        require_display()
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    names = [only] if only else list(DRIVERS)
    passes = [_check(name, edition) for name in names for edition in ("site", "file")]
    sys.exit(0 if all(passes) else 1)


def _check(name: str, edition: str) -> bool:
    with DRIVERS[name]() as driver:
        title, visit = f"{name} {driver.capabilities['browserVersion']}, {edition}", Visit(driver)
        visit.name = f"{name}-{edition}"
        try:
            first, later = _use_everything(
                visit, None if edition == "site" else DIST / "gomoku.html"
            )
        except (WebDriverException, TimeoutError) as error:
            visit.shoot("failure")
            print(f"{title}: FAILED. {error}", flush=True)
            return False
    print(
        f"{title}: passed. Ready in {first:.1f} s, and with no server in {later:.1f} s", flush=True
    )
    return True


def _use_everything(visit: Visit, file: Path | None) -> tuple[float, float]:
    """Returns the seconds of a first start, and of one from the memory snapshot."""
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
        visit.use("html:is([data-offline=ready], [data-offline=single_file])")
        visit.until(COUNT_SNAPSHOTS)
    # A new visit, because the driver's refresh is a forced one that skips service workers.
    later = visit.start(f"{url}?again")
    if not visit.run(COUNT_SNAPSHOTS):
        raise WebDriverException("The memory snapshot was dropped")
    visit.press("view-study")
    visit.expect_text(".moves", "笔记")
    visit.press("view-learn")
    visit.expect_text("[data-lesson='1']", "1/6")
    return first, later
