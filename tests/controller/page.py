"""Stands in for the page: sends JSON, keeps the clock, and holds what it was last told."""

import json

from gomoku_core.controller import Controller
from gomoku_core.formats.stored import load_record
from gomoku_core.learn.events import Log
from gomoku_core.learn.progress import progress_of

DEFAULT_FIELDS = {
    "link": {"stored": None},
    "play": {"color": None},
    "new": {"setup": None},
    "open": {"mode_link": None},
    "tab": {"keeps_analysis": False},
    "merge": {"record": None},
    "mark": {"text": ""},
    "run_bot": {"trial": "watch", "name": "Bot", "rule": "freestyle", "color": "black", "level": 1},
}
DEFAULT_ARGUMENTS = {
    "files.read": {"layout": None},
    "notebook.new_chapter": {"holds": "tree", "rule": "renju"},
    "sharing.pose_puzzle": {"link": None},
    "sharing.export_page": {"puzzles": [], "sgf": "", "title": "", "language": "en", "site": ""},
    "collection.import_more": {"skip": 0},
    "learn.progress": {"utc_offset": 0},
    "learn.next_puzzle": {"after": None, "utc_offset": 0},
}
PLACES = {"study": "study", "back_to_play": "play"}


class Page:
    def __init__(self, link=None, seed=1):
        self.controller = Controller(seed)
        self.now, self.outbox, self.events = 0, [], {}
        self.send("new")
        if link:
            self.do("link", fragment=link)

    def send(self, kind, /, data=b"", **fields):
        command = json.dumps({"type": kind, **DEFAULT_FIELDS.get(kind, {}), **fields})
        reply = self.reply = json.loads(self.controller.handle_json(command, self.now, data))
        self.job = reply["job"]
        self.events |= reply["events"]
        if reply["change"]:
            self.snapshot, self.saved = reply["change"]["snapshot"], reply["change"]["saved"]
        if kind in ("connected", "receive") or (reply["change"] and self.is_live):
            self.outbox += self.ask_aside("live.take_messages")["messages"]
        return reply

    @property
    def is_live(self):
        return bool(self.snapshot.get("friend"))

    def ask_aside(self, name):
        """Ask a short question, and leave `reply` as it was."""
        command = json.dumps({"type": "call", "id": 0, "name": name, "arguments": {}})
        return json.loads(self.controller.handle_json(command, self.now))["call"]["answer"]

    def begin_call(self, question, /, data=b"", **arguments):
        """Give a question its first slice of time. Its id is 1."""
        arguments = DEFAULT_ARGUMENTS.get(question, {}) | arguments
        data = data.encode() if isinstance(data, str) else data
        return self.send("call", data=data, id=1, name=question, arguments=arguments)

    def finish_call(self, question, /, **arguments):
        reply = self.begin_call(question, **arguments)
        while reply["call"] and not reply["call"]["is_done"]:
            reply = self.send("resume_call", id=1)
        return reply

    def call(self, question, /, **arguments):
        """Ask a question that must be answered, and return the answer."""
        reply = self.finish_call(question, **arguments)
        assert reply["refusal"] is None, reply["refusal"]
        return reply["call"]["answer"]

    def refused_call(self, question, /, **arguments):
        """Ask a question that must be refused, and return the cause."""
        return self.finish_call(question, **arguments)["refusal"]["code"]

    def do(self, kinds, **fields):
        """Send commands that must be carried out."""
        for kind in kinds.split():
            if kind in PLACES:
                self.send("go", place=PLACES[kind])
            else:
                self.send(kind, **fields)
            assert self.reply["refusal"] is None, self.reply["refusal"]
        return self

    def refusal(self, kind, /, **fields):
        """Send a command that must be refused and change nothing, and return the cause."""
        reply = self.send(kind, **fields)
        assert reply["change"] is None
        return reply["refusal"]["code"]

    def play(self, points):
        for point in points.split():
            if point in ("black", "white", "two", "ten") or point.isdecimal():
                self.do("decide", decision=int(point) if point.isdecimal() else point)
            else:
                self.do("play", point=point)
        return self

    def start(self, kind="two_people", **setup):
        return self.do("new", setup=self.snapshot["setup"] | {"kind": kind} | setup)

    def prefer(self, **changes):
        usual = {"seconds": 3, "level": 3, "shows_threats": False, "lines": 3, "has_pool": False}
        self.do("prefer", preferences=usual | {"shows_thinking": False, "board": "wood"} | changes)

    def step(self):
        self.now += self.job["wait"]
        return self.send("step", job=self.job["id"])

    def work(self):
        """Step the job in hand to its end, and return the last reply."""
        job = self.job["id"]
        while self.job and self.job["id"] == job:
            self.step()
        return self.reply

    def settle(self):
        """Work until no job is left."""
        while self.job:
            self.step()
        return self

    def let_ai_move(self):
        self.work()
        return self.snapshot["last"]["point"]

    def read(self, data):
        """Open a file."""
        assert self.call("files.read", data=data)["fault"] is None
        return self

    def chapter(self, **arguments):
        self.call("notebook.new_chapter", **arguments)
        return self

    def export(self, to):
        return self.call("files.export", format=to)["text"]

    def reloaded(self, after=0):
        """Another worker, which has opened what this one saved."""
        other = Page()
        other.now, other.events = self.now + after, self.events.copy()
        other.do("recall", has_more=False, events=self.events)
        link = self.saved["mode_link"]
        return other.do("open", stored=self.stored, mode_link=link, left_at=self.now)

    @property
    def stored(self):
        return {"record": self.saved["record"], "state": self.saved["state"]}

    @property
    def record(self):
        return load_record(self.saved["record"])

    @property
    def points(self):
        return [stone["point"] for stone in self.snapshot["stones"]]

    @property
    def overview(self):
        return self.call("learn.progress")

    @property
    def mistakes(self):
        """The links of the puzzles that were made from the player's games."""
        log = Log()
        log.recall(self.events)
        return list(progress_of(log).mistakes)

    @property
    def winner(self):
        return self.snapshot["ending"]["winner"]

    @property
    def said(self):
        return [phrase["code"] for phrase in (self.snapshot["advice"] or {}).get("phrases", [])]

    def player(self, color):
        return self.snapshot["players"][color]
