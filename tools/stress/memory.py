"""Plays game after game in one tab, and prints how much memory the page and Python hold."""

from playwright.sync_api import Page

from tools.browsers.driving import wait_for_engine

# Exposes the worker's WebAssembly memory, and skips the AI's pause before it moves.
PROBE = """
const HOOK = `const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (bytes, imports) => {
  const made = await instantiate(bytes, imports);
  self.memory ??= made.exports?.memory;
  return made;
};`;
window.Blob = class extends Blob {
  constructor(parts, options) {
    super(options?.type === "text/javascript" ? [HOOK, ...parts] : parts, options);
  }
};
const [now, wait] = [Date.now, setTimeout];
let skipped = 0;
Date.now = () => now() + skipped;
window.setTimeout = (action, delay, ...rest) => {
  if (!(delay > 0 && delay <= 450)) return wait(action, delay, ...rest);
  skipped += delay;
  return wait(action, 0, ...rest);
};"""
GAMES = [
    "rule=freestyle&size=15&level=7,5",
    "rule=renju&size=15&level=6,7",
    "rule=standard&size=19&level=4,7",
    "rule=caro&size=20&level=7,3",
    "rule=omok&size=19&level=4,6",
]


def watch(page: Page, site: str, games: int) -> None:
    page.add_init_script(PROBE)
    page.goto(site)
    wait_for_engine(page)
    tools = page.context.new_cdp_session(page)
    print("games  Python's heap  the page's heap  DOM nodes")
    for played in range(1, games + 1):
        page.goto(f"{site}#black=ai&white=ai&{GAMES[played % len(GAMES)]}")
        page.wait_for_selector("html[data-result='']", state="attached")
        page.wait_for_selector("html:not([data-result=''])", state="attached", timeout=600_000)
        if played % (5 * len(GAMES)) == 0 or played == games:
            tools.send("HeapProfiler.collectGarbage")
            python = page.workers[0].evaluate("memory.buffer.byteLength") / 1e6
            own = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tools.send("Memory.getDOMCounters")["nodes"]
            print(f"{played:5}  {python:10.0f} MB  {own:12.1f} MB  {nodes:9}", flush=True)
