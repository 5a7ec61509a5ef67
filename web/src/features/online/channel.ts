// Carries one game's messages through its relays. It sends only when something has changed or a
// relay lacks our latest event, and never on a timer.

import type { Event } from "nostr-tools/pure";
import type { Relay } from "nostr-tools/relay";
import type { Message } from "../../python/protocol";
import { newToken } from "../../storage/local";
import { type Envelope, EVENT_KIND, publicKeyOf, seal, type Topic, unseal } from "./sealing";
import { backOff, connect, release } from "./sockets";

const STORED_EVENTS_MS = 3000;
/** Two devices on one seat may each have sent something, so more than the newest is kept. */
const MESSAGES_PER_AUTHOR = 4;
const MAX_AUTHORS = 8;
/** Two devices on one seat that disagree must not answer each other for ever. */
const MAX_SENDS_PER_MESSAGE = 3;
/** A tab that is not showing the game lets one that is speak first. */
const ABSENT_DELAY_MS = 1500;
const VISIT = newToken();

/** Why a relay cannot be used. `clock` means that it refuses the date on our events. */
export type Trouble = "unreachable" | "refused" | "clock";
export type Outgoing = Pick<Envelope, "view" | "revision" | "isHere">;

interface Received {
  event: Event;
  message: Envelope;
}

/** How things stand with one relay. It is `connecting` until it has sent what it has stored. */
interface Route {
  state: "connecting" | "ready" | Trouble;
  relay?: Relay;
  /** Our seat's message that this relay holds. */
  holds: Envelope | null;
  sends: number;
  wake(): void;
}

export class Channel {
  readonly author: string;
  /** The authors whose events are wanted, once both players are known. */
  players: string[] = [];
  private readonly received = new Map<string, Received[]>();
  private readonly routes: Route[];
  private readonly ending = new AbortController();
  private outgoing: Outgoing | null = null;
  private signed: Event | null = null;
  private lastTime = 0;

  /** `onChange` must call `send`, with whatever has been made of the `messages`. */
  constructor(
    private readonly topic: Topic,
    readonly privateKey: string,
    urls: string[],
    private readonly onChange: () => Promise<unknown>,
  ) {
    this.author = publicKeyOf(privateKey);
    this.routes = urls.map((url) => {
      const route: Route = { state: "connecting", holds: null, sends: 0, wake() {} };
      void this.serve(url, route);
      return route;
    });
  }

  /** Each author's latest few, the oldest first. */
  get messages(): Message[] {
    return [...this.received.values()]
      .flat()
      .sort((one, other) => one.event.created_at - other.event.created_at)
      .map(({ message: { author, view, isHere } }) => ({ author, view, is_here: isHere }));
  }

  /** One relay that works is enough. */
  get state(): Route["state"] {
    const states = this.routes.map(({ state }) => state);
    const order = ["ready", "connecting", "clock", "refused"] as const;
    return order.find((state) => states.includes(state)) ?? "unreachable";
  }

  /** The revisions of our view that some relay holds. */
  get delivered(): string[] {
    return this.routes.flatMap(({ holds }) => holds?.revision ?? []);
  }

  send(next: Outgoing | null): void {
    const isNews =
      next?.revision !== this.outgoing?.revision || next?.isHere !== this.outgoing?.isHere;
    this.outgoing = next;
    if (!isNews) return;
    this.signed = null;
    for (const route of this.routes) {
      route.sends = 0;
      if (next?.isHere) route.wake();
      else setTimeout(() => route.wake(), ABSENT_DELAY_MS);
    }
  }

  /** Tells the friend that we have left. It waits for nothing, as the page is closing. */
  sayGoodbye(): void {
    if (!this.outgoing?.isHere) return;
    this.send({ ...this.outgoing, isHere: false });
    for (const { relay } of this.routes) relay?.publish(this.sign()).catch(() => {});
  }

  close(): void {
    this.ending.abort();
    for (const route of this.routes) route.wake();
  }

  private async serve(url: string, route: Route): Promise<void> {
    const { signal } = this.ending;
    for (let failures = 0; !signal.aborted; await backOff(failures++, signal)) {
      const began = Date.now();
      await connect(url).then(
        (relay) => this.use(relay, route).finally(() => release(relay)),
        () => {},
      );
      if (signal.aborted) return;
      if (Date.now() - began > 30_000) failures = 0;
      Object.assign(route, { state: "unreachable", relay: undefined, holds: null, sends: 0 });
      void this.onChange();
    }
  }

  /** Returns when the connection has ended. */
  private async use(relay: Relay, route: Route): Promise<void> {
    const { signal } = this.ending;
    let [isOpen, hasRead] = [true, false];
    const woken = () => new Promise<void>((wake) => (route.wake = wake));
    const authors = this.players.length === 2 ? { authors: this.players } : {};
    const subscription = relay.subscribe(
      [{ kinds: [EVENT_KIND], "#d": [this.topic.tag], ...authors }],
      {
        eoseTimeout: STORED_EVENTS_MS,
        onevent: (event) => this.take(event, route, hasRead),
        oneose() {
          hasRead = true;
          route.wake();
        },
        onclose() {
          isOpen = false;
          route.wake();
        },
      },
    );
    while (isOpen && !hasRead && !signal.aborted) await woken();
    // What is stored is read first, since another device of ours may have moved meanwhile.
    if (isOpen) Object.assign(route, { state: "ready", relay });
    await this.onChange();
    for (let refusals = 0; isOpen && !signal.aborted; ) {
      if (!this.isWantedBy(route)) await woken();
      else if (await this.publish(relay, route)) refusals = 0;
      else if (isOpen) await backOff(refusals++, signal);
    }
    subscription.close();
  }

  private isWantedBy({ holds, sends }: Route): boolean {
    const { outgoing } = this;
    if (!outgoing || sends >= MAX_SENDS_PER_MESSAGE) return false;
    if (holds?.revision !== outgoing.revision) return true;
    // That we are not here is news only where it was this tab that said we were.
    return outgoing.isHere ? !holds.isHere : holds.isHere && holds.visit === VISIT;
  }

  private async publish(relay: Relay, route: Route): Promise<boolean> {
    const event = this.sign();
    try {
      await relay.publish(event);
      Object.assign(route, { state: "ready", holds: unseal(event, this.topic) });
      if (event === this.signed) route.sends++;
    } catch (error) {
      const reason = `${error}`;
      // A relay that does not answer may be gone without having closed the socket.
      if (/timed out|closed/.test(reason)) relay.close();
      else
        route.state = /created_at|creat\w+ date|future|too (old|late|early)|expir/i.test(reason)
          ? "clock"
          : "refused";
      if (event === this.signed) this.signed = null;
      if (route.state === "clock") this.lastTime = 0;
    }
    void this.onChange();
    return route.state === "ready" && relay.connected;
  }

  /** An event's time counts whole seconds, and must rise, or a relay would keep the older one. */
  private sign(): Event {
    if (!this.signed) {
      this.lastTime = Math.max(Math.floor(Date.now() / 1000), this.lastTime + 1);
      const message = { ...(this.outgoing as Outgoing), author: this.author, visit: VISIT };
      this.signed = seal(message, this.topic, this.privateKey, this.lastTime);
    }
    return this.signed;
  }

  private take(event: Event, route: Route, isLive: boolean): void {
    const earlier = this.received.get(event.pubkey) ?? [];
    const known = earlier.find((each) => each.event.id === event.id);
    const message = known?.message ?? unseal(event, this.topic);
    const isFull = this.received.size >= MAX_AUTHORS && earlier.length === 0;
    if (!message || (isFull && !this.players.includes(event.pubkey))) return;
    if (event.pubkey === this.author && event.created_at >= (isLive ? this.lastTime : 0)) {
      if (event.created_at >= this.lastTime && event.id !== this.signed?.id) this.signed = null;
      this.lastTime = Math.max(this.lastTime, event.created_at);
      route.holds = message;
    } else if (
      isLive &&
      message.isHere &&
      !earlier.some((e) => e.message.visit === message.visit)
    ) {
      // A friend who has just come may have found that the relay had forgotten our event.
      Object.assign(route, { holds: null, sends: 0 });
    }
    const kept = known ? earlier : [...earlier, { event, message }];
    kept.sort((a, b) => a.event.created_at - b.event.created_at);
    this.received.set(event.pubkey, kept.slice(-MESSAGES_PER_AUTHOR));
    if (isLive) void this.onChange().then(() => route.wake());
  }
}
