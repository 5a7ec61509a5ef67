"""The page, as a player sees and uses it."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tools.browsers.inspection import axe_violations
from tools.stress.monkey import PASTE

PATIENCE_MS = 60_000  # Generous, so that a busy machine is slow but never wrong.
expect.set_options(timeout=PATIENCE_MS)
ANY_COLOR = re.compile("black|white")
DIALOGS = {
    "setup": ["setup"],
    "watch": ["menu", "menu-lab", "watch"],
    "settings": ["menu", "menu-settings"],
}
# Most tests keep the page from making a memory snapshot, which costs time and a second worker.
NO_SNAPSHOT = """window.Worker = class extends Worker {
  constructor(url, options) {
    if (options?.name === "snapshot") throw new Error("not in this test");
    super(url, options);
  }
};"""


class Table:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.html = page.locator("html")
        self.status = page.locator("main > .status")
        self.problems = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._note_error)
        page.on("request", self._note_outside_request)
        self.sockets = []
        page.on("websocket", self._note_socket)

    def _note_socket(self, socket):
        self.sockets.append(socket)
        if urlsplit(socket.url).hostname != "127.0.0.1":
            self.problems.append(f"a socket left this machine: {socket.url}")

    def _note_error(self, message):
        # A failed connection is the browser's message, and what the page makes of it is tested.
        is_network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not is_network:
            self.problems.append(message.text)

    def _note_outside_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address[:2] != urlsplit(self.url)[:2]:
            self.problems.append(f"a request left the origin: {request.url}")

    def visit(self, link="", engine="ready"):
        self.page.goto(f"{self.url}#{link}" if link else self.url)
        if engine:
            self.expect_engine(engine)
        return self

    def open(self, link):
        """Follow a link in the running page. It drops the fragment once Python has read it."""
        self.page.goto(f"{self.url}#{link}")
        self.page.wait_for_function("() => !location.hash")
        return self

    def reload(self):
        self.page.reload()
        self.expect_engine("ready")

    def point(self, name):
        return self.page.locator(f"[data-point={name}]")

    def button(self, action):
        return self.page.locator(f"[data-action={action}]")

    def press(self, *actions):
        for action in actions:
            self.button(action).click()

    def menu(self, item):
        self.press("menu", f"menu-{item}")

    def open_workshop(self):
        self.press("menu", "menu-lab", "workshop")

    def unfold(self):
        self.page.locator("dialog details").evaluate_all("(all) => all.map((d) => (d.open = true))")

    def go(self, place):
        self.press(f"view-{place}")
        expect(self.button(f"view-{place}")).to_have_attribute("aria-current", "page")
        mode = "page" if place in ("learn", "games") else place
        expect(self.page.locator(".app")).to_have_attribute("data-mode", mode)

    def paste(self, text):
        self.page.evaluate(PASTE, text)

    def shown_link(self):
        return self.page.input_value("dialog [name=link]")

    def download(self, action, folder):
        if action.startswith("save-"):
            self.button(action).wait_for(state="attached")
            self.unfold()
        with self.page.expect_download() as download:
            self.press(action)
        path = folder / f"{len(list(folder.iterdir()))}-{download.value.suggested_filename}"
        download.value.save_as(path)
        return path

    def restore(self, path, answer=None):
        """`answer` is the button to press when the page asks whose backup it is."""
        self.go("games")
        self.page.set_input_files("[name=backup]", path)
        if answer:
            self.button(answer).first.click()
        report = self.page.locator("[data-restored]")
        report.wait_for()
        expect(self.button("cancel")).to_have_count(0)
        return report.inner_text()

    def listed_games(self):
        """Each one's title and result, the newest first."""
        self.go("games")
        rows = self.button("continue")
        rows.first.wait_for()
        listed = ["".join(row.locator("span").all_inner_texts()) for row in rows.all()]
        self.page.go_back()
        return listed

    def play(self, points):
        for name in points.split():
            self.point(name).click()
            expect(self.point(name)).to_have_attribute("data-stone", ANY_COLOR)

    def play_against_ai(self, point):
        """Play a move, wait for the reply, and return it."""
        count = len(self.stones())
        self.point(point).click()
        self.expect_stones(count + 2)
        self.expect_engine("ready")
        return self.last_point()

    def choose(self, dialog, **choices):
        """Make choices in one of the `DIALOGS`, and leave it."""
        self.press(*DIALOGS[dialog])
        self.unfold()
        for name, value in choices.items():
            field = f"dialog [name={name.replace('_', '-')}]"
            if isinstance(value, bool):
                self.page.set_checked(field, value)
            elif self.page.locator(f"{field}:is(select)").count():
                self.page.select_option(field, str(value))
            elif name.startswith("level"):
                self.page.fill(field, str(value))
            else:
                self.page.check(f"{field}[value='{value}']")
        self.press("close" if dialog == "settings" else "start")

    def stones(self):
        return dict(
            self.page.locator("[data-stone]").evaluate_all(
                "(points) => points.map(({ dataset }) => [dataset.point, dataset.stone])"
            )
        )

    def last_point(self):
        return self.page.locator("[data-last]").get_attribute("data-point")

    def points_with(self, attribute):
        points = self.page.locator(f"[data-point][data-{attribute}]")
        return set(points.evaluate_all("(points) => points.map((point) => point.dataset.point)"))

    def axe_violations(self):
        return axe_violations(self.page)

    def expect_stones(self, count):
        expect(self.page.locator("[data-stone]")).to_have_count(count)

    def expect_engine(self, state):
        expect(self.html).to_have_attribute("data-engine", state)

    def expect_result(self, result):
        expect(self.html).to_have_attribute("data-result", result)

    def expect_status(self, text):
        expect(self.status).to_contain_text(text)
