// The session, its downloads and its memory snapshot, with fake workers, network and clock.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mock, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Order, Request } from "./messages";

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const fileAt = (path: string) => (path === "wasm" ? EMPTY_WASM : gzipSync(path));
const assets = (...paths: string[]) =>
  Object.fromEntries(
    paths.map((path) => {
      const sha256 = createHash("sha256").update(fileAt(path)).digest("hex");
      return [path, { path, bytes: fileAt(path).length, sha256 }];
    }),
  );
const RELEASE = {
  assets: assets("wasm", "runtime", "library", "wheel", "worker"),
  archives: assets("extras", "chardet"),
};

/** A fake Python reads a command's `type` as what to do: `import NAME`, `raise` or `hang`. */
const command = (type: string) => ({ type }) as Order;

/** The modules keep state, so each visit gets its own copy of this bundle. */
export const importSession = () => import("./session");
let visits = 0;

async function visit({ isReturn = false, gigabytes = 8 } = {}) {
  const world = {
    /** Responses that take the place of the site's files. */
    faults: {} as Record<string, () => Response | Promise<Response>>,
    fetched: [] as string[],
    workers: [] as FakeWorker[],
    /** Says whether a worker fails at a request. */
    fails: (_: Request): boolean => false,
    named: (name: string) => world.workers.filter((worker) => worker.options.name === name),
    isFromSnapshot: () => !!world.named("engine").at(-1)?.memory,
  };
  class FakeWorker extends EventTarget {
    memory: unknown;
    archives = 0;
    isEnded = false;
    onmessage = (_: { data: unknown }) => {};
    constructor(
      _: string,
      readonly options: { name: string },
    ) {
      super();
      world.workers.push(this);
    }
    terminate() {
      this.isEnded = true;
    }
    async postMessage(request: Request) {
      await setImmediate();
      const answer = (result: unknown) => this.onmessage({ data: { result } });
      if (world.fails(request)) return this.onmessage({ data: { error: "broken" } });
      if ("boot" in request) this.memory = request.memory;
      if (!("command" in request)) return answer(Uint8Array.of(1));
      this.archives += request.archives.length;
      const [verb, module] = request.command.type.split(" ");
      if (verb === "raise") return this.onmessage({ data: { error: "KeyError" } });
      if (verb === "hang" && world.named("engine").length === 1) return;
      const needed = { puzzles: 1, chardet: 2, nowhere: 3 }[module ?? ""] ?? 0;
      if (this.archives >= needed) return answer({ change: {}, job: null });
      answer({ missing: this.archives ? module : null });
    }
  }
  await setImmediate(); // The last visit sets its timers, which are then cleared.
  const globals = {
    document: { getElementById: () => ({ textContent: JSON.stringify(RELEASE) }) },
    location: new URL("https://game.test/"),
    navigator: { deviceMemory: gigabytes, storage: { estimate: () => ({ quota: 1e9 }) } },
    indexedDB: isReturn ? indexedDB : new IDBFactory(),
    Worker: FakeWorker,
    async fetch(path: string, { signal }: { signal: AbortSignal }) {
      world.fetched.push(path);
      const aborted = new Promise((_, reject) => signal.addEventListener("abort", reject));
      return Promise.race([aborted, world.faults[path]?.() ?? new Response(fileAt(path))]);
    },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  mock.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(console, "warn", () => {});
  const copy: { importSession: typeof importSession } = await import(
    `${import.meta.url}?${++visits}`
  );
  const session = new (await copy.importSession()).Session();
  const restore = () => [command("load")];
  session.listener = { restore, mayStep: () => true, maySend: () => true, onReply() {} };
  const phase = () => {
    const now = session.phase.value;
    return now.name === "failed" ? now.failure.kind : now.name;
  };
  const reach = (wanted: string) => until(() => phase() === wanted);
  const start = () => {
    void session.start();
    return reach("running");
  };
  return Object.assign(world, { session, reach, start });
}

type World = Awaited<ReturnType<typeof visit>>;

async function until(holds: () => unknown): Promise<void> {
  const deadline = performance.now() + 30_000;
  while (!(await holds())) {
    assert.ok(performance.now() < deadline, `never ${holds}`);
    await setImmediate();
  }
}

async function wait(milliseconds: number): Promise<void> {
  for (let passed = 0; passed < milliseconds; passed += 250) {
    for (let turn = 0; turn < 50; turn++) await setImmediate();
    mock.timers.tick(250);
  }
}

async function makeSnapshot(world: World): Promise<void> {
  await wait(3_500);
  await until(() => world.named("snapshot").at(-1)?.isEnded);
  await wait(500); // For it to be stored.
}

async function replaceWorker(world: World, times = 1): Promise<void> {
  let left = times;
  world.fails = (request) => "command" in request && request.command.type === "tick" && left-- > 0;
  await world.session.request(command("tick"));
}

const DOWNLOAD_FAULTS: Record<string, [() => Response | Promise<Response>, string]> = {
  "no network": [() => Promise.reject(new TypeError()), "download"],
  "a server error": [() => new Response("", { status: 503 }), "download"],
  "a missing file": [() => new Response("", { status: 404 }), "missing"],
  "a short file": [() => new Response(fileAt("wheel").slice(1)), "damaged"],
  "a long file": [() => new Response("<h1>Sign in</h1>".repeat(9)), "damaged"],
  "other bytes of the same length": [() => new Response(fileAt("wheem")), "damaged"],
};

function defineTests() {
  for (const [name, [fault, kind]] of Object.entries(DOWNLOAD_FAULTS)) {
    test(`${name} is reported, and a command outlives the retry`, async () => {
      const world = await visit();
      world.faults.wheel = fault;
      const answered = world.session.request(command("play"));
      assert.equal((await world.session.start()).kind, kind);
      world.faults = {};
      void world.session.retry();
      await answered;
    });
  }

  test("a stalled download is given up", async () => {
    const world = await visit();
    world.faults.wasm = () => new Promise(() => {});
    void world.session.start();
    await until(async () => {
      await wait(1_000);
      return world.session.phase.value.name === "failed";
    });
    await world.reach("stalled");
  });

  test("a worker that hangs is replaced with no download, and its command is sent again", async () => {
    const world = await visit({ gigabytes: 1 });
    await world.start();
    const answered = world.session.request(command("hang"));
    await wait(4_500);
    await answered;
    assert.deepEqual(
      world.workers.map(({ isEnded }) => isEnded),
      [true, false],
    );
    assert.equal(world.fetched.length, 5);
  });

  test("after three crashes every waiting request is rejected, and Retry works", async () => {
    const world = await visit();
    await world.start();
    const requests = ["raise", "play"].map((type) => world.session.request(command(type)));
    for (const { status } of await Promise.allSettled(requests)) assert.equal(status, "rejected");
    await world.reach("crash");
    assert.equal(world.workers.length, 3);
    void world.session.retry();
    await world.reach("running");
  });

  test("each archive loads once, and only when a command needs it", async () => {
    const world = await visit();
    await world.start();
    await world.session.request(command("import puzzles"));
    assert.deepEqual(world.fetched.slice(5), ["extras"]);
    await world.session.request(command("import chardet"));
    await replaceWorker(world);
    await world.session.request(command("import chardet"));
    assert.deepEqual(world.fetched.slice(5), ["extras", "chardet"]);
  });

  test("a module that no archive holds is a crash, and not an endless wait", async () => {
    const world = await visit();
    await world.start();
    await assert.rejects(world.session.request(command("import nowhere")));
  });

  for (const [way, recover] of Object.entries({
    "after a while": () => wait(5_500),
    "after Retry": (world: World) => world.session.retry(),
  })) {
    test(`a command that waits for an archive goes on ${way}`, async () => {
      const world = await visit({ gigabytes: 1 });
      await world.start();
      world.faults.chardet = () => new Response("", { status: 503 });
      const answered = world.session.request(command("import chardet"));
      await world.reach("download");
      world.faults = {};
      await recover(world);
      await answered;
      await world.reach("running");
      assert.equal(world.workers.length, 1);
    });
  }

  test("a new game gives up a command that waits for an archive", async () => {
    const world = await visit();
    await world.start();
    world.faults.extras = () => new Response("", { status: 503 });
    const waiting = world.session.request(command("import puzzles"));
    await world.reach("download");
    await Promise.all([assert.rejects(waiting), world.session.request(command("new"))]);
  });

  test("a snapshot serves the next visit, and is dropped when two workers fail in a row", async () => {
    const first = await visit();
    await first.start();
    assert.ok(!first.isFromSnapshot());
    await makeSnapshot(first);
    const world = await visit({ isReturn: true });
    await world.start();
    assert.ok(world.isFromSnapshot());
    await replaceWorker(world);
    assert.ok(world.isFromSnapshot());
    await replaceWorker(world, 2);
    assert.ok(!world.isFromSnapshot());
  });

  test("a snapshot from another release or browser is not used", async () => {
    const first = await visit();
    await first.start();
    await makeSnapshot(first);
    const { wheel } = RELEASE.assets;
    Object.assign(RELEASE.assets, { wheel: assets("next wheel")["next wheel"] });
    const world = await visit({ isReturn: true });
    await world.start();
    Object.assign(RELEASE.assets, { wheel });
    assert.ok(!world.isFromSnapshot());
  });

  const refuse = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  for (const [state, breakStorage] of Object.entries({
    blocked: () => mock.method(indexedDB, "open", refuse),
    silent: () => mock.method(indexedDB, "open", () => new IDBOpenDBRequest()),
    full: () => mock.method(IDBObjectStore.prototype, "put", refuse),
    "nearly full": () => mock.method(navigator.storage, "estimate", async () => ({ quota: 5e7 })),
  })) {
    test(`with storage ${state}, a snapshot serves this visit only`, async () => {
      const world = await visit();
      breakStorage();
      const started = world.start();
      if (state === "silent") await wait(5_500);
      await started;
      await makeSnapshot(world);
      await replaceWorker(world);
      assert.ok(world.isFromSnapshot());
      const next = await visit({ isReturn: true });
      await next.start();
      assert.ok(!next.isFromSnapshot());
    });
  }

  test("if no snapshot can be made, it is tried once and the game goes on", async () => {
    const world = await visit();
    world.fails = (request) => "makeSnapshot" in request;
    await world.start();
    await makeSnapshot(world);
    await replaceWorker(world);
    await wait(5_000);
    assert.deepEqual([world.isFromSnapshot(), world.named("snapshot").length], [false, 1]);
  });

  test("a command ends the making of a snapshot, and the next pause starts again", async () => {
    const world = await visit();
    await world.start();
    world.fails = (request) => {
      if ("makeSnapshot" in request && world.workers.length === 2) {
        Object.assign(world.workers[1] ?? {}, { onmessage() {} });
      }
      return false;
    };
    await wait(3_500);
    await until(() => world.workers[1]);
    await wait(500);
    assert.ok(!world.workers[1]?.isEnded);
    await world.session.request(command("play"));
    assert.ok(world.workers[1]?.isEnded);
    await makeSnapshot(world);
    await replaceWorker(world);
    assert.ok(world.isFromSnapshot());
  });

  test("no snapshot is made while busy, or on a device that is short of memory", async () => {
    const busy = await visit();
    await busy.start();
    for (let move = 0; move < 5; move++) {
      await wait(2_000);
      await busy.session.request(command("play"));
    }
    const small = await visit({ gigabytes: 1 });
    await small.start();
    await wait(5_000);
    assert.deepEqual([busy.workers.length, small.workers.length], [1, 1]);
  });
}

if (!import.meta.url.includes("?")) {
  // @ts-expect-error The package does not export the types of this file.
  await import("fake-indexeddb/auto");
  defineTests();
}
