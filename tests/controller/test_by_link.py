import pytest

from tests.controller.page import Page


def link_of(page):
    return page.snapshot["friend"]["link"]


def deliver(link, page):
    """As the page does: with the saved game, if it has the link's id."""
    return page.send(
        "link", fragment=link, stored=page.stored if page.saved["id"] in link else None
    )


@pytest.fixture
def pair():
    ann, bo = Page().start("link").play("h8"), Page()
    deliver(link_of(ann), bo)
    return ann, bo


def test_each_link_continues_the_saved_game(pair):
    ann, bo = pair
    assert (bo.points, bo.player("black")["player"], link_of(bo)) == (["h8"], "link", None)
    assert ann.refusal("play", point="a1") == "move.friends_turn"
    change = deliver(link_of(bo.play("i9")), ann)["change"]
    assert (change["game"], ann.points, ann.saved["id"]) == ("stored", ["h8", "i9"], bo.saved["id"])


@pytest.mark.parametrize(
    ("moves", "code"), [("h8", "remote.stale"), ("h8i9j10", "remote.nothing_new")]
)
def test_an_old_link_opens_its_game_from_any_other_and_changes_nothing(pair, moves, code):
    ann, bo = pair
    deliver(link_of(bo.play("i9")), ann)
    link = f"#moves={moves}&id={ann.play('j10').saved['id']}"
    page = Page("moves=a1").do("link", fragment=link, stored=ann.stored)
    assert (page.said, page.saved["record"]) == ([code], ann.saved["record"])


def test_a_link_under_another_rule_is_refused(pair):
    ann, _ = pair
    link = f"#rule=caro&moves=h8i9&id={ann.saved['id']}"
    assert ann.refusal("link", fragment=link, stored=ann.stored) == "remote.rewritten"


@pytest.mark.parametrize("after", [".", ").", "%E3%80%82", "！"])
def test_punctuation_after_a_link_is_no_part_of_it(pair, after):
    ann, _ = pair
    assert Page(link_of(ann) + after).saved["id"] == ann.saved["id"]
    assert Page(f"level=4{after}").player("white")["level"] == 4
    assert Page("moves=h8&pb=Jr.").player("black")["name"] == "Jr."


def test_the_shared_link_continues_the_game(pair):
    ann, bo = pair
    deliver(bo.play("i9").snapshot["link"], ann)
    assert (ann.points, ann.snapshot["awaiting"]) == (["h8", "i9"], "person")


def test_a_move_that_was_answered_stands_though_it_was_taken_back(pair):
    ann, bo = pair
    changed, answered = link_of(ann.do("undo").play("g7")), link_of(bo.play("i9"))
    deliver(changed, bo)
    deliver(answered, ann)
    assert (ann.said, bo.said) == (["remote.first_move_stands"], ["remote.answered_move_stands"])
    assert (ann.points, bo.points, len(ann.record.root.children)) == (["h8", "i9"], ["h8", "i9"], 2)


@pytest.mark.parametrize(("answer", "points"), [("take_theirs", ["g7"]), ("keep_ours", ["h8"])])
def test_a_move_that_was_changed_before_our_answer_is_ours_to_allow(pair, answer, points):
    ann, bo = pair
    deliver(link_of(ann.do("undo").play("g7")), bo)
    assert bo.said == ["remote.differs", "remote.ours", "remote.theirs"]
    deliver(link_of(bo.do(answer).play("a1")), ann)
    assert ann.points == bo.points == [*points, "a1"]


def test_on_a_new_device_ones_own_link_can_take_ones_own_seat(pair):
    _, bo = pair
    link = link_of(bo.play("i9"))
    page = Page(link)
    assert (page.said, page.snapshot["prompted"]) == (
        ["remote.who_are_you"],
        ["this_seat", "other_seat"],
    )
    assert (page.do("other_seat").player("white")["is_you"], link_of(page)) == (True, link)


def test_a_resignation_lands_though_a_move_crossed_it(pair):
    ann, bo = pair
    resigned, moved = link_of(ann.do("resign confirm_resign")), link_of(bo.play("i9"))
    deliver(resigned, bo)
    deliver(moved, ann)
    assert (ann.winner, bo.winner, ann.said) == ("white", "white", ["remote.over"])
    assert (link_of(ann), link_of(bo)) == (resigned, None)


def test_a_move_made_for_our_side_is_pointed_out(pair):
    ann, _ = pair
    deliver(f"#id={ann.saved['id']}&moves=h8i9a1j10", ann)
    assert ann.said == ["notice.moved_for_you"]


def test_a_move_can_be_taken_back_only_until_it_is_answered(pair):
    ann, bo = pair
    assert bo.refusal("undo") == "move.nothing_to_undo"
    deliver(link_of(bo.play("a1").do("undo").play("i9")), ann)
    assert (ann.points, ann.refusal("undo")) == (["h8", "i9"], "move.nothing_to_undo")


@pytest.mark.parametrize("loser", [0, 1])
def test_a_resignation_travels_in_or_out_of_turn(pair, loser):
    sender, receiver = pair[loser], pair[1 - loser]
    deliver(link_of(sender.do("resign confirm_resign")), receiver)
    summary = receiver.saved["summary"]
    assert (summary["result"], link_of(receiver), receiver.said) == (summary["own_color"], None, [])


def test_swap2_by_link_with_the_friend_to_start():
    ann, bo = Page().start("link", color="white", opening="swap2"), Page()
    deliver(link_of(ann), bo)
    assert link_of(bo.play("h8 h9")) is None
    deliver(link_of(bo.play("h10")), ann)
    deliver(link_of(ann.play("black")), bo)
    assert (bo.player("white")["player"], bo.snapshot["awaiting"]) == ("human", "person")
