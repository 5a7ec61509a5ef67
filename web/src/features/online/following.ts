// Follows every unfinished online game, on the board or not: hands what its relays send to Python,
// stores the outcome, and hands Python's view to the relays.

import { computed, effect, untracked } from "@preact/signals";
import { call } from "../../python/call";
import type { Synced } from "../../python/protocol";
import { changesFor, current, get, loadGame, put, save } from "../../storage";
import { toJson } from "../../storage/kinds";
import { Channel } from "./channel";
import { LIFE_SECONDS, publicKeyOf } from "./sealing";
import { type Series, seriesByTag } from "./start";

/** How long a game that has just ended stays connected while it is on the board. */
const REMATCH_MS = 10 * 60_000;
const STILL_HERE_MS = 3000;

class Follower {
  channel: Channel | null = null;
  private lastSync: Promise<void> = Promise.resolve();
  private isSyncWaiting = false;
  private connectedUntil = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly tag: string) {}

  /** One sync runs at a time, and all who ask meanwhile share the next. */
  sync = (): Promise<void> => {
    if (this.isSyncWaiting) return this.lastSync;
    this.isSyncWaiting = true;
    this.lastSync = this.lastSync.then(() => this.run()).catch(console.warn);
    return this.lastSync;
  };

  private async run(): Promise<void> {
    const series = seriesByTag.value[this.tag] ?? (await get("online", this.tag));
    const shownKey = current.value?.key;
    const game = series && series.gameKey !== shownKey ? await loadGame(series.gameKey) : null;
    this.isSyncWaiting = false;
    const synced = await call("online.sync", {
      tag: this.tag,
      stored: game && { record: game.saved.record, state: game.saved.state },
      messages: this.channel?.messages ?? [],
      relays: this.channel?.state ?? "connecting",
      delivered: this.channel?.delivered ?? [],
    }).catch((error) => {
      if (error.refusal?.code.startsWith("stored.")) return null;
      throw error;
    });
    if (!synced) {
      if (current.value?.key !== shownKey) return void this.sync();
      if (series) remember({ ...series, isOpen: false }); // The game has been deleted.
      return this.disconnect();
    }

    let gameKey = (synced.is_on_board ? current.value?.key : game?.key) ?? "";
    if (game && synced.saved) {
      const isRematch = !gameKey.startsWith(synced.saved.id);
      if (isRematch) gameKey = synced.saved.id;
      const labels = { ...(isRematch ? { name: "" } : game.labels), savedAt: Date.now() };
      const changed = { key: gameKey, labels, history: game.history, saved: synced.saved };
      void save(changesFor(changed), { seen: isRematch ? [] : changesFor(game) });
    }
    const age = game && !synced.is_on_board && !synced.saved ? Date.now() - game.labels.savedAt : 0;
    this.follow(synced, series, gameKey, age > LIFE_SECONDS * 1000);
  }

  /** Notes how the series stands, and connects or disconnects accordingly. */
  private follow(synced: Synced, before: Series | null, gameKey: string, isAbandoned: boolean) {
    const { outgoing, carrier, players } = synced;
    const revision = outgoing?.revision ?? "";
    const isTaken = !outgoing || this.channel?.delivered.includes(revision);
    const delivered = isTaken ? revision : (before?.delivered ?? "");
    const isOpen = !isAbandoned && (synced.is_unfinished || delivered !== revision);
    const isSameSeat = this.channel?.privateKey === carrier.private_key;
    const author = (isSameSeat && this.channel?.author) || publicKeyOf(carrier.private_key);
    remember({
      key: this.tag,
      gameKey,
      author,
      delivered,
      isOpen,
      waitsForMe: synced.waits_for_me,
    });

    if (before?.isOpen && !isOpen) {
      this.connectedUntil = Date.now() + REMATCH_MS;
      clearTimeout(this.timer);
      this.timer = setTimeout(this.sync, REMATCH_MS + 1000);
    }
    if (!isOpen && !(synced.is_on_board && Date.now() < this.connectedUntil)) {
      return this.disconnect();
    }
    if (!this.channel || !isSameSeat) {
      this.channel?.close();
      this.channel = new Channel(carrier, carrier.private_key, carrier.relays, this.sync);
    }
    this.channel.players = players;
    this.channel.send(outgoing && { ...outgoing, isHere: synced.is_here });
  }

  private disconnect(): void {
    if (!this.channel) return;
    this.channel.sayGoodbye();
    this.channel.close();
    this.channel = null;
    void this.sync();
  }
}

const followers = new Map<string, Follower>();

function followerOf(tag: string): Follower {
  if (!followers.has(tag)) followers.set(tag, new Follower(tag));
  return followers.get(tag) as Follower;
}

function remember(series: Series): void {
  if (toJson(series) === toJson(seriesByTag.value[series.key])) return;
  seriesByTag.value = { ...seriesByTag.value, [series.key]: series };
  void save([put("online", series)]);
}

effect(() => {
  for (const { key, isOpen } of Object.values(seriesByTag.value)) {
    if (isOpen && !followerOf(key).channel) void followerOf(key).sync();
  }
});

/** Changes with the game on the board, with whatever is in front of it, and when it is reopened. */
const board = computed(() => {
  const { key, saved, snapshot } = current.value ?? {};
  const isUnsynced = snapshot?.mode === "play" && snapshot.friend?.status === null;
  return [key, saved?.record, saved?.state, snapshot?.place, isUnsynced].join();
});

let tagOnBoard: string | null = null;

effect(() => {
  if (!board.value) return;
  const tag = untracked(() => {
    const { key, snapshot } = current.value ?? {};
    const series = Object.values(seriesByTag.value).find(({ gameKey }) => gameKey === key);
    return (snapshot?.mode === "play" && snapshot.friend?.tag) || (series?.key ?? null);
  });
  for (const each of new Set([tagOnBoard, tag])) if (each) void followerOf(each).sync();
  tagOnBoard = tag;
});

/** If the page stays after all, or comes back from the history, the next sync says so. */
function sayGoodbye(): void {
  for (const { channel, sync } of followers.values()) {
    channel?.sayGoodbye();
    setTimeout(sync, STILL_HERE_MS);
  }
}

// Firefox has closed its sockets by `pagehide`, and Safari on iOS has no `beforeunload`.
addEventListener("beforeunload", sayGoodbye);
addEventListener("pagehide", sayGoodbye);
