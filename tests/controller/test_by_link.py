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
    ann, bo = Page().start(white="link").play("h8"), Page()
    deliver(link_of(ann), bo)
    return ann, bo


def test_each_link_continues_the_saved_game(pair):
    ann, bo = pair
    assert (bo.points, bo.holder("black")["player"], link_of(bo)) == (["h8"], "link", None)
    assert ann.refusal("play", point="a1") == "move.friends_turn"
    change = deliver(link_of(bo.play("i9")), ann)["change"]
    assert (change["game"], ann.points, ann.saved["id"]) == ("stored", ["h8", "i9"], bo.saved["id"])


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("h8", "remote.stale"),
        ("h8i9j10", "remote.nothing_new"),
        ("h8i8j10k11", "remote.rewritten"),
        ("h8i9j10a1&rule=caro", "remote.rewritten"),
    ],
)
def test_a_stale_or_rewritten_link_changes_nothing(pair, moves, code):
    ann, bo = pair
    deliver(link_of(bo.play("i9")), ann)
    link = f"#id={ann.play('j10').saved['id']}&moves={moves}"
    assert ann.refusal("link", fragment=link, stored=ann.stored) == code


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
    deliver(link_of(sender.do("resign")), receiver)
    summary = receiver.saved["summary"]
    assert (summary["result"], link_of(receiver), receiver.said) == (summary["own_color"], None, [])


def test_swap2_by_link_with_the_friend_to_start():
    ann, bo = Page().start(black="link", opening="swap2"), Page()
    deliver(link_of(ann), bo)
    assert link_of(bo.play("h8 h9")) is None
    deliver(link_of(bo.play("h10")), ann)
    deliver(link_of(ann.play("black")), bo)
    assert (bo.holder("white")["player"], bo.snapshot["awaiting"]) == ("human", "person")
