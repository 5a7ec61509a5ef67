"""A log that is too long to give Python at once."""

import json

from tools.browsers.start_up import FAIL_NEXT_COMMAND, STORE_EVENTS
from tools.browsers.synthetic import synthetic_log


def test_every_part_reaches_python_and_a_worker_that_replaces_it(new_table):
    table = new_table().visit()
    page = table.page
    # Keys are read in order, so these two damaged events are in the first part and the last.
    events = synthetic_log(2500) | {"a": "{", "z": "{"}
    page.evaluate(STORE_EVENTS, json.dumps(events))
    table.reload()
    table.play_against_ai("h8")
    page.workers[0].evaluate(FAIL_NEXT_COMMAND)
    page.click("[data-action=view-learn]")
    assert "2" in page.inner_text(".warning")
