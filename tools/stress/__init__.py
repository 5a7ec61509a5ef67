"""Long runs that look for what short tests cannot: `python build.py stress`."""

import argparse

from tools.browsers.driving import launched_chromium, served
from tools.paths import DIST
from tools.processes import become
from tools.site.pyodide import script_in_pyodide
from tools.stress import ai_games, friends, memory, monkey

RUNS = {
    "monkey": (2000, "random actions in the page"),
    "friends": (600, "random actions by two friends online, on a relay that comes and goes"),
    "games": (1000, "fast games between AIs, under every rule, opening and size"),
    "memory": (100, "games in one tab, watching its memory"),
    "analysis": (30, "minutes of analysis on 20x20 in Pyodide, watching its heap and speed"),
}


def main(arguments: list[str]) -> None:
    runs = "\n".join(f"{name}: {count} {what}" for name, (count, what) in RUNS.items())
    parser = argparse.ArgumentParser(
        prog="build.py stress", description=runs, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    count = options.count or RUNS[options.run][0]
    if options.run == "games":
        print(dict(ai_games.play(count, options.seed)))
    elif options.run == "analysis":
        become(script_in_pyodide("long_analysis.py", [str(count)]))
    else:
        _run_in_browser(options.run, count, options.seed)


def _run_in_browser(run: str, count: int, seed: int) -> None:
    with served(DIST) as site, launched_chromium() as browser:
        if run == "friends":
            print(dict(friends.play(browser, site, count, seed)))
        elif run == "memory":
            memory.watch(browser.new_page(locale="en"), site, count)
        else:
            print(dict(monkey.Monkey(browser.new_page(locale="en"), site, seed).run(count)))
