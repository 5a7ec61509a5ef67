import json

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import PEOPLE


def lose_to_the_ai(table, link, *help_taken):
    table.open(link).play_against_ai("h8")
    table.press(*help_taken)
    table.menu("resign")
    table.expect_result("white")


def test_games_are_listed_filtered_renamed_resumed_and_deleted_with_undo(new_table):
    table = new_table().visit()
    page, rows = table.page, table.button("continue")
    lose_to_the_ai(table, "level=1")
    lose_to_the_ai(table, "level=2&rule=caro", "hint")
    table.open(PEOPLE).play("a1 b2")
    table.press("new")
    table.expect_stones(0)
    table.choose("setup", mode="online", way="link")  # A game with no move is not listed.
    table.go("games")
    expect(rows).to_have_count(3)
    expect(rows.first.locator("[data-shape]")).to_have_count(2)
    expect(page.locator("[name=search]")).to_be_hidden()
    for point in ["d1", "d2", "d3", "d4", "d5", "d6"]:
        table.open(f"{PEOPLE}&moves={point}e1")

    table.go("games")
    expect(page.locator(".game [data-score=loss]")).to_have_count(2)
    expect(rows.filter(has_text=word("games.assisted"))).to_contain_text("Caro")
    page.select_option("[name=kind]", "loss")
    page.select_option("[name=rule]", "freestyle")
    expect(rows).to_contain_text(["Level 1"])
    table.press("rename")
    page.fill("[name=name]", "<b>第一局</b>")
    page.keyboard.press("Enter")
    page.fill("[name=search]", "第一")
    expect(rows).to_contain_text(["<b>第一局</b>"])
    table.press("remove")
    expect(rows).to_have_count(0)
    table.press("undo-delete")
    expect(rows).to_contain_text(["<b>第一局</b>"])

    page.check("[name=by][value=rule]")
    expect(page.locator("tbody tr")).to_have_text(["Caro 5001", "Freestyle001", "All002"])
    page.uncheck("[name=assisted]")
    expect(page.locator("tbody tr")).to_have_text(["Freestyle001", "All001"])

    page.fill("[name=search]", "")
    page.select_option("[name=kind]", "unfinished")
    rows.last.click()
    table.play("c3")
    assert (len(table.stones()), len(table.listed_games())) == (3, 9)


def test_a_backup_restores_without_duplicates_and_never_over_later_moves(new_table, tmp_path):
    def restore(table, path, games_added):
        table.restore(path)
        expect(table.page.locator("[data-restored]")).to_have_attribute(
            "data-restored", games_added
        )
        table.go("play")

    first = new_table().visit("moves=a1")
    first.open(PEOPLE).play("h8")
    first.choose("settings", theme="dark")
    first.go("games")
    backup = first.download("back-up", tmp_path)
    first.go("play")
    first.play("i9")
    restore(first, backup, "0")
    first.reload()
    first.expect_stones(2)

    second = new_table().visit()
    restore(second, backup, "2")
    expect(second.html).to_have_attribute("data-theme", "dark")
    second.go("games")
    second.button("continue").first.click()
    second.play("g7")
    second.go("games")
    diverged = second.download("back-up", tmp_path)
    restore(first, diverged, "1")
    restore(first, diverged, "0")
    assert len(first.listed_games()) == 3

    whole = json.loads(backup.read_text("utf-8"))
    for text, message in [
        (json.dumps(whole)[:-9], word("backup.damaged")),
        (json.dumps(whole | {"version": 7}), word("backup.newer")),
    ]:
        backup.write_text(text)
        first.go("games")
        first.page.set_input_files("[name=backup]", backup)
        expect(first.page.get_by_role("alert")).to_contain_text(message)
    with backup.open("r+b") as file:
        file.truncate(560_000_000)
    first.page.set_input_files("[name=backup]", backup)
    expect(first.page.get_by_role("alert")).to_contain_text(word("backup.too_large", megabytes=500))
    backup.unlink()


def test_a_backup_never_merges_two_people_without_asking(new_table, tmp_path):
    def person(name, link):
        table = new_table().visit(link)
        table.menu("profiles")
        table.page.fill("[name=profile-name]", name)
        table.go("games")
        return table, table.download("back-up", tmp_path)

    (dad, dads), (_, mums) = person("Dad", "moves=a1"), person("Mum", "moves=b2")
    other_tab = new_table(beside=dad.page.context).visit("view=profiles", engine=None)
    assert "“Mum”" in dad.restore(mums, answer="restore-new")
    other_tab.page.locator("[name=profile-name]").nth(1).fill("MUM")
    other_tab.page.keyboard.press("Enter")
    other_tab.page.wait_for_function("() => localStorage['gomoku:profiles'].includes('MUM')")
    dad.go("play")
    assert dad.restore(mums) == word("backup.nothing_new", name="MUM")
    expect(dad.button("continue")).to_have_count(1)
    dad.menu("profiles")
    dad.page.fill("[name=new-profile]", " mum")
    dad.press("add-profile")
    expect(dad.page.get_by_role("alert")).to_be_visible()
    with dad.page.expect_navigation():
        dad.press("use-profile")
    assert dad.restore(dads) == word("backup.nothing_new", name="Dad")
    expect(dad.button("continue")).to_have_count(1)


def test_names_are_isolated_links_omit_the_query_and_an_apps_browser_can_save(new_table, host):
    table = new_table(user_agent="Mozilla/5.0 MicroMessenger/8.0")
    table.page.goto(f"{host.url}?from=abc#{PEOPLE}&moves=h8&pb=Ann%E2%80%AE&pw=Bob%2012")
    table.expect_engine("ready")
    table.menu("share")
    assert table.shown_link().startswith(f"{host.url}#")
    table.press("close")
    assert table.listed_games()[0].startswith("\u2068Ann")

    table.go("games")
    table.press("back-up")
    expect(table.page.get_by_role("alert")).to_contain_text(word("download.in_app"))
    table.page.evaluate("() => { navigator.share = async ({ files }) => (shared = files[0].name) }")
    table.press("back-up")
    table.page.wait_for_function("() => window.shared?.endsWith('.json')")
