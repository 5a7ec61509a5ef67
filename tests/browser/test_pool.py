from playwright.sync_api import expect

from tests.links import LONG_GAME

DEVICE = """const device = { hardwareConcurrency: %d, deviceMemory: %d };
for (const [name, value] of Object.entries(device)) {
  Object.defineProperty(navigator, name, { value });
}
window.pool = { started: 0, running: new Set() };
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (options.name === "pool") pool.started += pool.running.add(this).has(this);
    this.addEventListener("message", () => { this.hasAnswered = true; });
  }
  postMessage(request) {
    if (request.command?.name === "pool.hand_in") pool.hasHelped = true;
    super.postMessage(request);
  }
  terminate() {
    pool.running.delete(this);
    super.terminate();
  }
};"""
# Holds the engine's own steps back, so that the pool has its turn on any machine.
WAIT_FOR_HELP = """window.Worker = class extends Worker {
  postMessage(request) {
    const waits = request.command?.type === "step" && pool.running.size && !pool.hasHelped;
    if (waits) request = { ...request, command: { type: "tick" } };
    setTimeout(() => super.postMessage(request), waits ? 50 : 0);
  }
};"""
# Lets a test end the minute for which idle workers are kept.
LONG_TIMERS = """pool.timers = [];
const wait = setTimeout;
window.setTimeout = (callback, milliseconds) => {
  if (milliseconds === 60000) pool.timers.push(callback);
  return wait(callback, milliseconds);
};"""


def start_review(new_table, cores, gigabytes):
    table = new_table()
    table.page.add_init_script(DEVICE % (cores, gigabytes) + WAIT_FOR_HELP)
    table.visit(LONG_GAME)
    assert table.page.evaluate("pool.started") == 0
    table.press("review")
    table.page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    return table


def test_four_cores_share_a_review_and_a_device_short_of_memory_does_not(new_table):
    alone = start_review(new_table, 8, 2)
    alone.press("cancel")
    assert alone.page.evaluate("pool.started") == 0

    table = start_review(new_table, 4, 8)
    table.button("fault").first.wait_for()
    expect(table.button("cancel")).to_have_count(0)
    table.page.wait_for_function("() => pool.running.size === 0")
    assert table.page.evaluate("[pool.started, pool.hasHelped]") == [2, True]


def test_the_top_level_keeps_its_workers_between_moves_until_they_idle(new_table):
    table = new_table()
    page = table.page
    page.add_init_script(DEVICE % (4, 8) + LONG_TIMERS)
    table.visit("moves=g8h9&white=ai&level=10").go("study")  # Which loads the extras.
    table.go("play")
    points = iter(("g7", "c3", "m3", "c13"))
    while not page.evaluate("pool.hasHelped"):  # They may start too late for the first move.
        move_and_wait_for_reply(table, next(points))
        page.wait_for_function("() => [...pool.running].every((worker) => worker.hasAnswered)")
    assert page.evaluate("pool.running.size") > 0

    page.evaluate("pool.timers.forEach((end) => end())")
    page.wait_for_function("() => pool.running.size === 0")


def move_and_wait_for_reply(table, point):
    stones = table.page.locator("[data-stone=white]")
    count = stones.count()
    table.point(point).click()
    expect(stones).to_have_count(count + 1)
