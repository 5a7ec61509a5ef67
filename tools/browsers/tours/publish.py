"""Tours of Share, the Lab and the embedded board, and the README's pictures."""

from gomoku_core import formats
from gomoku_core.learn.course import course
from tools.browsers.driving import wait_for_engine
from tools.browsers.tours.learn import take_lesson
from tools.browsers.tours.tour import MIDDLE_GAME, STUDY, Tour, text_file


def publishing(tour: Tour) -> None:
    page = tour.page
    tour.show(MIDDLE_GAME.replace("level=4", "level=8"))
    tour.press("menu", "menu-lab")
    page.check("[name=thinking]")
    tour.shoot("lab")
    tour.shoot_dialog("setup-watch", "watch")
    tour.press("view-play")
    tour.play("k10")
    tour.press("pause_thinking", "step_thinking", "step_thinking")
    tour.shoot("thinking")
    tour.press("menu", "menu-analysis")
    tour.show(link := formats.write(formats.read(STUDY)[0], "link").strip())
    tour.press("menu", "menu-share", "save-as", "embed")
    tour.shoot_dialog("share-study")
    page.keyboard.press("Escape")
    tour.show("#ab=e8f8g8h9h10&aw=d8a1&turn=black")
    tour.press("menu", "menu-share")
    page.check("[name=as][value=puzzle]")
    tour.wait_for("[data-action=save-html]")
    puzzle = page.input_value("[name=link]").partition("#")[2]
    tour.shoot("share-puzzle")
    page.keyboard.press("Escape")

    tour.press("menu", "menu-lab", "workshop")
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
    tour.press("menu", "menu-lab", "play-bot")
    tour.wait_for("[data-action=source]")
    tour.shoot("against-bot")

    for name, fragment in (("study", f"{link}&at=4"), ("puzzle", f"#{puzzle}")):
        page.goto(f"{tour.address}embed.html{fragment}")
        page.click("[data-point=i8]")
        tour.shoot(f"embed-{name}")
    page.goto(tour.address)
    wait_for_engine(page)


def readme(tour: Tour) -> None:
    tour.show(MIDDLE_GAME)
    tour.shoot("play")
    for lesson in course()[:2]:
        take_lesson(tour, lesson)
    tour.press("view-learn")
    tour.wait_for("[aria-current] [data-shape]")
    tour.shoot("learn")
    tour.press("view-study", "notebook")
    tour.page.set_input_files("[name=study-file]", text_file("Club night.sgf", STUDY))
    tour.press("open-chapter")
    tour.wait_for("[data-mode=study]")
    tour.play("h8 h9 i9 g7")
    tour.press("tab-analysis")
    tour.wait_for(".candidates > :nth-child(3)")
    tour.page.wait_for_timeout(3000)  # For the lines to deepen.
    tour.shoot("study")
    tour.press("menu", "menu-lab", "workshop")
    tour.page.select_option("[name=bot]", "scorer")
    tour.page.select_option("[name=level]", "5")
    tour.press("run")
    tour.wait_for("[data-stone] >> nth=8")
    tour.shoot("workshop")
