"""Other workers take a review's tasks."""

import pytest

from tests.controller.page import Page

GAME = "moves=h8h9i8i9j8o1a1k8a3j9a5k9g9l9"


def reviewing(link=GAME):
    page = Page(link).do("study review")
    while not page.job["spare_tasks"]:
        page.step()
    return page


def lend(page):
    return page.send("lend", task="").get("task")


@pytest.fixture(scope="module")
def alone():
    page = reviewing()
    page.work()
    return page.saved["state"]


@pytest.mark.parametrize("count", [1, 3])
def test_the_verdicts_are_the_same_with_any_number_of_workers(alone, count):
    page, workers, handed_in = reviewing(), [Page() for _ in range(count)], 0
    while page.job:
        lent = [(worker, task) for worker in workers if (task := lend(page))]
        page.step()
        for worker, task in reversed(lent):
            page.do("hand_in", task=worker.send("work_on", task=task)["task"])
            handed_in += 1
    assert (page.saved["state"], handed_in >= 4) == (alone, True)


def test_tasks_that_never_come_back_or_belong_to_another_review_do_no_harm(alone):
    stray = Page().send("work_on", task=lend(reviewing(GAME.replace("l9", "o3"))))["task"]
    page = reviewing().do("hand_in", task=stray)
    while lend(page):
        pass
    page.work()
    assert page.saved["state"] == alone
