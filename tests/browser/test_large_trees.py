from playwright.sync_api import expect

from tests.browser.test_files import choose_file
from tests.formats.libraries import bushy_library

NODES = (3**9 - 1) // 2
SOURCES = """async () => {
  const answer = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const db = await answer(indexedDB.open("gomoku"));
  return answer(db.transaction("sources").objectStore("sources").count()).finally(() => db.close());
}"""


def saved_sgf(table, folder):
    expect(table.page.locator(".pane [role=status]")).to_have_count(0)
    table.menu("share")
    text = table.download("save-sgf", folder).read_text("utf-8")
    table.press("close")
    return text


def test_a_library_and_its_edits_outlast_a_reload_a_deletion_and_a_backup(new_table, tmp_path):
    table = new_table().visit()
    choose_file(table, bushy_library(8))
    table.button("enter").last.click()
    table.expect_stones(1)
    table.page.fill("[name=comment]", "my note")
    table.play("o1")
    table.press("undo", "undo")
    table.expect_stones(0)
    table.reload()
    expect(table.html).to_have_attribute("data-tree-nodes", f"{NODES + 1}")
    text = saved_sgf(table, tmp_path)
    assert (text.count(";"), "C[my note]" in text) == (NODES + 1, True)

    table.go("games")
    table.press("remove")
    expect(table.button("continue")).to_have_count(0)
    assert table.page.evaluate(SOURCES) == 0
    table.press("undo-delete")
    expect(table.button("continue")).to_have_count(1)
    backup = table.download("back-up", tmp_path)

    other = new_table().visit()
    other.go("games")
    other.page.set_input_files("[name=backup]", backup)
    other.press("continue")
    expect(other.button("enter")).to_have_count(3)
    assert saved_sgf(other, tmp_path) == text
