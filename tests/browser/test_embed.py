"""The board for other people's pages, and the pages that are exported."""

import gzip
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import (
    BOTH_HAVE_FOURS,
    DOUBLE_THREE,
    FOUR_THREE,
    MARKUP,
    PUZZLE_V1,
    STUDY_SGF,
    STUDY_V1,
)

WATCH_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get() { throw new Error(`touched ${name}`); } });"""
GIF_FRAMES = """async (bytes) => {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
  await decoder.tracks.ready;
  await decoder.completed;
  const shades = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(520, 560).getContext("2d");
    context.drawImage(image, 0, 0);
    image.close();
    const [red, , blue, alpha] = context.getImageData(254, 262, 1, 1).data;
    shades.push(alpha < 255 ? "none" : red < 60 ? "black" : blue < 200 ? "wood" : "white");
  }
  return shades;
}"""


@pytest.fixture
def embedded(new_table, host):
    def embedded(link, **options):
        table = new_table(url=f"{host.url}embed.html", **options)
        table.page.add_init_script(WATCH_STORAGE)
        return table.visit(link.removeprefix("#"), engine=None)

    return embedded


@pytest.fixture
def from_disk(new_table):
    def from_disk(path):
        assert path.stat().st_size < 120_000
        return new_table(url=path.as_uri(), offline=True).visit(engine=None)

    return from_disk


def said(table):
    return table.page.locator(".message")


def test_a_game_is_replayed_with_one_small_script_and_no_storage(embedded, host, site):
    table = embedded("ab=a1&moves=h8-i9&at=1&end=resignation&winner=white")
    table.expect_stones(2)
    table.press("last")
    assert table.stones() == {"a1": "black", "h8": "white", "i9": "white"}
    expect(said(table)).to_have_text(word("result.white"))
    table.page.keyboard.press("Home")
    table.expect_stones(1)
    assert table.axe_violations() == []
    assert [path.rpartition("/")[2] for path in host.requests] == ["embed.html", "embed.js"]
    files = [(site / name).read_bytes() for name in ("embed.html", "embed.js")]
    assert sum(len(gzip.compress(data)) for data in files) < 30_000


def test_a_study_shows_its_notes_as_text_and_leads_to_the_same_place(embedded, new_table):
    table = embedded(STUDY_V1)
    expect(table.page.locator(".title")).to_have_text(f"{MARKUP} · Ann – 小明")
    table.press("first", "next")
    expect(said(table)).to_have_text(f"{MARKUP}\n(;B[aa])")
    marks = table.page.locator("[data-mark]").evaluate_all("(all) => all.map((m) => m.dataset.at)")
    assert marks == ["h8", "a15", "a14", None, "a15 c13"]
    table.play("i9")
    expect(said(table)).to_have_text("Indirect")
    assert table.page.locator("img").count() == 0

    full = new_table().visit(table.button("open").get_attribute("href").partition("#")[2])
    expect(full.page.locator("textarea")).to_have_value("Indirect")
    assert full.stones() == table.stones()


def test_the_five_and_the_forbidden_points_are_marked(embedded):
    table = embedded(f"{DOUBLE_THREE}")
    expect(table.point("j8")).to_have_attribute("data-forbidden", "double_three")
    table.page.goto(f"{table.url}#{BOTH_HAVE_FOURS}h12")
    expect(table.page.locator("[data-winning]")).to_have_count(5)


def test_a_puzzle_is_judged_by_its_answers(embedded):
    table = embedded(PUZZLE_V1, locale="zh-CN")
    expect(table.page.locator(".title")).to_contain_text(
        word("task.fours", "zh", color="black", moves=3)
    )
    table.point("i8").click()
    expect(table.page.locator(".puzzle")).to_have_attribute("data-try", "wrong")
    table.play("h8")
    expect(table.point("i8")).to_have_attribute("data-stone", "white")
    table.play("h11")
    table.play("h12" if "h7" in table.stones() else "h7")
    expect(said(table)).to_have_text(word("embed.solved", "zh"))
    table.press("again")
    table.expect_stones(7)
    table.press("answer")
    table.expect_stones(12)


def test_a_link_that_cannot_be_shown_says_so(embedded):
    table = embedded("v=2&moves=h8")
    expect(table.page.get_by_role("alert")).to_contain_text(word("embed.bad_link"))
    table.page.goto(f"{table.url}#puzzle=3")
    expect(table.page.get_by_role("alert")).to_contain_text(word("embed.no_answers"))


def test_twenty_boards_on_a_page_are_each_their_own(new_table, host, tmp_path):
    boards = "".join(
        f'<gomoku-board size="9" moves="e5a{1 + n % 9}"></gomoku-board>' for n in range(20)
    )
    head = f'<style>html{{font-size:62.5%}}</style><script src="{host.url}embed.js"></script>'
    (tmp_path / "index.html").write_text(head + boards)
    host.sites["blog/"] = tmp_path
    table = new_table(url=f"{host.origin}blog/").visit(engine=None)
    table.expect_stones(40)
    assert table.button("first").first.bounding_box()["height"] >= 40
    table.button("first").nth(19).click()
    table.expect_stones(38)
    table.page.locator("gomoku-board").first.evaluate("(it) => it.setAttribute('moves', 'a1b2c3')")
    table.expect_stones(39)
    assert (
        table.button("open")
        .first.get_attribute("href")
        .startswith(f"{host.url}#v=2&size=9&moves=a1")
    )


def test_share_gives_a_study_as_a_link_as_snippets_and_as_a_page(
    table, new_table, host, from_disk, tmp_path
):
    table.paste(STUDY_SGF)
    expect(table.html).to_have_attribute("data-tree-nodes", "6")
    table.menu("share")
    assert "&study=" in table.shown_link()
    table.press("embed")
    assert table.axe_violations() == []
    snippets = [table.page.input_value(f"[name={name}-snippet]") for name in ("element", "iframe")]
    page = from_disk(table.download("save-html", tmp_path))
    table.page.uncheck("[name=with-notes]")
    assert "&study=" not in table.shown_link()

    expect(page.page.locator("h1").first).to_have_text(f"{MARKUP} · Ann – 小明")
    page.press("next")
    page.expect_stones(1)
    page.page.emulate_media(media="print")
    expect(page.page.locator(".answers")).to_contain_text("2. i9 (Indirect) 3. j8")
    assert page.page.evaluate("[window.ran, document.images.length]") == [None, 0]

    (tmp_path / "index.html").write_text("".join(snippets).replace(table.url, host.url))
    host.sites["blog/"] = tmp_path
    blog = new_table(url=f"{host.origin}blog/").visit(engine=None)
    blog.expect_stones(3)
    expect(blog.page.frame_locator("iframe").locator("[data-stone]")).to_have_count(3)


def test_a_long_link_is_called_too_long_for_a_code_and_a_chat(table):
    table.paste(f"(;B[hh]C[{''.join(chr(0x4E00 + n * n % 9973) for n in range(1500))}])")
    expect(table.html).to_have_attribute("data-tree-nodes", "2")
    table.menu("share")
    expect(table.page.locator("dialog")).to_contain_text(f"{len(table.shown_link()):,}")
    expect(table.page.get_by_role("img", name=word("share.qr"))).to_have_count(0)


def test_a_position_is_shared_as_a_puzzle_once_the_solver_has_checked_it(
    table, from_disk, tmp_path
):
    table.open("moves=h8").menu("share")
    table.page.check("[name=as][value=puzzle]")
    expect(table.page.get_by_role("alert")).to_contain_text(word("pose.nothing"))
    table.press("close")
    table.open(FOUR_THREE).menu("share")
    table.page.check("[name=as][value=puzzle]")
    expect(table.page.locator("[data-task]")).to_have_text(
        word("task.fours", color="black", moves=3)
    )
    link = table.shown_link().partition("#")[2]
    page = from_disk(table.download("save-html", tmp_path))
    page.play("h8")
    expect(page.page.locator(".puzzle")).to_have_attribute("data-try", "right")
    table.open(link)
    expect(table.page.locator(".app")).to_have_attribute("data-mode", "puzzle")

    table.press("close")
    table.open("moves=h8").menu("share")
    assert not table.page.locator("[name=as][value=puzzle]").evaluate("""async (choice) => {
      choice.click();
      await new Promise(requestAnimationFrame);
      return document.querySelector("[data-task] + .link-box") !== null;
    }"""), "the last puzzle's link is shown"


def test_a_worksheet_prints_with_its_answers_at_the_end(table, from_disk, tmp_path):
    table.go("learn")
    table.press("worksheet")
    table.button("theme").filter(has_text=word("theme.four_three")).click()
    table.page.check("[name=count][value='12']")
    expect(table.page.locator(".worksheet .answers svg")).to_have_count(12)
    table.page.evaluate("() => { window.print = () => (window.wasPrinted = true); }")
    table.press("print")
    assert table.page.evaluate("wasPrinted")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", table.page.pdf(format=paper))) == 4
    page = from_disk(table.download("save-html", tmp_path)).page
    expect(
        page.locator("gomoku-board [data-try], gomoku-board [data-action=answer]")
    ).to_have_count(12)
    expect(page.locator(".answers")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".printed svg:visible")).to_have_count(24)
    expect(page.locator("gomoku-board:visible")).to_have_count(0)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 4


def test_an_animation_has_a_frame_for_each_move(table, tmp_path):
    table.paste("(;B[ao];W[hh];B[an]LB[cc:A]TR[dd])")
    table.expect_stones(3)
    table.menu("share")
    assert 'data-mark="triangle"' in table.download("save-svg", tmp_path).read_text("utf-8")
    gif = table.download("save-gif", tmp_path).read_bytes()
    assert table.page.evaluate(GIF_FRAMES, list(gif)) == ["wood", "wood", "white", "white"]


def test_the_command_makes_the_same_page(site, from_disk, tmp_path):
    program = (
        "import pathlib, sys; from gomoku_core.cli import main, serve;"
        "serve.SITES = [pathlib.Path(sys.argv.pop())]; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "convert", "-", "--to", "html", "--puzzles", site]
    made = subprocess.run(command, input=f"#{FOUR_THREE}".encode(), capture_output=True, check=True)
    (tmp_path / "page.html").write_bytes(made.stdout)
    page = from_disk(tmp_path / "page.html")
    page.play("h8")
    expect(page.button("open")).to_have_count(0)
