from playwright.sync_api import expect


def test_a_sheet_is_tapped_in_corrected_named_and_reloaded(new_table):
    table = new_table(has_touch=True).visit()
    table.go("games")
    table.press("record")
    table.page.wait_for_selector("[data-mode=record]")
    for point in ("h8", "i9", "j10", "h8", "g7"):
        table.point(point).tap()
    table.press("details")
    table.page.fill("[name=black]", "Ann")
    table.page.fill("[name=white]", "Bo")
    table.page.select_option("[name=result]", "white_resignation")
    table.expect_result("white")
    table.reload()
    assert table.stones() == {"g7": "black", "i9": "white", "j10": "black"}
    table.button("select-move").first.click()
    assert table.axe_violations() == []
    table.press("delete_move")
    expect(table.point("i9")).to_have_attribute("data-stone", "black")
    table.go("games")
    expect(table.button("continue")).to_contain_text("Ann")
