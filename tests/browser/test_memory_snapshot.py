"""Starting from a real snapshot of Python's memory. session.test.ts tests when one is used."""

import pytest

from tools.browsers.start_up import COUNT_SNAPSHOTS, FAIL_NEXT_COMMAND, wait_for_snapshot

pytestmark = pytest.mark.cold_start

# Puts a script between Pyodide's and ours, which keeps Pyodide where a test can reach it.
EXPOSE_PYODIDE = """
const HOOK = `;{
  const { start } = runtime;
  runtime = { ...runtime, start: async (...all) => (self.pyodide = await start(...all)) };
}`;
window.Blob = class extends Blob {
  constructor(parts, options) {
    super(options?.type === "text/javascript" ? parts.toSpliced(2, 0, HOOK) : parts, options);
  }
};"""
# Stores a changed copy of the snapshot that it found on its first call.
STORE_CHANGED = """() => new Promise((resolve) => {
  indexedDB.open("gomoku-memory-snapshot").onsuccess = ({ target: { result: database } }) => {
    const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
    store().get(location.pathname).onsuccess = async ({ target }) => {
      const { memory: stored, madeBy } = target.result ?? found;
      window.found ??= { madeBy, memory: new Blob([await stored.arrayBuffer()]) };
      const words = new Int32Array(await found.memory.arrayBuffer());
      let memory;
      %s;
      memory ??= new Blob([words]);
      store().put({ ...found, memory }, location.pathname).transaction.oncomplete = () => resolve();
      database.close();
    };
  };
})"""
DAMAGE = {
    "one bit": "words[words.length >> 1] ^= 1",
    "not bytes": "memory = { length: 1 }",
    "wrong with a right checksum": """
        words.fill(0, 250_000);
        const add = (sum, word) => (Math.imul(sum, 33) + word) | 0;
        words[words.length - 1] = words.subarray(0, -1).reduce(add, 0)""",
}


@pytest.fixture
def visit(new_table):
    def visit(snapshot=True, **options):
        table = new_table(snapshot=snapshot, **options)
        table.page.add_init_script(EXPOSE_PYODIDE)
        return table.visit()

    return visit


def in_python(table, code):
    [engine] = (worker for worker in table.page.workers if worker.evaluate("name") == "engine")
    return engine.evaluate("(code) => pyodide.runPython(code)", code)


def is_from_snapshot(table):
    """Only a full start runs micropip."""
    return in_python(table, "import sys; 'micropip' not in sys.modules")


def replace_worker(table, point):
    table.page.workers[0].evaluate(FAIL_NEXT_COMMAND)
    table.play_against_ai(point)


@pytest.mark.parametrize("edition", ["site", "single file"])
def test_later_starts_use_it_and_draw_other_random_numbers(visit, host, site, edition):
    table = visit(url=host.url if edition == "site" else (site / "gomoku.html").as_uri())
    assert not is_from_snapshot(table)
    table.play_against_ai("h8")
    wait_for_snapshot(table.page)

    draws = []
    for start in (table.reload, lambda: replace_worker(table, "a1")):
        start()
        assert is_from_snapshot(table)
        draws.append(in_python(table, "import random; random.random()"))
        draws.append(in_python(table, "import gomoku_core; gomoku_core.Record().id"))
    assert len(set(draws)) == 4
    table.expect_stones(4)
    table.open("rule=renju&white=ai&level=6").play_against_ai("h8")  # This needs the extras.


def test_a_damaged_one_is_dropped(visit):
    first = visit()
    wait_for_snapshot(first.page)
    second = visit(beside=first.page.context, snapshot=False)
    assert is_from_snapshot(second)
    for name, damage in DAMAGE.items():
        first.page.evaluate(STORE_CHANGED % damage)
        second.reload()
        assert not is_from_snapshot(second), name
    second.problems.clear()  # Pyodide itself reports memory that makes no sense.
    assert not second.page.evaluate(COUNT_SNAPSHOTS)
