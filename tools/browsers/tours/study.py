"""Tours of Study and Games."""

from playwright.sync_api import FilePayload

from tools.browsers.synthetic import synthetic_rif
from tools.browsers.tours.tour import STUDY, Tour, text_file
from tools.scan import samples as pictures


def scanning(tour: Tour) -> None:
    def choose(data: bytes) -> None:
        picture = FilePayload(name="board.png", mimeType="image/png", buffer=data)
        tour.page.set_input_files("[name=picture]", picture)

    tour.press("view-play", "menu", "menu-edit")
    choose(pictures.screenshot(26).data)  # Its grid is doubtful, which takes the most room.
    tour.wait_for(".original canvas")
    tour.shoot("picture-read")
    tour.press("adjust")
    tour.wait_for("[data-corner]")
    choose(pictures.photograph(1).data)
    tour.wait_for(".warning")
    tour.shoot("picture-corners")
    tour.press("view-play")


def keeping(tour: Tour) -> None:
    for level in (1, 2):  # One of the games is removed below.
        tour.show(f"#level={level}")
        tour.play("h8")
        tour.press("menu", "menu-resign")
    tour.shoot_dialog("share", "menu", "menu-share")
    tour.press("new", "view-study")
    tour.shoot("study-empty")
    tour.press("view-games", "remove")
    tour.wait_for("[data-shape]")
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


def insights(tour: Tour) -> None:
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


def studying(tour: Tour) -> None:
    page = tour.page
    tour.press("view-study", "notebook")
    tour.shoot("notebook-empty")
    page.set_input_files("[name=study-file]", text_file("Club night.sgf", STUDY))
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
    page.set_input_files("[name=games]", text_file("league.rif", synthetic_rif(60, bad_every=20)))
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
