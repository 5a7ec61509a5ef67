import re

from playwright.sync_api import expect

from tests.insights.games import missed_three

GAMES = 14
COUNT_WORKERS = """window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (options?.name === "background") window.hasStarted = true;
  }
  postMessage(message) {
    if (message.command?.name?.startsWith("insights.review_")) window.hasReviewed = true;
    super.postMessage(message);
  }
};"""


def test_review_all_outlasts_a_reload_runs_in_one_tab_and_leads_to_practice(new_table):
    table = new_table().visit("view=collection")
    table.page.context.add_init_script(COUNT_WORKERS)
    text = "".join(missed_three(n, f"Opponent {n}") for n in range(1, GAMES + 1))
    file = {"name": "club.sgf", "mimeType": "text/plain", "buffer": text.encode()}
    table.page.set_input_files("[name=games]", file)
    table.page.wait_for_selector("[data-imported]")
    table.go("games")
    table.press("insights")
    table.button("is-me").first.click()
    table.press("review-all", "cancel", "review-all")
    expect(table.page.locator(".insights")).not_to_have_attribute("data-waiting", str(GAMES))

    table.go("play")
    table.reload()
    table.page.wait_for_function("() => window.hasStarted")
    table.point("h8").click()
    expect(table.page.locator("[data-stone=white]")).to_have_count(1)
    other = new_table(beside=table.page.context).visit("view=insights")
    expect(other.page.locator(".insights")).to_have_attribute("data-reviewed", str(GAMES))
    expect(other.button("cancel")).to_have_count(0)
    # The other tab may start a worker as the first one ends, but finds no game left for it.
    assert table.page.evaluate("window.hasReviewed")
    assert not other.page.evaluate("window.hasReviewed")

    other.page.click("[data-finding=block_three] [data-action=practise]")
    expect(other.page.locator(".app")).to_have_attribute("data-mode", "puzzle")
    expect(other.point(f"a{GAMES}")).to_have_accessible_name(re.compile(r"\?"))
    other.press("skip")
    expect(other.point(f"a{GAMES - 1}")).to_have_accessible_name(re.compile(r"\?"))
