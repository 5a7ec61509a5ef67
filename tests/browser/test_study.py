"""The notebook, the drill, the explorer and the book, as a club player uses them."""

from playwright.sync_api import expect

from gomoku_core import formats
from gomoku_core.messages import word
from gomoku_core.study.batches import MAX_BATCH_GAMES
from tests.formats.libraries import bushy_library
from tools.paths import ROOT

LIBRARY = "(;RU[renju];B[hh];W[hg];B[ij]C[<b>note</b>]TR[ji](;W[gh];B[gi])(;W[ih];B[ii]))"
GAMES = "(;PB[Ann]PW[Bob]RE[B+R]DT[2020-01-02];B[hh];W[hg];B[ij];W[aa])(;B[hh];W[hh])"
GAMES += "(;PB[<i>Eve</i>]PW[Ann]RE[B+R]DT[2022-01-02];B[hh];W[hg];B[gj];W[oa])"
FAIL_TO_STORE = """([store, room]) => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    if (this.name === store && room-- <= 0) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value);
  };
}"""


def choose(table, field, *contents, name="Club.sgf"):
    buffers = (each.encode() if isinstance(each, str) else each for each in contents)
    files = [{"name": name, "mimeType": "text/plain", "buffer": buffer} for buffer in buffers]
    table.page.set_input_files(f"input[name={field}]", files)


def expect_imported(table, **counts):
    expect(table.page.locator("[data-imported]")).to_have_text(word("collection.counts", **counts))


def drawn(table):
    marks = table.page.locator(".drawing [data-at]")
    return marks.evaluate_all("(all) => all.map(({ dataset }) => `${dataset.mark} ${dataset.at}`)")


def test_a_study_is_written_drawn_on_reloaded_and_exported(new_table, tmp_path):
    table = new_table().visit("view=notebook")
    page = table.page
    table.press("new-study")
    page.fill("[name=study]", "<u>花月</u>")
    page.fill("[name=chapter]", "Main")
    page.keyboard.press("Enter")
    expect(page.locator("[name=chapter]:is(select)")).to_have_text("Main")
    table.play("h8 h9 i9")
    page.fill("[name=comment]", "my idea")
    page.check("[name=tool][value=arrow]")
    for point in ("i9", "k11"):
        table.point(point).click()
    expect(table.point("k11")).to_have_accessible_name("k11, empty, arrow")
    page.fill("[name=comment]", "my idea!")
    table.reload()  # Before the pause after which a comment is sent.
    expect(page.locator("[name=comment]")).to_have_value("my idea!")
    assert (drawn(table), len(table.stones())) == (["arrow i9 k11"], 3)
    assert table.axe_violations() == []

    table.press("notebook", "add-chapter", "create")
    table.expect_stones(0)
    table.play("a1")
    table.press("notebook", "move-up")
    expect(table.button("open-chapter").first).to_contain_text(word("notebook.numbered", number=1))
    table.button("remove").first.dblclick()
    expect(table.button("open-chapter")).to_have_count(0)
    table.press("undo-delete")
    expect(page.locator("h3")).to_have_text("<u>花月</u>")
    assert table.axe_violations() == []
    file = table.download("export-study", tmp_path)
    assert file.name == "0-u 花月 u.sgf"
    first, second = formats.read(file.read_bytes())
    assert (len(first.main_line()), second.title, second.root.end().comment) == (
        1,
        "Main",
        "my idea!",
    )

    table.go("games")
    expect(page.locator(".page-main")).to_contain_text(word("games.none"))


def test_studies_of_one_name_stay_apart_and_a_deleted_one_comes_back_with_its_names(new_table):
    table = new_table().visit("view=notebook")
    for count in (1, 2):
        choose(table, "study-file", LIBRARY.replace("RU", "GN[Main]RU"))
        expect(table.page.locator("h3")).to_have_count(count)
    expect(table.page.locator("h3")).to_have_text(["Club", "Club (2)"])
    table.button("open-chapter").first.click()
    table.page.check("[name=tool][value=cross]")

    other = new_table(beside=table.page.context).visit("view=notebook")
    other.button("remove").first.click()
    expect(other.page.locator("h3")).to_have_count(1)
    table.point("a1").click()
    table.press("notebook")
    expect(table.page.locator("h3")).to_have_text(["Club", "Club (2)"])
    expect(table.button("open-chapter")).to_contain_text(["Main", "Main"])
    table.button("add-chapter").first.click()
    table.press("create")
    expect(table.page.locator("[name=tool][value=stone]")).to_be_checked()


def test_a_library_is_found_by_its_name_and_opens_again_with_the_offer_of_my_notes(new_table):
    table = new_table(reduced_motion="reduce").visit()
    table.menu("open")
    choose(table, "file", LIBRARY, name="Kagetsu.sgf")
    table.page.fill("[name=comment]", "mine")
    table.go("games")
    expect(table.button("continue").first).to_contain_text("Kagetsu.sgf")
    table.menu("open")
    choose(table, "file", LIBRARY, name="Kagetsu.sgf")
    table.press("open_later")
    expect(table.page.locator("[name=comment]")).to_have_value("mine")
    assert sum("Kagetsu.sgf" in game for game in table.listed_games()) == 1


def test_a_mirrored_position_shows_the_same_notes_and_is_drilled(new_table):
    table = new_table(reduced_motion="reduce").visit()
    table.go("study")
    table.press("notebook")
    choose(table, "study-file", LIBRARY)
    table.button("open-chapter").last.click()
    table.expect_stones(0)
    table.play("h8 h9 g6")
    expect(table.button("enter")).to_have_text(["i8", "g8"])
    expect(table.page.locator(".elsewhere p")).to_have_text("<b>note</b>")
    assert drawn(table) == ["triangle f7"]
    table.press("redo")
    expect(table.point("i8")).to_have_attribute("data-stone", "white")

    table.press("drill-black")
    table.point("a1").click()
    expect(table.html).to_have_attribute("data-try", "wrong")
    assert table.axe_violations() == []
    table.page.locator("[data-point]:has([data-tone=best])").click()
    expect(table.button("next")).to_be_visible()
    table.press("leave")
    table.go("play")


def test_a_large_merged_chapter_outlasts_a_reload_and_a_full_store_and_goes_out_as_a_lib(
    new_table, tmp_path
):
    table = new_table().visit("view=notebook")
    choose(table, "study-file", LIBRARY)
    table.press("open-chapter")
    table.page.click(".tree-tools summary")
    choose(table, "merge", b"%PDF")
    expect(table.page.locator(".pane .warning")).to_be_visible()
    choose(table, "merge", bushy_library(7))
    expect(table.html).to_have_attribute("data-tree-nodes", "3287")
    table.press("transform-mirror")
    expect(table.button("unmerge")).to_have_count(0)
    table.button("play_on").wait_for()  # No action is offered while the tree is being rewritten.
    table.page.wait_for_function("""() => localStorage["gomoku:current"].includes('g6')""")
    table.page.evaluate(FAIL_TO_STORE, ["sources", 0])
    choose(table, "merge", "(;RU[renju];B[hh];W[aa])")
    expect(table.page.locator("footer .warning")).to_be_visible()
    table.reload()
    expect(table.html).to_have_attribute("data-tree-nodes", "3287")
    table.press("share")
    table.page.click("dialog summary")
    [library] = formats.read(table.download("save-lib", tmp_path).read_bytes())
    assert (library.root.count_nodes(), str(library.main_line()[2])) == (3287, "g6")


def test_games_are_imported_explored_filtered_and_opened(new_table):
    table = new_table().visit("moves=h8h9i6")
    page = table.page
    table.menu("open")
    choose(table, "file", GAMES)
    table.press("explore-all")
    expect_imported(table, added=2, known=0, bad=1)
    choose(table, "games", GAMES, "Piskvorky 15x15, 0:0, 0\n8,8,0\n")
    expect_imported(table, added=1, known=2, bad=1)
    assert table.axe_violations() == []

    table.reload()
    table.press("explore")
    expect(table.button("explore-move")).to_have_text(["a1522"])
    page.click(".filter summary")
    page.fill("[name=player]", "ann")
    expect(table.button("explore-move")).to_have_text(["a15211"])
    table.press("is-me", "clear-filter", "mine")
    page.fill("[name=since]", "2021-01-01")
    expect(table.button("open-game")).to_have_text(["<i>Eve</i> – Ann2022-01-021–0"])
    assert table.axe_violations() == []
    table.press("open-game")
    expect(page.locator(".study-heading")).to_contain_text("<i>Eve</i>Ann")
    expect(table.point("i6").locator(".stone")).to_have_attribute("data-number", "3")
    table.press("way-back")
    expect(page.locator(".moves")).to_have_text("1h82h93i6")


def test_a_backup_of_version_4_opens(new_table):
    table = new_table().visit("view=games")
    table.restore(ROOT / "tests/browser/backup_v4.json")
    table.go("study")
    table.press("notebook")
    expect(table.page.locator(".study")).to_contain_text(
        "Club" + word("notebook.numbered", number=1)
    )
    table.press("open-chapter", "tab-explore")
    expect(table.page.locator("[data-explored]")).to_have_attribute("data-explored", "2")
    expect(table.html).to_have_attribute("data-tree-nodes", "8")


def test_a_full_store_stops_an_import_which_goes_on_after_a_reload(new_table, tmp_path):
    file = tmp_path / "many.sgf"
    file.write_text("".join(f"(;PB[{number}];B[hh])" for number in range(2 * MAX_BATCH_GAMES + 5)))
    table = new_table().visit("view=collection")
    page = table.page
    page.evaluate(FAIL_TO_STORE, ["batches", 1])
    page.set_input_files("[name=games]", file)
    expect(page.locator("main [role=alert]")).to_contain_text(word("collection.full"))
    table.reload()  # The batch that did not fit is stored now, and read again to no harm.
    stopped = word("collection.stopped", name=file.name, read=MAX_BATCH_GAMES)
    expect(page.locator(".page-main")).to_contain_text(stopped)
    page.set_input_files("[name=games]", file)
    expect_imported(table, added=5, known=MAX_BATCH_GAMES, bad=0)
    table.press("remove", "undo-delete")
    expect(page.locator(".game")).to_contain_text(f"{2 * MAX_BATCH_GAMES + 5:,}")


def test_the_book_is_browsed_with_the_analysis_and_the_tree_in_view(table):
    page = table.page
    table.go("study")
    table.press("tab-explore")
    page.click(".side summary")
    page.check("[name=book-rule][value=renju]")
    page.locator("[data-action=browse]", has_text="Kagetsu").click()
    table.expect_stones(3)
    table.button("explore-move").first.click()
    table.expect_stones(4)
    expect(table.button("keep_line")).to_be_visible()
    table.press("analyse")
    table.button("add-line").last.click()
    expect(page.locator("[name=ply]")).not_to_have_attribute("max", "4")
    expect(page.locator("[data-tone$=chance]")).to_have_count(3)
    assert table.axe_violations() == []
    table.press("stop")
    page.click(".side summary")
    table.go("play")


def test_the_ai_plays_soosyrv_against_a_person(table):
    table.open("rule=renju&opening=soosyrv8&moves=h8h9i9g7&choices=white&black=ai&white=human")
    table.page.select_option("[name=count]", "1")
    table.press("declare")
    table.page.locator("[data-point]:has(.ghost)").click()
    table.expect_stones(5)
