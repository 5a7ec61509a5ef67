"""Starting from a snapshot of Python's memory, and doing without it."""

import pytest

from tests.browser.host import NEXT_VERSION, PATH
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
COUNT_ENDED_WORKERS = """
window.ended = 0;
const { terminate } = Worker.prototype;
Worker.prototype.terminate = function () { ended++; terminate.call(this); };"""
# Stores a changed copy of the snapshot that it found on its first call.
STORE_CHANGED = """() => new Promise((resolve) => {
  const through = (bytes, stream) =>
    new Response(new Blob([bytes]).stream().pipeThrough(stream)).bytes();
  indexedDB.open("gomoku-memory-snapshot").onsuccess = ({ target: { result: database } }) => {
    const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
    store().get(location.pathname).onsuccess = async ({ target }) => {
      window.found ??= target.result;
      let memory = found.memory.slice();
      %s;
      store().put({ ...found, memory }, location.pathname).transaction.oncomplete = () => resolve();
      database.close();
    };
  };
})"""
DAMAGE = {
    "one bit": "memory[memory.length >> 1] ^= 1",
    "cut short": "memory = memory.slice(0, -100)",
    "not bytes": "memory = { length: 1 }",
    "wrong with a right checksum": """
        memory = await through(memory, new DecompressionStream("gzip"));
        memory = await through(memory.fill(0, 1e6), new CompressionStream("gzip"))""",
}
NO_STORAGE = {
    "blocked": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
    "silent": """const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = function (name, ...rest) {
          const request = open.call(this, name, ...rest);
          if (name.includes("snapshot")) request.addEventListener = () => {};
          return request;
        };""",
    "full": """const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...all) {
          if (this.name === "snapshots") throw new DOMException("", "QuotaExceededError");
          return put.apply(this, all);
        };""",
    "nearly full": "navigator.storage.estimate = async () => ({ quota: 5e7, usage: 0 })",
}
NO_MEMORY_FOR_A_SECOND_WORKER = """
const FAIL = `if (name === "snapshot") {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) =>
    imports?.env ? Promise.reject(new RangeError("Out of memory")) : instantiate(module, imports);
}`;
window.Blob = class extends window.Blob {
  constructor(parts, options) {
    super(options?.type === "text/javascript" ? [...parts, FAIL] : parts, options);
  }
};"""
SECOND_WORKER_WAITS = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (request) {
  if (request.makeSnapshot && !window.isWaiting) window.isWaiting = true;
  else postMessage.call(this, request);
};"""


@pytest.fixture
def visit(new_table):
    def visit(script="", link="", snapshot=True, **options):
        table = new_table(snapshot=snapshot, **options)
        table.page.add_init_script(EXPOSE_PYODIDE + COUNT_ENDED_WORKERS + script)
        return table.visit(link)

    return visit


def in_python(table, code):
    [engine] = (worker for worker in table.page.workers if worker.evaluate("name") == "engine")
    return engine.evaluate("(code) => pyodide.runPython(code)", code)


def is_from_snapshot(table):
    """Only a full start runs micropip."""
    return in_python(table, "import sys; 'micropip' not in sys.modules")


def wait_for_ended_workers(table, count):
    table.page.wait_for_function("(count) => ended >= count", arg=count)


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
    for start in (table.reload, table.reload, lambda: replace_worker(table, "a1")):
        start()
        assert is_from_snapshot(table)
        draws.append(in_python(table, "import random; random.random()"))
        draws.append(in_python(table, "import gomoku_core; gomoku_core.Record().id"))
    assert len(set(draws)) == 6
    table.expect_stones(4)
    table.open("rule=renju&white=ai&level=6").play_against_ai("h8")  # This needs the extras.


def test_a_damaged_one_is_dropped_and_made_again(visit):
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
    first.reload()
    wait_for_snapshot(first.page)


def test_it_is_dropped_when_two_workers_fail_in_a_row(visit):
    table = visit()
    wait_for_snapshot(table.page)
    table.page.evaluate("""() => {
      const { postMessage } = Worker.prototype;
      let failures = 2;
      Worker.prototype.postMessage = function (request) {
        const fails = request.command?.type === "play" && failures-- > 0;
        postMessage.call(this, fails ? { ...request, command: { type: "play" } } : request);
      };
    }""")
    table.play_against_ai("h8")
    assert not is_from_snapshot(table)


def test_two_tabs_share_it_and_each_release_uses_only_its_own(visit, host, next_site):
    old = visit()
    twin = visit(beside=old.page.context)
    wait_for_ended_workers(old, 1)
    wait_for_snapshot(twin.page)
    twin.reload()
    assert is_from_snapshot(twin)
    twin.page.close()

    host.sites[PATH] = next_site
    new = visit(beside=old.page.context, url=f"{host.url}?past-the-http-cache")
    assert not is_from_snapshot(new)
    wait_for_ended_workers(new, 1)
    wait_for_snapshot(new.page)
    new.reload()
    replace_worker(old, "h8")
    version = "import gomoku_core; gomoku_core.__version__"
    assert (is_from_snapshot(new), is_from_snapshot(old)) == (True, True)
    assert in_python(old, version) != in_python(new, version) == NEXT_VERSION


@pytest.mark.parametrize("storage", NO_STORAGE)
def test_without_storage_it_serves_this_visit_only(visit, storage):
    table = visit(NO_STORAGE[storage])
    wait_for_ended_workers(table, 1)
    replace_worker(table, "h8")
    assert is_from_snapshot(table)
    table.reload()
    assert not is_from_snapshot(table)
    table.expect_stones(2)


def test_the_game_goes_on_when_the_second_worker_cannot_start(visit):
    table = visit(NO_MEMORY_FOR_A_SECOND_WORKER)
    wait_for_ended_workers(table, 1)
    replace_worker(table, "h8")
    assert not is_from_snapshot(table)


def test_a_move_ends_the_second_worker_and_the_next_pause_starts_another(visit):
    table = visit(SECOND_WORKER_WAITS)
    table.page.wait_for_function("() => window.isWaiting")
    table.play_against_ai("h8")
    assert table.page.evaluate("ended") >= 1
    wait_for_snapshot(table.page)


@pytest.mark.parametrize(
    ("gigabytes", "link", "workers"),
    [(1, "", 0), (4, "black=ai&white=ai&level=10", 0), (4, "", 1)],
    ids=["short of memory", "busy", "idle"],
)
def test_it_is_made_only_by_an_idle_device_with_memory_to_spare(
    new_table, gigabytes, link, workers
):
    table = new_table(snapshot=True)
    table.page.add_init_script(f"""
        Object.defineProperty(navigator, "deviceMemory", {{ value: {gigabytes} }});
        window.started = 0;
        window.Worker = class extends Worker {{
          constructor(url, options) {{
            super(url, options);
            if (options.name === "snapshot") started++;
          }}
        }};""")
    table.page.clock.install()
    table.visit(link, engine="thinking" if link else "ready")
    for _ in range(10):
        table.page.clock.run_for(500)
    table.page.wait_for_function("(count) => started >= count", arg=workers)
    assert table.page.evaluate("started") == workers


def test_it_stays_out_of_the_games_database(visit):
    table = visit(link="moves=h8")
    wait_for_snapshot(table.page)
    length = table.page.evaluate("""async () => {
      const done = (request) => new Promise((resolve) => { request.onsuccess = resolve; })
        .then(() => request.result);
      const database = await done(indexedDB.open("gomoku"));
      const stores = [...database.objectStoreNames].map((name) =>
        done(database.transaction(name).objectStore(name).getAll()));
      return JSON.stringify(await Promise.all(stores)).length;
    }""")
    assert 100 < length < 100_000
