"""Walks through the game that stop at each screen worth a look."""

import re
from pathlib import Path

from playwright.sync_api import FilePayload, Page

from gomoku_core import formats
from gomoku_core.ai import solve
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.learn.course import course
from tools.browsers.driving import wait_for_engine
from tools.browsers.relay import Relay
from tools.browsers.synthetic import synthetic_rif
from tools.scan import samples as pictures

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


def _playing(tour: Tour) -> None:
    tour.shoot("first-visit")
    tour.show(WON_GAME.replace("j6", ""))
    tour.play("j6")
    tour.wait_for("[data-recap]")
    tour.shoot("won")
    tour.show("#moves=a1h8a3h9a5h10a7h11&white=ai")
    tour.play("a9")
    tour.wait_for("[data-recap]")
    tour.shoot("lost")
    tour.show(MIDDLE_GAME)
    tour.page.tap("[data-point=g10]")
    tour.shoot("preview")
    for dialog in ("setup", "help", "menu"):
        tour.shoot_dialog(dialog, dialog)
    tour.press("menu", "menu-settings")
    tour.page.click("dialog summary")
    tour.shoot("settings")
    tour.press("licences")
    tour.wait_for("dialog pre")
    tour.shoot_dialog("licences")
    tour.show(RENJU_GAME)
    tour.page.tap("[data-forbidden]")
    tour.shoot("forbidden")
    tour.show(f"{RENJU_GAME.replace('renju', 'omok')}&board=paper")
    tour.page.tap("[data-forbidden]")
    tour.shoot("paper")
    tour.shoot_dialog("paper-help", "help")
    tour.show("#board=wood")


def _coaching(tour: Tour) -> None:
    tour.show("#ab=e8f8g8h9h10&aw=d8c2c3c4&turn=black&white=ai")
    tour.press("hint")
    tour.wait_for(".advice")
    tour.shoot("hint-idea")
    tour.press("hint")
    tour.wait_for("[data-tone=best]")
    tour.shoot("hint-move")
    for point in ("f5", "f6", "e6"):
        tour.show(f"#moves=h8h9i8i9g7j9{point}k9&black=human&white=ai")
        tour.wait_for("[data-result='']")
        tour.play("g9")
        tour.wait_for("[data-recap]")
    tour.shoot("recap-offer")
    tour.show(LOST_GAME)
    tour.press("review")
    tour.wait_for("[data-action=fault]")
    tour.page.wait_for_selector("[data-action=cancel]", state="detached")
    tour.shoot("review-moments")
    tour.page.locator("[data-grade=losing][data-action=fault]").first.click()
    tour.shoot("review")
    tour.press("punishment")
    tour.shoot("review-line")
    tour.press("tab-analysis")
    tour.press("undo")
    tour.wait_for(".candidate")
    tour.shoot("analysis")
    tour.page.fill("[name=ply]", "1")
    tour.press("prove")
    tour.wait_for("[data-mode=proof]")
    tour.shoot("proof")
    tour.press("keep_proof")
    tour.shoot("proof-added")
    tour.press("tab-moves", "undo")
    tour.play("c3")
    tour.press("undo")
    tour.shoot("replay")
    tour.press("menu", "menu-edit")
    tour.shoot("editor")
    tour.press("leave")


def _scanning(tour: Tour) -> None:
    def choose(data: bytes) -> None:
        picture = FilePayload(name="board.png", mimeType="image/png", buffer=data)
        tour.page.set_input_files("[name=picture]", picture)

    tour.press("menu", "menu-edit")
    choose(pictures.screenshot(26).data)  # Its grid is doubtful, which takes the most room.
    tour.wait_for(".original canvas")
    tour.shoot("picture-read")
    tour.press("adjust")
    tour.wait_for("[data-corner]")
    choose(pictures.photograph(1).data)
    tour.wait_for(".warning")
    tour.shoot("picture-corners")
    tour.press("view-play")


def _learning(tour: Tour) -> None:
    tour.press("view-learn")
    tour.wait_for("[data-lesson]")
    tour.shoot("learn")
    tour.show("#lesson=6&step=2")
    tour.shoot("lesson")
    tour.play("g5")
    tour.wait_for("[data-try=wrong]")
    tour.shoot("lesson-wrong")
    tour.press("try-again")
    tour.play("c5")
    tour.wait_for("[data-try=right]")
    tour.shoot("lesson-solved")
    tour.press("all-lessons", "section-puzzles")
    tour.page.click("[data-set=rated] [data-action=start-puzzle]")
    tour.wait_for("[data-mode=puzzle]")
    tour.shoot("puzzle")
    tour.show("#puzzle=1&set=streak")
    tour.play("a1")
    tour.wait_for("[data-action=try-again]")
    tour.shoot("puzzle-wrong")
    easiest = Puzzle.from_link(next(iter(listed())))
    tour.show(easiest.link())
    tour.play(str(solve(easiest.board).line[0]))
    tour.wait_for("[data-action=next-puzzle]")
    tour.shoot("puzzle-solved")
    tour.show("#puzzle=defence&in=2&ab=a1a3&aw=h8h9h10&turn=black&played=a5&set=review")
    tour.play("h7")
    tour.wait_for("[data-action=next-puzzle]")
    tour.shoot("puzzle-from-review")
    tour.press("all-puzzles")
    tour.page.click("[data-tiles=trap] summary")
    tour.shoot("puzzles")
    tour.press("section-ladder")
    tour.shoot("ladder")
    tour.press("profiles")
    tour.shoot("profiles")
    tour.press("view-play")


def _course(tour: Tour) -> None:
    for lesson in course():
        for step in range(1, lesson.length + 1):
            tour.show(f"#lesson={lesson.number}&step={step}")
            tour.shoot(f"course/{lesson.number:02}-{step}")


def _keeping(tour: Tour) -> None:
    tour.show("#level=2")
    tour.play("h8")
    tour.press("menu", "menu-resign")
    tour.shoot_dialog("share", "menu", "menu-share")
    tour.press("new", "view-study")
    tour.shoot("study-empty")
    tour.press("view-games", "remove")
    tour.shoot("my-games")
    tour.unfold()
    tour.shoot("results-and-backup")
    tour.press("record")
    tour.wait_for("[data-mode=record]")
    tour.play("h8 a1 h9 a2 h10 a3 h11 a4 g12 b5 c7 g12 h12 h9")
    tour.wait_for("[data-action=delete_move]")
    tour.shoot("record")
    tour.press("deselect", "details")
    tour.shoot("record-details")
    tour.press("leave", "menu", "menu-open")
    tour.wait_for("[name=moves]")
    tour.unfold()
    tour.page.fill("[name=moves]", "h8 i9 j10 i9")
    tour.shoot_dialog("open", "open-text")


def _insights(tour: Tour) -> None:
    tour.press("view-games", "insights")
    tour.wait_for("[data-waiting]")
    tour.shoot("insights-empty")
    tour.unfold()
    tour.press("import")
    games = (
        f"(;RU[renju]DT[2024-03-0{day}]PB[{black}]PW[{white}];B[hh];{moves})"
        for day, row in enumerate("abcdef", start=1)
        for black, white, moves in [
            (f"Guest {day}", "Mei", f"W[hg];B[ih];W[if];B[gh];W[g{row}];B[fh];W[eh];B[jh]"),
            ("Mei", f"Guest {day}", f"W[hi];B[hg];W[ii];B[ig];W[gi];B[k{row}];W[fi];B[ei];W[ji]"),
        ]
    )
    file = FilePayload(name="club.sgf", mimeType="text/plain", buffer="".join(games).encode())
    tour.page.set_input_files("[name=games]", file)
    tour.wait_for("[data-imported]")
    tour.press("view-games", "insights")
    tour.wait_for("[data-action=is-me]")
    tour.shoot("insights-names")
    tour.page.locator(".insights [data-action=is-me]").first.click()
    tour.press("review-all")
    tour.wait_for("[data-waiting='0']")
    tour.shoot("insights")
    tour.page.locator("[data-section=openings] > :last-child").scroll_into_view_if_needed()
    tour.shoot("insights-openings")


def _studying(tour: Tour) -> None:
    page = tour.page
    tour.press("view-study", "notebook")
    tour.shoot("notebook-empty")
    page.set_input_files("[name=study-file]", _file("Club night.sgf", STUDY))
    tour.press("add-chapter")
    tour.shoot("notebook")
    tour.press("open-chapter")
    tour.wait_for("[data-mode=study]")
    tour.play("h8 h9 i9 g7")
    tour.shoot("chapter")
    tour.press("undo", "undo")
    tour.play("g9 i7")
    tour.shoot("chapter-mirrored")
    tour.press("tab-analysis")
    page.select_option("[name=lines]", "10")
    tour.wait_for(".candidates > :nth-child(10)")
    tour.shoot("analysis-ten")
    tour.play("g8 g7 f8")
    tour.press("defences")
    tour.wait_for("[data-action=threat]")
    tour.shoot("defences")
    page.fill("[name=ply]", "2")
    tour.press("tab-explore")
    page.check("[name=explorer][value=book]")  # An earlier tour's import has chosen the games.
    tour.shoot("book")
    page.click("summary")
    page.locator("[data-action=browse]").nth(8).scroll_into_view_if_needed()
    tour.shoot("book-openings")
    page.check("[name=explorer][value=games]")
    tour.press("collection")
    page.set_input_files("[name=games]", _file("league.rif", synthetic_rif(60, bad_every=20)))
    tour.wait_for("[data-imported]")
    page.click(".skipped summary")
    tour.shoot("collection")
    tour.press("explore")
    tour.wait_for("[data-explored]")
    tour.shoot("explorer")
    page.click(".filter summary")
    page.fill("[name=player]", "Player 1")
    tour.shoot("explorer-filter")
    tour.press("open-game")
    tour.wait_for("[data-action=way-back]")
    tour.shoot("explored-game")
    tour.press("way-back", "tab-moves")
    page.click(".tree-tools summary")
    page.locator("[name=merge]").scroll_into_view_if_needed()
    tour.shoot("tree-tools")
    tour.press("drill-black")
    tour.wait_for("[data-mode=drill]")
    tour.play("a1")
    tour.shoot("drill-wrong")
    tour.press("leave", "view-play")


def _file(name: str, text: str) -> FilePayload:
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def _tournament(tour: Tour) -> None:
    tour.show("#opening=swap2&clock=300%2B5&black=human&white=human")
    tour.play("h8 h9 i10")
    tour.shoot("swap2")
    tour.press("decide-two", "view-study")
    tour.shoot("swap2-moves")
    tour.press("view-play")
    tour.press("setup")
    tour.page.locator("[name=name-white]").scroll_into_view_if_needed()
    tour.shoot_dialog("setup-tournament")
    tour.show("#rule=renju&opening=taraguchi10&moves=h8h9&choices=white,black")
    tour.shoot("taraguchi")
    tour.show("#opening=soosyrv8&moves=h8h9i9g7&choices=white")
    tour.shoot("soosyrv")
    tour.show("#opening=soosyrv8&moves=h8h9i9g7&choices=white,6&clock=7200%2B30&black=human")
    tour.press("resume")
    tour.wait_for("[data-action=decide-black]")
    tour.shoot("soosyrv-declared")
    tour.press("decide-black")
    tour.shoot("soosyrv-offers")
    tour.show("#opening=swap2&moves=h8h9i10&black=ai&level=rating:mine")
    tour.shoot("swap2-as-white")
    tour.show(f"#pb={'W' * 40}&pw={'M' * 40}&black=human&white=human")
    tour.play("h8")
    tour.press("menu", "menu-draw")
    tour.shoot("draw-offer")
    tour.press("accept")
    tour.shoot("drawn")
    tour.page.evaluate("delete window.RTCPeerConnection")  # So that no connection is tried.
    tour.press("setup")
    tour.page.check("[name=mode][value=online]")
    tour.unfold()
    tour.page.check("[name=way][value=live]")
    tour.press("start")
    tour.wait_for("[data-action=by_link]")
    tour.shoot_dialog("live-unsupported")
    tour.shoot("not-connected")
    tour.show("#level=2")
    tour.press("setup")
    tour.page.check("[name=mode][value=online]")
    tour.wait_for("[data-action=invite]")
    tour.shoot("setup-online")
    tour.unfold()
    tour.page.check("[name=way][value=link]")
    tour.press("start")
    tour.play("h8")
    tour.shoot("by-link")
    tour.shoot_dialog("send-link", "send")
    tour.show("#id=afar&moves=h8i9j10")
    tour.show("#id=afar&moves=h8i9g7")
    tour.shoot("by-link-conflict")
    tour.show("#clock=300%2B5&black=human&white=human")
    tour.play("h8 i9 i8 g7 j8")
    tour.press("menu", "menu-settings")
    for setting in ("faceToFace", "numbers", "threats"):
        tour.page.check(f"[name={setting}]")
    tour.page.keyboard.press("Escape")
    tour.shoot("face-to-face")
    tour.press("menu", "menu-resign", "rematch")
    tour.shoot("face-to-face-score")
    tour.show("#opening=taraguchi10&moves=h8h9h6h10&choices=white,black,black&clock=300%2B5")
    tour.press("resume")
    tour.wait_for(".far-side [data-action=decide-ten]")
    tour.shoot("face-to-face-choice")
    tour.page.goto("about:blank")  # Only a page that starts on a reply relays it.
    tour.page.goto(f"{tour.address}#ticket=old&reply=unanswered")
    tour.wait_for("[name=link]")
    tour.shoot("reply")


def _online(tour: Tour) -> None:
    page, relay = tour.page, Relay()
    page.goto(f"{tour.address}#view=online&relay={relay.url}")
    page.fill("[name=name]", "Ann")
    tour.shoot("online")
    tour.press("invite")
    tour.wait_for("[data-online=waiting]")
    tour.shoot("online-waiting")
    link = page.get_attribute("[data-invitation]", "data-invitation") or ""
    tour.press("qr")
    tour.shoot("online-links")
    tour.shoot_dialog("online-seat", "seat")
    relay.stop()
    tour.wait_for("[data-online=offline]")
    tour.shoot("online-offline")
    tour.press("by_link")
    page.goto(re.sub("online=.{32}", f"online={'0' * 32}", link))  # As if it were a friend's.
    tour.wait_for("[data-action=join]")
    tour.shoot("online-join")
    tour.press("view-play")


def _publishing(tour: Tour) -> None:
    page = tour.page
    tour.show(MIDDLE_GAME.replace("level=4", "level=8"))
    tour.press("menu", "menu-analysis")
    tour.play("k10")
    tour.press("pause_thinking", "step_thinking", "step_thinking")
    tour.shoot("thinking")
    tour.press("menu", "menu-analysis")
    tour.show(link := formats.write(formats.read(STUDY)[0], "link").strip())
    tour.press("menu", "menu-share", "embed")
    tour.shoot_dialog("share-study")
    page.keyboard.press("Escape")
    tour.show("#ab=e8f8g8h9h10&aw=d8a1&turn=black")
    tour.press("menu", "menu-share")
    page.check("[name=as][value=puzzle]")
    tour.wait_for("[data-action=save-html]")
    puzzle = page.input_value("[name=link]").partition("#")[2]
    tour.shoot("share-puzzle")
    page.keyboard.press("Escape")

    tour.press("menu", "menu-workshop")
    tour.wait_for(".cm-content")
    tour.shoot("workshop")
    page.select_option("[name=bot]", "scorer")
    page.select_option("[name=trial]", "ladder")
    tour.press("run")
    tour.wait_for("[data-level='1']")
    tour.wait_for("[data-heat]")
    tour.press("stop")
    tour.shoot("workshop-ladder")
    page.select_option("[name=trial]", "play")
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text("print(1 / 0)")
    tour.press("run")
    tour.wait_for(".outcome [role=alert]")
    tour.shoot("workshop-fault")

    for name, fragment in (("study", f"{link}&at=4"), ("puzzle", f"#{puzzle}")):
        page.goto(f"{tour.address}embed.html{fragment}")
        page.click("[data-point=i8]")
        tour.shoot(f"embed-{name}")
    page.goto(tour.address)
    wait_for_engine(page)


def readme(tour: Tour) -> None:
    tour.show(MIDDLE_GAME)
    tour.shoot("play")
    tour.show("#lesson=6&step=2")
    tour.shoot("learn")
    tour.press("view-study", "notebook")
    tour.page.set_input_files("[name=study-file]", _file("Club night.sgf", STUDY))
    tour.press("open-chapter")
    tour.wait_for("[data-mode=study]")
    tour.play("h8 h9 i9 g7")
    tour.press("tab-analysis")
    tour.wait_for(".candidates > :nth-child(3)")
    tour.page.wait_for_timeout(3000)  # For the lines to deepen.
    tour.shoot("study")
    tour.press("menu", "menu-workshop")
    tour.page.select_option("[name=bot]", "scorer")
    tour.page.select_option("[name=level]", "5")
    tour.press("run")
    tour.wait_for("[data-stone] >> nth=8")
    tour.shoot("workshop")


TOURS = {
    tour.__name__[1:]: tour
    for tour in (
        _playing,
        _coaching,
        _learning,
        _course,
        _keeping,
        _insights,
        _studying,
        _scanning,
        _online,
        _publishing,
        _tournament,
    )
}
