"""Every command, in any order."""

from typing import get_args

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from gomoku_core import Game, formats
from gomoku_core.controller import saving
from gomoku_core.formats.link import read_link
from gomoku_core.messages import catalogue
from tests.controller.page import Page
from tests.controller.test_explorer import QUERY
from tests.controller.test_worksheet import TERMS as WORKSHEET
from tests.links import BOTH_HAVE_FOURS, DOUBLE_THREE
from tools.typescript import NAMES, all_questions

GAMES = [
    DOUBLE_THREE,
    BOTH_HAVE_FOURS,
    "size=9&clock=5+1",
    "opening=swap2&clock=3/move",
    "rule=renju&opening=taraguchi10",
    "rule=renju&opening=soosyrv8&moves=h8h9h10i9&choices=white",
    "id=afar&moves=h8",
    "puzzle=1",
    "record=open",
    "lesson=4",
    "lesson=24&step=2",
    "moves=h8h8",
]
FILES = [b"h8 i9 j10", b"h8 h8", b"h8 i9 i9", b"(;B[hh](;W[aa])(;W[hh]))(;AB[aa])", b"\xff"]
PLAYERS = st.sampled_from(["human", "human", "ai"])
COLORS = st.sampled_from(["black", "white"])
INDEX = st.integers(-1, 9)
POINTS = st.lists(st.sampled_from(["h8", "g7", "i9", "z1"]), max_size=3)
COMMANDS = [kind for kind in NAMES if "type" in getattr(kind, "__annotations__", {})]
ACTIONS = sorted(
    {action for kind, name in NAMES.items() if name.endswith("Action") for action in get_args(kind)}
)
FIELDS = {
    "play": {
        "point": st.sampled_from(["h8", "h9", "i9", "j8", "h12", "a5", "e5", "z1"]),
        "color": COLORS,
    },
    "decide": {"decision": st.sampled_from(["black", "white", "two", "ten", 0, 2])},
    "seek": {"index": INDEX},
    "enter": {"index": INDEX},
    "comment": {"ply": INDEX, "text": st.text(max_size=3)},
    "rule": {"rule": st.sampled_from(["renju", "caro", "freestyle"])},
    "turn": {"color": COLORS},
    "connected": {"id": st.just("afar")},
    "go": {"place": st.sampled_from(["play", "study", "workshop"])},
    "tab": {"tab": st.sampled_from(["moves", "review", "analysis", "explore"])},
    "jump": {"address": st.sampled_from(["0", "1", "2 1:1", "3 0:1", "9", "x"])},
    "mark": {"kind": st.sampled_from(["cross", "label", "arrow"]), "points": POINTS},
    "add_line": {"points": POINTS.filter(bool)},
    "transform": {"transform": st.sampled_from(["turn", "mirror", "left"])},
    "merge": {"data": st.sampled_from(FILES)},
    "drill": {"color": COLORS},
    "explore": {"query": st.just(QUERY)},
    "open_game": {"id": st.just("00")},
    "browse": {"rule": st.just("renju"), "points": st.just(["h8", "h9", "i9"])},
    "run_bot": {"trial": st.sampled_from(["play", "watch", "ladder"]), "color": COLORS},
    "bot_answer": {"question": INDEX, "text": st.sampled_from(['{"move": "h8"}', "[]", ""])},
    "recall": {
        "has_more": st.booleans(),
        "events": st.dictionaries(st.text(max_size=2), st.text(max_size=2), max_size=2),
    },
    "recall_reviews": {"stored": st.just({"record": "{}", "state": ""})},
    "select_move": {"index": INDEX},
    "detail": {"name": st.sampled_from(["black", "event"]), "text": st.text(max_size=2)},
    "result": {"result": st.sampled_from(["none", "draw", "white_time"])},
    "size": {"size": st.sampled_from([9, 15, 99])},
    "react": {"reaction": st.sampled_from(["hello", "x"])},
    "receive": {"text": st.text(max_size=3)},
    **{kind: {} for kind in ("new", "tick", "disconnected")},
    **{kind: {"id": st.just(1)} for kind in ("resume_call", "cancel_call")},
}
DATA = {"data": st.sampled_from(FILES)}
TEXT = st.text(max_size=2)
QUESTIONS = {
    "files.read": DATA | {"layout": st.sampled_from([None, "list", "wrapped"])},
    "files.search": {"text": st.just("a"), "most": INDEX},
    "files.pick": {"index": INDEX},
    "files.join_source": DATA,
    "files.export": {"format": st.sampled_from(formats.WRITTEN)},
    "notebook.new_chapter": {"holds": st.sampled_from(["nothing", "tree", "line"])},
    "notebook.write_chapter": {"record": TEXT, "name": TEXT, "study": TEXT},
    "notebook.read_study": DATA,
    "sharing.pictures": {"caption": TEXT, "of_each_move": st.booleans()},
    "sharing.export_page": {"sgf": st.sampled_from(["", "(;B[hh])", "h8 h8"])},
    "collection.load": DATA,
    "collection.set_own_games": {"games": st.just([]), "me": TEXT, "copies": st.lists(TEXT)},
    "collection.add_to_import": DATA | {"offset": st.sampled_from([0, 9]), "total": st.just(9)},
    "collection.start_import": {"files": st.just([{"name": "", "length": 9}])},
    "coaching.recap": {},
    "coaching.repeats": {"may_offer": st.booleans()},
    "insights.find_games": {
        **{name: st.just([]) for name in ("rows", "batches", "digests")},
        "me": TEXT,
        "utc_offset": INDEX,
    },
    "insights.review_stored": {"stored": st.just({"record": "{}", "state": ""})},
    "insights.review_collected": {"batch": TEXT, "index": INDEX},
    "insights.log_mistakes": {"stored": st.just({"record": "{}", "state": ""})},
    "insights.report": {"games": st.just([]), "digests": st.just({})},
    "learn.next_puzzle": {"set": st.sampled_from(["rated", "streak", "daily", "repeat", "own"])},
    "edit.working_size": {"width": INDEX, "height": INDEX},
    "edit.read_picture": {
        "data": st.just(bytes(4 * 64 * 64)),
        "width": st.just(64),
        "corners": st.sampled_from([None, [[0, 0], [64, 0], [64, 64], [0, 64]], [[1, 1]] * 4]),
        "size": st.sampled_from([None, 15, 99]),
    },
    "games.thumbnail": {"stored": st.just({"record": "{}", "state": ""})},
    "worksheet.write": {
        "terms": st.just(WORKSHEET | {"count": 1}),
        "language": TEXT,
        "has_answers": st.booleans(),
    },
    "workshop.read_link": {"fragment": TEXT},
    "workshop.write_link": {"name": TEXT, "source": TEXT},
    **{name: {} for name in ("files.salvage", "sharing.links", "sharing.pose_puzzle")},
    **{name: {} for name in ("collection.import_more", "learn.progress", "pool.lend")},
    **{name: {} for name in ("live.take_messages", "record.begin", "learn.thumbnails")},
}


def test_no_command_is_left_out():
    kinds = {kind for each in COMMANDS for kind in get_args(each.__annotations__["type"])}
    assert kinds == {*FIELDS, "link", "open", "prefer", "step", "call"}
    stateless = {"notebook.list_studies", "notebook.move_up", "pool.work_on", "pool.hand_in"}
    left_out = all_questions().keys() - QUESTIONS.keys() - stateless
    assert {name.partition(".")[0] for name in left_out} == {"storage", "online"}


def _waits(page):
    """For the bot's answer, or for the player to step through the AI's thoughts."""
    return page.snapshot["mode"] == "workshop" or "resume_thinking" in page.snapshot["actions"]


class AnyCommands(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(GAMES), black=PLAYERS, white=PLAYERS)
    def visit(self, game, black, white):
        self.page = Page()
        self.follow_link(game, black, white)

    @rule(game=st.sampled_from(GAMES), black=PLAYERS, white=PLAYERS)
    def follow_link(self, game, black, white):
        self.page.send("link", fragment=f"{game}&black={black}&white={white}&level=1")

    @rule()
    def study(self):
        self.page.send("go", place="study")

    @rule(data=st.data(), kind=st.sampled_from([*FIELDS, *["play"] * 12]))
    def send(self, data, kind):
        self.page.send(kind, **data.draw(st.fixed_dictionaries(FIELDS[kind])))

    @rule(data=st.data(), name=st.sampled_from([*QUESTIONS]))
    def ask(self, data, name):
        self.page.send("cancel_call", id=1)
        self.page.begin_call(name, **data.draw(st.fixed_dictionaries(QUESTIONS[name])))
        self.page.send("cancel_call" if data.draw(st.booleans()) else "resume_call", id=1)
        self.page.send("cancel_call", id=1)

    @rule(action=st.sampled_from(ACTIONS))
    def ask_for_any_action(self, action):
        was_offered = action in self.page.do("tick").snapshot["actions"]
        refusal = self.page.send(action)["refusal"]
        assert (refusal is None or refusal["code"] == "remote.would_leave") == was_offered

    # Nothing that is drawn may depend on the state, which depends on how long a slice took.
    @rule(number=st.integers(0, 20))
    def take_an_offered_action(self, number):
        if actions := self.page.do("tick").snapshot["actions"]:
            self.page.do(actions[number % len(actions)])

    @rule()
    def work(self):
        for _ in range(6):
            if self.page.job:
                self.page.step()

    @rule(
        milliseconds=st.sampled_from([100, 4000]),
        shows_threats=st.booleans(),
        watches=st.booleans(),
    )
    def wait(self, milliseconds, shows_threats, watches):
        self.page.now += milliseconds
        self.page.prefer(shows_threats=shows_threats, shows_thinking=watches)

    @rule()
    def lose_the_worker(self):
        before, self.page = self.page.do("tick"), self.page.reloaded()
        assert self.page.saved["record"] == before.saved["record"]
        if before.snapshot["mode"] in ("play", "study", "edit"):
            assert sorted(self.page.points) == sorted(before.points)

    @invariant()
    def the_snapshot_agrees_with_a_replay_of_the_record(self):
        snapshot = self.page.snapshot
        if snapshot["mode"] in ("play", "study"):
            assert Game.up_to_fault(self.page.record).record.id == snapshot["id"]
            game = saving.load(self.page.stored)[0].game
        elif snapshot["mode"] in ("puzzle", "lesson", "drill", "record"):
            return
        else:
            game = read_link(snapshot["link"])
        if snapshot["mode"] == "study":
            assert snapshot["tree_nodes"] == len(list(game.record.root.walk()))
        board = game.board
        assert {stone["point"]: stone["color"] for stone in snapshot["stones"]} == {
            str(point): color for point, color in board.stones.items()
        }
        assert snapshot["turn"] == board.turn
        assert board.position() == read_link(snapshot["link"]).board.position()
        assert not board.outcome() or snapshot["ending"]["winner"] == board.outcome().winner

    @invariant()
    def nothing_is_stuck_or_unworded(self):
        page = self.page
        assert page.snapshot["awaiting"] != "ai" or page.job or page.reply["alarm"] or _waits(page)
        refusal = page.reply["refusal"]
        assert {*page.said, refusal["code"] if refusal else "app.name"} <= catalogue("en").keys()


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(max_examples=60, stateful_step_count=40)
