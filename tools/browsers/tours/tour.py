"""What every tour uses: the page and its camera, and some games to show."""

from pathlib import Path

from playwright.sync_api import FilePayload, Page

MIDDLE_GAME = "#moves=h8i9i7g9h9h7j8g8g6k9i8i6j5f9e10f8f7k8&black=human&white=ai&level=4"
WON_GAME = "#moves=h8h9i9g7i7j8i8i10g9i6f10e11j7g10j6&black=human&white=ai"
LONG_GAME = "#moves=h8h7i6g10k10k9j7j8i7j6i5i4h5k8g7l8i8i9g5m8n8j5g4f3g6g8g3&black=human&white=ai"
LOST_GAME = "#ab=h8i8h7&aw=h9i9j9&turn=black&moves=a5k9g9l9&black=human&white=ai"
RENJU_GAME = "#rule=renju&moves=h8h9i8g7j9i10j10f8"

STUDY = (
    "(;RU[renju]GN[Kagetsu];B[hh];W[hg];B[ig]C[Kagetsu]"
    "(;W[gi]C[The usual defence\nAim at j7, and keep the diagonal.]"
    "TR[ig]SQ[ji]AR[ig:kg]LB[ih:A][gg:B]"
    "(;B[ih];W[if];B[gh];W[jh](;B[ii])(;B[fh]))(;B[gg]C[Too slow];W[ii]))"
    "(;W[jf];B[ih];W[ii])(;W[ih];B[gi]))"
    "(;RU[renju]GN[Hogetsu];B[hh];W[ig];B[ii])"
)


class Tour:
    def __init__(self, page: Page, address: str, folder: Path) -> None:
        self.page, self.address, self._folder = page, address, folder

    def shoot(self, name: str) -> None:
        self.page.wait_for_timeout(150)
        self.page.screenshot(path=self._folder / f"{name}.png")

    def show(self, link: str) -> None:
        self.page.goto(self.address + link)
        self.page.wait_for_url(self.address)  # The page drops the fragment once the game is open.

    def press(self, *actions: str) -> None:
        for action in actions:
            self.page.locator(f"[data-action={action}]").first.click()

    def play(self, points: str) -> None:
        for point in points.split():
            self.page.click(f"[data-point={point}]")

    def unfold(self) -> None:
        self.page.eval_on_selector_all("details", "(all) => all.map((each) => (each.open = true))")

    def wait_for(self, selector: str) -> None:
        self.page.wait_for_selector(selector, timeout=30_000)

    def shoot_dialog(self, name: str, *actions: str) -> None:
        self.press(*actions)
        self.shoot(name)
        self.page.keyboard.press("Escape")


def text_file(name: str, text: str) -> FilePayload:
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
