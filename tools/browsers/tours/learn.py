"""Tours of Learn."""

from gomoku_core.ai import solve
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.learn.course import Lesson, course
from tools.browsers.tours.tour import Tour


def learning(tour: Tour) -> None:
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
    for lesson in (each for each in course() if each.chapter == 1):
        take_lesson(tour, lesson)
    tour.shoot("chapter-done")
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
    _solve(tour, easiest)
    tour.shoot("puzzle-solved")
    tour.show("#puzzle=defence&in=2&ab=a1a3&aw=h8h9h10&turn=black&played=a5&set=review")
    tour.play("h7")
    tour.wait_for("[data-action=next-puzzle]")
    tour.shoot("puzzle-from-review")
    for number, puzzle in enumerate(map(Puzzle.from_link, list(listed())[1:8])):
        tour.show(puzzle.link() + "&set=streak" * (number > 3))
        _solve(tour, puzzle)
    tour.shoot("streak")
    tour.press("view-learn")
    tour.wait_for("[aria-current] [data-shape]")
    tour.shoot("learn-begun")
    tour.press("section-puzzles")
    tour.page.locator("[data-set=trap]").scroll_into_view_if_needed()
    tour.shoot("puzzles")
    tour.press("section-ladder")
    tour.shoot("ladder")
    tour.press("worksheet")
    tour.wait_for("[data-action=print]")
    tour.shoot("worksheet")
    tour.page.locator(".worksheet .answers h1").scroll_into_view_if_needed()
    tour.shoot("worksheet-answers")
    tour.press("menu", "menu-profiles")
    tour.shoot("profiles")
    tour.press("view-play")


def _solve(tour: Tour, puzzle: Puzzle) -> None:
    """Solve a puzzle of one move."""
    tour.play(str(solve(puzzle.board).line[0]))
    tour.wait_for("[data-action=next-puzzle]")


def take_lesson(tour: Tour, lesson: Lesson) -> None:
    """Do each exercise by its hints, and stay on the last."""
    for number in range(1, lesson.length + 1):
        tour.show(f"#lesson={lesson.number}&step={number}")
        if not lesson.step(number).task:
            tour.press("next")
            continue
        while not tour.page.locator("[data-action=next]").count():
            tour.press("hint")
            tour.wait_for(".advice")
            if not (advised := tour.page.locator("[data-point]:has([data-tone=best])")).count():
                tour.press("hint")
            advised.click()
            tour.wait_for("[data-try=right] [data-action=hint]")
            tour.wait_for("[data-action=next], [data-action=hint][aria-disabled=false]")


def every_step(tour: Tour) -> None:
    for lesson in course():
        for step in range(1, lesson.length + 1):
            tour.show(f"#lesson={lesson.number}&step={step}")
            tour.shoot(f"course/{lesson.number:02}-{step}")
