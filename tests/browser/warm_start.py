"""Lets a test's new profile start Python from a memory snapshot, as a return visit does."""

import base64

from tests.browser.host import PATH
from tests.browser.table import Table
from tools.browsers.driving import served
from tools.browsers.start_up import wait_for_snapshot

FOLDER = f"{PATH}memory/"
READ = """new Promise((resolve) => {
  indexedDB.open("gomoku-memory-snapshot").onsuccess = ({ target: { result: database } }) => {
    const read = database.transaction("snapshots").objectStore("snapshots").getAll();
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
    read.onsuccess = () => reader.readAsDataURL(read.result[0].memory);
  };
})"""
SUPPLY = """if (window === top) window.Worker = class extends Worker {
  async postMessage(request) {
    if (request.boot) request.memory = await (await fetch("memory/snapshot")).blob();
    super.postMessage(request);
  }
};"""


def write_snapshot(browser, site, folder):
    with served(site) as url, browser.new_context(service_workers="block") as context:
        page = Table(context.new_page(), url).visit().page
        wait_for_snapshot(page)
        (folder / "snapshot").write_bytes(base64.b64decode(page.evaluate(READ).partition(",")[2]))
