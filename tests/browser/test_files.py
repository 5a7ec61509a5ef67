"""Opening, sharing and saving."""

import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from gomoku_core import formats
from gomoku_core.messages import word
from tests.formats.libraries import bushy_library, library_of
from tests.formats.test_rif import DATABASE
from tests.formats.test_samples import sample
from tests.links import PEOPLE

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
NAME = "<script>小明&amp;</script>"


def choose_file(table, data):
    table.menu("open")
    table.page.set_input_files("[name=file]", {"name": "game", "mimeType": "", "buffer": data})


def test_files_in_old_code_pages_open_in_the_trimmed_python(table):
    comments = {
        "big5": "黑棋這樣下是必勝的，白棋沒有辦法防守。",
        "gbk": "黑棋这样下是必胜的，白棋没有办法防守。",
        "cp932": "この形は黒の必勝で、白には受けがありません。",
        "cp949": "흑의 필승입니다",
        "cp1251": "Чёрные выигрывают, у белых нет защиты.",
        "koi8_r": "Чёрные выигрывают",
        "cp1252": "Svart vinner här",
    }
    for encoding, comment in comments.items():
        choose_file(table, library_of(formats.read(f"(;B[hh]C[{comment}])")[0], encoding))
        expect(table.page.locator("[name=comment]")).to_have_value(comment)
    choose_file(table, sample("diagram_box.txt").decode("big5").encode("utf-16"))
    table.expect_stones(8)


def test_a_dropped_database_is_listed_and_searched(table):
    table.page.evaluate(DROP, "".join(f"(;B[hh]PB[Player {n}])" for n in range(9)))
    expect(table.button("pick")).to_have_count(9)
    table.page.fill("[name=search]", "player 7")
    expect(table.button("pick")).to_contain_text(["8. Player 7"])
    table.page.evaluate(DROP, DATABASE.replace('"RIF"', '"Club"'))  # So the rule is a guess.
    expect(table.button("pick")).to_have_count(2)
    expect(table.page.locator("[name=search]")).to_have_count(0)
    expect(table.button("pick").first).to_have_text("1. Ann Lee – 小明Cup & Plate · 2020-01-020-1")
    table.button("pick").first.click()
    table.expect_stones(3)
    table.page.select_option("[name=rule]", "standard")
    expect(table.page.locator(".study-heading")).to_contain_text(word("rule.standard.short"))


def test_bad_input_names_the_move_leaves_the_game_and_offers_the_rest(table):
    table.open("moves=a1").paste("h8 i9 j10 i9")
    expect(table.page.get_by_role("alert")).to_have_text(
        word("where.move", number=4, cause=word("move.occupied", point="i9"))
    )
    table.page.go_back()
    table.expect_stones(1)
    table.page.go_forward()
    table.press("salvage")
    table.expect_stones(3)


def test_a_large_file_can_be_cancelled(table):
    table.open("moves=a1")
    choose_file(table, bushy_library(14))
    table.page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    table.press("cancel")
    expect(table.button("cancel")).to_have_count(0)
    table.go("play")
    table.play("b2")
    assert table.stones() == {"a1": "black", "b2": "white"}


def test_a_shared_link_carries_the_move_shown(table):
    table.open("rule=caro&size=19&moves=h8i9j10&pb=Ann").press("undo")
    table.expect_stones(2)
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.menu("share")
    table.press("copy")
    expect(table.button("copy")).to_have_text(word("share.copied"))
    expect(table.page.get_by_role("img", name=word("share.qr"))).to_be_visible()
    link = table.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{table.url}#v=2&rule=caro&size=19&moves=h8i9j10&at=2&{PEOPLE}&pb=Ann&ok=1"
    table.press("close", "new")
    table.expect_stones(0)
    table.paste(f"Look: {link}")
    table.expect_stones(2)


def test_diagrams_and_files_hold_the_game_and_names_stay_text(table, tmp_path):
    table.paste(f"(;PB[{NAME}\x01];B[hh];W[ig])")
    table.expect_stones(2)
    table.menu("share")
    svg = ElementTree.parse(table.download("save-svg", tmp_path))
    numbers = {stone.get("data-point"): "".join(stone.itertext()) for stone in svg.iterfind("{*}g")}
    assert (numbers, svg.find(".//{*}script")) == ({"h8": "1", "i9": "2"}, None)
    assert NAME in svg.findtext("{*}title")
    assert table.download("save-png", tmp_path).read_bytes().startswith(b"\x89PNG")
    table.page.click("dialog summary")
    for to in ("sgf", "psq", "text"):
        [record] = formats.read(table.download(f"save-{to}", tmp_path).read_bytes())
        assert list(map(str, record.main_line())) == ["h8", "i9"]
        assert to != "sgf" or record.seats[0].name.startswith(NAME)


def single_file(new_table, site, folder, site_url):
    page = (site / "gomoku.html").read_text("utf-8")
    page = re.sub(r'"siteUrl":"[^"]*"', f'"siteUrl":"{site_url}"', page, count=1)
    (file := folder / "gomoku.html").write_text(page, "utf-8")
    return new_table(url=file.as_uri(), offline=True).visit("moves=h8i9")


def test_the_single_file_shares_the_sites_address(new_table, site, tmp_path):
    table = single_file(new_table, site, tmp_path, "https://example.org/go/")
    table.menu("share")
    assert table.shown_link().startswith("https://example.org/go/#v=2&rule=")


def test_the_single_file_shares_text_reads_a_code_page_and_runs_a_bot(new_table, site, tmp_path):
    table = single_file(new_table, site, tmp_path, "")
    table.menu("share")
    assert table.shown_link().startswith("h8 i9")
    assert table.download("save-png", tmp_path).stat().st_size > 0
    table.press("close")
    choose_file(table, sample("latin1_name.sgf"))
    expect(table.page.get_by_text("José").first).to_be_visible()
    table.open_workshop()
    table.page.select_option("[name=trial]", "play")
    table.press("run")
    table.expect_stones(1)


def test_a_gzipped_database_opens_and_a_picture_does_not(table):
    choose_file(table, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    expect(table.page.get_by_role("alert")).to_have_text(word("read.not_a_game"))
    choose_file(table, sample("database.rif.gz"))
    expect(table.button("pick")).to_have_count(2)


def test_the_other_reading_of_the_lines_is_on_offer(table):
    choose_file(table, sample("two_short_games.txt"))
    expect(table.button("pick")).to_have_count(2)
    table.press("reread")
    table.expect_stones(6)
    table.paste("h8 i9 j10\nh9 h10 g7 g8")
    expect(table.page.get_by_role("status")).to_contain_text(word("open.layout.wrapped"))
    table.press("show-board")
    table.expect_stones(7)
    table.paste("h8 i9 j10\nh9 h10 g7 g8")
    table.press("reread")
    expect(table.button("pick")).to_have_count(2)


def test_properties_outlast_a_reload_and_saving_says_what_is_lost(table, tmp_path):
    choose_file(table, sample("roundtrip.sgf"))
    table.expect_stones(2)
    table.page.wait_for_function("() => location.hash !== '#view=open'")
    table.reload()
    table.menu("share")
    assert "TR[hh]LB[aa:A][ig:B]" in table.download("save-sgf", tmp_path).read_text("utf-8")
    expect(table.page.get_by_role("alert")).to_have_count(0)
    table.download("save-text", tmp_path)
    expect(table.page.get_by_role("alert")).to_contain_text(word("lost.marks"))
